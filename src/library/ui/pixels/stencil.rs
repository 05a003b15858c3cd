//! Painting through a stencil.

use super::area::Area;
use super::canvas::Canvas;
use super::columns::each_column;
use super::format::Format;
use super::loops::{self, stencil_strip};
use super::mode::Mode;
use super::paint::Paint;
use super::picture::Stencil;
use crate::dos::display::Source;

impl<M: Mode> Canvas<M> {
    /// Paints the stencil's pixels and leaves the rest. It is fastest where `x` is divisible by 8.
    #[inline(always)]
    pub fn stencil(&mut self, x: i16, y: i16, stencil: Stencil, paint: impl Into<Paint>) {
        self.stencil_with(x, y, stencil, paint.into());
    }

    #[inline(never)]
    fn stencil_with(&mut self, x: i16, y: i16, stencil: Stencil, paint: Paint) {
        let area = Area::new(x, y, stencil.width(), stencil.height());
        let Some(visible) = self.visible(area) else { return };
        let (row_bytes, is_patterned) = ((area.width as u16).div_ceil(8), paint.pattern.is_some());
        let (top, step) = (M::row(visible.y), row_bytes * M::period(is_patterned));
        let first_row = usize::from(visible.cut_top) * usize::from(row_bytes);
        let pen = M::Format::pen(paint.ink, paint.paper);
        M::Format::begin();
        each_column(visible.x, visible.width, visible.cut_left, |column| {
            let strip = if M::COLORS == 2 && column.shift == 0 { column.whole.min(7) } else { 0 };
            let (byte, is_pair) = column.sources(row_bytes);
            let mut start = first_row + usize::from(byte);
            let at = top + column.number * M::Format::BITS;
            M::each_set(at, visible.height, is_patterned, |first, rows| {
                let source = Source { bytes: &stencil.rows[start..], step };
                let bits = paint.bits(visible.y + first);
                let colors = pen.mix(u16::from_le_bytes([bits; 2]));
                match strip {
                    7 => stencil_strip::<7>(M::MEMORY, rows, source, colors),
                    6 => stencil_strip::<6>(M::MEMORY, rows, source, colors),
                    5 => stencil_strip::<5>(M::MEMORY, rows, source, colors),
                    4 => stencil_strip::<4>(M::MEMORY, rows, source, colors),
                    _ if is_pair => {
                        loops::stencil::<M::Format, 2>(M::MEMORY, rows, source, column, bits, pen)
                    }
                    _ => loops::stencil::<M::Format, 1>(M::MEMORY, rows, source, column, bits, pen),
                }
                start += usize::from(row_bytes);
            });
            if strip >= 4 { strip } else { 1 }
        });
        M::Format::end();
    }
}
