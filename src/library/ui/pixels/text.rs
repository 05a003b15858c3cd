//! Writing text.

use super::area::Area;
use super::canvas::Canvas;
use super::columns::each_column;
use super::font::Font;
use super::format::Format;
use super::loops;
use super::mode::Mode;

impl<M: Mode> Canvas<M> {
    /// Writes text in code page 437, in `ink` on `paper`, with its top left corner here. It is
    /// fastest where `x` is divisible by 8.
    #[inline(never)]
    pub fn text<const H: usize>(
        &mut self,
        x: i16,
        y: i16,
        font: Font<H>,
        text: &[u8],
        ink: u8,
        paper: u8,
    ) {
        const { assert!(H <= 16, "a font has 16 lines at most") };
        let width = text.len().min(i16::MAX as usize / 8) as i16 * 8;
        let Some(visible) = self.visible(Area::new(x, y, width, H as i16)) else { return };
        let (top, pen) = (M::row(visible.y), M::Format::pen(ink, paper));
        let lines = |index: u16| {
            let glyph = font.glyph(text.get(usize::from(index)).copied().unwrap_or_default());
            &glyph[visible.cut_top.into()..][..visible.height.into()]
        };
        M::Format::begin();
        each_column(visible.x, visible.width, visible.cut_left, |column| {
            let at = top + column.number * M::Format::BITS;
            M::Format::load(M::MEMORY, M::END, pen);
            if column.shift == 0 && column.whole != 0 && usize::from(visible.height) == H {
                let text = &text[column.source.into()..][..column.whole.into()];
                loops::glyphs::<M, H>(at, text, font.0, pen);
                return column.whole;
            }
            let (left, right) = (lines(column.source), lines(column.source.wrapping_add(1)));
            loops::between_glyphs::<M>(at, left, right, column, pen);
            1
        });
        M::Format::end();
    }
}
