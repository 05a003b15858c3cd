//! From a title or value in the file to the text that it means.

use super::syntax::MAX_LINE;
use pilota::base::{Text, TextBuf, decode, parse};

/// Plain letters for codes 128 to 165.
const UNACCENTED: &[u8; 38] = b"CueaaaaceeeiiiAAEaAooouuyOU$$$$faiounN";

/// What a raw title or value means: code page 437, without surrounding blanks and quotes.
///
/// Each value is decoded on its own, so one file may mix UTF-8 and code page 437.
/// `scratch` is used only for a value that is not plain ASCII.
#[inline(never)]
pub fn clean<'a>(raw: &'a [u8], scratch: &'a mut TextBuf) -> &'a [u8] {
    let mut text = parse::trim(raw);
    if !is_plain(text) {
        decode::to_cp437(text, scratch.clear());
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

/// A character as the filter sees it: without case or accent.
#[inline(always)]
pub const fn fold(byte: u8) -> u8 {
    if byte < 0x80 { byte | 0x20 } else { unaccented(byte) }
}

#[inline(never)]
const fn unaccented(byte: u8) -> u8 {
    let at = (byte & 0x7F) as usize;
    if at < UNACCENTED.len() { UNACCENTED[at] | 0x20 } else { byte }
}

/// Walks through the characters that [`clean`] makes of a raw value, to find how each is stored.
pub struct Spelling<'a> {
    /// The characters.
    pub shown: &'a [u8],
    /// The number of the next.
    pub next: usize,
    /// The UTF-8 from that one on; empty if the characters are stored as they are shown.
    stored: &'a [u8],
}

impl<'a> Spelling<'a> {
    /// Stands before the first character.
    pub fn new(raw: &'a [u8], scratch: &'a mut TextBuf) -> Self {
        let (mut stored, start) = (parse::trim(raw), scratch.as_ptr().addr());
        let shown = clean(raw, scratch);
        if is_plain(stored) || !decode::is_utf8(stored) {
            stored = &[];
        } else {
            // The blanks and the quote that `clean` took off.
            for _ in start..shown.as_ptr().addr() {
                decode::take_cell(&mut stored);
            }
        }
        Self { shown, next: 0, stored }
    }

    /// Whether what is left is stored as UTF-8.
    pub fn is_utf8(&self) -> bool {
        !self.stored.is_empty()
    }

    /// The next character, and its UTF-8 if it is stored so.
    #[inline(never)]
    pub fn take(&mut self) -> Option<(u8, &'a [u8])> {
        let character = *self.shown.get(self.next)?;
        self.next += 1;
        Some((character, decode::take_cell(&mut self.stored)))
    }
}

/// A hash that tells paths and values apart.
#[inline(never)]
pub fn hash(text: &[u8]) -> u16 {
    text.iter().fold(0u16, |hash, &byte| hash.wrapping_mul(37).wrapping_add(byte.into()))
}
