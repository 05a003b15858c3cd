//! Large frames, long jumps and a wide jump table.
#![no_std]

include!("../digest.rs");

use core::hint::black_box;

/// Two locals whose offsets reach past 32,767.
#[inline(never)]
fn roomy(seed: u16, depth: u8) -> u16 {
    let (mut low, mut high) = ([seed as u8; 20_000], [seed; 9_000]);
    low[19_999] ^= 0x55;
    high[8_999] ^= 0x5555;
    let deeper = if depth > 0 { roomy(seed, depth - 1) } else { 0 };
    u16::from(black_box(&mut low)[19_999]) ^ black_box(&mut high)[8_999] ^ high[0] ^ deeper
}

/// A frame beyond the reach of a one-byte offset, at every level.
#[inline(never)]
fn nested(digest: &mut Digest, depth: u8) {
    let words = [(); 150].map(|()| digest.next());
    if depth > 0 {
        nested(digest, depth - 1);
    }
    digest.word(words[149] ^ words[usize::from(words[0] % 150)]);
}

macro_rules! arms {
    ($digest:ident, $n:expr, $($case:literal)*) => {
        match $n { $($case => { $digest.word($case * 99); if $digest.0 % $case == 1 { continue; } $digest.0 ^= $case; })* _ => {} }
    };
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    digest.word(roomy(seed, opaque(0)));
    nested(&mut digest, opaque(3));
    for n in 0..opaque(300u16) {
        arms!(digest, n, 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 127 128 129 130 131 132 254 255 256 257 258);
        digest.word(n);
    }
    digest.0
}
