//! Changing an index file in place, after the menu has changed a few entries of the INI.
//!
//! No entry changes its number. Until the head is written the file is still that of the old INI,
//! and so is stale.

use super::check;
use super::classes::Marks;
use super::layout::{self, CHAPTER, PAGE, RUN};
use super::store::{Index, slice_number};
use super::summary::Figure;
use crate::menu::record::Record;
use pilota::dos;

/// An index whose file is open for writing.
pub struct Update<'a>(pub &'a mut Index);

impl Update<'_> {
    /// Whether there is a place for entry `number` without a new chapter.
    pub fn has_room(index: &Index, number: u16) -> bool {
        number < index.count().next_multiple_of(CHAPTER)
    }

    /// Gives entry `number`, which may be the next new one, another record and place in the text.
    #[inline(never)]
    pub fn replace(&mut self, number: u16, new: &Record, start: u32) -> dos::Result<()> {
        const OLD: u16 = 1;
        const NEW: u16 = 2;
        let (index, chapter) = (&mut *self.0, number / CHAPTER);
        let (mut marks, mut record) = (Marks::NONE, *new);
        if number < index.count() {
            marks.add(index.record(number), OLD);
        } else {
            index.summary.set(Figure::Count, u32::from(number) + 1);
        }
        if !new.is_present() {
            index.summary.set(Figure::Deleted, index.summary.get(Figure::Deleted) + 1);
        }
        marks.add(new, NEW);
        marks.complete();
        for (&members, class) in marks.0.iter().zip(0..) {
            if members == OLD || members == NEW {
                let mut slice = [0; _];
                index.read_slice(chapter, class, &mut slice);
                slice[usize::from(number % CHAPTER / 8)] ^= 1 << (number % 8);
                let sum = check::sum(&slice);
                check::seal(&mut slice, sum, slice_number(chapter, class));
                index.write(layout::slice(chapter, class), &slice)?;
            }
        }
        record.set_start(start.wrapping_sub(index.summary.start(chapter)));
        self.put(number, &mut record)
    }

    /// Moves the places of all entries after `number` by `distance`, which wraps round.
    #[inline(never)]
    pub fn shift(&mut self, number: u16, distance: u32) -> dos::Result<()> {
        let (chapter, count) = (number / CHAPTER, if distance == 0 { 0 } else { self.0.count() });
        for later in chapter + 1..count.div_ceil(CHAPTER) {
            self.0.summary.set_start(later, self.0.summary.start(later).wrapping_add(distance));
        }
        for later in number + 1..count.min((chapter + 1) * CHAPTER) {
            let mut record = *self.0.record(later);
            record.set_start(record.start().wrapping_add(distance));
            self.put(later, &mut record)?;
        }
        Ok(())
    }

    /// Writes the record, and the whole of a page that it begins.
    #[inline(never)]
    fn put(&mut self, number: u16, record: &mut Record) -> dos::Result<()> {
        let (index, sum) = (&mut *self.0, check::sum_of_64(&record.0));
        check::seal(&mut record.0, sum, number);
        if index.held.contains(&number) {
            index.run[usize::from(number % RUN)] = record.0;
        }
        let is_new_page = number.is_multiple_of(PAGE) && number + 1 == index.count();
        (0..if is_new_page { PAGE } else { 1 })
            .try_for_each(|at| index.write(layout::record(number + at), &record.0))
    }
}
