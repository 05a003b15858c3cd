//! The entries that a query wants, as a bit for each.

use super::catalog::Catalog;
use super::index::layout::{Bits, CHAPTER, CHAPTERS};
use super::progress::{Task, Watch};
use super::query::Query;
use pilota::dos;

/// The set begins as the entries that the index cannot rule out, and is checked later.
pub struct Matches {
    /// A power of two, so that any number is within it.
    bits: [Bits; CHAPTERS.next_power_of_two()],
    /// The bits below this number are right.
    checked: u16,
    /// How many there are, once all have been checked.
    count: Option<u16>,
}

impl Matches {
    /// None.
    pub const NONE: Self = Self { bits: [[0; _]; _], checked: 0, count: None };

    /// Begins anew or, for a `query` that adds a character to the last, goes on from there.
    #[inline(never)]
    pub fn search(&mut self, catalog: &Catalog, query: &Query, is_narrower: bool) {
        let mut is_exact = true;
        for (bits, chapter) in self.bits.iter_mut().zip(0..catalog.count() / CHAPTER + 1) {
            if !is_narrower {
                catalog.number_all(chapter, bits);
            }
            is_exact &= catalog.narrow(query, if is_narrower { 1 } else { 3 }, chapter, bits);
        }
        (self.checked, self.count) = (if is_exact { u16::MAX } else { 0 }, None);
    }

    /// The byte that has the bit of entry `number`.
    #[inline(always)]
    fn byte(&self, number: u16) -> u8 {
        self.bits.as_flattened()[usize::from(number % 0x8000 / 8)]
    }

    /// Whether entry `number` has not been ruled out.
    #[inline(always)]
    pub fn may_hold(&self, number: u16) -> bool {
        let byte = self.byte(number);
        byte != 0 && byte >> (number % 8) & 1 != 0
    }

    /// The first number from this one on, forwards or backwards, that has not been ruled out; or the
    /// last that there is of `count`.
    #[inline(never)]
    pub fn skip_absent(&self, mut number: u16, count: u16, is_forward: bool) -> u16 {
        while !self.may_hold(number) {
            let is_empty = self.byte(number) == 0;
            let next = match is_forward {
                true => (if is_empty { number | 7 } else { number }) + 1,
                false => (if is_empty { number & !7 } else { number }).wrapping_sub(1),
            };
            if next >= count {
                return if is_forward { count - 1 } else { 0 };
            }
            number = next;
        }
        number
    }

    /// Whether entry `number` is wanted.
    #[inline(never)]
    pub fn holds(&mut self, catalog: &mut Catalog, query: &Query, number: u16) -> bool {
        if number >= catalog.count() || !self.may_hold(number) {
            return false;
        }
        let is_wanted = number < self.checked || query.matches(catalog.record(number));
        if !is_wanted {
            self.flip(number);
        }
        is_wanted
    }

    fn flip(&mut self, number: u16) {
        self.bits.as_flattened_mut()[usize::from(number % 0x8000 / 8)] ^= 1 << (number % 8);
    }

    /// Notes whether entry `number`, which has changed or is new, is wanted now.
    pub fn retest(&mut self, catalog: &mut Catalog, query: &Query, number: u16) {
        if query.matches(catalog.record(number)) != self.may_hold(number) {
            self.flip(number);
            self.count = Some(self.count_below(catalog.count()));
        }
    }

    /// How many are wanted, if that is known.
    pub fn count(&self) -> Option<u16> {
        self.count
    }

    /// Checks and counts them all. If that is stopped, it can be taken up again.
    #[inline(never)]
    pub fn settle(
        &mut self,
        catalog: &mut Catalog,
        query: &Query,
        watch: Watch,
    ) -> dos::Result<()> {
        let end = catalog.count();
        while self.checked < end {
            let first = self.checked;
            if first.is_multiple_of(256) {
                watch(Task::Searching, first.into(), end.into())?;
            }
            let byte = &mut self.bits.as_flattened_mut()[usize::from(first % 0x8000 / 8)];
            if *byte != 0 {
                *byte = catalog.sift(query, first, *byte);
            }
            self.checked += 8;
        }
        self.checked = u16::MAX;
        if self.count.is_none() {
            self.count = Some(self.count_below(end));
        }
        Ok(())
    }

    /// Keeps only those that have been checked.
    pub fn give_up(&mut self) {
        self.bits
            .as_flattened_mut()
            .iter_mut()
            .skip(usize::from(self.checked / 8))
            .for_each(|byte| *byte = 0);
        self.checked = u16::MAX;
    }

    /// How many bits are set below that of entry `number`.
    #[inline(never)]
    pub fn count_below(&self, number: u16) -> u16 {
        static ONES: [u8; 256] = {
            let (mut ones, mut byte) = ([0; 256], 0);
            while byte < 256 {
                (ones[byte], byte) = ((byte as u8).count_ones() as u8, byte + 1);
            }
            ones
        };
        let ones = |byte: u8| u16::from(ONES[usize::from(byte)]);
        let whole = &self.bits.as_flattened()[..usize::from(number % 0x8000 / 8)];
        let part = ones(self.byte(number) & ((1 << (number % 8)) - 1));
        let (fours, rest) = whole.as_chunks();
        let count = fours
            .iter()
            .fold(part, |count, &[a, b, c, d]| count + ones(a) + ones(b) + ones(c) + ones(d));
        rest.iter().fold(count, |count, &byte| count + ones(byte))
    }
}
