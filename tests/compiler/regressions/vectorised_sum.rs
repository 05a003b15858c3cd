//! LLVM's vectorisers would make vectors of this sum, though the target has none.
#![no_std]

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut table: [i8; 6] = [108, 64, -40, 1, 87, -127];
    table[usize::from(seed % 6)] = (seed >> 3) as i8;
    let start = core::hint::black_box(i128::from(seed));
    let sum = table.iter().fold(start, |sum, &term| sum - i128::from(term));
    (start + sum) as u16 & 3
}
