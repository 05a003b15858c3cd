//! The panel beside the board: title, players, clocks, moves and keys.

use super::view::{BOARD_HEIGHT, BOARD_WIDTH, PANEL, PANEL_BRIGHT, PANEL_TOP};
use super::{Outcome, PERSON, Shell, Side, View};
use pilota::base::{Key, Text, parse};
use pilota::cp437;
use pilota::dos::clock;
use pilota::ui::{self, Color, Mono, Rect, Style};

const LEFT: u8 = BOARD_WIDTH + 1;
const WIDTH: u8 = 80 - LEFT;
const PLAYERS_TOP: u8 = 2;
const TITLE: Style = Style::new(Color::Black, Color::Cyan, Mono::Reverse);
const KEY_WIDTH: u8 = 13;

/// F1 to F10, and Esc.
const COMMON_KEYS: u8 = 11;
const LABELS: &[u8] =
    b"F1 Help|F2 Save|F3 Load|F4 New|F5 Hint|F6 Go|F7 Player 1|F8 Player 2|F9 Undo|F10 Redo|Esc Quit";
const COMMANDS: &[u8] = b"help|save |load |reset|hint|go|player 1|player 2|undo|redo|quit";

const fn key_count<G: View>() -> u8 {
    COMMON_KEYS + G::SHORTCUTS.len() as u8
}

const fn keys_top<G: View>() -> u8 {
    BOARD_HEIGHT - key_count::<G>().div_ceil(2)
}

/// The command that a key, or a click on its label, stands for; empty if there is none.
pub(super) fn command_for<G: View>(key: Key) -> &'static [u8] {
    let (x, y) = ui::pointer();
    let index = match key {
        Key::CLICK if x >= LEFT && y >= keys_top::<G>() => {
            (y - keys_top::<G>()) * 2 + u8::from(x >= LEFT + KEY_WIDTH)
        }
        Key::ESCAPE | Key::CTRL_C => COMMON_KEYS - 1,
        Key(code) if (Key::F1.0..=Key::F10.0).contains(&code) => (code - Key::F1.0) as u8,
        _ => {
            let own = G::SHORTCUTS.iter().find(|shortcut| shortcut.key == key);
            return own.map_or(b"", |shortcut| shortcut.command.as_bytes());
        }
    };
    match G::SHORTCUTS.get(usize::from(index.wrapping_sub(COMMON_KEYS))) {
        Some(shortcut) => shortcut.command.as_bytes(),
        None => parse::item(COMMANDS, index),
    }
}

/// Blanks the screen, and draws the parts of the panel that never change.
pub(super) fn draw_background<G: View>() {
    ui::fill(&Rect::new(0, 0, 80, ui::rows()), b' ', Style::PLAIN);
    ui::fill(&Rect::new(BOARD_WIDTH, 0, WIDTH + 1, BOARD_HEIGHT), b' ', PANEL);
    ui::fill(&Rect::new(BOARD_WIDTH, 0, 1, BOARD_HEIGHT), cp437!("│")[0], PANEL);
    ui::fill(&Rect::new(LEFT, keys_top::<G>() - 1, WIDTH, 1), cp437!("─")[0], PANEL);
    for index in 0..key_count::<G>() {
        let label = match G::SHORTCUTS.get(usize::from(index.wrapping_sub(COMMON_KEYS))) {
            Some(shortcut) => shortcut.label.as_bytes(),
            None => parse::item(LABELS, index),
        };
        let (x, y) = (LEFT + index % 2 * KEY_WIDTH, keys_top::<G>() + index / 2);
        ui::put(x, y, PANEL, label);
        ui::put(x, y, PANEL_BRIGHT, parse::word(label).0);
    }
}

impl Shell<'_> {
    pub(super) fn draw_panel<G: View>(&mut self, game: &G) {
        let mut text = Text::<{ WIDTH as usize }>::new();
        ui::field(LEFT, 0, WIDTH, TITLE, text.push(b' ').add(game.title()));
        let outcome = game.outcome();
        for side in [Side::First, Side::Second] {
            let is_to_move = outcome.is_none() && side == game.turn();
            text.clear().push(if is_to_move { cp437!("►")[0] } else { b' ' });
            text.add(game.side_name(side)).truncate(if G::HAS_CLOCKS { 7 } else { 12 });
            text.pad_to(if G::HAS_CLOCKS { 8 } else { 13 }).add(match self.players[side.index()] {
                PERSON => "Person",
                level => G::LEVELS[usize::from(level - 1)].name,
            });
            let style = if is_to_move { PANEL_BRIGHT } else { PANEL };
            ui::field(LEFT, PLAYERS_TOP + side as u8, WIDTH, style, &text);
        }
        match outcome {
            Some(Outcome::Win(side)) => {
                text.set(" Game over: ").add(game.side_name(side)).add(" won")
            }
            Some(Outcome::Draw) => text.set(" Game over: draw"),
            None => text.clear(),
        };
        ui::field(LEFT, PLAYERS_TOP + 2, WIDTH, PANEL_BRIGHT, &text);
        if G::HAS_CLOCKS {
            self.screen.on_tick = Some(|shell| shell.run_clocks());
            self.run_clocks();
            let is_running = outcome.is_none() && self.record.count() > 0;
            self.screen.running = is_running.then_some(game.turn());
        }
        self.draw_moves(PANEL_TOP + G::PANEL_ROWS, keys_top::<G>() - 1);
    }

    /// Lists the latest moves, two to a row, from row `top` down to the one above `bottom`.
    fn draw_moves(&self, top: u8, bottom: u8) {
        let skipped = self.record.opener() as u16;
        let end = self.record.count() + skipped;
        let first_row = end.div_ceil(2).saturating_sub((bottom - top).into());
        let mut moves = self.record.moves().rsplit(|&byte| byte == b' ').skip(1);
        for cell in (0..2 * (bottom - top)).rev() {
            let place = 2 * first_row + u16::from(cell);
            let mut text = Text::<14>::new();
            if cell % 2 == 0 && place < end {
                text.padded(place / 2 + 1, 3, b' ').add(". ");
            }
            if place < end {
                text.add(moves.next().unwrap_or_default());
            }
            let (x, width) = if cell % 2 == 0 { (LEFT, 15) } else { (LEFT + 15, WIDTH - 15) };
            ui::field(
                x,
                top + cell / 2,
                width,
                if place + 1 == end { PANEL_BRIGHT } else { PANEL },
                &text,
            );
        }
    }

    /// Charges the time since the last call to the side to move, and shows both clocks.
    #[inline(never)]
    fn run_clocks(&mut self) {
        let now = clock::ticks() as u16;
        let passed = now.wrapping_sub(core::mem::replace(&mut self.screen.last_tick, now));
        if let Some(side) = self.screen.running {
            self.clocks[side.index()] += i32::from(passed);
        }
        for (y, ticks) in (PLAYERS_TOP..).zip(self.clocks) {
            let seconds = (ticks.unsigned_abs() * 5 / 91) as u16;
            let mut text = Text::<7>::new();
            text.padded(seconds / 60, 3, b' ').push(b':').padded(seconds % 60, 2, b'0');
            ui::put(74, y, PANEL, &text);
        }
    }
}
