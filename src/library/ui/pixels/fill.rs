//! Rectangles.

use super::area::Area;
use super::canvas::{Canvas, Visible};
use super::columns::each_column;
use super::format::Format;
use super::loops;
use super::mode::Mode;
use super::paint::Paint;

impl<M: Mode> Canvas<M> {
    /// Fills a rectangle.
    #[inline(always)]
    pub fn fill(&mut self, area: Area, paint: impl Into<Paint>) {
        self.fill_with(area, paint.into());
    }

    /// Draws the outermost pixels of a rectangle.
    pub fn outline(&mut self, area: Area, color: u8) {
        if !area.is_empty() {
            self.fill(Area { height: 1, ..area }, color);
            self.fill(Area { y: area.bottom() - 1, height: 1, ..area }, color);
            self.fill(Area { width: 1, ..area }, color);
            self.fill(Area { x: area.right() - 1, width: 1, ..area }, color);
        }
    }

    #[inline(never)]
    fn fill_with(&mut self, area: Area, paint: Paint) {
        let Some(Visible { x, y, width, height, .. }) = self.visible(area) else { return };
        let (top, is_patterned) = (M::row(y), paint.pattern.is_some());
        if M::Format::BITS == 8 && !is_patterned {
            let color = M::Format::repeated(paint.ink);
            return M::each_set(top + x, height, false, |_, rows| {
                M::MEMORY.fill(rows, width, color)
            });
        }
        let pen = M::Format::pen(paint.ink, paint.paper);
        M::Format::begin();
        each_column(x, width, 0, |column| {
            if column.whole != 0 {
                M::Format::load(M::MEMORY, M::END, pen);
            }
            let at = top + column.number * M::Format::BITS;
            M::each_set(at, height, is_patterned, |first, rows| {
                let bits = paint.bits(y + first);
                match column.whole {
                    0 => loops::edge::<M::Format>(M::MEMORY, rows, column.mask, bits, pen),
                    octets => M::Format::repeat(M::MEMORY, rows, octets, bits, pen),
                }
            });
            column.whole.max(1)
        });
        M::Format::end();
    }
}
