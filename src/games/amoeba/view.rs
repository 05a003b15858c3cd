//! Amoeba on the screen.

use super::board::{Cell, Entry, FAR_END, SIZE, cell_at, entries};
use super::game::Amoeba;
use super::notation::{name, square};
use super::tracks::{COLUMNS, LANE_CELLS};
use crate::games::discs::{self, LARGE, Look, Palette};
use crate::games::shell::view::{BRIGHT, LABEL};
use crate::games::shell::{Outcome, Reply, Rules, Shell, Side, View};
use pilota::base::Text;
use pilota::ui::{self, Color, Mono, Rect, Style};

const fn on_green(color: Color, mono: Mono) -> Style {
    Style::new(color, Color::Green, mono)
}

const PALETTE: Palette = Palette {
    stones: [
        on_green(Color::Black, Mono::Normal),
        on_green(Color::White, Mono::Bright),
        on_green(Color::Black, Mono::Normal),
    ],
    marks: [
        on_green(Color::Black, Mono::Normal),
        Style::new(Color::Red, Color::LightGray, Mono::Bright),
        Style::new(Color::Yellow, Color::Black, Mono::Bright),
    ],
    last: on_green(Color::White, Mono::Bright),
    has_holes: false,
};

/// The field's upper edge, which gives the top row of stones the margin that the others have.
const EDGE: Style = Style::new(Color::Green, Color::Black, Mono::Normal);

/// A square takes 6 columns and 3 rows, so a push slides in three steps of 2 columns or 1 row.
const STEPS_PER_SQUARE: u8 = 3;
const FIELD: Rect = Rect::new(5, 2, 6 * SIZE + 1, 3 * SIZE);

/// What is on the screen.
pub struct Picture {
    shown: [Look; 64],
    /// The steps that the last push has yet to slide.
    lag: u8,
}

impl Picture {
    pub const BLANK: Self = Self { shown: [Look::NOT_DRAWN; 64], lag: 0 };

    /// Starts the last push sliding.
    pub fn start_push(&mut self) {
        self.lag = STEPS_PER_SQUARE - 1;
    }
}

/// The cell that lies `distance` squares in from `entry`'s first.
fn cell_behind(entry: Entry, distance: u8) -> Cell {
    let place = if entry < FAR_END { distance } else { SIZE - 1 - distance };
    LANE_CELLS[usize::from(entry % FAR_END * 8 + place)]
}

/// Draws `cell`, moved right by `dx` columns and down by `dy` rows, which may wrap below zero.
#[inline(never)]
fn draw_cell(cell: Cell, look: Look, dx: u8, dy: u8) {
    let x = (FIELD.x + 1 + 6 * (cell % 8)).wrapping_add(dx);
    let y = (FIELD.y + 3 * (SIZE - 1 - cell / 8)).wrapping_add(dy);
    discs::draw(&LARGE, &PALETTE, look, x, 2 * y, &FIELD);
}

fn entry_at(spot: u8) -> Entry {
    spot + spot / SIZE
}

/// Where an entry's name and the cursor stand.
fn entry_area(entry: Entry) -> Rect {
    let (file, rank) = square(entry);
    let y = match rank {
        0 => FIELD.y + FIELD.height,
        8 => FIELD.y - 2,
        _ => FIELD.y + 1 + 3 * (SIZE - rank),
    };
    Rect::new(6 * file, y, 5, 1)
}

impl Amoeba {
    /// Draws the stones of the last push on their way.
    fn draw_slide(&mut self, entry: Entry, length: u8) {
        let lag = self.picture.lag;
        let back = if entry < FAR_END { lag } else { lag.wrapping_neg() };
        let (dx, dy) = if entry & COLUMNS == 0 { (back.wrapping_mul(254), 0) } else { (0, back) };
        for distance in 0..length {
            let cell = cell_behind(entry, distance);
            self.picture.shown[usize::from(cell)] = Look::NOT_DRAWN;
            draw_cell(cell, Look::new(self.engine.board.owner(cell), 0), dx, dy);
        }
    }

    fn draw_field(&mut self) {
        let board = &self.engine.board;
        let mut marks = [0; 64];
        if let Some(Outcome::Win(winner)) = self.outcome() {
            board.mark_lines(winner, |cell| marks[usize::from(cell % 64)] = Look::MARKED);
        }
        let last = self.last_push.map(|(entry, _)| cell_behind(entry, 0));
        let look =
            |cell: Cell, extra| Look::new(board.owner(cell), marks[usize::from(cell)] | extra);
        for cell in (0..cell_at(0, SIZE)).filter(|cell| cell % 8 != SIZE) {
            let look = look(cell, if last == Some(cell) { Look::LAST } else { 0 });
            if core::mem::replace(&mut self.picture.shown[usize::from(cell)], look) != look {
                draw_cell(cell, look, 0, 0);
            }
        }
        // Its marks lie in columns that it shares with its neighbours.
        if let Some(cell) = last {
            draw_cell(cell, self.picture.shown[usize::from(cell)], 0, 0);
        }
    }

    /// Names the open entries, each with an arrow the way that it pushes.
    fn draw_entries(&self) {
        for entry in entries() {
            let mut text = Text::<3>::new();
            if self.engine.board.is_open(entry) {
                text.add(&name(entry)).push(b"\x1A\x18\x1B\x19"[usize::from(entry / 8)]);
            }
            let is_last = self.last_push.is_some_and(|(last, _)| last == entry);
            let area = entry_area(entry);
            ui::field(area.x + 1, area.y, 3, if is_last { BRIGHT } else { LABEL }, &text);
        }
    }
}

impl View for Amoeba {
    const PANEL_ROWS: u8 = 1;

    fn title(&self) -> &[u8] {
        b"Push-in Amoeba"
    }

    fn draw(&mut self, is_blank: bool) {
        if is_blank {
            self.picture.shown.fill(Look::NOT_DRAWN);
            let edge = if ui::is_mono() { b' ' } else { 0xDC };
            ui::fill(&Rect::new(FIELD.x, FIELD.y - 1, FIELD.width, 1), edge, EDGE);
        }
        discs::draw_legend(&PALETTE, [self.side_name(Side::First), self.side_name(Side::Second)]);
        match self.last_push {
            Some((entry, length)) if self.picture.lag > 0 => self.draw_slide(entry, length),
            _ => {
                self.draw_field();
                self.draw_entries();
            }
        }
    }

    fn next_frame(&mut self) -> Option<u8> {
        self.picture.lag = self.picture.lag.checked_sub(1)?;
        Some(2)
    }

    fn spot_count(&self) -> u8 {
        4 * SIZE
    }

    fn spot(&self, index: u8) -> Rect {
        entry_area(entry_at(index))
    }

    fn first_spot(&self) -> u8 {
        SIZE + 3
    }

    fn pick(&mut self, shell: &mut Shell, spot: u8) -> Reply {
        shell.submit(self, &name(entry_at(spot)))
    }
}
