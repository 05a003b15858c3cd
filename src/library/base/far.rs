//! Memory outside the data segment.

/// A big table: `dos::FarBlock` on the 8086, a `[u8]` or `[u16]` slice anywhere.
///
/// It is made of 16-byte *rows*, the 8086's paragraphs. The first 64 KB can be addressed by byte
/// or word, and all of it by row; either way an access costs one comparison and no shift by four.
/// Words are little-endian. An access past the end panics.
pub trait FarMemory {
    /// The number of whole rows.
    fn rows(&self) -> u16;

    /// The byte `offset` bytes after the start of `row`. `offset` may reach into later rows.
    fn byte_at(&self, row: u16, offset: u16) -> u8;

    /// Writes the byte that [`byte_at`](Self::byte_at) reads.
    fn set_byte_at(&mut self, row: u16, offset: u16, value: u8);

    /// Byte number `index`.
    fn byte(&self, index: u16) -> u8 {
        self.byte_at(0, index)
    }

    /// Writes byte number `index`.
    fn set_byte(&mut self, index: u16, value: u8) {
        self.set_byte_at(0, index, value);
    }

    /// Word number `index`, which must be below 32,768.
    fn word(&self, index: u16) -> u16 {
        u16::from_le_bytes([self.byte(index * 2), self.byte(index * 2 + 1)])
    }

    /// Writes word number `index`, which must be below 32,768.
    fn set_word(&mut self, index: u16, value: u16) {
        self.set_byte(index * 2, value as u8);
        self.set_byte(index * 2 + 1, (value >> 8) as u8);
    }

    /// Byte `column % 16` of `row`.
    fn row_byte(&self, row: u16, column: u8) -> u8 {
        self.byte_at(row, (column % 16).into())
    }

    /// Writes byte `column % 16` of `row`.
    fn set_row_byte(&mut self, row: u16, column: u8, value: u8) {
        self.set_byte_at(row, (column % 16).into(), value);
    }

    /// Word `column % 8` of `row`.
    fn row_word(&self, row: u16, column: u8) -> u16 {
        let column = column % 8 * 2;
        u16::from_le_bytes([self.row_byte(row, column), self.row_byte(row, column + 1)])
    }

    /// Writes word `column % 8` of `row`.
    fn set_row_word(&mut self, row: u16, column: u8, value: u16) {
        let column = column % 8 * 2;
        self.set_row_byte(row, column, value as u8);
        self.set_row_byte(row, column + 1, (value >> 8) as u8);
    }

    /// Fills `bytes` from `offset` bytes after the start of `row`.
    fn read(&self, row: u16, offset: u16, bytes: &mut [u8]) {
        for (at, byte) in (0..=u16::MAX).zip(bytes) {
            *byte = self.byte_at(row + offset / 16, offset % 16 + at);
        }
    }

    /// Stores `bytes` from `offset` bytes after the start of `row`.
    fn write(&mut self, row: u16, offset: u16, bytes: &[u8]) {
        for (at, &byte) in (0..=u16::MAX).zip(bytes) {
            self.set_byte_at(row + offset / 16, offset % 16 + at, byte);
        }
    }

    /// Sets every byte to zero.
    fn clear(&mut self);
}

fn address(row: u16, offset: u16) -> usize {
    usize::from(row).saturating_mul(16).saturating_add(offset.into())
}

impl FarMemory for [u8] {
    fn rows(&self) -> u16 {
        u16::try_from(self.len() / 16).unwrap_or(u16::MAX)
    }

    fn byte_at(&self, row: u16, offset: u16) -> u8 {
        self[address(row, offset)]
    }

    fn set_byte_at(&mut self, row: u16, offset: u16, value: u8) {
        self[address(row, offset)] = value;
    }

    fn clear(&mut self) {
        self.fill(0);
    }
}

impl FarMemory for [u16] {
    fn rows(&self) -> u16 {
        u16::try_from(self.len() / 8).unwrap_or(u16::MAX)
    }

    fn byte_at(&self, row: u16, offset: u16) -> u8 {
        let address = address(row, offset);
        self[address / 2].to_le_bytes()[address % 2]
    }

    fn set_byte_at(&mut self, row: u16, offset: u16, value: u8) {
        let address = address(row, offset);
        let mut bytes = self[address / 2].to_le_bytes();
        bytes[address % 2] = value;
        self[address / 2] = u16::from_le_bytes(bytes);
    }

    fn word(&self, index: u16) -> u16 {
        self[usize::from(index)]
    }

    fn set_word(&mut self, index: u16, value: u16) {
        self[usize::from(index)] = value;
    }

    fn clear(&mut self) {
        self.fill(0);
    }
}
