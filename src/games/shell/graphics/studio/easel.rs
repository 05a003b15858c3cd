//! Drawing with inks, in the measures of a skin.

use super::ink::Ink;
use super::skin::Skin;
use pilota::ui::pixels::{Area, Canvas, Mode, Paint, Pattern, Stencil};

/// Holds any tile, with its four planes.
pub type Keepsake = [u8; 2400];

/// The columns and rows of cells that the board has.
pub const BOARD_CELLS: (u8, u8) = (54, 24);

/// The screen.
pub struct Easel<'a, S: Skin> {
    pub canvas: Canvas<S::Mode>,
    is_mono: bool,
    /// The pixels of the last stamp, and what it shows.
    stamp: &'a mut Keepsake,
    stamped: Option<(u16, i16)>,
}

/// `area` without so many pixels on the left and the right, and at the top and the bottom.
#[inline(never)]
pub fn inset(area: &Area, across: i16, down: i16) -> Area {
    Area::new(area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down)
}

/// An area of this size in the middle of another.
#[inline(never)]
pub fn middle(area: &Area, width: i16, height: i16) -> Area {
    Area::new(
        area.x + ((area.width - width) >> 1),
        area.y + ((area.height - height) >> 1),
        width,
        height,
    )
}

#[inline(never)]
fn lay_coats(stamp: &mut [[u8; 2]], white: &[[u8; 2]], black: &[[u8; 2]]) {
    let word = u16::from_ne_bytes;
    for ((pixels, &white), &black) in stamp.iter_mut().zip(white).zip(black) {
        *pixels = ((word(*pixels) | word(white)) & !word(black)).to_ne_bytes();
    }
}

impl<'a, S: Skin> Easel<'a, S> {
    pub const HAS_COLOURS: bool = S::Mode::COLORS > 2;
    /// Where the first column of cells begins.
    pub const TEXT_LEFT: i16 = S::Mode::WIDTH - 640;
    pub const BOARD_WIDTH: i16 = Self::TEXT_LEFT + BOARD_CELLS.0 as i16 * 8;
    /// The height of a line that looks two pixels thick.
    pub const THICK: i16 = if S::LINE > 8 { 2 } else { 1 };

    pub fn new(canvas: Canvas<S::Mode>, stamp: &'a mut Keepsake) -> Self {
        Self { canvas, is_mono: false, stamp, stamped: None }
    }

    /// Sets the palette, and says whether to do without colours.
    pub fn prepare(&mut self, is_mono: bool) {
        self.is_mono = is_mono;
        if let Some(palette) = S::PALETTE {
            self.set_colours(Ink::Black, &palette.inks);
        }
    }

    pub fn set_colours(&mut self, first: Ink, colours: &[u32]) {
        for (ink, &rgb) in (first as u8..).zip(colours) {
            S::set_color(&mut self.canvas, ink, rgb);
        }
    }

    pub fn unclip(&mut self) {
        self.canvas.set_clip(S::Mode::SCREEN);
    }

    pub fn is_two_tone(&self) -> bool {
        !Self::HAS_COLOURS || self.is_mono
    }

    /// One ink for colour, and another for two tones.
    pub fn either(&self, in_colour: Ink, in_two_tones: Ink) -> Ink {
        if self.is_two_tone() { in_two_tones } else { in_colour }
    }

    /// All that the board may use, down to a row of cells.
    pub fn board_above(row: u8) -> Area {
        Area::new(0, 0, Self::BOARD_WIDTH, S::row_top(row))
    }

    /// The even height that looks as long as `width`. Even heights keep patterns in step.
    #[inline(never)]
    pub fn down(width: i16) -> i16 {
        (width * S::LARGE.height / S::LARGE.width + 1) & !1
    }

    fn paint(&self, ink: Ink) -> Paint {
        if self.is_two_tone() { ink.in_two_tones() } else { (ink as u8).into() }
    }

    #[inline(never)]
    pub fn fill(&mut self, area: &Area, ink: Ink) {
        self.canvas.fill(*area, self.paint(ink));
    }

    #[inline(never)]
    pub fn block(&mut self, x: i16, y: i16, width: i16, height: i16, ink: Ink) {
        self.fill(&Area::new(x, y, width, height), ink);
    }

    #[inline(never)]
    pub fn disc(&mut self, area: &Area, ink: Ink) {
        self.canvas.disc(*area, self.paint(ink));
    }

    #[inline(never)]
    pub fn stencil(&mut self, x: i16, y: i16, stencil: Stencil, ink: Ink) {
        self.canvas.stencil(x, y, stencil, self.paint(ink));
    }

    /// Paints all of `outer` that lies outside `inner`.
    #[inline(never)]
    pub fn surround(&mut self, outer: &Area, inner: &Area, ink: Ink) {
        let (right, bottom) = (inner.x + inner.width, inner.y + inner.height);
        self.block(outer.x, outer.y, outer.width, inner.y - outer.y, ink);
        self.block(outer.x, bottom, outer.width, outer.y + outer.height - bottom, ink);
        self.block(outer.x, inner.y, inner.x - outer.x, inner.height, ink);
        self.block(right, inner.y, outer.x + outer.width - right, inner.height, ink);
    }

    /// Draws a line along the inside of `area`, and returns what lies within it.
    #[inline(never)]
    pub fn border(&mut self, area: &Area, ink: Ink) -> Area {
        let inner = inset(area, 2, Self::THICK);
        self.surround(area, &inner, ink);
        inner
    }

    /// In two tones the text is white on a black `paper`, and black on any other.
    #[inline(never)]
    pub fn write(&mut self, x: i16, y: i16, text: &[u8], ink: Ink, paper: Ink) {
        let (ink, paper) = match self.is_two_tone() {
            false => (ink, paper),
            true if paper.in_two_tones() == Ink::Black.in_two_tones() => (Ink::White, Ink::Black),
            true => (Ink::Black, Ink::White),
        };
        S::write(&mut self.canvas, x, y, text, ink as u8, paper as u8);
    }

    /// Writes in the middle of `area`.
    #[inline(never)]
    pub fn label(&mut self, area: &Area, text: &[u8], ink: Ink, paper: Ink) {
        let Area { x, y, .. } = middle(area, text.len() as i16 * 8, S::LINE);
        self.write(x, y, text, ink, paper);
    }

    /// Writes on the ground at a row of cells, and blanks the rest of `width`.
    #[inline(never)]
    pub fn caption(&mut self, x: i16, row: u8, width: i16, text: &[u8], ink: Ink) {
        let (y, length) = (S::row_top(row) + S::PADDING[0], text.len() as i16 * 8);
        self.write(x, y, text, ink, Ink::Ground);
        self.block(x + length, y, width - length, S::LINE, Ink::Ground);
    }

    /// Copies the last stamp to `area` if that was of the same `design`, and says whether it was.
    /// Areas of one design have one size.
    #[inline(never)]
    pub fn repeat(&mut self, design: u16, area: &Area) -> bool {
        let is_same = self.stamped == Some((design, area.x & 7));
        if is_same {
            self.canvas.restore(*area, self.stamp);
        }
        is_same
    }

    /// Makes a stamp of `area`, which must cover whole bytes of video memory.
    #[inline(never)]
    pub fn keep(&mut self, design: u16, area: &Area) {
        self.canvas.save(*area, self.stamp);
        self.stamped = Some((design, area.x & 7));
    }

    /// Without colours, makes a stamp of a piece that fills its square, which is quicker in memory
    /// than on the screen. The `ground` must repeat every two lines.
    #[inline(never)]
    pub fn compose(&mut self, design: u16, area: &Area, ground: &Pattern, coats: [Stencil; 2]) {
        let (row_bytes, top) = (area.width as usize / 8, area.y as usize % 2);
        let stamp = &mut self.stamp[..row_bytes * area.height as usize];
        stamp[..row_bytes].fill(ground[top]);
        stamp[row_bytes..][..row_bytes].fill(ground[1 - top]);
        let mut done = 2 * row_bytes;
        while let (copied, rest @ [_, ..]) = stamp.split_at_mut(done) {
            let length = rest.len().min(done);
            rest[..length].copy_from_slice(&copied[..length]);
            done += length;
        }
        let [white, black] = coats;
        lay_coats(stamp.as_chunks_mut().0, white.rows().as_chunks().0, black.rows().as_chunks().0);
        self.stamped = Some((design, area.x & 7));
    }

    /// Designs have their numbers from whoever draws, so each begins with this.
    pub fn forget_stamp(&mut self) {
        self.stamped = None;
    }
}
