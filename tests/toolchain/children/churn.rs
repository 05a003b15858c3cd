//! Uses the collections, and then allocates, resizes and frees at random. The argument is the seed.
#![no_std]

extern crate alloc;

use alloc::alloc::{Layout, alloc, dealloc, realloc};
use alloc::collections::{BTreeMap, VecDeque};
use alloc::{boxed::Box, format, rc::Rc, string::String, vec::Vec};
use core::fmt::Display;
use core::hint::black_box;
use pilota::base::{Random, parse};
use pilota::dos::{self, console};

pilota::entry!(run);

fn collections() -> String {
    let mut counts = BTreeMap::<String, u16>::new();
    for word in black_box("wolf goat wolf").split(' ') {
        *counts.entry(word.into()).or_default() += 1;
    }
    let queue: VecDeque<Rc<u16>> = (0..100).map(Rc::new).collect();
    let sum: u16 = queue.iter().map(|number| **number).sum();
    let shown: Box<dyn Display> = black_box(Box::new(7u8));
    format!("{:?} {sum} boxed {shown}", counts.into_iter().collect::<Vec<_>>())
}

/// The sizes of the two largest blocks that can be had at once. One cannot span the heap.
fn room() -> [usize; 2] {
    let mut held = [Vec::<u8>::new(), Vec::new()];
    held.each_mut().map(|block| {
        let fits = |size| {
            let mut trial = Vec::<u8>::new();
            trial.try_reserve_exact(size).is_ok() && black_box(trial).capacity() == size
        };
        let size = (0..15)
            .rfold(0, |size, bit| if fits(size | 1 << bit) { size | 1 << bit } else { size });
        black_box(block).reserve_exact(size);
        size
    })
}

/// Each slot's block is filled with the slot's number.
fn churn(random: &mut Random) {
    let mut slots = [None::<(*mut u8, Layout)>; 48];
    let (mut refused, mut stayed) = (0, 0);
    for _ in 0..600 {
        let mark = random.below(48) as u8;
        let most = [8, 100, 900, 12_000][usize::from(random.below(4))];
        let size = usize::from(random.below(most)) + 1;
        let slot = &mut slots[usize::from(mark)];
        // SAFETY: a slot holds a live block and its layout.
        unsafe {
            let (block, align, kept) = match *slot {
                None => {
                    let align = 1 << random.below(8);
                    (alloc(Layout::from_size_align(size, align).unwrap()), align, 0)
                }
                Some((old, layout)) => {
                    assert!(holds(old, layout.size(), mark));
                    if random.below(3) == 0 {
                        dealloc(old, layout);
                        *slot = None;
                        continue;
                    }
                    let block = realloc(old, layout, size);
                    stayed += u16::from(black_box(block) == old && size > layout.size() + 3);
                    (block, layout.align(), size.min(layout.size()))
                }
            };
            if block.is_null() {
                refused += 1;
                continue;
            }
            assert!(black_box(block).addr() % align == 0 && holds(block, kept, mark));
            block.write_bytes(mark, size);
            *slot = Some((block, Layout::from_size_align(size, align).unwrap()));
        }
    }
    assert!(refused > 0 && stayed > 0);
    for (block, layout) in slots.into_iter().flatten() {
        // SAFETY: as above.
        unsafe { dealloc(block, layout) };
    }
}

unsafe fn holds(block: *mut u8, size: usize, mark: u8) -> bool {
    // SAFETY: the caller's block has that size.
    unsafe { core::slice::from_raw_parts(block, size) }.iter().all(|&byte| byte == mark)
}

fn run() -> u8 {
    let before = room();
    assert!(before[0] == 32_767 && before[1] > 10_000);
    console::println(&collections());
    churn(&mut Random::new(parse::number(parse::trim(dos::command_tail())).unwrap()));
    assert!(room() == before);
    console::println("all is free again");
    0
}
