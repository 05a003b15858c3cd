//! From the bytes in the file to the text that they mean, and back.

use super::document::MAX_LINE;
use pilota::base::{Text, TextBuf, cp437, parse};

/// Plain letters for U+00C0 to U+00FF, used where code page 437 lacks the accented one.
const LATIN_1: &[u8; 64] = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
/// Plain letters for codes 128 to 165.
const UNACCENTED: &[u8; 38] = b"CueaaaaceeeiiiAAEaAooouuyOU$$$$faiounN";
/// Their accents, as the combining characters from U+0300, counted from `0`.
const ACCENTS: &[u8; 38] = b"W81280:W2808208:1  28020888     111133";

/// What a raw title or value means: code page 437, without surrounding blanks and quotes.
///
/// Each value is taken as UTF-8 if it is valid as such, so one file may mix the two encodings.
/// `scratch` is used only for a value that is not plain ASCII.
#[inline(never)]
pub fn clean<'a>(raw: &'a [u8], scratch: &'a mut TextBuf) -> &'a [u8] {
    let mut text = parse::trim(raw);
    if !is_plain(text) {
        if !decode_utf8(text, scratch.clear()) {
            scratch.set(text);
        }
        for byte in scratch.iter_mut() {
            *byte = b' '.max(*byte);
        }
        text = parse::trim(scratch);
    }
    unquote(text)
}

/// Sets `result` to what [`clean`] gives.
pub fn clean_into(raw: &[u8], result: &mut TextBuf) {
    #[inline(never)]
    fn decode_into(raw: &[u8], result: &mut TextBuf) {
        result.set(clean(raw, &mut Text::<MAX_LINE>::new()));
    }
    if is_plain(raw) {
        result.set(unquote(parse::trim(raw)));
    } else {
        decode_into(raw, result);
    }
}

#[inline(never)]
fn is_plain(mut text: &[u8]) -> bool {
    while let [rest @ .., b' '..=0x7F] = text {
        text = rest;
    }
    text.is_empty()
}

/// Takes off quotes that enclose the whole text: those of `"a b"`, not of `"a" "b"`.
pub fn unquote(text: &[u8]) -> &[u8] {
    match text {
        [quote @ (b'"' | b'\''), inside @ .., last]
            if quote == last
                && (matches!(inside, [b'"' | b'\'', ..])
                    || inside.iter().all(|byte| byte != quote)) =>
        {
            inside
        }
        _ => text,
    }
}

/// Appends UTF-8 as code page 437. Returns `false`, part of the way, if it is not UTF-8.
#[inline(never)]
pub fn decode_utf8(text: &[u8], result: &mut TextBuf) -> bool {
    let mut bytes = text.iter();
    while let Some(&first) = bytes.next() {
        let (mut point, more) = match first {
            0..=0x7F => (u16::from(first), 0),
            0xC2..=0xDF => (u16::from(first & 0x1F), 1),
            0xE0..=0xEF => (u16::from(first & 0x0F), 2),
            0xF0..=0xF4 => (0, 3),
            _ => return false,
        };
        for _ in 0..more {
            let Some(&next @ 0x80..=0xBF) = bytes.next() else { return false };
            point = point << 6 | u16::from(next & 0x3F);
        }
        let code = match point {
            _ if more == 3 => b'?',
            0xA0 => b' ',
            0x300..=0x36F => accented(result.pop().unwrap_or(b' '), point as u8 + b'0'),
            0x200B | 0xFEFF => continue,
            0xFF01..=0xFF5E => point as u8 + b' ',
            0x2010..=0x2015 => b'-',
            0x2018 | 0x2019 => b'\'',
            0x201C..=0x201E => b'"',
            _ => cp437::from_code_point(point)
                .or(LATIN_1.get(usize::from(point.wrapping_sub(0xC0))).copied())
                .unwrap_or(b'?'),
        };
        result.push(code);
    }
    true
}

/// A Mac may save a letter and its accent as two characters.
fn accented(letter: u8, accent: u8) -> u8 {
    let mut letters = UNACCENTED.iter().zip(ACCENTS);
    letters.position(|known| known == (&letter, &accent)).map_or(letter, |at| 0x80 + at as u8)
}

/// Appends code page 437 as UTF-8.
pub fn encode_utf8(text: &[u8], result: &mut TextBuf) {
    for &byte in text {
        if byte < 0x80 {
            result.push(byte);
            continue;
        }
        let point = cp437::upper_code_point(byte);
        let middle = (point >> 6) as u8 & 0x3F;
        match point {
            ..0x800 => result.push(0xC0 | middle),
            _ => result.push(0xE0 | (point >> 12) as u8).push(0x80 | middle),
        }
        .push(0x80 | point as u8 & 0x3F);
    }
}

/// A character as the filter sees it: without case or accent.
#[inline(always)]
pub fn fold(byte: u8) -> u8 {
    if byte < 0x80 { byte | 0x20 } else { unaccented(byte) }
}

#[inline(never)]
fn unaccented(byte: u8) -> u8 {
    UNACCENTED.get(usize::from(byte & 0x7F)).map_or(byte, |letter| letter | 0x20)
}
