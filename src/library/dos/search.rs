//! Searching with SCASB, which is several times faster than a compiled loop.

use super::FarBlock;
use crate::base::FarMemory;

unsafe extern "C" {
    fn find_byte(byte: u8, text: *const u8, length: usize) -> usize;
    #[link_name = "line_length"]
    fn find_line_end(usual: u8, text: *const u8, length: usize) -> usize;
    fn far_select(at: u16, needle: *const u8, length: usize, end: u16, list: *mut u16) -> usize;
}

/// The position of the first `byte` in `text`, or its length.
#[inline(always)]
pub fn position(text: &[u8], byte: u8) -> usize {
    // SAFETY: the shim only reads the text, and never answers more than its length.
    unsafe {
        let position = find_byte(byte, text.as_ptr(), text.len());
        core::hint::assert_unchecked(position <= text.len());
        position
    }
}

/// The position of the first CR or LF in `text`, or its length. `usual` is the likelier one.
#[inline(always)]
pub fn line_length(text: &[u8], usual: u8) -> usize {
    // SAFETY: as in `position`.
    unsafe {
        let length = find_line_end(usual, text.as_ptr(), text.len());
        core::hint::assert_unchecked(length <= text.len());
        length
    }
}

/// `block` holds 64-byte records that start with a length and that many bytes of text. Moves the
/// numbers of those whose text contains `needle` to the front of `numbers`, and counts them. The
/// last byte of those records becomes the needle's length, and of the other listed ones one less.
/// The list must end in `u16::MAX`, which spares the inner loop a test.
pub fn select_records(block: &mut FarBlock, numbers: &mut [u16], needle: &[u8]) -> usize {
    assert!((1..64).contains(&needle.len()) && numbers.last() == Some(&u16::MAX));
    let (segment, records) = (block.segment(), block.rows() / 4);
    // SAFETY: the shim stops at the first number from `records` up, so it stays within both.
    unsafe { far_select(segment, needle.as_ptr(), needle.len(), records, numbers.as_mut_ptr()) }
}
