//! Titles from the names of files and folders, and from FILE_ID.DIZ.

use super::entry::Entry;
use super::guess::Guess;
use super::record::{NO_YEAR, year_of};
use super::syntax::Field;
use pilota::base::{TextBuf, parse, path};

/// How many lines of FILE_ID.DIZ may have the title. Further down comes only prose.
pub const DESCRIPTION_LINES: usize = 3;

/// Sets the title, and whatever else a name such as `Title v1.2 (1991)(Publisher) [Genre]` tells:
/// the year, the publisher that follows it, and the first genre after those.
#[inline(never)]
pub fn describe(name: &[u8], entry: &mut Entry) {
    let end = name
        .iter()
        .skip(1)
        .position(|byte| matches!(byte, b'(' | b'['))
        .map_or(name.len(), |at| at + 1);
    let (title, mut tags) = name.split_at(end);
    let title = parse::trim(title);
    if title.len() <= 12
        && !title.iter().any(|byte| matches!(byte, b' ' | b'a'..=b'z'))
        && tags.is_empty()
    {
        from_dos_name(title, entry.get_mut(Field::Title));
    } else {
        entry.get_mut(Field::Title).set(without_version(title));
    }
    for byte in entry.get_mut(Field::Title).iter_mut() {
        *byte = match *byte {
            b'_' | ..b' ' => b' ',
            b']' => b')',
            b'[' => b'(',
            other => other,
        };
    }
    let mut has_year = false;
    while let Some((&opening, rest)) = tags.split_first() {
        tags = rest;
        let field = match opening {
            b'(' if !has_year => Field::Year,
            b'(' => Field::By,
            b'[' => Field::Group,
            _ => continue,
        };
        let mut tag = parse::take(&mut tags, if opening == b'(' { b')' } else { b']' });
        match field {
            Field::Year if year_of(tag) == NO_YEAR && !tag.starts_with(b"19") => continue,
            Field::Year => (has_year, tag) = (true, &tag[..tag.len().min(4)]),
            // Marks such as [SW] and [a1] are no genre.
            Field::Group if tag.len() < 3 || !tag[0].is_ascii_uppercase() => continue,
            Field::Group => tag = parse::take(&mut tag, b','),
            _ => {}
        }
        if entry.text(field).is_empty() {
            entry.get_mut(field).set(parse::trim(tag));
        }
    }
}

/// Sets `title` to a DOS name as a title: `SIM_CITY` becomes `Sim city`.
#[inline(never)]
pub fn from_dos_name(name: &[u8], title: &mut TextBuf) {
    for byte in title.set(name).iter_mut().skip(1) {
        *byte = if *byte == b'_' { b' ' } else { byte.to_ascii_lowercase() };
    }
}

/// Takes the name of a folder's own program in place of one that was cut down to `COMMAN~1`.
#[inline(never)]
pub fn unmangle(guess: &Guess, title: &mut TextBuf) {
    if let (Some(tilde), 8) =
        (title.iter().position(|&byte| byte == b'~'), path::without_extension(title).len())
    {
        match guess.own_name() {
            Some(name) if name.len() > 2 => from_dos_name(name, title),
            _ => _ = title.truncate(tilde.max(1)),
        }
    }
}

/// What comes before ` v1.2`.
#[inline(never)]
fn without_version(title: &[u8]) -> &[u8] {
    let is_version = |at: &usize| {
        matches!(
            title[*at..],
            [b' ' | b'_', b'v' | b'V', b'0'..=b'9', ..]
                | [b' ', b'v' | b'V', b'.', b'0'..=b'9', ..]
        )
    };
    &title[..(1..title.len()).find(is_version).unwrap_or(title.len())]
}

/// Sets `title` to the name that a line of FILE_ID.DIZ begins with; `false` if it has none, being
/// a border, a publisher's heading or mere prose.
#[inline(never)]
pub fn from_description(line: &[u8], title: &mut TextBuf) -> bool {
    const LONGEST: usize = 36;
    const JOINTS: &str = "is by from - -- -= demo shareware version release game arcade";
    let first = line.iter().position(u8::is_ascii_alphanumeric).unwrap_or(line.len());
    let line = line[first..].strip_prefix(b"Demo of ").unwrap_or(&line[first..]);
    let (mut rest, mut word) = (without_version(line), &[][..]);
    if line.windows(8).any(|part| parse::same(part, b"presents")) {
        return false;
    }
    title.clear();
    while !rest.is_empty() && !matches!(word, [.., b':' | b'!' | b',' | b'.']) {
        (word, rest) = parse::word(rest);
        if !word.first().is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'&')
            || !title.is_empty() && parse::keyword(word, JOINTS).is_some()
        {
            break;
        }
        title.add(word).push(b' ');
    }
    while title.last().is_some_and(|last| !last.is_ascii_alphanumeric()) {
        title.pop();
    }
    if !title.iter().any(u8::is_ascii_lowercase) {
        for word in title.split_mut(|&byte| byte == b' ') {
            // Roman numbers keep their capitals.
            if !word.iter().all(|byte| b"IVX".contains(byte)) {
                word.iter_mut().skip(1).for_each(u8::make_ascii_lowercase);
            }
        }
    }
    (3..=LONGEST).contains(&title.len())
}
