//! The board on the screen.

use super::board::{self, DEN, Square};
use super::game::Goat;
use super::position::{GOAT, Position, WOLVES};
use crate::games::shell::view::{
    BOARD_WIDTH, BRIGHT, LABEL, LAST_MARKS, LEGAL_MARK, PANEL, PANEL_TOP, PLAIN, Shortcut,
    WINNING_MARK,
};
use crate::games::shell::{Outcome, Reply, Shell, View};
use pilota::base::{Key, Text, parse};
use pilota::cp437;
use pilota::ui::{self, Color, Mono, Rect, Style};

const LEFT: u8 = 5;
const TOP: u8 = 2;
const WIDTH: u8 = 5;
const HEIGHT: u8 = 2;
const SPOTS: u8 = 81;

/// What a square shows: one of these figures, and any of the marks.
pub(super) type Look = u8;
pub(super) const EMPTY: Look = 0;
pub(super) const WOLF: Look = 1;
pub(super) const THE_GOAT: Look = 2;
const FIGURE: Look = 3;
const LEGAL: Look = 4;
const LAST: Look = 8;
const WINNING: Look = 16;
const PICKED: Look = 32;

const FIGURES: [[u8; 2 * WIDTH as usize]; 3] =
    [*cp437!("          "), *cp437!(" █▄█  ▀█▀ "), *cp437!(" \\▄/  ▐█▌ ")];
const STYLES: [Style; 3] = [
    Style::new(Color::Black, Color::Green, Mono::Normal),
    Style::new(Color::Black, Color::Green, Mono::Normal),
    Style::new(Color::White, Color::Green, Mono::Bright),
];
const UNUSED_SQUARE: Style = Style::new(Color::Brown, Color::Black, Mono::Normal);

/// What is on the screen but not in the position.
pub(super) struct Scene {
    /// The wolf that was picked up, or zero.
    picked: Square,
    shown: [Look; SPOTS as usize],
}

impl Scene {
    pub(super) const NEW: Self = Self { picked: 0, shown: [0; _] };
}

/// Spots run along the ranks from 11.
const fn square_of(spot: u8) -> Square {
    11 + spot + spot / 9
}

/// Where a square lies on the screen.
#[inline(never)]
pub(super) fn area(square: Square) -> Rect {
    Rect::new(LEFT + (square % 10 - 1) * WIDTH, TOP + (9 - square / 10) * HEIGHT, WIDTH, HEIGHT)
}

/// Draws the frame, its numbers and the empty squares.
#[inline(never)]
pub(super) fn draw_empty_board() {
    let frame = Rect::new(LEFT - 1, TOP - 1, 9 * WIDTH + 2, 9 * HEIGHT + 2);
    ui::frame(&frame, "The goat's goal", LABEL);
    for line in 0..9 {
        ui::cell(LEFT - 3, TOP + line * HEIGHT + 1, b'9' - line, LABEL);
        ui::cell(LEFT + line * WIDTH + 2, TOP + 9 * HEIGHT, b'1' + line, LABEL);
    }
    (0..SPOTS).for_each(|spot| draw_square(square_of(spot), EMPTY));
}

#[inline(never)]
pub(super) fn draw_square(square: Square, look: Look) {
    let (area, figure) = (area(square), usize::from(look & FIGURE).min(2));
    let mut cells = FIGURES[figure];
    if look & FIGURE == EMPTY {
        if !(square + square / 10).is_multiple_of(2) {
            return ui::fill(&area, cp437!("▒")[0], UNUSED_SQUARE);
        }
        (cells[6], cells[7]) = (b'0' + square / 10, b'0' + square % 10);
    }
    if look & LEGAL != 0 {
        cells[if look & FIGURE == EMPTY { 2 } else { 9 }] = LEGAL_MARK;
    }
    if look & (LAST | WINNING) != 0 {
        [cells[5], cells[9]] = if look & WINNING != 0 { [WINNING_MARK; 2] } else { LAST_MARKS };
    }
    let style = match look {
        _ if look & PICKED != 0 => Style::SELECTED,
        LEGAL => STYLES[2],
        _ => STYLES[figure],
    };
    let (upper, lower) = cells.split_at(WIDTH.into());
    ui::put(area.x, area.y, style, upper);
    ui::put(area.x, area.y + 1, style, lower);
}

impl View for Goat {
    const SHORTCUTS: &'static [Shortcut] = &[
        Shortcut { key: Key::TAB, label: "Tab Pass", command: "pass" },
        Shortcut { key: Key::HOME, label: "Home Start", command: "start " },
        Shortcut { key: Key::END, label: "End Rule", command: "rule" },
        Shortcut { key: Key::INSERT, label: "Ins Puzzle", command: "puzzle " },
        Shortcut { key: Key::DELETE, label: "Del Solve", command: "solve" },
    ];
    const PANEL_ROWS: u8 = 1;

    fn title(&self) -> &[u8] {
        b"Wolves and goat"
    }

    fn draw(&mut self, is_blank: bool) {
        if is_blank {
            draw_empty_board();
            self.scene.shown = [EMPTY; _];
        }
        let looks = self.looks();
        for (spot, shown) in (0..).zip(&mut self.scene.shown) {
            let square = square_of(spot);
            let look = looks[usize::from(square % 128)];
            if core::mem::replace(shown, look) != look {
                draw_square(square, look);
            }
        }
        let rule = parse::item(b" Wolves must move| Wolves may pass", self.start.may_pass.into());
        ui::field(BOARD_WIDTH + 1, PANEL_TOP, 25, PANEL, rule);
        let (aim, more) = self.aim();
        ui::field(2, 22, BOARD_WIDTH - 2, BRIGHT, aim);
        ui::field(2, 23, BOARD_WIDTH - 2, PLAIN, more);
    }

    fn spot_count(&self) -> u8 {
        SPOTS
    }

    fn spot(&self, index: u8) -> Rect {
        area(square_of(index))
    }

    fn first_spot(&self) -> u8 {
        self.position.goat - self.position.goat / 10 - 10
    }

    fn pick(&mut self, shell: &mut Shell, spot: u8) -> Reply {
        let square = square_of(spot);
        if self.position.turn == WOLVES && self.position.has_wolf(square) {
            self.scene.picked = square;
            return Ok(());
        }
        if square == self.position.goat && self.position.turn == GOAT {
            return Ok(());
        }
        let chosen = self.position.find_move(core::mem::take(&mut self.scene.picked), square)?;
        let mut typed = Text::<5>::new();
        self.position.write_move(chosen, &mut typed);
        shell.submit(self, &typed)
    }

    fn cancel_pick(&mut self) -> bool {
        core::mem::take(&mut self.scene.picked) != 0
    }
}

impl Goat {
    /// The look of each square, by its number.
    fn looks(&self) -> [Look; 128] {
        let (position, mut looks) = (&self.position, [EMPTY; 128]);
        let mut mark = |square: Square, look: Look| looks[usize::from(square % 128)] |= look;
        let has_won = |side| self.outcome == Some(Outcome::Win(side));
        for &wolf in &position.wolves {
            let is_guard = board::STEPS.contains(&(wolf.wrapping_sub(position.goat) as i8));
            mark(wolf, if is_guard && has_won(WOLVES) { WOLF | WINNING } else { WOLF });
        }
        mark(position.goat, if has_won(GOAT) { THE_GOAT | WINNING } else { THE_GOAT });
        mark(self.last_move.to, LAST);
        mark(self.scene.picked, PICKED);
        for legal in position.moves().iter().filter(|_| self.outcome.is_none()) {
            if self.scene.picked == 0 || self.scene.picked == legal.from {
                mark(legal.to, LEGAL);
            }
        }
        looks
    }

    /// Two lines on what the wolves can hope for from this start.
    fn aim(&self) -> (&'static [u8], &'static [u8]) {
        const AIMS: &[u8] = b"||\
            The wolves cannot win against best play.|For them, holding the draw is success.|\
            A puzzle: from here Pobeditel can be beaten.|Only a risk will do it. Best play just draws.|\
            In this game the goat can force a win.|The wolves need the pass, and a goat below rank 6.";
        let Position { wolves, goat, turn, may_pass, .. } = self.start;
        let aim = match self.puzzle_start() {
            Some(_) => 2,
            None if wolves != DEN || turn != GOAT || goat != self.home => 0,
            None if may_pass && goat <= 55 => 1,
            None => 3,
        };
        (parse::item(AIMS, 2 * aim), parse::item(AIMS, 2 * aim + 1))
    }
}
