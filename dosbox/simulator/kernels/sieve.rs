//! Sieve of Eratosthenes over the odd numbers: flag i stands for 2i + 3.
#![no_std]

const SIZE: usize = 8191;

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut flags = [true; SIZE];
    let mut count = 0;
    for i in 0..SIZE {
        if flags[i] {
            let prime = i + i + 3;
            let mut k = i + prime;
            while k < SIZE {
                flags[k] = false;
                k += prime;
            }
            count += 1;
        }
    }
    seed.wrapping_add(count)
}
