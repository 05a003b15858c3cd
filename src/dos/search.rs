//! Searching with SCASB, which is several times faster than a compiled loop.

use super::FarBlock;

unsafe extern "C" {
    fn find_byte(byte: u8, text: *const u8, length: usize) -> usize;
    fn far_select(at: u16, needle: *const u8, length: usize, count: usize, list: *mut u16)
    -> usize;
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

/// `block` holds 64-byte records that start with a length and that many bytes of text. Moves the
/// numbers of those whose text contains `needle` to the front of `numbers`, and counts them.
pub fn select_records(block: &FarBlock, numbers: &mut [u16], needle: &[u8]) -> usize {
    assert!((1..64).contains(&needle.len()));
    let (list, count) = (numbers.as_mut_ptr(), numbers.len());
    // SAFETY: the shim writes within the list. A wrong number only makes it read other memory.
    unsafe { far_select(block.segment(), needle.as_ptr(), needle.len(), count, list) }
}
