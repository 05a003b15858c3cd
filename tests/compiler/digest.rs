// Included by the kernels in `features/`.

/// Folds everything that a kernel computes into its 16-bit result.
struct Digest(u16);

#[allow(dead_code)]
impl Digest {
    #[inline(never)]
    fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0.rotate_left(1) ^ u16::from(byte)).wrapping_mul(40503);
        }
    }

    #[inline(never)]
    fn word(&mut self, word: u16) {
        self.bytes(&word.to_le_bytes());
    }

    fn size(&mut self, size: usize) {
        self.word(size as u16);
    }

    fn flag(&mut self, flag: bool) {
        self.word(flag.into());
    }

    /// A number that the optimiser cannot know.
    fn next(&mut self) -> u16 {
        self.word(1);
        self.0 ^ self.0 >> 8
    }
}

impl core::fmt::Write for Digest {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        self.bytes(text.as_bytes());
        Ok(())
    }
}

/// Hides a value from the optimiser.
#[allow(dead_code)]
fn opaque<T: Copy>(value: T) -> T {
    unsafe { core::ptr::read_volatile(&value) }
}
