//! A sum that tells whether bytes are as they were.

/// Any change to one word changes it, and others slip through once in four thousand million.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Checksum(pub [u16; 2]);

impl Checksum {
    pub const NEW: Self = Self([1, 0]);

    /// The sum depends on how the bytes are divided among the calls.
    #[inline(never)]
    pub fn add(&mut self, bytes: &[u8]) {
        let ([mut first, mut second], (words, rest)) = (self.0, bytes.as_chunks());
        for &word in words {
            first = first.rotate_left(1).wrapping_add(u16::from_le_bytes(word));
            second = second.wrapping_add(first);
        }
        let last = rest.first().map_or(0, |&byte| 0x100 | u16::from(byte));
        self.0 = [first.wrapping_add(last), second];
    }
}
