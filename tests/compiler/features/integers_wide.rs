//! Every operation on 32 and 64 bits.
#![no_std]

include!("../integers.rs");

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    every_operation!(digest, u32);
    every_operation!(digest, i32);
    every_operation!(digest, u64);
    every_operation!(digest, i64);
    digest.0
}
