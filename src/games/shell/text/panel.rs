//! The panel beside the board: title, players, clocks, notes, moves and keys.

use super::look::{BOARD_HEIGHT, BOARD_WIDTH, NOTES_TOP, PANEL, PANEL_BRIGHT};
use crate::games::shell::scene::{Note, Scene, Shortcut, Standing};
use crate::games::{Outcome, Side};
use pilota::base::{Text, TextBuf, parse};
use pilota::cp437;
use pilota::dos::video::COLUMNS;
use pilota::ui::{self, Color, Mono, Rect, Style};

const LEFT: u8 = BOARD_WIDTH + 1;
const WIDTH: u8 = COLUMNS - LEFT;
const PLAYERS_TOP: u8 = 2;
const TITLE: Style = Style::new(Color::Black, Color::LightGray, Mono::Reverse);
const KEY: Style = Style::new(Color::Cyan, Color::Black, Mono::Bright);
const KEY_WIDTH: u8 = 13;

/// The first key stands above the players, and the next four in the rule under the moves, which
/// they step through. These are their columns, and the end of the last.
const STEP_COLUMNS: [u8; 5] = [LEFT + 6, LEFT + 16, LEFT + 18, LEFT + 20, COLUMNS];
const PLACED_KEYS: u8 = STEP_COLUMNS.len() as u8;

/// The other keys stand at the bottom, two to a row.
const fn keys_top(keys: u8) -> u8 {
    BOARD_HEIGHT - (keys - PLACED_KEYS).div_ceil(2)
}

/// Where the label of one of so many `keys` lies.
#[inline(never)]
pub fn key_area(index: u8, keys: u8) -> Rect {
    let top = keys_top(keys);
    match index.checked_sub(PLACED_KEYS) {
        Some(index) => Rect::new(LEFT + index % 2 * KEY_WIDTH, top + index / 2, KEY_WIDTH, 1),
        None if index == 0 => Rect::new(LEFT + 1, PLAYERS_TOP - 1, WIDTH, 1),
        None => {
            let x = STEP_COLUMNS[usize::from(index - 1)];
            Rect::new(x, top - 1, STEP_COLUMNS[usize::from(index)] - x, 1)
        }
    }
}

/// On a blank screen, draws the parts of the panel that never change.
pub fn draw_ground(keys: u8, shortcut: impl Fn(u8) -> &'static Shortcut) {
    ui::fill(&Rect::new(BOARD_WIDTH, 0, 1, BOARD_HEIGHT), cp437!("│")[0], PANEL);
    ui::put(BOARD_WIDTH, keys_top(keys) - 1, PANEL, cp437!("├─Step                   ─"));
    for index in 0..keys {
        let (label, Rect { x, y, .. }) = (shortcut(index).label.as_bytes(), key_area(index, keys));
        ui::put(x, y, PANEL, label);
        ui::put(x, y, KEY, parse::word(label).0);
    }
}

/// Draws the title, who plays each side, and the outcome.
pub fn draw_players<B>(scene: &Scene<B>, standing: &Standing, has_clocks: bool) {
    let mut text = Text::<{ WIDTH as usize }>::new();
    ui::field(LEFT, 0, WIDTH, TITLE, text.push(b' ').add(scene.title));
    let name_end = if has_clocks { 7 } else { 12 };
    for side in [Side::First, Side::Second] {
        let is_to_move = standing.outcome.is_none() && side == standing.turn;
        text.clear().push(if is_to_move { cp437!("►")[0] } else { b' ' });
        text.add(scene.sides[side.index()]).truncate(name_end);
        text.pad_to(name_end + 1).add(standing.players[side.index()]);
        let style = if is_to_move { PANEL_BRIGHT } else { PANEL };
        ui::field(LEFT, PLAYERS_TOP + side as u8, WIDTH, style, &text);
    }
    match standing.outcome {
        Some(Outcome::Win(side)) => {
            text.set(" Game over: ").add(scene.sides[side.index()]).add(" won")
        }
        Some(Outcome::Draw) => text.set(" Game over: draw"),
        None => text.clear(),
    };
    ui::field(LEFT, PLAYERS_TOP + 2, WIDTH, PANEL_BRIGHT, &text);
}

/// Shows each side's ticks as minutes and seconds.
pub fn draw_clocks(clocks: &[i32; 2]) {
    for (y, ticks) in (PLAYERS_TOP..).zip(clocks) {
        let seconds = (ticks.unsigned_abs() * 5 / 91) as u16;
        let mut text = Text::<7>::new();
        text.padded(seconds / 60, 3, b' ').push(b':').padded(seconds % 60, 2, b'0');
        ui::put(74, y, PANEL, &text);
    }
}

pub fn draw_notes(notes: &[Note]) {
    for (y, note) in (NOTES_TOP..).zip(notes) {
        let style = if note.is_strong { PANEL_BRIGHT } else { PANEL };
        ui::field(LEFT + 1, y, WIDTH - 1, style, &note.text);
    }
}

/// Lists the latest moves, two to a row or one, between the rows of `notes` and the `keys`.
#[inline(always)]
pub fn draw_moves(standing: &Standing, notes: u8, keys: u8, abridge: impl Fn(&[u8], &mut TextBuf)) {
    let top = NOTES_TOP + notes;
    let (rows, end) = (keys_top(keys) - 1 - top, standing.plies);
    let mut moves = standing.moves;
    if !standing.is_paired {
        for row in (0..rows).rev() {
            let (place, mut text) = (
                end.saturating_sub(rows.into()) + u16::from(row),
                Text::<{ WIDTH as usize }>::new(),
            );
            if place < end {
                text.padded(place + 1, 3, b' ').add(". ").add(take_last(&mut moves));
            }
            ui::field(
                LEFT,
                top + row,
                WIDTH,
                if place + 1 == end { PANEL_BRIGHT } else { PANEL },
                &text,
            );
        }
        return;
    }
    let first_row = end.div_ceil(2).saturating_sub(rows.into());
    for cell in (0..2 * rows).rev() {
        let place = 2 * first_row + u16::from(cell);
        let mut text = Text::<14>::new();
        if place < end {
            let mut listed = Text::<10>::new();
            abridge(take_last(&mut moves), &mut listed);
            if cell % 2 == 0 {
                // The longest moves take the blank after the dot.
                text.padded(place / 2 + 1, 3, b' ').add(if listed.len() < 10 { ". " } else { "." });
            }
            text.add(&listed);
        }
        let (x, width) = if cell % 2 == 0 { (LEFT, 15) } else { (LEFT + 15, WIDTH - 15) };
        let style = if place + 1 == end { PANEL_BRIGHT } else { PANEL };
        ui::field(x, top + cell / 2, width, style, &text);
    }
}

/// Takes the last move off `moves`, each of which is followed by a blank.
#[inline(never)]
fn take_last<'a>(moves: &mut &'a [u8]) -> &'a [u8] {
    let [rest @ .., _] = *moves else { return moves };
    let last;
    (*moves, last) =
        rest.split_at(rest.iter().rposition(|&byte| byte == b' ').map_or(0, |at| at + 1));
    last
}
