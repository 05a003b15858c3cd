//! Sorting entries by title or by year, with four bytes of memory for each.
//!
//! Each pass reads, in the order of the file, the records of the entries that are still tied with
//! another, and sorts each run of ties by three more characters. So a disk never seeks back.

use super::store::Index;
use crate::menu::progress::{Task, Watch};
use crate::menu::record::{Fact, Record};
use crate::menu::value::fold;
use pilota::base::{FarMemory, List};
use pilota::dos::{self, FarBlock};

/// In an order being made: this entry is tied with the one before it.
const TIED: u16 = 0x8000;
/// The key of an entry that has its place.
const SETTLED: u16 = u16::MAX;

/// Far memory for a word for each of `count` entries, in whole pages of an order.
pub(super) fn words(count: u16) -> dos::Result<FarBlock> {
    FarBlock::allocate((count / 256 + 1) * 32)
}

/// Punctuation counts as a blank, and comes before digits, which come before letters.
static WEIGHT: [u8; 256] = {
    let (mut weights, mut byte) = ([1; 256], 0x30);
    while byte < 256 {
        weights[byte] = match fold(byte as u8) {
            digit @ b'0'..=b'9' => digit - b'0' + 2,
            letter @ b'a'..=b'z' => letter - b'a' + 12,
            0x80.. => 38,
            _ => 1,
        };
        byte += 1;
    }
    weights
};

/// What entry `number` is sorted by in a `pass`. Pass 0 is that of the year; past the end of the
/// title comes the order of the file.
#[inline(never)]
pub(super) fn key(record: &Record, number: u16, pass: u8) -> u16 {
    let weight = |byte: &u8| u16::from(WEIGHT[usize::from(*byte)]);
    match record.title().get(usize::from(pass).wrapping_sub(1).wrapping_mul(3)..) {
        _ if pass == 0 => record.fact(Fact::Year).into(),
        Some([first, second, third, ..]) => {
            (weight(first) * 40 + weight(second)) * 40 + weight(third)
        }
        Some([first, second]) => (weight(first) * 40 + weight(second)) * 40,
        Some([first]) => weight(first) * 1600,
        Some([]) => 0,
        None => number,
    }
}

/// The numbers of all entries, in the order that begins with `pass`.
#[inline(never)]
pub(super) fn sort(index: &mut Index, mut pass: u8, watch: Watch) -> dos::Result<FarBlock> {
    let count = index.count();
    let mut sorter = Sorter { order: words(count)?, keys: words(count)?, unsettled: count };
    for number in 1..count {
        sorter.order.set_word(number, number | TIED);
    }
    while sorter.unsettled > 1 {
        // The first passes settle few entries, and must count for something too.
        let mut report = |unsettled: u16| {
            let (settled, total) = (u32::from(count - unsettled), u32::from(count));
            watch(Task::Sorting, settled + total / 4 * u32::from(pass.min(4)), total * 2)
        };
        for number in 0..count {
            if number.is_multiple_of(256) {
                report(sorter.unsettled)?;
            }
            if sorter.keys.word(number) != SETTLED {
                sorter.keys.set_word(number, key(index.record(number), number, pass));
            }
        }
        index.file.result()?;
        let mut first = 0;
        while first < count {
            let mut end = first + 1;
            while sorter.order.word(end) >= TIED {
                end += 1;
            }
            if end - first > 1 {
                sorter.sort_run(first, end, &mut report)?;
            }
            first = end;
        }
        pass += 1;
    }
    Ok(sorter.order)
}

struct Sorter {
    /// By place, an entry's number; and by number, its key.
    order: FarBlock,
    keys: FarBlock,
    unsettled: u16,
}

impl Sorter {
    /// A quicksort in three parts, of which the middle one stays tied.
    #[inline(never)]
    fn sort_run(
        &mut self,
        first: u16,
        end: u16,
        report: &mut dyn FnMut(u16) -> dos::Result<()>,
    ) -> dos::Result<()> {
        // The smaller part is done first, so each that waits is at most half the one before.
        let mut waiting = List::<(u16, u16), 17>::new((0, 0));
        waiting.push((first, end));
        while let Some((first, end)) = waiting.pop() {
            if end - first > 64 {
                report(self.unsettled)?;
            }
            let (equal, greater) = self.partition(first, end);
            let leader = self.order.word(equal) & !TIED;
            self.order.set_word(equal, leader);
            if greater - equal == 1 {
                self.keys.set_word(leader, SETTLED);
                self.unsettled -= 1;
            }
            let (low, high) = ((first, equal), (greater, end));
            for (first, end) in
                if equal - first > end - greater { [low, high] } else { [high, low] }
            {
                if first < end {
                    waiting.push((first, end));
                }
            }
        }
        Ok(())
    }

    /// Returns where the keys that equal the middle one's begin and end. All are marked as tied.
    #[inline(never)]
    fn partition(&mut self, first: u16, end: u16) -> (u16, u16) {
        let (order, keys) = (&mut self.order, &self.keys);
        let pivot = keys.word(order.word(first + (end - first) / 2) & !TIED);
        let (mut equal, mut at, mut greater) = (first, first, end);
        order.set_word(first, order.word(first) | TIED);
        while at < greater {
            let item = order.word(at);
            let key = keys.word(item & !TIED);
            if key > pivot {
                greater -= 1;
                order.set_word(at, order.word(greater));
                order.set_word(greater, item);
                continue;
            }
            if key < pivot {
                order.set_word(at, order.word(equal));
                order.set_word(equal, item);
                equal += 1;
            }
            at += 1;
        }
        (equal, greater)
    }
}
