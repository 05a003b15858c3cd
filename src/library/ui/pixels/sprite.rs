//! Drawing sprites.

use super::area::Area;
use super::canvas::Canvas;
use super::columns::each_column;
use super::format::Format;
use super::loops::{self, sprite_strip};
use super::mode::Mode;
use super::picture::Sprite;
use crate::dos::display::Source;

impl<M: Mode> Canvas<M> {
    /// Draws a sprite. Unless it is preshifted, that is much faster where `x` begins a byte of video
    /// memory, as every multiple of 8 does.
    #[inline(never)]
    pub fn sprite(&mut self, x: i16, y: i16, sprite: Sprite<M>) {
        let (packing, bits) = (sprite.packing, M::Format::BITS);
        let (within_byte, mut start) = (8 / bits as i16 - 1, 0);
        let mut area = Area::new(x, y, packing.width, packing.height);
        let shift = x & within_byte;
        if shift == 0 || packing.copies > 1 {
            // What pads the rows is transparent, and whole bytes are the fastest.
            (area.x, area.width) = (x - shift, (area.width + shift + within_byte) & !within_byte);
            start = packing.copy_bytes::<M>() * shift as usize;
        }
        let Some(visible) = self.visible(area) else { return };
        let (top, row_bytes) = (M::row(visible.y), packing.row_bytes);
        if visible.cut_top != 0 {
            start += usize::from(visible.cut_top * row_bytes);
        }

        let mut distance = 0;
        M::Format::each_plane(|_| {
            distance += packing.layer_bytes;
            each_column(
                visible.x * bits,
                visible.width * bits,
                visible.cut_left * bits,
                |column| {
                    let strip = if column.shift == 0 { column.whole.min(8) } else { 0 };
                    let (byte, is_pair) = column.sources(row_bytes);
                    let mut start = start + usize::from(byte);
                    M::each_set(top + column.number, visible.height, false, |_, rows| {
                        let source =
                            Source { bytes: &sprite.bytes[start..], step: row_bytes * M::BANKS };
                        match strip {
                            0 if bits == 8 => {}
                            0 if is_pair => {
                                loops::sprite::<2>(M::MEMORY, rows, source, distance, column)
                            }
                            0 => loops::sprite::<1>(M::MEMORY, rows, source, distance, column),
                            1 => sprite_strip::<1>(M::MEMORY, rows, source, distance),
                            2 => sprite_strip::<2>(M::MEMORY, rows, source, distance),
                            3 => sprite_strip::<3>(M::MEMORY, rows, source, distance),
                            4 => sprite_strip::<4>(M::MEMORY, rows, source, distance),
                            5 => sprite_strip::<5>(M::MEMORY, rows, source, distance),
                            6 => sprite_strip::<6>(M::MEMORY, rows, source, distance),
                            7 => sprite_strip::<7>(M::MEMORY, rows, source, distance),
                            _ => sprite_strip::<8>(M::MEMORY, rows, source, distance),
                        }
                        start += usize::from(row_bytes);
                    });
                    strip.max(1)
                },
            );
        });
    }
}
