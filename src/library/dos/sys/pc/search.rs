//! Searching with SCASB.

unsafe extern "C" {
    fn find_byte(byte: u8, text: *const u8, length: usize) -> usize;
    #[link_name = "line_length"]
    fn find_line_end(usual: u8, text: *const u8, length: usize) -> usize;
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
