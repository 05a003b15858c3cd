//! LLVM folds the low byte of a static's address into a constant, which the linker cannot make.
#![no_std]

use core::hint::black_box;

static WORDS: [u16; 2] = [7, 9];

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let folded = black_box(WORDS.as_ptr() as usize as u8);
    let computed = black_box(WORDS.as_ptr() as usize) as u8;
    seed + u16::from(folded == computed)
}
