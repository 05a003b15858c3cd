//! Making an index from the INI.

use super::check;
use super::classes::{CLASSES, Marks, UNGROUPED};
use super::layout::{self, Bits, CHAPTER, PAGE, RUN, SLICE_BYTES, SLICES_BYTES};
use super::store::{CHAPTER_ROWS, Index, RECORD_ROWS, slice_number};
use super::summary::Figure;
use crate::menu::document::Document;
use crate::menu::groups::Groups;
use crate::menu::indexer::{self, Findings};
use crate::menu::memory;
use crate::menu::problem::Problem;
use crate::menu::progress::{STOPPED, Task, Watch};
use crate::menu::record::{MAX_ENTRIES, Record};
use pilota::base::FarMemory;
use pilota::dos::{self, Error, FarBlock, File};

/// `[a]`, `run=b` and two line endings.
const SHORTEST_ENTRY: u32 = 10;
/// How many entries are indexed between two reports of progress.
const REPORTED: u16 = 64;

/// Fills an index with what the indexer finds.
pub struct Builder<'a> {
    index: &'a mut Index,
    /// The number of the next entry, and of the first that is not wanted.
    number: u16,
    limit: u16,
    chapter_start: u32,
    /// For a file, the slices of this chapter, and the classes of this page's entries.
    slices: Option<FarBlock>,
    marks: Marks,
    /// Nothing but records is made if there is no watch.
    watch: Option<Watch<'a>>,
    length: u32,
    result: dos::Result<()>,
}

impl<'a> Builder<'a> {
    fn new(index: &'a mut Index, number: u16, limit: u16, watch: Option<Watch<'a>>) -> Self {
        let (slices, marks, result) = (None, Marks::NONE, Ok(()));
        Self { index, number, limit, chapter_start: 0, slices, marks, watch, length: 0, result }
    }

    /// Indexes `document` into a new file at `path`, or into memory if that is empty. `index` has
    /// just been cleared. If the watch stops the work, it holds the entries so far.
    #[inline(never)]
    pub fn build(
        index: &'a mut Index,
        path: &[u8],
        document: &Document,
        watch: Watch<'a>,
    ) -> dos::Result<()> {
        let mut this = Self::new(index, 0, MAX_ENTRIES, Some(watch));
        if path.is_empty() {
            this.reserve(document.end() / SHORTEST_ENTRY + 1)?;
        } else {
            this.begin_file(path)?;
        }
        this.length = document.end();
        this.index.summary.set(Figure::TextLength, document.end());
        indexer::read(document, document.begin(), &mut this);
        this.index.summary.set(Figure::Count, this.number.into());
        match &mut this.index.memory {
            Some(memory) => memory.shrink(this.number.min(u16::MAX / RECORD_ROWS) * RECORD_ROWS),
            None => this.finish_file()?,
        }
        this.result.and(document.source.result())
    }

    /// Makes the records of the chapter of entry `number` again, in memory.
    #[inline(never)]
    pub fn refill(index: &'a mut Index, document: &Document, number: u16) {
        let first = number - number % CHAPTER;
        let (start, limit) =
            (index.summary.start(first / CHAPTER), index.count().min(first + CHAPTER));
        indexer::read(document, start, &mut Self::new(index, first, limit, None));
    }

    /// Takes memory for `most` records, or for as many whole chapters as there is room for.
    fn reserve(&mut self, most: u32) -> dos::Result<()> {
        let wanted = most.min((u16::MAX / RECORD_ROWS).into()) as u16 * RECORD_ROWS;
        let memory = memory::obtain(wanted).ok_or(Error::OUT_OF_MEMORY)?;
        let is_ample = memory.rows() == wanted && most < (u16::MAX / RECORD_ROWS).into();
        self.index.places = memory.rows() / CHAPTER_ROWS + u16::from(is_ample);
        if self.index.places == 0 {
            // Less than a chapter is still a menu.
            (self.index.places, self.limit) = (1, memory.rows() / RECORD_ROWS);
        }
        self.index.memory = Some(memory);
        Ok(())
    }

    #[inline(never)]
    fn begin_file(&mut self, path: &[u8]) -> dos::Result<()> {
        self.slices = Some(FarBlock::allocate(SLICES_BYTES / 16)?);
        self.index.file.set(path, Some(File::create(path)?));
        self.index.orders.set(path, None);
        // Whatever lay there on the disk is no head.
        self.index.write(0, &[0; 2])
    }

    #[inline(never)]
    fn finish_file(&mut self) -> dos::Result<()> {
        if !self.number.is_multiple_of(PAGE) {
            self.mark_page(self.number - 1);
        }
        if !self.number.is_multiple_of(RUN) {
            self.write_run(self.number - 1)?;
        }
        if !self.number.is_multiple_of(CHAPTER) {
            self.write_slices(self.number / CHAPTER)?;
        }
        match self.result {
            Ok(()) => self.index.commit(),
            Err(STOPPED) => {
                self.index.file.close();
                Ok(())
            }
            failed => failed,
        }
    }

    #[inline(never)]
    fn add_to_file(&mut self, record: &mut Record) -> dos::Result<()> {
        let (number, sum) = (self.number, check::sum_of_64(&record.0));
        check::seal(&mut record.0, sum, number);
        self.index.run[usize::from(number % RUN)] = record.0;
        self.marks.add(record, 1 << (number % PAGE));
        if number % PAGE == PAGE - 1 {
            self.mark_page(number);
        }
        if number % RUN == RUN - 1 {
            self.write_run(number)?;
        }
        if number % CHAPTER == CHAPTER - 1 { self.write_slices(number / CHAPTER) } else { Ok(()) }
    }

    /// Adds to the slices the marks of the page that entry `number` is in.
    #[inline(never)]
    fn mark_page(&mut self, number: u16) {
        self.marks.complete();
        if let Some(slices) = &mut self.slices {
            let used = usize::from(UNGROUPED + 1 + u16::from(self.index.groups.count()));
            scatter(&mut self.marks, used, slices, number % CHAPTER / PAGE);
        }
    }

    /// Writes the records of the run that ends with entry `number`, in whole pages.
    #[inline(never)]
    fn write_run(&mut self, number: u16) -> dos::Result<()> {
        let pages = &self.index.run[..usize::from((number % RUN + 1).next_multiple_of(PAGE))];
        self.index.write(layout::record(number - number % RUN), pages.as_flattened())
    }

    #[inline(never)]
    fn write_slices(&mut self, chapter: u16) -> dos::Result<()> {
        let Some(slices) = &mut self.slices else { return Ok(()) };
        let mut bits: Bits = [0; _];
        for class in 0..CLASSES {
            let at = class * SLICE_BYTES;
            slices.read(0, at, &mut bits);
            let seal =
                check::mark(slice_number(chapter, class)).wrapping_sub(check::sum_of_64(&bits));
            slices.set_word((at + SLICE_BYTES) / 2 - 1, seal);
        }
        self.index.file.with_file(&mut |file| {
            file.seek(layout::slice(chapter, 0))?;
            file.write_far(slices, 0, SLICES_BYTES)
        })?;
        slices.clear();
        Ok(())
    }
}

/// Moves the first `used` classes' marks to word `word` of its slice.
#[inline(never)]
fn scatter(marks: &mut Marks, used: usize, slices: &mut FarBlock, mut word: u16) {
    for members in &mut marks.0[..used] {
        if *members != 0 {
            slices.set_word(word, core::mem::take(members));
        }
        word += SLICE_BYTES / 2;
    }
}

impl Findings for Builder<'_> {
    fn entry(&mut self, record: &mut Record, start: u32, line: u32) -> bool {
        let number = self.number;
        if number == self.limit {
            self.problem(
                line,
                if number == MAX_ENTRIES { Problem::TooManyEntries } else { Problem::OutOfMemory },
            );
            return false;
        }
        if number.is_multiple_of(CHAPTER) {
            self.chapter_start = start;
            self.index.summary.set_start(number / CHAPTER, start);
        }
        record.set_start(start - self.chapter_start);
        if self.slices.is_some() {
            self.result = self.add_to_file(record);
        } else {
            let (row, chapter) = (self.index.row(number), number / CHAPTER);
            self.index.residents[usize::from(chapter % self.index.places)] = chapter as u8 + 1;
            self.index.memory.iter_mut().for_each(|memory| memory.write(row, 0, &record.0));
        }
        self.number += 1;
        if let (Some(watch), Ok(()), 0) = (&mut self.watch, self.result, self.number % REPORTED) {
            self.result = watch(Task::Indexing, start, self.length);
        }
        self.result.is_ok()
    }

    fn groups(&mut self) -> &mut Groups {
        &mut self.index.groups
    }

    #[inline(never)]
    fn problem(&mut self, line: u32, problem: Problem) {
        let summary = &mut self.index.summary;
        if self.watch.is_some() {
            summary.set(Figure::BadLines, summary.get(Figure::BadLines) + 1);
            // A limit matters more than an earlier slip.
            if summary.get(Figure::BadLines) == 1 || problem.ends_the_menu() {
                summary.set(Figure::BadLine, line);
                summary.set(Figure::Problem, problem as u32);
            }
        }
    }
}
