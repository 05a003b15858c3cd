//! Fills the heap, lets a far block and a child have all other memory, and checks the heap again.
#![no_std]

extern crate alloc;

use alloc::vec::Vec;
use core::hint::black_box;
use pilota::dos::spawn::{Command, Swap};
use pilota::dos::{FarBlock, console};

pilota::entry!(run);

fn run() -> u8 {
    let halves: [Vec<u16>; 2] = black_box([(0..10_000).collect(), (10_000..20_000).collect()]);
    drop(FarBlock::allocate(FarBlock::largest()).unwrap());
    assert!(Command::new(b"WIPE.COM").swap(Swap::Yes).run().is_ok_and(|exit| exit.code == 0));
    assert!(black_box(&halves).iter().flatten().copied().eq(0..20_000));
    console::println("kept");
    0
}
