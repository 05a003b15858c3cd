//! Values that trade places on a loop's back edge must be copied as if all at once.
#![no_std]

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let (mut a, mut b, mut c) = (seed, seed >> 3, !seed);
    for _ in 0..seed % 101 {
        (a, b, c) = (b, c, a);
    }
    a.wrapping_sub(b) ^ c.rotate_left(4)
}
