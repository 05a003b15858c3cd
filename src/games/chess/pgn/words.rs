//! The words of movetext: numbers, moves, glyphs and results, as people and printers write them.

use crate::games::chess::sheet::GLYPHS;
use crate::games::{Outcome, Side};
use pilota::base::decode::{self, Encoding};
use pilota::base::{TextBuf, parse};
use pilota::dos::search;

/// A part of a word. Its text is handed out beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Number(u16),
    /// More dots than one: Black is to move.
    Dots,
    /// What has the shape of a move.
    Move,
    Glyph(u8),
    Result(Option<Outcome>),
    Unknown,
}

/// Characters beyond ASCII, and what each stands for. The last four are what Windows' dashes, half
/// and dots look like when they are taken for DOS's characters.
const SIGNS: [u16; 13] =
    [0xBD, 0x2026, 0xD7, 0xB1, 0x2213, 0x2A72, 0x2A71, 0x221E, 0x25A1, 0xFB, 0xF9, 0x255C, 0xE0];
const MEANINGS: &[u8] = b"1/2|...|x|$16|$17|$14|$15|$13|$7|-|-|1/2|...";
const NOVELTY: u8 = 146;

/// Appends a word as ASCII. A character that means nothing here stays, and makes it unreadable.
#[inline(never)]
pub fn to_ascii(mut stored: &[u8], out: &mut TextBuf) {
    if stored.iter().all(|&byte| byte < 0x80) {
        out.add(stored);
        return;
    }
    while let Some(point) = Encoding::Bytes.take(&mut stored) {
        let sign = SIGNS.iter().position(|&sign| sign == point);
        match point {
            ..0x80 => out.push(point as u8),
            0x2654..0x2660 => out.push(b"KQRBNP"[usize::from(point - 0x2654) % 6]),
            _ if sign.is_some() => out.add(parse::item(MEANINGS, sign.unwrap_or(0) as u8)),
            _ => match decode::nearest(point) {
                Some(b'?') => out.push(0xA8),
                Some(code) => out.push(code),
                None => continue,
            },
        };
    }
}

/// The result that a whole word stands for.
#[inline(never)]
pub fn result_in(word: &[u8]) -> Option<Option<Outcome>> {
    const RESULTS: &str = "* 1-0 1:0 +:- 0-1 0:1 -:+ 1/2-1/2 1/2:1/2 1/2 0.5-0.5 0,5-0,5 =-=";
    let word = word.strip_suffix(b".").unwrap_or(word);
    Some(match parse::keyword(word, RESULTS)? {
        0 => None,
        1..=3 => Some(Outcome::Win(Side::First)),
        4..=6 => Some(Outcome::Win(Side::Second)),
        _ => Some(Outcome::Draw),
    })
}

/// How many of the first bytes are among `signs`.
#[inline(never)]
fn run_of(text: &[u8], signs: &[u8]) -> usize {
    text.iter().take_while(|byte| signs.iter().any(|sign| sign == *byte)).count()
}

#[inline(never)]
fn digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// The first part of an ASCII word, and its length. There is none for mere punctuation.
#[inline(never)]
pub fn first_part(text: &[u8]) -> (Option<Part>, usize) {
    let word = &text[..search::position(text, b' ')];
    let glyph = |length: usize| {
        let sign = parse::keyword(word.get(..length)?, GLYPHS)?;
        Some((Some(Part::Glyph(sign + 1)), length))
    };
    let unknown = (Some(Part::Unknown), word.len());
    match text {
        [] | [..=b' ' | b',', ..] => (None, 1),
        [b'.', b'.', ..] => (Some(Part::Dots), run_of(text, b".")),
        [b'A'..=b'Z' | b'a'..=b'z', ..] | [b'0', b'-', b'0', ..] => first_name(word),
        _ if matches!(word, [b'*'] | [_, b'-' | b'/' | b':', ..] | [b'0', ..])
            && let Some(outcome) = result_in(word) =>
        {
            (Some(Part::Result(outcome)), word.len())
        }
        [b'$', rest @ ..] => match parse::number(&rest[..digits(rest)]) {
            Some(number @ ..256) => (Some(Part::Glyph(number as u8)), 1 + digits(rest)),
            _ => unknown,
        },
        [b'0'..=b'9', ..] => match (parse::number(&word[..digits(word)]), word.get(digits(word))) {
            (Some(number @ 1..), None | Some(b'.' | b'A'..)) => {
                (Some(Part::Number(number)), digits(word))
            }
            _ => unknown,
        },
        [b'!' | b'?', ..] => glyph(run_of(word, b"!?").min(2)).unwrap_or(unknown),
        [b'.' | b'#', ..] => (None, 1),
        _ => glyph(word.len()).unwrap_or(if text[0] == b'+' { (None, 1) } else { unknown }),
    }
}

/// A part that begins like a move.
fn first_name(word: &[u8]) -> (Option<Part>, usize) {
    let (mut length, mut has_square) = (0, false);
    for (index, &byte) in word.iter().enumerate() {
        match byte {
            b'1'..=b'8' => {
                has_square |= matches!(word[index.saturating_sub(1)] | 0x20, b'a'..=b'h')
            }
            b'A'..=b'Z' | b'a'..=b'z' | b'0' | b'9' => {}
            b'-' | b'=' | b':' | b'/' | b'.' => continue,
            _ => break,
        }
        length = index + 1;
    }
    let name = &word[..length];
    let part = match name {
        _ if has_square && length < 12 || run_of(name, b"Oo0-") == length && length > 1 => {
            Part::Move
        }
        b"N" => Part::Glyph(NOVELTY),
        b"ep" | b"e.p" => return (None, length),
        _ => Part::Unknown,
    };
    (Some(part), length)
}
