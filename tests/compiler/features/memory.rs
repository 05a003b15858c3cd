//! Layouts and raw memory: large values, packed and aligned structs, unions and pointers.
#![no_std]

include!("../digest.rs");

use core::cell::Cell;
use core::hint::black_box;
use core::mem::{self, MaybeUninit};

#[derive(Clone, Copy, PartialEq)]
struct Large {
    tag: u8,
    cells: [u16; 90],
    total: u64,
}

#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Packed {
    a: u8,
    b: u32,
    c: i16,
}

#[repr(align(16))]
struct Aligned([u8; 3]);

static ALIGNED: Aligned = Aligned([1, 2, 3]);

union Halves {
    whole: u32,
    parts: [u16; 2],
}

#[inline(never)]
fn changed(mut large: Large, at: usize) -> Large {
    large.cells[at % 90] ^= 0x1234;
    large.total += 0xFFFF_FFFF;
    large
}

#[inline(never)]
fn aliased(a: &Cell<u16>, b: &Cell<u16>) -> u16 {
    let before = a.get();
    b.set(before ^ 0xFF0);
    a.get().wrapping_sub(before)
}

/// Over-aligned locals, in frames that recursion puts at different depths.
#[inline(never)]
fn misalignment(depth: u8) -> usize {
    let local = Aligned([depth; 3]);
    let deeper = if depth == 0 { 0 } else { misalignment(depth - 1) };
    deeper + black_box(&raw const local).addr() % 16 + usize::from(black_box(&local).0[1])
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut digest = Digest(seed);
    let mut first = Large { tag: 1, cells: [seed; 90], total: seed.into() };
    let mut second = changed(changed(first, seed.into()), 3);
    digest.flag(first == second);
    mem::swap(black_box(&mut first), black_box(&mut second));
    let old = mem::replace(&mut second, changed(first, 89));
    for large in [old, first, second] {
        large.cells.iter().for_each(|&cell| digest.word(cell));
        digest.bytes(&(large.total + u64::from(large.tag)).to_le_bytes());
    }
    let mut packed = black_box([Packed { a: 1, b: 0x1FFFF, c: -2 }; 3]);
    packed[usize::from(seed % 3)].b += u32::from(seed);
    digest.bytes(&unsafe { mem::transmute::<[Packed; 3], [u8; 21]>(packed) });
    digest.word(unsafe { black_box(Halves { whole: u32::from(seed) * 77 }).parts[1] });
    let cells = [Cell::new(seed), Cell::new(5)];
    digest.word(aliased(&cells[0], &cells[opaque(0)]) ^ aliased(&cells[0], &cells[opaque(1)]));
    let mut buffer = MaybeUninit::<[u8; 12]>::uninit();
    let start = buffer.as_mut_ptr().cast::<u8>();
    unsafe {
        start.write_bytes(seed as u8, opaque(12));
        let odd = start.add(opaque(3));
        odd.cast::<u64>().write_unaligned(first.total);
        digest.word(start.offset_from(odd) as u16);
        digest.bytes(buffer.assume_init_ref());
    }
    digest.size(black_box(&raw const ALIGNED).addr() % 16);
    digest.size(misalignment(opaque(3)));
    digest.0
}
