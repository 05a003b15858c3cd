//! Division by zero is a panic, not a divide error.
#![no_std]

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    (100_000 / (i32::from(seed) - 12345)) as u16
}
