//! With all six argument registers taken, the address of a local still has to reach the callee.
#![no_std]

use core::hint::black_box;

type Crowded = fn(u16, u16, u16, u16, u16, u16, u8, &[u16; 2]) -> u16;

fn caller(seed: u16) -> u16 {
    let callee: Crowded = |a, b, c, d, e, f, g, local| {
        (a ^ b << 1 ^ c << 2 ^ d << 3 ^ e << 4 ^ f << 5) ^ u16::from(g) ^ local[1]
    };
    black_box(callee)(1, seed, 3, seed / 3, 5, seed / 7, seed as u8, &[2, !seed])
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    black_box(caller as fn(u16) -> u16)(seed)
}
