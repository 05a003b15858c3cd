//! Floats as text: the shortest digits, so many places, and exponents.
#![no_std]

include!("../digest.rs");

use core::fmt::Write;

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    // Grisu gives up on 1e23 and on the tie 2.5, and leaves them to big numbers.
    let chosen = [0.0, -0.0, 0.1, 2.5, -1234.5678, 1e23, 5e-324, f64::MAX, f64::INFINITY, f64::NAN];
    for round in 0..20 {
        let random = f64::from_le_bytes([0; 8].map(|_| digest.next() as u8));
        let double = opaque(chosen.get(round).copied().unwrap_or(random));
        let single =
            if round < 10 { double as f32 } else { f32::from_bits(double.to_bits() as u32) };
        write!(digest, "{double} {double:?} {double:+12.3} {double:.0} {double:.20e}").unwrap();
        write!(digest, "{single} {single:?} {single:08.2} {single:e}").unwrap();
    }
    digest.0
}
