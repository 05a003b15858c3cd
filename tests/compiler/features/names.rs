//! Names that mean something to the assembler, or that it cannot spell.
#![no_std]

include!("../digest.rs");

#[unsafe(no_mangle)]
static mut AX: u16 = 3;

#[unsafe(no_mangle)]
#[inline(never)]
fn si(n: u16) -> u16 {
    n.rotate_left(3)
}

#[unsafe(no_mangle)]
#[inline(never)]
fn byte(n: u16) -> u16 {
    n ^ si(n)
}

#[inline(never)]
fn r#loop(n: u16) -> u16 {
    n / 5
}

#[inline(never)]
fn победитель<const N: i8, T: Into<u16>>(n: T) -> u16 {
    n.into().wrapping_add_signed(N.into())
}

static NOTHING: () = ();
static NONE: [u32; 0] = [];

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    let functions: [fn(u16) -> u16; 4] = opaque([si, byte, r#loop, победитель::<-4, u16>]);
    functions.iter().for_each(|function| digest.word(function(seed)));
    digest.word(победитель::<4, u8>(seed as u8));
    digest.word(unsafe { opaque(&raw mut AX).replace(seed) });
    digest.size(opaque(&NONE[..]).len() + size_of_val(opaque(&NOTHING)));
    digest.0
}
