//! LLVM keeps one of two equal exported functions, and makes the other an alias.
#![no_std]

#[unsafe(no_mangle)]
pub extern "C" fn a_twin_of_kernel(seed: u16) -> u16 {
    (0..seed % 50).fold(seed, |sum, step| sum.rotate_left(3) ^ step)
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    (0..seed % 50).fold(seed, |sum, step| sum.rotate_left(3) ^ step)
}
