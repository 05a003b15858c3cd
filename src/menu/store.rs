//! The memory that holds the INI and its index.

use pilota::base::FarMemory;

/// The size of one entry's record in the index. It starts with a length and that many bytes of
/// text to search in.
pub const RECORD_ROWS: u16 = 4;

/// Far memory, and the searches that the 8086 does several times faster with SCASB.
pub trait Store: FarMemory + Sized {
    /// `wanted` rows of any contents, or as many as can be spared.
    fn obtain(wanted: u16) -> Option<Self>;

    /// Gives back all but the first `rows` rows.
    fn keep(&mut self, rows: u16);

    /// The position of the first `byte` in `text`, or its length.
    fn position(text: &[u8], byte: u8) -> usize {
        text.iter().position(|&found| found == byte).unwrap_or(text.len())
    }

    /// The position of the first CR or LF in `text`, or its length. `_usual` is the likelier one.
    fn line_length(text: &[u8], _usual: u8) -> usize {
        Self::position(text, b'\r').min(Self::position(text, b'\n'))
    }

    /// Moves the numbers of the records whose text contains `needle`, which is not empty, to the
    /// front of `numbers`, and counts them. The last byte of those records becomes the needle's
    /// length, and of the other listed ones one less. The list ends in `u16::MAX`.
    fn select(&mut self, numbers: &mut [u16], needle: &[u8]) -> usize {
        let mut count = 0;
        for at in 0..numbers.len() - 1 {
            let (row, mut record) = (numbers[at] * RECORD_ROWS, [0; RECORD_ROWS as usize * 16]);
            self.read(row, 0, &mut record);
            let found = record[1..=record[0].into()].windows(needle.len()).any(|w| w == needle);
            self.set_row_byte(row + RECORD_ROWS - 1, 15, needle.len() as u8 - u8::from(!found));
            numbers[count] = numbers[at];
            count += usize::from(found);
        }
        count
    }
}

#[cfg(target_arch = "msp430")]
impl Store for pilota::dos::FarBlock {
    fn obtain(wanted: u16) -> Option<Self> {
        // Spawn needs room for a screen, an environment and its workspace.
        const RESERVED_ROWS: u16 = 1536;
        let largest = Self::largest();
        let mut block = Self::allocate_uncleared(wanted.min(largest)).ok()?;
        if Self::largest() < RESERVED_ROWS {
            block.shrink(largest.checked_sub(RESERVED_ROWS)?);
        }
        Some(block)
    }

    fn keep(&mut self, rows: u16) {
        self.shrink(rows);
    }

    #[inline(always)]
    fn position(text: &[u8], byte: u8) -> usize {
        pilota::dos::search::position(text, byte)
    }

    #[inline(always)]
    fn line_length(text: &[u8], usual: u8) -> usize {
        pilota::dos::search::line_length(text, usual)
    }

    fn select(&mut self, numbers: &mut [u16], needle: &[u8]) -> usize {
        pilota::dos::search::select_records(self, numbers, needle)
    }
}
