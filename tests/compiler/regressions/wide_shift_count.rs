//! The count of a wide shift is a byte, but the shim reads a word: its upper half must be cleared.
#![no_std]

use core::hint::black_box;

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let turned = black_box(0xF123_4567_89AB_CDEF_u64).rotate_left(seed.into());
    (turned ^ turned >> 16 ^ turned >> 32 ^ turned >> 48) as u16
}
