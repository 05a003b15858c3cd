//! Bounded text, and printing numbers into it without `core::fmt`.

use core::ops::{Deref, DerefMut};

/// Up to `N` bytes of code page 437 text. All its methods are those of [`TextBuf`].
pub type Text<const N: usize> = TextBuf<[u8; N]>;

/// Bounded text of any capacity: `&mut Text<N>` coerces to `&mut TextBuf`, and `&Text<N>` to
/// `&[u8]`, so code that handles text is compiled once.
///
/// What does not fit is dropped, and [`overflowed`](Self::overflowed) says so.
#[derive(Clone, Copy)]
pub struct TextBuf<Bytes: ?Sized = [u8]> {
    len: usize,
    overflowed: bool,
    bytes: Bytes,
}

impl<const N: usize> Text<N> {
    /// Empty text, all zero bytes, so a static one takes no room in the file.
    pub const fn new() -> Self {
        Self { len: 0, overflowed: false, bytes: [0; N] }
    }
}

impl TextBuf {
    /// The text so far.
    // Checking the length in every caller would add 3% to a program.
    #[inline(never)]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    /// The most bytes that it can hold.
    pub fn capacity(&self) -> usize {
        self.bytes.len()
    }

    /// Whether anything was dropped since the last [`clear`](Self::clear).
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// Empties the text.
    #[inline(never)]
    pub fn clear(&mut self) -> &mut Self {
        self.len = 0;
        self.overflowed = false;
        self
    }

    /// Keeps at most the first `len` bytes.
    pub fn truncate(&mut self, len: usize) -> &mut Self {
        self.len = self.len.min(len);
        self
    }

    /// Appends one byte.
    #[inline(never)]
    pub fn push(&mut self, byte: u8) -> &mut Self {
        match self.bytes.get_mut(self.len) {
            Some(free) => {
                *free = byte;
                self.len += 1;
            }
            None => self.overflowed = true,
        }
        self
    }

    /// Removes the last byte.
    pub fn pop(&mut self) -> Option<u8> {
        let last = *self.last()?;
        self.len -= 1;
        Some(last)
    }

    /// Appends a string, bytes or other text.
    #[inline(always)]
    pub fn add<T: AsRef<[u8]> + ?Sized>(&mut self, text: &T) -> &mut Self {
        self.add_bytes(text.as_ref())
    }

    /// Replaces the whole text.
    #[inline(always)]
    pub fn set<T: AsRef<[u8]> + ?Sized>(&mut self, text: &T) -> &mut Self {
        self.set_bytes(text.as_ref())
    }

    #[inline(never)]
    fn set_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.clear().add_bytes(bytes)
    }

    #[inline(never)]
    fn add_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        let free = self.bytes.get_mut(self.len..).unwrap_or_default();
        let count = bytes.len().min(free.len());
        free[..count].copy_from_slice(&bytes[..count]);
        self.len += count;
        self.overflowed |= count < bytes.len();
        self
    }

    /// Appends blanks until the text is `len` bytes long.
    pub fn pad_to(&mut self, len: usize) -> &mut Self {
        for _ in self.len..len {
            self.push(b' ');
        }
        self
    }

    /// Inserts a byte before position `at`. Full text stays as it is.
    pub fn insert(&mut self, at: usize, mut byte: u8) {
        if self.len < self.capacity() {
            for moved in self.iter_mut().skip(at) {
                byte = core::mem::replace(moved, byte);
            }
        }
        self.push(byte);
    }

    /// Removes the byte at position `at`, if there is one.
    pub fn remove(&mut self, at: usize) {
        if at < self.len {
            let mut carried = 0;
            for moved in self[at..].iter_mut().rev() {
                carried = core::mem::replace(moved, carried);
            }
            self.len -= 1;
        }
    }

    /// Appends a number in decimal.
    pub fn number(&mut self, value: u16) -> &mut Self {
        self.padded(value, 0, b' ')
    }

    /// Appends a number at the right of a field of `width` bytes, filled with `fill`.
    #[inline(never)]
    pub fn padded(&mut self, mut value: u16, width: u8, fill: u8) -> &mut Self {
        let mut digits = [0; 5];
        let mut count = 0;
        for digit in &mut digits {
            *digit = b'0' + (value % 10) as u8;
            count += 1;
            value /= 10;
            if value == 0 {
                break;
            }
        }
        for _ in count..width {
            self.push(fill);
        }
        for &digit in digits.iter().take(count.into()).rev() {
            self.push(digit);
        }
        self
    }

    /// Appends a number in decimal, with `-` if it is negative.
    pub fn signed(&mut self, value: i16) -> &mut Self {
        if value < 0 {
            self.push(b'-');
        }
        self.number(value.unsigned_abs())
    }

    /// Appends a 32-bit number in decimal.
    pub fn long(&mut self, value: u32) -> &mut Self {
        let (upper, lower) = (value / 10_000, (value % 10_000) as u16);
        if upper >= 10_000 {
            self.number((upper / 10_000) as u16).padded((upper % 10_000) as u16, 4, b'0');
        } else if upper > 0 {
            self.number(upper as u16);
        }
        self.padded(lower, if upper > 0 { 4 } else { 0 }, b'0')
    }
}

impl<const N: usize> Default for Text<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize> Deref for Text<N> {
    type Target = TextBuf;

    fn deref(&self) -> &TextBuf {
        self
    }
}

impl<const N: usize> DerefMut for Text<N> {
    fn deref_mut(&mut self) -> &mut TextBuf {
        self
    }
}

impl Deref for TextBuf {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl DerefMut for TextBuf {
    #[inline(never)]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..self.len]
    }
}

impl AsRef<[u8]> for TextBuf {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl<const N: usize> AsRef<[u8]> for Text<N> {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl core::fmt::Write for TextBuf {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        for character in text.chars() {
            self.push(super::cp437::from_char(character).unwrap_or(b'?'));
        }
        if self.overflowed { Err(core::fmt::Error) } else { Ok(()) }
    }
}
