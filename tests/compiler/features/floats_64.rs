//! Every operation on `f64`.
#![no_std]

include!("../floats.rs");

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    every_operation!(digest, f64, f32);
    digest.0
}
