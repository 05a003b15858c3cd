//! C structures go into and come out of `extern "C"` functions by value, small and large.
#![no_std]

use core::hint::black_box;

#[repr(C)]
#[derive(Clone, Copy)]
struct Small {
    low: u8,
    high: u16,
}

#[repr(C)]
#[derive(Clone, Copy)]
struct Large {
    small: Small,
    words: [u16; 9],
}

#[inline(never)]
extern "C" fn stirred(mut large: Large, small: Small) -> Large {
    large.words.rotate_left(usize::from(small.low % 9));
    large.small.high ^= small.high;
    large
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let small = Small { low: seed as u8, high: !seed };
    let large = Large { small, words: core::array::from_fn(|at| seed.rotate_left(at as u32)) };
    let through_pointer = black_box(stirred as extern "C" fn(Large, Small) -> Large);
    let changed = stirred(through_pointer(large, small), Small { low: 4, high: 77 });
    // The callees had copies.
    let words = large.words.into_iter().chain(changed.words);
    words.fold(changed.small.high, |sum, word| sum.wrapping_mul(3).wrapping_add(word))
}
