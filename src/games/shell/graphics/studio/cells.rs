//! The game's panel, boxes and bottom row: cells, drawn as glyphs.

use super::easel::Easel;
use super::ink::Ink;
use super::skin::Skin;
use pilota::dos::relay::ROWS;
use pilota::dos::video::COLUMNS;
use pilota::ui::Rect;
use pilota::ui::pixels::Mode;

const WIDTH: usize = COLUMNS as usize;
const LAST_ROW: u8 = ROWS - 1;
const BLANK: u16 = 0x0720;
const REVERSE: u8 = 0x70;
const NOTICE: u8 = 0x4F;
/// Stands where something else has been drawn. No style blinks.
const UNKNOWN: u16 = 0xFFFF;

/// What each cell shows, so that only changes are drawn.
pub struct Cells {
    shown: [[u16; WIDTH]; ROWS as usize],
    /// Its column and row, which lie off the screen while it is hidden.
    caret: [u8; 2],
}

impl Cells {
    /// All zero bytes, which are no cell that a game writes.
    pub const NEW: Self = Self { shown: [[0; _]; _], caret: [0; 2] };

    pub fn clear<S: Skin>(&mut self, easel: &mut Easel<S>) {
        easel.fill(&S::Mode::SCREEN, Ink::Ground);
        self.shown.fill([BLANK; _]);
        self.caret[1] = ROWS;
    }

    /// Notes that a picture lies on these cells.
    pub fn cede(&mut self, cells: &Rect) {
        for row in &mut self.shown[cells.y.into()..][..cells.height.into()] {
            row[cells.x.into()..][..cells.width.into()].fill(UNKNOWN);
        }
    }

    /// Writes `text`, and then `blank` up to `width`, within one row.
    pub fn write<S: Skin>(
        &mut self,
        easel: &mut Easel<S>,
        [x, y, blank, attribute]: [u8; 4],
        width: u8,
        text: &[u8],
    ) {
        let mut line = [blank; WIDTH];
        line[..text.len()].copy_from_slice(text);
        let (line, shown) = (&line[..width.into()], &mut self.shown[usize::from(y)][x.into()..]);
        let (first, end) = update(shown, line, attribute);
        if first < end {
            draw(easel, x + first as u8, y, &line[first..end], attribute);
        }
    }

    pub fn move_caret<S: Skin>(&mut self, easel: &mut Easel<S>, [x, y]: [u8; 2]) {
        let [old_x, old_y] = core::mem::replace(&mut self.caret, [x, y]);
        self.redraw(easel, old_x, old_y);
        if let Some(&cell) = self.shown.get(usize::from(y)).and_then(|row| row.get(usize::from(x)))
        {
            let bottom = S::row_top(y) + S::PADDING[0] + S::LINE - Easel::<S>::THICK;
            let ink = if (cell >> 8) as u8 == REVERSE { Ink::Black } else { Ink::White };
            easel.block(left::<S>(x), bottom, 8, Easel::<S>::THICK, ink);
        }
    }

    /// Shows a character of DOS's own over the last row.
    pub fn show_notice<S: Skin>(&self, easel: &mut Easel<S>, x: u8, character: u8) {
        draw(easel, x, LAST_ROW, &[character], if easel.is_two_tone() { REVERSE } else { NOTICE });
    }

    pub fn end_notice<S: Skin>(&self, easel: &mut Easel<S>) {
        (0..COLUMNS).for_each(|x| self.redraw(easel, x, LAST_ROW));
    }

    #[inline(never)]
    fn redraw<S: Skin>(&self, easel: &mut Easel<S>, x: u8, y: u8) {
        let cell = self.shown.get(usize::from(y)).and_then(|row| row.get(usize::from(x)));
        if let Some(cell) = cell.filter(|&&cell| cell != UNKNOWN) {
            let [character, attribute] = cell.to_le_bytes();
            draw(easel, x, y, &[character], attribute);
        }
    }
}

/// Returns the first cell that has changed, and the one after the last.
#[inline(never)]
fn update(shown: &mut [u16], line: &[u8], attribute: u8) -> (usize, usize) {
    let (mut first, mut end) = (WIDTH, 0);
    for (index, (shown, &character)) in shown.iter_mut().zip(line).enumerate() {
        let cell = u16::from_le_bytes([character, attribute]);
        if *shown != cell {
            (*shown, first, end) = (cell, first.min(index), index + 1);
        }
    }
    (first, end)
}

fn left<S: Skin>(column: u8) -> i16 {
    Easel::<S>::TEXT_LEFT + i16::from(column) * 8
}

/// The lines of frames, which must meet those of the rows above and below.
fn is_line(character: u8) -> bool {
    (0xB3..=0xDA).contains(&character)
}

#[inline(never)]
fn draw<S: Skin>(easel: &mut Easel<S>, column: u8, row: u8, text: &[u8], attribute: u8) {
    let (ink, paper) = (Ink::of_text(attribute), Ink::of_text(attribute >> 4));
    let (mut x, top, [above, below]) = (left::<S>(column), S::row_top(row), S::PADDING);
    let length = text.iter().rposition(|&character| character != b' ').map_or(0, |last| last + 1);
    // What blanks the first column must not leave a board's edge in the margin beside it.
    let start = if column == 0 && length == 0 { 0 } else { x + length as i16 * 8 };
    easel.block(start, top, x + text.len() as i16 * 8 - start, above + S::LINE + below, paper);
    if above == 0 {
        return easel.write(x, top, &text[..length], ink, paper);
    }
    for run in text[..length].chunk_by(|&one, &other| is_line(one) == is_line(other)) {
        let width = run.len() as i16 * 8;
        if is_line(run[0]) {
            easel.write(x, top, run, ink, paper);
            easel.write(x, top + above + below, run, ink, paper);
        } else {
            easel.block(x, top, width, above, paper);
            easel.block(x, top + above + S::LINE, width, below, paper);
        }
        easel.write(x, top + above, run, ink, paper);
        x += width;
    }
}
