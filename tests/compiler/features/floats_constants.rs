//! Floats in statics, structures and arguments keep every bit, a signalling NaN's too.
#![no_std]

include!("../digest.rs");

#[derive(Clone, Copy)]
struct Sample {
    tag: u8,
    single: f32,
    double: f64,
}

static mut SAMPLE: Sample = Sample { tag: 1, single: 1.0e10, double: -2.5e-300 };

#[inline(never)]
fn both(digest: &mut Digest, single: f32, double: f64) -> (f64, f32) {
    digest.bytes(&single.to_le_bytes());
    digest.bytes(&double.to_le_bytes());
    (-double, single.abs())
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let digest = &mut Digest(seed);
    let sample = unsafe { (&raw const SAMPLE).read_volatile() };
    digest.word(sample.tag.into());
    let (double, single) = both(digest, sample.single, sample.double);
    both(digest, single, double);
    both(digest, 1.0e10, 1.0e100);
    both(digest, 0.1, -0.1);
    both(digest, -0.0, 5e-324);
    both(digest, 1e-45, f64::NEG_INFINITY);
    both(digest, f32::from_bits(0xFF80_0123), f64::from_bits(0x7FF0_0000_0000_0456));
    // A table of LLVM's own making.
    let chosen = match digest.next() % 5 {
        0 => 1.5,
        1 => -3.25e8,
        2 => 0.3,
        3 => f32::INFINITY,
        _ => 7.0,
    };
    both(digest, chosen, chosen.into());
    digest.0
}
