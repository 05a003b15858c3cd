//! `core` calls `strlen`, and LLVM makes calls of it out of loops.
#![no_std]

use core::ffi::CStr;
use core::hint::black_box;

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    // SAFETY: each pointer is to a literal that ends with a zero.
    let length = |text: &CStr| unsafe { CStr::from_ptr(black_box(text.as_ptr())) }.count_bytes();
    seed + 100 * length(c"matchbox") as u16 + length(c"") as u16
}
