//! Together these buffers exceed a segment; they fit only because no two are in use at once.
#![no_std]

use core::hint::black_box;

#[inline(always)]
fn sum_of<const SIZE: usize>(fill: u8) -> u16 {
    let mut buffer = [fill; SIZE];
    black_box(&mut buffer)[SIZE / 2] = 3;
    buffer[SIZE / 2 - 9..][..20].iter().map(|&byte| u16::from(byte)).sum()
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let kept = black_box([seed; 40]);
    let total = sum_of::<30000>(seed as u8) ^ sum_of::<29000>(7) ^ sum_of::<28000>(9);
    total ^ black_box(kept)[39]
}
