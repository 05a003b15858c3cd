//! Every operation on 128 bits.
#![no_std]

include!("../integers.rs");

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    every_operation!(digest, u128);
    every_operation!(digest, i128);
    digest.0
}
