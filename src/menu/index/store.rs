//! Reading an index, from its file or from memory.

use core::ops::Range;

use super::check;
use super::layout::{self, Bits, CHAPTER, CHAPTERS, PAGE, RUN, SLICE_BYTES};
use super::summary::{Figure, Summary};
use crate::menu::groups::Groups;
use crate::menu::query::Query;
use crate::menu::record::{MAX_ENTRIES, RECORD_BYTES, Record};
use crate::menu::source::Source;
use pilota::base::FarMemory;
use pilota::dos::{self, Error, FarBlock, File};

pub(super) const RECORD_ROWS: u16 = RECORD_BYTES as u16 / 16;
pub(super) const CHAPTER_ROWS: u16 = CHAPTER * RECORD_ROWS;

/// The records of a menu's entries.
pub struct Index {
    /// What it says of the whole.
    pub summary: Summary,
    /// The groups that entries name.
    pub groups: Groups,
    /// The file, if there is one. Its result tells of damage too.
    pub file: Source,
    /// The same file again, for its orders. They lie at its end, and DOS goes through every cluster
    /// on the way there.
    pub(super) orders: Source,
    /// Else the records of as many chapters as there is room for; the others are made again when
    /// they are needed. Each has the place of its number modulo `places`.
    pub(super) memory: Option<FarBlock>,
    pub(super) places: u16,
    /// One more than the chapter in each place.
    pub(super) residents: [u8; CHAPTERS],
    /// Records of the file, each at its number modulo the length, and which those are.
    pub(super) run: [[u8; RECORD_BYTES]; RUN as usize],
    pub(super) held: Range<u16>,
    current: Record,
}

impl Index {
    /// No entries.
    pub const fn empty() -> Self {
        Self {
            summary: Summary::ZERO,
            groups: Groups::NONE,
            file: Source::none(),
            orders: Source::none(),
            memory: None,
            places: 0,
            residents: [0; _],
            run: [[0; _]; _],
            held: 0..0,
            current: Record::NONE,
        }
    }

    /// Forgets all entries, for an INI with this time and size.
    #[inline(never)]
    pub fn clear(&mut self, stamp: &[u8; 8]) {
        self.summary.begin(stamp);
        self.groups.0.as_flattened_mut().fill(0);
        self.file.set(&[], None);
        self.orders.set(&[], None);
        (self.memory, self.held) = (None, 0..0);
    }

    /// Reads the head of the file at `path`, and says whether that is sound.
    #[inline(never)]
    pub fn open(&mut self, path: &[u8]) -> bool {
        self.summary.0.fill(0);
        self.file.set(path, File::open(path).ok());
        self.orders.set(path, None);
        self.file.read(0, &mut self.summary.0)
            && self.file.read(self.summary.0.len() as u32, self.groups.0.as_flattened_mut())
            && self.summary.has_mark()
            && self.head_sum() == check::mark(0)
            && self.summary.get(Figure::Count) <= MAX_ENTRIES.into()
    }

    fn head_sum(&self) -> u16 {
        check::sum(&self.summary.0).wrapping_add(check::sum(self.groups.0.as_flattened()))
    }

    /// Closes the file until it is next read.
    pub fn close(&self) {
        self.file.close();
        self.orders.close();
    }

    /// Opens the file for writing.
    pub fn unlock(&mut self) -> dos::Result<()> {
        let path = self.file.path;
        self.close();
        File::open_read_write(&path).map(|file| self.file.set(&path, Some(file)))
    }

    /// Writes to the file, which is open for that.
    #[inline(never)]
    pub fn write(&self, position: u32, bytes: &[u8]) -> dos::Result<()> {
        self.file.with_file(&mut |file| file.seek(position).and_then(|()| file.write(bytes)))
    }

    /// Writes the head, which makes the rest count, and closes the file.
    #[inline(never)]
    pub fn commit(&mut self) -> dos::Result<()> {
        let sum = self.head_sum();
        check::seal(&mut self.summary.0, sum, 0);
        self.write(0, &self.summary.0)?;
        self.write(self.summary.0.len() as u32, self.groups.0.as_flattened())?;
        self.close();
        Ok(())
    }

    /// Whether it is a file.
    #[inline]
    pub fn is_file(&self) -> bool {
        !self.file.path.is_empty()
    }

    /// How many records there are.
    #[inline]
    pub fn count(&self) -> u16 {
        self.summary.get(Figure::Count) as u16
    }

    /// Whether the record of entry `number` can be read without being made again.
    #[inline]
    pub fn holds(&self, number: u16) -> bool {
        let chapter = number / CHAPTER;
        self.memory.is_none()
            || self.residents[usize::from(chapter % self.places)] == chapter as u8 + 1
    }

    /// Whether that is so for every entry.
    pub fn holds_all(&self) -> bool {
        self.memory.is_none() || self.count().div_ceil(CHAPTER) <= self.places
    }

    pub(super) fn row(&self, number: u16) -> u16 {
        number / CHAPTER % self.places * CHAPTER_ROWS + number % CHAPTER * RECORD_ROWS
    }

    /// The record of entry `number`. One that is damaged counts as deleted.
    #[inline(never)]
    pub fn record(&mut self, number: u16) -> &Record {
        if let Some(memory) = &self.memory {
            memory.read(self.row(number), 0, &mut self.current.0);
            return &self.current;
        }
        self.read_record(number)
    }

    #[inline(never)]
    fn read_record(&mut self, number: u16) -> &Record {
        self.current.0 = *self.stored(number);
        if self.is_sound(number) { &self.current } else { &Record::NONE }
    }

    #[inline(always)]
    fn stored(&mut self, number: u16) -> &[u8; RECORD_BYTES] {
        if !self.held.contains(&number) {
            self.read_pages(number);
        }
        &self.run[usize::from(number % RUN)]
    }

    #[inline(never)]
    fn read_pages(&mut self, number: u16) {
        let (first, is_in_order) =
            (number - number % PAGE, number.wrapping_sub(self.held.end) < PAGE);
        let end = if is_in_order { (number | (RUN - 1)) + 1 } else { first + PAGE };
        self.held = first..end.min(self.count().next_multiple_of(PAGE)).max(first + PAGE);
        let pages = &mut self.run[usize::from(first % RUN)..][..self.held.len()];
        self.file.read(layout::record(first), pages.as_flattened_mut());
    }

    /// Checks a record that has been read.
    #[inline(never)]
    fn is_sound(&self, number: u16) -> bool {
        let is_sound =
            check::sum_of_64(&self.run[usize::from(number % RUN)]) == check::mark(number);
        if !is_sound {
            self.file.fail(Error::READ_FAULT);
        }
        is_sound
    }

    /// Clears the bits of those of the eight entries from `first` that `query` does not want, by the
    /// file. A record that it wants is checked only when it is shown.
    #[inline(never)]
    pub fn sift(&mut self, query: &Query, first: u16, mut bits: u8) -> u8 {
        let (mut rest, mut number) = (bits, first);
        while rest != 0 {
            if rest & 1 != 0 && !query.matches_bytes(self.stored(number)) && self.is_sound(number) {
                bits ^= 1 << (number % 8);
            }
            (rest, number) = (rest >> 1, number + 1);
        }
        bits
    }

    /// Where in the text the title's line of entry `number` starts.
    #[inline(never)]
    pub fn start(&mut self, number: u16) -> u32 {
        self.record(number).start() + self.summary.start(number / CHAPTER)
    }

    /// Reads the slice of `class` in `chapter`, with its check word.
    pub(super) fn read_slice(
        &self,
        chapter: u16,
        class: u16,
        slice: &mut [u8; SLICE_BYTES as usize],
    ) {
        self.file.read(layout::slice(chapter, class), slice);
        if check::sum(slice) != check::mark(slice_number(chapter, class)) {
            self.file.fail(Error::READ_FAULT);
        }
    }

    /// Clears the bits of the entries of `chapter` that are not in `class`. Only a file can.
    #[inline(never)]
    pub fn narrow(&self, chapter: u16, class: u16, bits: &mut Bits) {
        let mut slice = [0; _];
        self.read_slice(chapter, class, &mut slice);
        for (kept, &members) in bits.as_chunks_mut().0.iter_mut().zip(slice.as_chunks().0) {
            *kept = (u16::from_le_bytes(*kept) & u16::from_le_bytes(members)).to_le_bytes();
        }
    }
}

/// Which part a slice is, for its check word.
pub(super) fn slice_number(chapter: u16, class: u16) -> u16 {
    chapter * 512 + class
}
