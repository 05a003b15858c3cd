//! The English screen: the table, the matchboxes and the learning curve.

use super::Melole;
use super::curve::{self, BARS};
use super::game::move_on;
use super::graph::{self, Moves, Node};
use super::hexapawn::{self, Move};
use crate::games::shell::view::{
    BOARD_WIDTH, BRIGHT, LABEL, LAST_MARKS, LEGAL_MARK, PANEL, PANEL_BRIGHT, PANEL_TOP, PLAIN,
    Shortcut, WINNING_MARK,
};
use crate::games::shell::{Reply, Rules, Shell, Side, View};
use pilota::base::{Key, Text, parse};
use pilota::cp437;
use pilota::ui::{self, Color, Mono, Rect, Style};

const COUNTER: Style = Style::new(Color::LightCyan, Color::Black, Mono::Bright);
const BUTTON: Style = Style::new(Color::White, Color::Green, Mono::Reverse);
const MATCH_HEAD: Style = Style::new(Color::LightRed, Color::Black, Mono::Bright);
const MATCH: Style = Style::new(Color::Yellow, Color::Black, Mono::Normal);
const DRAWN: Style = Style::new(Color::White, Color::Green, Mono::Reverse);
const THROWN: Style = Style::new(Color::White, Color::Red, Mono::Reverse);
const TRAY: Style = Style::new(Color::Brown, Color::Black, Mono::Normal);
const BAR: Style = Style::new(Color::LightGreen, Color::Black, Mono::Normal);
const SQUARES: [Style; 2] = [
    Style::new(Color::White, Color::Brown, Mono::Bright),
    Style::new(Color::White, Color::Green, Mono::Bright),
];

const BOXES_TOP: u8 = 10;
const CURVE_TOP: u8 = 19;
/// The columns of evens' boxes that fit on the screen.
const BOX_COLUMNS: u8 = 12;
/// The frames in which MELOLE fingers the matches before it draws one.
const DRAWING_FRAMES: u8 = 5;

/// What is on the screen but not in the position.
pub(super) struct Scene {
    /// The square of the pawn that was picked up, plus one; 0 for none.
    picked: u8,
    frames_left: u8,
    /// How each box was last drawn, or 0, so that only changes are drawn again.
    shown: [u16; 256],
    /// The counters left in the first column of boxes, or the side whose pawn boxes are shown.
    window: u8,
}

impl Scene {
    pub(super) const NEW: Self = Self { picked: 0, frames_left: 0, shown: [0; 256], window: 0 };

    pub(super) fn start_drawing(&mut self) {
        self.frames_left = DRAWING_FRAMES;
    }

    /// Turns to a set of boxes; `true` if it is another than before.
    #[inline(never)]
    fn turn_to(&mut self, window: u8) -> bool {
        let is_new = core::mem::replace(&mut self.window, window) != window;
        if is_new {
            self.shown = [0; 256];
        }
        is_new
    }
}

const fn shortcut(key: Key, label: &'static str, command: &'static str) -> Shortcut {
    Shortcut { key, label, command }
}

/// The square of one of hexapawn's spots, which count from a1 along the ranks.
fn square_of(spot: u8) -> u8 {
    spot + spot / 3
}

impl View for Melole {
    const SHORTCUTS: &'static [Shortcut] = &[
        shortcut(Key::TAB, "Tab Train", "train 50"),
        shortcut(Key::HOME, "Home Evens", "evens "),
        shortcut(Key::END, "End Hexapawn", "hexapawn"),
        shortcut(Key::PAGE_UP, "PgUp Recall", "recall "),
        shortcut(Key::PAGE_DOWN, "PgDn Keep", "keep "),
        shortcut(Key::INSERT, "Ins Learning", "learn"),
        shortcut(Key::DELETE, "Del Forget", "forget"),
    ];
    const PANEL_ROWS: u8 = 3;

    fn title(&self) -> &[u8] {
        parse::item(b"MELOLE: evens|MELOLE: hexapawn", self.is_hexapawn().into())
    }

    fn draw(&mut self, is_blank: bool) {
        if is_blank {
            self.scene.turn_to(0);
        }
        if self.scene.frames_left > 0 {
            // The move stays off the table until its match is drawn.
            return self.draw_boxes();
        }
        if self.is_hexapawn() {
            self.draw_pawns();
        } else {
            self.draw_counters();
        }
        self.draw_learning();
    }

    fn next_frame(&mut self) -> Option<u8> {
        self.scene.frames_left = self.scene.frames_left.checked_sub(1)?;
        Some(1)
    }

    fn spot_count(&self) -> u8 {
        if self.is_hexapawn() { 9 } else { 3 }
    }

    #[inline(never)]
    fn spot(&self, index: u8) -> Rect {
        if self.is_hexapawn() {
            Rect::new(16 + index % 3 * 7, 6 - index / 3 * 3, 7, 3)
        } else {
            Rect::new(9 + index * 13, 8, 10, 1)
        }
    }

    fn pick(&mut self, shell: &mut Shell, spot: u8) -> Reply {
        let mut typed = Text::<4>::new();
        if !self.is_hexapawn() {
            return shell.submit(self, typed.push(b'1' + spot));
        }
        let square = square_of(spot);
        if self.pawns().0.owner(square) == Some(self.turn()) {
            self.scene.picked = square + 1;
            return Ok(());
        }
        let from = core::mem::take(&mut self.scene.picked).checked_sub(1);
        Move(from.ok_or("choose a pawn of yours first")? << 4 | square).write(&mut typed);
        shell.submit(self, &typed)
    }

    fn cancel_pick(&mut self) -> bool {
        core::mem::take(&mut self.scene.picked) != 0
    }
}

impl Melole {
    fn draw_counters(&self) {
        let left = self.counters_left();
        let just_taken = self.bout.steps.last().map_or(0, |step| step.edge + 1);
        for counter in 0..self.count {
            let state = u8::from(counter >= left) + u8::from(counter >= left + just_taken);
            let style = if state == 0 { COUNTER } else { PLAIN };
            if self.count <= 13 {
                let x = 28 - 2 * self.count + 4 * counter;
                ui::put(x, 1, style, parse::item(cp437!("▄█▄|┌ ┐|   "), state));
                ui::put(x, 2, style, parse::item(cp437!("▀█▀|└ ┘|   "), state));
            } else {
                ui::cell(
                    2 + counter % 25 * 2,
                    counter / 25,
                    cp437!("■∙ ")[usize::from(state)],
                    style,
                );
            }
        }
        let mut text = Text::<40>::new();
        ui::put(23, 4, BRIGHT, text.padded(left.into(), 2, b' ').add(" left"));
        for side in [Side::First, Side::Second] {
            let (pile, has_won) = (self.bout.pile(side), self.bout.winner() == Some(side));
            text.clear().push(if has_won { WINNING_MARK } else { b' ' }).push(b' ');
            text.add(self.side_name(side)).add(" holds ").number(pile.into());
            text.add(parse::item(b", even|, odd", pile % 2));
            ui::field(3 + 25 * side as u8, 5, 24, if has_won { BRIGHT } else { PLAIN }, &text);
            // Two counters to a cell, so that an odd one stands out.
            text.clear();
            for _ in 0..pile / 2 {
                text.push(cp437!("█")[0]).push(b' ');
            }
            if pile % 2 == 1 {
                text.push(cp437!("▄")[0]);
            }
            ui::field(
                5 + 25 * side as u8,
                6,
                23,
                COUNTER,
                if pile < 24 { text.as_bytes() } else { b"" },
            );
        }
        for spot in 0..3 {
            let area = self.spot(spot);
            let style = if spot < left { BUTTON } else { PLAIN };
            ui::field(area.x, area.y, area.width, style, text.set("  Take ").push(b'1' + spot));
        }
    }

    fn draw_pawns(&self) {
        let (board, last) = self.pawns();
        let node = self.bout.node;
        for spot in 0..9 {
            let (square, area) = (square_of(spot), self.spot(spot));
            let owner = board.owner(square);
            let mut style = SQUARES[usize::from(spot % 2)];
            if owner == Some(Side::Second) {
                style = Style::new(Color::Black, Color::Brown, Mono::Normal);
                style = if spot % 2 == 0 { style } else { style.on(Color::Green) };
            }
            let is_legal =
                (0..graph::move_count(node)).map(|edge| move_on(board, node, edge)).any(|legal| {
                    if self.scene.picked == 0 {
                        legal.from() == square
                    } else {
                        legal.from() + 1 == self.scene.picked && legal.to() == square
                    }
                });
            let picture =
                owner.map_or(0, |side| 1 + usize::from(ui::is_mono() && side == Side::Second));
            let mut rows = [*b"       "; 3];
            let pictures = [cp437!("         "), cp437!(" ▄ ▐█▌███"), cp437!(" o ╒╪╕╔╩╗")];
            for (row, part) in rows.iter_mut().zip(pictures[picture].as_chunks::<3>().0) {
                row[2..5].copy_from_slice(part);
            }
            if is_legal {
                rows[1][if owner.is_some() { 1 } else { 3 }] = LEGAL_MARK;
            }
            if last.is_some_and(|last| last.to() == square) {
                [rows[1][1], rows[1][5]] =
                    if graph::is_over(node) { [WINNING_MARK; 2] } else { LAST_MARKS };
            }
            if self.scene.picked == square + 1 {
                style = ui::Style::SELECTED;
            }
            if ui::is_mono() {
                (rows[0][0], rows[0][6], rows[2][0], rows[2][6]) = (*cp437!("┌┐└┘")).into();
            }
            for (y, row) in (area.y..).zip(&rows) {
                ui::put(area.x, y, style, row);
            }
            ui::cell(14, area.y + 1, b'1' + spot / 3, LABEL);
            ui::cell(area.x + 3, 9, b'a' + spot % 3, LABEL);
        }
    }

    /// Draws all that training changes.
    #[inline(never)]
    pub(super) fn draw_learning(&mut self) {
        self.draw_boxes();
        let mut text = Text::<24>::new();
        text.add("As ").add(self.side_name(self.seat)).add(" MELOLE");
        ui::field(BOARD_WIDTH + 2, PANEL_TOP, 24, PANEL, &text);
        ui::field(BOARD_WIDTH + 2, PANEL_TOP + 1, 24, PANEL_BRIGHT, self.verdict());
        ui::field(
            BOARD_WIDTH + 2,
            PANEL_TOP + 2,
            24,
            PANEL,
            if self.is_frozen { "Learning is off" } else { "" },
        );
        // The curve has the place of a box that does not exist.
        let look = self.curve.games.wrapping_add(1);
        if core::mem::replace(&mut self.scene.shown[usize::from(graph::WON)], look) != look {
            self.draw_curve();
        }
    }

    fn draw_curve(&self) {
        let mut text = Text::<{ BOARD_WIDTH as usize }>::new();
        let (games, wins) = (self.curve.games, self.curve.wins);
        text.add("Learning curve: won ").number(wins).add(" of ").number(games);
        text.add(" (").number(curve::percent(wins, games)).add("%)");
        ui::field(5, CURVE_TOP, 48, LABEL, &text);
        let mut heights = [0; BARS];
        for (bar, height) in (0..).zip(&mut heights) {
            *height = self.curve.height(bar);
        }
        for row in 0..4 {
            text.clear();
            for height in &heights {
                text.push(cp437!("·▄█")[usize::from(height.saturating_sub(6 - 2 * row).min(2))]);
            }
            ui::put(0, CURVE_TOP + 1 + row, LABEL, parse::item(b"100%|||  0%", row));
            ui::put(5, CURVE_TOP + 1 + row, BAR, &text);
        }
    }

    #[inline(never)]
    fn draw_boxes(&mut self) {
        let mut drawn = [0u8; 256];
        for step in self.bout.steps.iter().filter(|step| step.was_drawn) {
            drawn[usize::from(step.node)] = 1 << step.edge;
        }
        let last = self.bout.steps.last().map_or(self.start, |step| step.node);
        if self.scene.frames_left > 0 {
            drawn[usize::from(last)] = 1 << (self.scene.frames_left % 3);
        }
        if self.is_hexapawn() {
            return self.draw_pawn_boxes(&drawn);
        }
        let columns = self.count.min(BOX_COLUMNS);
        let most_left = (graph::counters_left(last) + 4).max(columns).min(self.count);
        let is_new = self.scene.turn_to(most_left);
        if is_new {
            ui::paragraph(&Rect::new(0, BOXES_TOP, 4, 6), LABEL, b"left\n\neven\n\n\nodd");
        }
        for column in 0..columns {
            let (x, left) = (5 + 4 * column, most_left - column);
            if is_new {
                ui::put(x, BOXES_TOP, LABEL, Text::<2>::new().padded(left.into(), 2, b' '));
            }
            for parity in 0..2 {
                let (node, y) = (graph::evens(left, parity), BOXES_TOP + 1 + 3 * parity);
                if self.draw_matches(x, y, node, drawn[usize::from(node)]) {
                    ui::put(x, y + 2, TRAY, cp437!("▀▀▀"));
                }
            }
        }
    }

    fn draw_pawn_boxes(&mut self, drawn: &[u8; 256]) {
        if self.scene.turn_to(1 + self.seat as u8) {
            // White has one box fewer than Black.
            ui::fill(&Rect::new(42, BOXES_TOP + 4, 4, 4), b' ', PLAIN);
        }
        let mut place = 0;
        for node in self.nodes().rev() {
            let (position, drawn) = (hexapawn::position(node), drawn[usize::from(node)]);
            if position.turn != self.seat {
                continue;
            }
            let (x, y) = (2 + place % 10 * 5, BOXES_TOP + place / 10 * 4);
            place += 1;
            if self.draw_matches(x, y + 3, node, drawn) {
                let mut board = Text::<12>::new();
                position.board.write(b' ', &mut board);
                for (y, rank) in (y..).zip(board.as_chunks::<4>().0) {
                    ui::field(x, y, 3, if drawn != 0 { DRAWN } else { PANEL }, rank);
                }
            }
        }
    }

    /// Draws the matches of a box, if they have changed: each a numbered head over a stick, or
    /// in hexapawn one cell. Returns whether it did.
    #[inline(never)]
    fn draw_matches(&mut self, x: u8, y: u8, node: Node, drawn: Moves) -> bool {
        let node = usize::from(node);
        let (held, thrown) = (self.learner.boxes[node], self.learner.thrown[node]);
        let look = u16::from_le_bytes([held | thrown << 4, drawn | 0x80]);
        if core::mem::replace(&mut self.scene.shown[node], look) == look {
            return false;
        }
        let is_small = self.is_hexapawn();
        for edge in 0..3 + u8::from(is_small) {
            let bit = 1 << edge;
            let head = if is_small { cp437!("¡")[0] } else { b'1' + edge };
            let (head, head_style, stick, stick_style) = if thrown & bit != 0 {
                (b'x', THROWN, b'x', THROWN)
            } else if held & bit == 0 {
                (b' ', PLAIN, b' ', PLAIN)
            } else if drawn & bit != 0 {
                (head, DRAWN, cp437!("│")[0], DRAWN)
            } else {
                (head, MATCH_HEAD, cp437!("│")[0], MATCH)
            };
            ui::cell(x + edge, y, head, head_style);
            if !is_small {
                ui::cell(x + edge, y + 1, stick, stick_style);
            }
        }
        true
    }
}
