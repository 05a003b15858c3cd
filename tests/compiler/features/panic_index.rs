//! An index one past the end.
#![no_std]

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    static TABLE: [u16; 5] = [3, 1, 4, 1, 5];
    (0..=usize::from(seed % 10)).map(|i| TABLE[i]).sum()
}
