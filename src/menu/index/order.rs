//! The entries' numbers by title or by year: kept in the index's file, or else in memory.

use super::check;
use super::layout::{self, ORDER_PAGE, ORDER_PAGE_BYTES};
use super::sorting::{self, key};
use super::store::Index;
use super::summary::Figure;
use crate::menu::progress::Watch;
use pilota::base::FarMemory;
use pilota::dos::{self, Error, FarBlock};

const PAGE_ROWS: u16 = ORDER_PAGE / 8;

/// One order, of which a page is at hand.
pub struct Order {
    by_year: bool,
    memory: Option<FarBlock>,
    page: [u8; ORDER_PAGE_BYTES as usize],
    /// One more than the number of that page; 0 for none.
    page_held: u16,
}

impl Order {
    /// None yet.
    pub const NONE: Self = Self { by_year: false, memory: None, page: [0; _], page_held: 0 };

    /// Frees any memory.
    pub fn clear(&mut self) {
        (self.memory, self.page_held) = (None, 0);
    }

    fn bit(&self) -> u32 {
        1 << u8::from(self.by_year)
    }

    fn first_pass(&self) -> u8 {
        (!self.by_year).into()
    }

    /// Makes ready the order by year or by title, sorting if the index lacks it.
    #[inline(never)]
    pub fn open(&mut self, index: &mut Index, by_year: bool, watch: Watch) -> dos::Result<()> {
        self.clear();
        self.by_year = by_year;
        if index.summary.get(Figure::Orders) & self.bit() != 0 {
            return Ok(());
        } else if !index.holds_all() {
            return Err(Error::OUT_OF_MEMORY);
        }
        self.memory = Some(sorting::sort(index, self.first_pass(), watch)?);
        if index.is_file() {
            self.keep_order(index);
        }
        Ok(())
    }

    /// Moves the order from memory to the file, if the disk allows.
    #[inline(never)]
    fn keep_order(&mut self, index: &mut Index) {
        let orders = index.summary.get(Figure::Orders);
        if index.unlock().and_then(|()| self.store(index)).and_then(|()| index.commit()).is_ok() {
            self.memory = None;
        } else {
            // That has done the rest no harm.
            index.summary.set(Figure::Orders, orders);
            let path = index.file.path;
            index.file.set(&path, None);
        }
    }

    /// Copies the order from memory to the file.
    #[inline(never)]
    fn store(&mut self, index: &mut Index) -> dos::Result<()> {
        for page in 0..index.count().div_ceil(ORDER_PAGE) {
            self.turn_to(index, page);
            let sum = check::sum(&self.page);
            check::seal(&mut self.page, sum, page);
            index.write(layout::order(index.count(), self.by_year, page), &self.page)?;
        }
        index.summary.set(Figure::Orders, index.summary.get(Figure::Orders) | self.bit());
        Ok(())
    }

    #[inline(never)]
    fn turn_to(&mut self, index: &Index, page: u16) {
        self.page_held = page + 1;
        if let Some(memory) = &self.memory {
            return memory.read(page * PAGE_ROWS, 0, &mut self.page[..2 * ORDER_PAGE as usize]);
        }
        let is_read =
            index.orders.read(layout::order(index.count(), self.by_year, page), &mut self.page);
        if !is_read || check::sum(&self.page) != check::mark(page) {
            index.file.fail(Error::READ_FAULT);
            self.page.fill(0);
        }
    }

    /// The numbers in the page that holds `place`.
    #[inline(always)]
    pub fn page(&mut self, index: &Index, place: u16) -> &[[u8; 2]] {
        if self.page_held != place / ORDER_PAGE + 1 {
            self.turn_to(index, place / ORDER_PAGE);
        }
        &self.page.as_chunks().0[..ORDER_PAGE.into()]
    }

    /// Gives the entries `changed` their new places in the orders that the file holds, which were
    /// made for `count` entries. The file is open for writing, and has the new records.
    #[inline(never)]
    pub fn mend(index: &mut Index, count: u16, changed: &[u16]) -> dos::Result<()> {
        let mut this = Self::NONE;
        for by_year in [false, true] {
            this.clear();
            this.by_year = by_year;
            if index.summary.get(Figure::Orders) & this.bit() == 0 {
                continue;
            }
            let (mut order, mut length) = (sorting::words(index.count())?, 0);
            for place in 0..count {
                let number =
                    u16::from_le_bytes(this.page(index, place)[usize::from(place % ORDER_PAGE)]);
                if !changed.contains(&number) {
                    order.set_word(length, number);
                    length += 1;
                }
            }
            for &number in changed {
                let place = this.place_for(index, number, &order, length);
                for later in (place..length).rev() {
                    order.set_word(later + 1, order.word(later));
                }
                order.set_word(place, number);
                length += 1;
            }
            this.memory = Some(order);
            this.store(index)?;
        }
        Ok(())
    }

    /// Where entry `number` belongs among the first `length` of `order`.
    fn place_for(&self, index: &mut Index, number: u16, order: &FarBlock, length: u16) -> u16 {
        let (record, mut low, mut high) = (*index.record(number), 0, length);
        while low < high {
            let middle = low + (high - low) / 2;
            let other_number = order.word(middle);
            let (other, mut pass) = (index.record(other_number), self.first_pass());
            while key(other, other_number, pass) == key(&record, number, pass) {
                pass += 1;
            }
            if key(other, other_number, pass) < key(&record, number, pass) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }
}
