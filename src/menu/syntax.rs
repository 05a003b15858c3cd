//! What one line of the INI says.

use pilota::base::decode::after_blanks;
use pilota::base::parse;
use pilota::dos::search;

/// The longest line that is read, without its ending.
pub const MAX_LINE: usize = 510;

/// A key that the menu knows. Those up to `Favourite` belong to entries; `Title` is both the text
/// between an entry's brackets and the setting that names the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Field {
    Title,
    Run,
    Args,
    Dir,
    Ask,
    Setup,
    Group,
    By,
    Picture,
    Before,
    After,
    Start,
    About,
    Key,
    Year,
    Swap,
    Pause,
    Loadfix,
    Choose,
    Favourite,
    Kiosk,
    Password,
    Blank,
    Mono,
    Sort,
    Unpack,
}

/// The commonest come first, since they are tried in this order.
const NAMES: [(&[u8], Field); 27] = [
    (b"run", Field::Run),
    (b"group", Field::Group),
    (b"about", Field::About),
    (b"dir", Field::Dir),
    (b"args", Field::Args),
    (b"setup", Field::Setup),
    (b"year", Field::Year),
    (b"by", Field::By),
    (b"picture", Field::Picture),
    (b"choose", Field::Choose),
    (b"start", Field::Start),
    (b"before", Field::Before),
    (b"after", Field::After),
    (b"swap", Field::Swap),
    (b"key", Field::Key),
    (b"ask", Field::Ask),
    (b"pause", Field::Pause),
    (b"loadfix", Field::Loadfix),
    (b"favourite", Field::Favourite),
    (b"favorite", Field::Favourite),
    (b"title", Field::Title),
    (b"kiosk", Field::Kiosk),
    (b"password", Field::Password),
    (b"blank", Field::Blank),
    (b"mono", Field::Mono),
    (b"sort", Field::Sort),
    (b"unpack", Field::Unpack),
];

crate::keywords! {
    /// An order of the list.
    #[allow(missing_docs)]
    pub enum Sort { File = "file", Title = "title", Year = "year", Played = "played" }
}

impl Field {
    /// The key as it is written.
    pub fn name(self) -> &'static [u8] {
        NAMES.iter().find(|(_, field)| *field == self).map_or(b"", |(name, _)| name)
    }

    #[inline(never)]
    fn named(word: &[u8]) -> Option<Self> {
        let spells = |name: &[u8]| name.iter().zip(word).all(|(known, byte)| byte | 0x20 == *known);
        NAMES.iter().find(|(name, _)| name.len() == word.len() && spells(name)).map(|name| name.1)
    }
}

/// The kind of a line. Each comes with a text, which is raw: see [`clean`](super::value::clean).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing but blanks.
    Blank,
    /// Starts with `;` or `#`.
    Comment,
    /// `[title]`, with the title.
    Section,
    /// `[title` without a proper end, with the title.
    OpenSection,
    /// A known key, with its value.
    Pair(Field),
    /// Any other `key = value`, with the whole of it.
    OtherPair,
    /// Anything else.
    Prose,
    /// More than [`MAX_LINE`] bytes.
    TooLong,
}

impl Kind {
    /// Whether the line ends the section before it.
    pub fn is_section(self) -> bool {
        matches!(self, Self::Section | Self::OpenSection)
    }
}

/// The kind of `line`, and the part of it that matters.
#[inline(always)]
pub fn classify(line: &[u8]) -> (Kind, &[u8]) {
    let line = after_blanks(line);
    match line {
        [] => (Kind::Blank, line),
        [b';' | b'#', ..] => (Kind::Comment, line),
        [b'[', inside @ ..] => section(inside),
        _ => {
            let (word, rest) =
                line.split_at(line.iter().take_while(|&&byte| byte as i8 > b'=' as i8).count());
            match (after_blanks(rest), Field::named(word)) {
                ([b'=' | b':', value @ ..], Some(field)) => (Kind::Pair(field), value),
                _ if (1..line.len()).contains(&search::position(line, b'=')) => {
                    (Kind::OtherPair, line)
                }
                _ => (Kind::Prose, line),
            }
        }
    }
}

/// The title ends at the first `]` that has at most a comment after it, so it may hold others.
fn section(inside: &[u8]) -> (Kind, &[u8]) {
    let mut end = search::position(inside, b']');
    while let Some(after) = inside.get(end + 1..) {
        if matches!(after_blanks(after), [] | [b';' | b'#', ..]) {
            return (Kind::Section, &inside[..end]);
        }
        end += 1 + search::position(after, b']');
    }
    (Kind::OpenSection, inside)
}

/// `yes` or `no` in any usual spelling.
pub fn yes_or_no(value: &[u8]) -> Option<bool> {
    let is_among = |words| parse::keyword(value, words).is_some();
    let is_yes = is_among("yes y true on 1");
    (is_yes || is_among("no n false off 0")).then_some(is_yes)
}

/// Whether `field` can have this value. Any field may be empty.
pub fn is_valid(field: Field, value: &[u8]) -> bool {
    value.is_empty()
        || match field {
            Field::Key => matches!(value, [key] if key.is_ascii_alphanumeric()),
            Field::Swap if parse::same(value, b"auto") => true,
            Field::Swap
            | Field::Pause
            | Field::Loadfix
            | Field::Choose
            | Field::Favourite
            | Field::Kiosk
            | Field::Mono => yes_or_no(value).is_some(),
            Field::Blank => parse::number(value).is_some_and(|minutes| minutes <= 999),
            Field::Sort => Sort::find(value).is_some(),
            _ => true,
        }
}
