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
pub fn fold(byte: u8) -> u8 {
    if byte < 0x80 { byte | 0x20 } else { unaccented(byte) }
}

#[inline(never)]
fn unaccented(byte: u8) -> u8 {
    UNACCENTED.get(usize::from(byte & 0x7F)).map_or(byte, |letter| letter | 0x20)
}
