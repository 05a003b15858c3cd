//! Every operation on `f32`.
#![no_std]

include!("../floats.rs");

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    every_operation!(digest, f32, f64);
    digest.0
}
