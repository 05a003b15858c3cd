//! Searching bytes. The 8086 does it with SCASB, several times faster than a compiled loop.

use super::far::FarBlock;
use super::sys::search as sys;
use crate::base::FarMemory;

/// The position of the first `byte` in `text`, or its length.
#[inline(always)]
pub fn position(text: &[u8], byte: u8) -> usize {
    sys::position(text, byte)
}

/// The position of the first CR or LF in `text`, or its length. `usual` is the likelier of the
/// two, and must be one of them.
#[inline(always)]
pub fn line_length(text: &[u8], usual: u8) -> usize {
    sys::line_length(text, usual)
}

/// Narrows a list of records to those whose text contains `needle`, and returns how many they are.
///
/// `block` is an array of 64-byte records: a length of 62 at most, that much text, and a mark in
/// the last byte. `numbers` lists the ones to look at, up to the first number that is past the
/// block. Those that match move to its front, in order, and are marked with the needle's length;
/// the others are marked with one less. So the marks tell which records a shorter needle matched.
///
/// Panics unless `needle` has 1 to 63 bytes and `numbers` ends in `u16::MAX`.
pub fn select_records(block: &mut FarBlock, numbers: &mut [u16], needle: &[u8]) -> usize {
    assert!((1..64).contains(&needle.len()) && numbers.last() == Some(&u16::MAX));
    let (mut kept, mut record) = (0, [0; 64]);
    for at in 0..numbers.len() {
        let number = numbers[at];
        if number >= block.rows() / 4 {
            break;
        }
        block.read(number * 4, 0, &mut record);
        let text = &record[1..][..record[0].min(62).into()];
        let is_match = text.windows(needle.len()).any(|window| window == needle);
        block.set_byte_at(number * 4, 63, needle.len() as u8 - u8::from(!is_match));
        if is_match {
            numbers[kept] = number;
            kept += 1;
        }
    }
    kept
}
