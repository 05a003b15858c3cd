//! Every operation on 8 and 16 bits.
#![no_std]

include!("../integers.rs");

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    every_operation!(digest, u8);
    every_operation!(digest, i8);
    every_operation!(digest, u16);
    every_operation!(digest, i16);
    digest.0
}
