//! Further corners of `core`: Unicode, durations, hashing, roots, logarithms and C strings.
#![no_std]

include!("../digest.rs");

use core::cell::LazyCell;
use core::ffi::CStr;
use core::hash::Hasher;
use core::num::{Saturating, Wrapping};
use core::time::Duration;

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    for character in opaque("aßЖǆ٣ \u{1F410}").chars() {
        digest.flag(character.is_alphabetic());
        digest.flag(character.is_numeric());
        character.to_uppercase().for_each(|upper| digest.word(upper as u16));
        character.encode_utf16(&mut [0; 2]).iter().for_each(|&unit| digest.word(unit));
    }
    #[allow(deprecated)]
    let mut hasher = core::hash::SipHasher::new_with_keys(seed.into(), 7);
    hasher.write(opaque(b"wolves and goat".as_slice()));
    let wide = hasher.finish();
    let time = Duration::from_micros(wide >> 20) * u32::from(seed) / 7 + Duration::from_millis(999);
    digest.bytes(&time.as_nanos().to_le_bytes());
    digest.bytes(&(wide.isqrt() ^ u64::from((wide as u32).isqrt() + wide.ilog10())).to_le_bytes());
    digest.word(seed.isqrt() + seed.next_power_of_two() + seed.ilog(opaque(3)) as u16);
    digest.bytes(&(Wrapping(wide as i32) * Wrapping(-77) >> 3).0.to_le_bytes());
    digest.bytes(&(Saturating(seed as i16) * Saturating(-3)).0.to_le_bytes());
    let (low, high) = wide.carrying_mul(wide, seed.into());
    digest.bytes(&(low ^ high).to_le_bytes());
    digest
        .bytes(CStr::from_bytes_until_nul(opaque(b"before\0after".as_slice())).unwrap().to_bytes());
    digest.word(*LazyCell::new(|| seed / 3));
    digest.0
}
