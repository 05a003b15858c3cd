//! What an index says of the whole menu.

use super::layout::CHAPTERS;

const MARK: &[u8; 16] = b"Pilota index 1\r\x1A";
const STAMP: usize = MARK.len();
const FIGURES: usize = STAMP + 8;
const STARTS: usize = FIGURES + 4 * (Figure::TextSum as usize + 1);

/// A number in the summary.
#[derive(Clone, Copy)]
pub enum Figure {
    /// How many records there are, and how many of them are of deleted entries.
    Count,
    #[allow(missing_docs)]
    Deleted,
    /// How many bad lines the INI has.
    BadLines,
    /// The number of the one that matters most, or 0 if changes have moved it; and its problem.
    BadLine,
    #[allow(missing_docs)]
    Problem,
    /// A bit for each order that the file holds.
    Orders,
    /// The length of the stored text.
    TextLength,
    /// A checksum of that text, by which the index is known after copying has changed the INI's
    /// time; 0 for none.
    TextSum,
}

/// The summary as it is stored. Its check word covers the groups too.
pub struct Summary(pub [u8; STARTS + 4 * CHAPTERS + 2]);

impl Summary {
    /// All zero bytes.
    pub const ZERO: Self = Self([0; _]);

    /// That of no entries, in an INI with this time and size.
    pub fn begin(&mut self, stamp: &[u8; 8]) {
        self.0.fill(0);
        self.0[..STAMP].copy_from_slice(MARK);
        *self.stamp() = *stamp;
    }

    /// Whether it is of this version.
    pub fn has_mark(&self) -> bool {
        self.0.starts_with(MARK)
    }

    /// The INI's time, date and size.
    pub fn stamp(&mut self) -> &mut [u8; 8] {
        &mut self.0[STAMP..FIGURES].as_chunks_mut().0[0]
    }

    /// One figure.
    #[inline(always)]
    pub fn get(&self, figure: Figure) -> u32 {
        u32::from_le_bytes(self.0[FIGURES..].as_chunks().0[figure as usize])
    }

    /// Changes one figure.
    #[inline(always)]
    pub fn set(&mut self, figure: Figure, value: u32) {
        self.0[FIGURES..].as_chunks_mut().0[figure as usize] = value.to_le_bytes();
    }

    /// Where in the text `chapter` starts.
    #[inline(never)]
    pub fn start(&self, chapter: u16) -> u32 {
        u32::from_le_bytes(self.0[STARTS..].as_chunks().0[usize::from(chapter)])
    }

    /// Changes where `chapter` starts.
    #[inline(never)]
    pub fn set_start(&mut self, chapter: u16, start: u32) {
        self.0[STARTS..].as_chunks_mut().0[usize::from(chapter)] = start.to_le_bytes();
    }
}
