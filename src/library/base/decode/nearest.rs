//! From Unicode to the nearest character of code page 437.

use super::utf8::{is_utf8, take_utf8};
use crate::base::{TextBuf, cp437};

/// The plain letters of U+00C0 to U+00DF; their small forms follow 32 places later.
const LETTERS: &[u8; 32] = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPY";
/// Their accents, as the combining characters from U+0300, counted from `0`.
const ACCENTS: &[u8; 32] = b"01238: W01280128 301238  01281 8";
const SMALL: u8 = 0x20;

/// In [`STAND_INS`], for characters that take no room.
const NOTHING: u8 = 0;
/// The first of a run of characters, how many more there are, and the code for each.
const STAND_INS: [(u16, u8, u8); 14] = [
    (0x00A0, 0, b' '),
    // Hungarian Ő, ő, Ű and ű were written with two dots on a PC.
    (0x0150, 0, 0x99),
    (0x0151, 0, 0x94),
    (0x0170, 0, 0x9A),
    (0x0171, 0, 0x81),
    (0x0300, 0x6F, NOTHING),
    (0x2000, 10, b' '),
    (0x200B, 4, NOTHING),
    (0x2010, 5, b'-'),
    (0x2018, 3, b'\''),
    (0x201C, 3, b'"'),
    (0x202F, 0, b' '),
    (0x2212, 0, b'-'),
    (0xFEFF, 0, NOTHING),
];

/// The code that is most like the character `point`: itself, its plain form, or `?`. `None` for
/// one that takes no room, such as a byte order mark or a combining accent.
#[inline]
pub fn nearest(point: u16) -> Option<u8> {
    Some(code_for(point)).filter(|&code| code != NOTHING)
}

/// Whether `point` is a byte order mark or a space without width, which is no part of a letter.
#[inline]
pub fn is_invisible(point: u16) -> bool {
    matches!(point, 0x200B..=0x200F | 0xFEFF)
}

#[inline(never)]
fn code_for(point: u16) -> u8 {
    for &(first, more, code) in &STAND_INS {
        if point.wrapping_sub(first) <= more.into() {
            return code;
        }
    }
    let low = point as u8;
    cp437::from_code_point(point).unwrap_or(match point {
        0xC0..=0xFF => LETTERS[usize::from(low % 32)] | low & SMALL,
        // The first of two surrogates has stood for both.
        0xDC00..0xE000 => NOTHING,
        // The wide forms of ASCII.
        0xFF01..=0xFF5E => low + b' ',
        _ => b'?',
    })
}

/// Appends the [`nearest`] code. A combining accent, as a Mac saves it, joins the letter before.
#[inline(never)]
pub fn push_nearest(mut point: u16, text: &mut TextBuf) {
    if let (0x300..0x330, Some(&letter)) = (point, text.last()) {
        let wanted = (letter & !SMALL, point as u8 + b'0');
        if let Some(at) = (0..32).find(|&at| (LETTERS[at], ACCENTS[at]) == wanted) {
            let accented = 0xC0 | at as u8 | letter & SMALL;
            // Where a capital Ÿ would be, there is ß.
            if accented != 0xDF {
                text.pop();
                point = accented.into();
            }
        }
    }
    if let Some(code) = nearest(point) {
        text.push(code);
    }
}

/// Appends stored text as code page 437. Unless all of it is UTF-8, it is that already and only
/// loses a byte order mark: some pairs of box characters are valid UTF-8 by chance.
#[inline(never)]
pub fn to_cp437(mut stored: &[u8], text: &mut TextBuf) {
    if let [0xEF, 0xBB, 0xBF, rest @ ..] = stored {
        stored = rest;
    }
    if stored.iter().any(|&byte| byte >= 0x80) && is_utf8(stored) {
        while let Some(point) = take_utf8(&mut stored) {
            push_nearest(point, text);
        }
    }
    text.add(stored);
}
