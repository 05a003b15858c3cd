//! The loops where drawing spends its time. The toolchain compiles this module for speed.

use super::columns::Column;
use super::format::{Format, Pen, blend_byte, blend_word};
use super::mode::Layout;
use crate::dos::display::{Memory, Rows, Source};

/// Repeats a statement with a name standing for each of some numbers. A loop would stay a loop in
/// a program that is built for size.
macro_rules! unrolled {
    ($name:ident in [$($value:literal)+] $body:block) => {$({
        let $name = $value;
        $body
    })+};
}

/// The byte that begins `shift` bits into `bytes`. Past a lone byte's end its start comes again.
#[inline(always)]
fn window<const N: usize>(bytes: [u8; N], shift: u8) -> u8 {
    if N == 1 {
        bytes[0].rotate_left(shift.into())
    } else {
        u16::from_le_bytes([bytes[0], bytes[N - 1]]).rotate_left(shift.into()) as u8
    }
}

/// Paints the same pixels of an octet in each row.
#[inline(never)]
pub fn edge<F: Format>(memory: Memory, rows: Rows, mask: u8, bits: u8, pen: Pen) {
    let mut at = rows.at;
    for _ in 0..rows.count {
        F::blend(memory, at, mask, bits, pen);
        at = at.wrapping_add(rows.step);
    }
}

/// Paints the pixels of a column that a stencil has, of which `N` bytes are read in each row.
#[inline(never)]
pub fn stencil<F: Format, const N: usize>(
    memory: Memory,
    rows: Rows,
    source: Source,
    Column { mask, shift, .. }: Column,
    bits: u8,
    pen: Pen,
) {
    source
        .each::<N>(rows, |at, bytes| F::blend(memory, at, window(*bytes, shift) & mask, bits, pen));
}

/// The same for `N` whole columns of a screen with a bit for each pixel, without a shift.
#[inline(never)]
pub fn stencil_strip<const N: usize>(memory: Memory, rows: Rows, source: Source, colors: u16) {
    source.each::<N>(rows, |at, bytes| {
        unrolled!(x in [0 2 4 6] {
            let at = at.wrapping_add(x as u16);
            if x + 1 < N {
                blend_word(memory, at, u16::from_le_bytes([bytes[x], bytes[x + 1]]), colors);
            } else if x < N {
                blend_byte(memory, at, bytes[x], colors as u8);
            }
        });
    });
}

/// Draws a column of a sprite. Its colours lie `distance` bytes after its transparent bits.
#[inline(never)]
pub fn sprite<const N: usize>(
    memory: Memory,
    rows: Rows,
    source: Source,
    distance: usize,
    Column { mask, shift, .. }: Column,
) {
    source.each_pair::<N>(rows, distance, |at, clear, colors| {
        blend_byte(memory, at, !window(*clear, shift) & mask, window(*colors, shift));
    });
}

/// The same for one to eight whole `columns` without a shift, in all banks.
#[inline(never)]
pub fn sprite_block<L: Layout>(at: u16, height: u16, columns: u16, all: Source, distance: usize) {
    let mut source = Source { step: all.step * L::BANKS, ..all };
    L::each_set(at, height, false, |_, rows| {
        match columns {
            1 => sprite_strip::<1>(L::MEMORY, rows, source, distance),
            2 => sprite_strip::<2>(L::MEMORY, rows, source, distance),
            3 => sprite_strip::<3>(L::MEMORY, rows, source, distance),
            4 => sprite_strip::<4>(L::MEMORY, rows, source, distance),
            5 => sprite_strip::<5>(L::MEMORY, rows, source, distance),
            6 => sprite_strip::<6>(L::MEMORY, rows, source, distance),
            7 => sprite_strip::<7>(L::MEMORY, rows, source, distance),
            _ => sprite_strip::<8>(L::MEMORY, rows, source, distance),
        }
        source.bytes = &source.bytes[all.step.into()..];
    });
}

#[inline(never)]
fn sprite_strip<const N: usize>(memory: Memory, rows: Rows, source: Source, distance: usize) {
    source.each_pair::<N>(rows, distance, |at, clear, colors| {
        unrolled!(x in [0 2 4 6] {
            let at = at.wrapping_add(x as u16);
            let word = |bytes: &[u8; N]| u16::from_le_bytes([bytes[x], bytes[x + 1]]);
            if x + 1 < N {
                memory.set_word(at, memory.word(at) & word(clear) | word(colors));
            } else if x < N {
                memory.set_byte(at, memory.byte(at) & clear[x] | colors[x]);
            }
        });
    });
}

/// Writes characters side by side, each as a whole octet in `H` rows; sixteen at most.
#[inline(never)]
pub fn glyphs<L: Layout, const H: usize>(at: u16, text: &[u8], font: &[[u8; H]; 256], pen: Pen) {
    let mut tops = [at; 4];
    unrolled!(bank in [1 2 3] {
        if bank < usize::from(L::BANKS) {
            tops[bank] = L::below(tops[bank - 1]);
        }
    });
    for &character in text {
        let glyph = &font[usize::from(character)];
        unrolled!(y in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] {
            if y < H {
                let at = tops[y % usize::from(L::BANKS)] + y as u16 / L::BANKS * L::ROW_BYTES;
                L::Format::store(L::MEMORY, at, glyph[y], pen);
            }
        });
        unrolled!(bank in [0 1 2 3] {
            tops[bank] += L::Format::BITS;
        });
    }
}

/// Writes the pixels of `mask` in a column that begins `shift` bits into the glyph `left`, and goes
/// on in `right`.
#[inline(never)]
pub fn between_glyphs<L: Layout>(
    mut at: u16,
    left: &[u8],
    right: &[u8],
    Column { mask, shift, .. }: Column,
    pen: Pen,
) {
    for (&left, &right) in left.iter().zip(right) {
        let bits = window([left, right], shift);
        if mask == 0xFF {
            L::Format::store(L::MEMORY, at, bits, pen);
        } else {
            L::Format::blend(L::MEMORY, at, mask, bits, pen);
        }
        at = L::below(at);
    }
}

/// A line that goes down or sideways, as far as it shows.
pub struct Stroke {
    pub x: u16,
    pub y: u16,
    pub pixels: u16,
    pub is_steep: bool,
    pub goes_left: bool,
    /// Each pixel takes `short` from `credit`. When that runs out, the line steps along its shorter
    /// side as well, and gets `long`.
    pub credit: u16,
    pub short: u16,
    pub long: u16,
}

#[inline(never)]
pub fn stroke<L: Layout>(stroke: Stroke, pen: Pen) {
    let Stroke { x, y, pixels, is_steep, goes_left, mut credit, short, long } = stroke;
    let (mut at, mut mask) = (L::row(y) + x / 8 * L::Format::BITS, 0x80 >> (x % 8));
    for _ in 0..pixels {
        L::Format::blend(L::MEMORY, at, mask, 0xFF, pen);
        let is_diagonal = credit < short;
        credit = credit.wrapping_sub(short);
        if is_diagonal {
            credit = credit.wrapping_add(long);
        }
        if is_diagonal || is_steep {
            at = L::below(at);
        }
        if is_diagonal || !is_steep {
            (at, mask) = match (goes_left, mask) {
                (true, 0x80) => (at.wrapping_sub(L::Format::BITS), 0x01),
                (true, _) => (at, mask << 1),
                (false, 0x01) => (at.wrapping_add(L::Format::BITS), 0x80),
                (false, _) => (at, mask >> 1),
            };
        }
    }
}
