//! A panic with a formatted message.
#![no_std]

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    assert_eq!(seed % 2, 0, "the seed {seed} is odd");
    seed
}
