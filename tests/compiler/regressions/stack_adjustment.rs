//! Nothing reads SP between `sub sp` and the epilogue's `mov sp, bp`, yet the call below needs it.
#![no_std]

use core::hint::black_box;

type Visitor = fn(&[u8; 9]) -> u16;

#[inline(never)]
fn lend(fill: u8, visit: Visitor) -> u16 {
    visit(&[fill; 9])
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let lend = black_box(lend as fn(u8, Visitor) -> u16);
    lend(seed as u8, |bytes| bytes.iter().map(|&byte| u16::from(byte)).sum())
}
