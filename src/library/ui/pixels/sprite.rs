//! Drawing sprites.

use super::area::Area;
use super::canvas::Canvas;
use super::columns::each_column;
use super::format::Format;
use super::loops;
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

        let (left, width) = (visible.x * bits, visible.width * bits);
        let is_one_block = (left | width) % 8 == 0 && width <= 64 && visible.cut_left == 0;
        let mut distance = 0;
        M::Format::each_plane(|_| {
            distance += packing.layer_bytes;
            let from = |byte: u16| &sprite.bytes[start + usize::from(byte)..];
            let block = |number: u16, columns: u16, byte: u16| {
                let source = Source { bytes: from(byte), step: row_bytes };
                loops::sprite_block::<M>(top + number, visible.height, columns, source, distance);
                columns
            };
            if is_one_block {
                block(left / 8, width / 8, 0);
                return;
            }
            each_column(left, width, visible.cut_left * bits, |column| {
                let (mut byte, is_pair) = column.sources(row_bytes);
                if bits == 8 || column.shift == 0 && column.whole != 0 {
                    return block(column.number, column.whole.min(8), byte);
                }
                M::each_set(top + column.number, visible.height, false, |_, rows| {
                    let source = Source { bytes: from(byte), step: row_bytes * M::BANKS };
                    if is_pair {
                        loops::sprite::<2>(M::MEMORY, rows, source, distance, column);
                    } else {
                        loops::sprite::<1>(M::MEMORY, rows, source, distance, column);
                    }
                    byte += row_bytes;
                });
                1
            });
        });
    }
}
