//! Any board on the screen.

use super::Zrf;
use super::ruleset::{BOTH, FIRST, MAP_BYTES, SECOND, TYPE, seat};
use crate::games::shell::view::{
    BOARD_HEIGHT, BOARD_WIDTH, LABEL, LAST_MARKS, LEGAL_MARK, PANEL, PANEL_TOP, WINNING_MARK,
};
use crate::games::shell::{Reply, Shell, View};
use pilota::base::{Text, parse};
use pilota::cp437;
use pilota::ui::{self, Color, Mono, Rect, Style};

/// The players' names that say what colour their pieces are, and those colours.
const COLOUR_NAMES: &str = "white black red yellow green";
const COLOURS: [Color; 5] =
    [Color::LightGray, Color::Black, Color::Red, Color::Brown, Color::Green];

/// The letters of the piece types, on a light piece and on a dark one.
const INKS: [[Color; 4]; 2] = [
    [Color::Black, Color::Blue, Color::Red, Color::Magenta],
    [Color::White, Color::Yellow, Color::LightCyan, Color::LightGreen],
];

/// What stands left and right of the middle of a square.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    None,
    Last,
    Legal,
    InHand,
    Winning,
}

const MARKS: [[u8; 2]; 5] = [*b"  ", LAST_MARKS, [LEGAL_MARK; 2], *b"[]", [WINNING_MARK; 2]];

/// Where the board lies, and what each square shows.
pub struct Picture {
    /// The top left square.
    corner: Rect,
    /// The space between squares, across and down.
    gap: [u8; 2],
    shown: [(u8, Mark); MAP_BYTES],
}

impl Picture {
    pub const EMPTY: Self =
        Self { corner: Rect::new(0, 0, 0, 0), gap: [0; 2], shown: [(0, Mark::None); _] };
}

impl Zrf {
    fn fit_board(&mut self) {
        let [columns, rows] = self.engine.rules.layout.size.map(|size| size.max(1));
        let down = ((BOARD_HEIGHT - 2) / rows).min(6);
        let across = ((BOARD_WIDTH - 3) / columns).min(2 * down + 1 + u8::from(down < 3) * 2);
        // An odd width has a middle for the letter.
        let across = (across - 1) | 1;
        let gap = if down > 3 && across > 5 { [2, 1] } else { [0, 0] };
        let x = 3 + (BOARD_WIDTH - 3 - across * columns) / 2;
        let y = (BOARD_HEIGHT - down * rows) / 2;
        (self.picture.corner, self.picture.gap) =
            (Rect::new(x, y, across - gap[0], down - gap[1]), gap);
    }

    #[inline(never)]
    fn area(&self, [column, row]: [u8; 2]) -> Rect {
        let Picture { corner, gap, .. } = &self.picture;
        let x = corner.x + (column - 1) * (corner.width + gap[0]);
        Rect { x, y: corner.y + (row - 1) * (corner.height + gap[1]), ..*corner }
    }

    /// Shades the gaps in a grid, or else black pieces would run into them.
    fn draw_ground(&self) {
        let (first, last) = (self.picture.corner, self.area(self.engine.rules.layout.size));
        let (width, height) = (last.x + last.width - first.x, last.y + last.height - first.y);
        let [columns, rows] = self.engine.rules.layout.size.map(u16::from);
        let has_gaps = columns * rows > self.engine.rules.squares.into();
        if has_gaps && self.picture.gap[0] == 0 && !ui::is_mono() {
            let style = Style::new(Color::Brown, Color::Black, Mono::Normal);
            ui::fill(&Rect { width, height, ..first }, cp437!("▓")[0], style);
        }
    }

    fn draw_labels(&self) {
        let layout = &self.engine.rules.layout;
        for column in 1..layout.size[0] + 1 {
            let area = self.area([column, layout.size[1]]);
            let label = layout.label(0, column);
            ui::put(area.x + area.width / 2, area.y + area.height, LABEL, label);
        }
        for row in 1..layout.size[1] + 1 {
            let area = self.area([1, row]);
            ui::put(area.x - 3, area.y + (area.height - 1) / 2, LABEL, layout.label(1, row));
        }
    }

    /// The place of a spot's square. One that is not drawn borrows that of the first that is.
    #[inline(never)]
    fn place_of(&self, spot: u8) -> [u8; 2] {
        let places = &self.engine.rules.layout.places;
        match places[usize::from(spot) + 1] {
            [0, _] => *places.iter().find(|place| place[0] != 0).unwrap_or(&[1, 1]),
            place => place,
        }
    }

    fn piece_style(&self, cell: u8) -> Style {
        let named =
            |side| parse::keyword(&self.engine.rules.names.players[seat(side)], COLOUR_NAMES);
        let (own, other) = (named(cell & BOTH), named(cell & BOTH ^ BOTH));
        // Without a colour of its own a side is white or red, whichever is free.
        let is_light = own == Some(0) || other != Some(0) && cell & FIRST != 0;
        let colour = own.unwrap_or(if is_light { 0 } else { 2 - u8::from(other == Some(2)) });
        let ink = INKS[usize::from(colour != 0)][usize::from((cell & TYPE) - 1) % 4];
        let mono = if is_light { Mono::Reverse } else { Mono::Bright };
        Style::new(ink, COLOURS[usize::from(colour)], mono)
    }

    #[inline(never)]
    fn draw_square(&self, square: u8, cell: u8, mark: Mark) {
        let place = self.engine.rules.layout.places[usize::from(square)];
        let first = self.place_of(0);
        let is_odd =
            (place[0] ^ place[1] ^ first[0] ^ first[1]) % 2 == 1 && self.picture.gap[0] == 0;
        let ground = if is_odd { Color::Cyan } else { Color::Blue };
        let mut style = Style::new(Color::Yellow, ground, Mono::Normal);
        let area = self.area(place);
        ui::fill(&area, if ui::is_mono() && !is_odd { 0xB0 } else { b' ' }, style);

        let (x, y) = (area.x + area.width / 2, area.y + (area.height - 1) / 2);
        let [left, right] = MARKS[mark as usize];
        let mut middle = [left, b' ', right];
        if cell != 0 {
            (style, middle[1]) = (self.piece_style(cell), self.letter(cell));
            if area.height >= 3 && area.width >= 9 {
                ui::fill(&Rect::new(x - 3, y - 1, 7, 3), b' ', style);
            }
        } else if mark == Mark::Legal {
            middle = [b' ', LEGAL_MARK, b' '];
        } else if mark == Mark::None {
            if !self.engine.rules.layout.has_labels {
                let name = self.engine.rules.names.square(square);
                ui::field(x - 1, y, 3, Style::new(Color::LightGray, ground, Mono::Normal), name);
            }
            return;
        }
        ui::put(x - 1, y, style, &middle);
    }

    fn mark_squares(&self, marks: &mut [Mark; 256]) {
        let engine = &self.engine;
        marks[usize::from(engine.state.last_from)] = Mark::Last;
        marks[usize::from(engine.state.last_to)] = Mark::Last;
        if engine.verdict == 0 {
            for at in engine.parts() {
                marks[usize::from(self.next_pick(at))] = Mark::Legal;
            }
            marks[usize::from(self.picks.from)] = Mark::InHand;
        } else if engine.verdict != BOTH {
            for square in 1..engine.rules.squares + 1 {
                if engine.is_winning_square(square) {
                    marks[usize::from(square)] = Mark::Winning;
                }
            }
        }
    }
}

impl View for Zrf {
    const PANEL_ROWS: u8 = 2;

    fn title(&self) -> &[u8] {
        let title = &self.engine.rules.names.title;
        title.get(..24).unwrap_or(title)
    }

    fn draw(&mut self, is_blank: bool) {
        if is_blank {
            self.fit_board();
            if self.engine.rules.layout.has_labels {
                self.draw_ground();
                self.draw_labels();
            }
        }
        let mut marks = [Mark::None; 256];
        self.mark_squares(&mut marks);
        for square in 1..self.engine.rules.squares + 1 {
            let index = usize::from(square);
            let look = (self.engine.cells[index], marks[index]);
            let has_changed = core::mem::replace(&mut self.picture.shown[index], look) != look;
            if (is_blank || has_changed) && self.engine.rules.layout.places[index][0] != 0 {
                self.draw_square(square, look.0, look.1);
            }
        }
        for (y, side) in [(PANEL_TOP, FIRST), (PANEL_TOP + 1, SECOND)] {
            let mut text = Text::<60>::new();
            self.write_reserve(side, &mut text);
            ui::field(BOARD_WIDTH + 2, y, 24, PANEL, &text);
        }
    }

    fn spot_count(&self) -> u8 {
        self.engine.rules.squares
    }

    fn spot(&self, index: u8) -> Rect {
        self.area(self.place_of(index))
    }

    fn first_spot(&self) -> u8 {
        self.engine.parts().next().map_or(0, |at| self.next_pick(at).saturating_sub(1))
    }

    fn pick(&mut self, shell: &mut Shell, spot: u8) -> Reply {
        self.pick_square(shell, self.engine.rules.layout.square_at(self.place_of(spot)))
    }

    fn cancel_pick(&mut self) -> bool {
        self.drop_picks()
    }
}
