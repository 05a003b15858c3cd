//! Searching with SCASB.

use super::far::Block;

unsafe extern "C" {
    fn find_byte(byte: u8, text: *const u8, length: usize) -> usize;
    #[link_name = "line_length"]
    fn find_line_end(usual: u8, text: *const u8, length: usize) -> usize;
    fn far_select(at: u16, needle: *const u8, length: usize, end: u16, list: *mut u16) -> usize;
}

#[inline(always)]
pub fn position(text: &[u8], byte: u8) -> usize {
    // SAFETY: the shim only reads the text, and never answers more than its length.
    unsafe {
        let position = find_byte(byte, text.as_ptr(), text.len());
        core::hint::assert_unchecked(position <= text.len());
        position
    }
}

#[inline(always)]
pub fn line_length(text: &[u8], usual: u8) -> usize {
    // SAFETY: as in `position`.
    unsafe {
        let length = find_line_end(usual, text.as_ptr(), text.len());
        core::hint::assert_unchecked(length <= text.len());
        length
    }
}

/// # Safety
/// `needle` has 1 to 63 bytes, and `numbers` ends in `u16::MAX`.
pub unsafe fn select_records(block: &mut Block, numbers: &mut [u16], needle: &[u8]) -> usize {
    let (segment, records) = (block.segment(), block.rows() / 4);
    // SAFETY: the shim stops at the first number from `records` up, so it stays within both.
    unsafe { far_select(segment, needle.as_ptr(), needle.len(), records, numbers.as_mut_ptr()) }
}
