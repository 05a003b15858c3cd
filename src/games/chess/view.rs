//! The board on the screen: squares of 6 by 3 cells, and the editor's palette beside them.

use super::board::*;
use super::game::Mode;
use super::notation::write_coordinates;
use super::{Chess, Verdict};
use crate::games::shell::view::{
    BOARD_WIDTH, LABEL, LAST_MARKS, PANEL_BRIGHT, PANEL_TOP, PLAIN, Shortcut,
};
use crate::games::shell::{Reply, Shell, View};
use pilota::base::{Key, Text};
use pilota::cp437;
use pilota::ui::{self, Color, Mono, Rect, Style};

const LEFT: u8 = 2;
/// The spots are the squares, row by row as they are shown, and then the palette's pieces.
const SQUARES: u8 = 64;
const PALETTE: u8 = 12;

/// The three rows of the pieces from pawn to king, each four columns and a gap.
const SHAPES: [&[u8; 30]; 3] = [
    cp437!("     ▄▄█▄  ▐▌  ▌▐▌▐ ♦♦♦♦ ▄██▄ "),
    cp437!(" ▐▌  ▀ ██ ▐██▌ ▐██▌ ▀██▀  ██  "),
    cp437!(" ▀▀   ▀▀▀ ▄▀▀▄ ▀▀▀▀ ▀▀▀▀ ▀▀▀▀ "),
];

/// What can be marked on a square. Each overrules those before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    LastMove,
    Check,
    Target,
    Picked,
}

/// The signs left and right of a marked square.
const SIGNS: [[u8; 2]; 5] = [*b"  ", LAST_MARKS, *b"!!", *b"**", *b"[]"];
const GROUNDS: [Color; 5] = [Color::Green, Color::Cyan, Color::Red, Color::Green, Color::Magenta];

/// The state of the screen.
pub struct Display {
    /// For each square, the piece and mark that were last drawn where it is now.
    drawn: [(u8, Mark); SQUARES as usize],
    is_picking: bool,
    picked: Square,
}

impl Display {
    pub(super) const BLANK: Self =
        Self { drawn: [(0, Mark::None); _], is_picking: false, picked: 0 };
}

#[inline(never)]
fn draw_square(area: &Rect, piece: u8, mark: Mark, is_light: bool) {
    let ground = match mark {
        Mark::None | Mark::Target if !is_light => Color::Brown,
        _ => GROUNDS[mark as usize],
    };
    // Without colours a piece needs the opposite of its own behind it, and the squares a texture.
    let is_black = piece & BLACK != 0;
    let ink = if is_black {
        Style::new(Color::Black, Color::Black, Mono::Reverse)
    } else {
        Style::new(Color::White, Color::Black, Mono::Bright)
    };
    let texture = if ui::is_mono() { cp437!("░▒")[usize::from(is_light)] } else { b' ' };
    let style = ink.on(ground);
    if piece == 0 {
        ui::fill(area, texture, Style::PLAIN.on(ground));
    } else {
        ui::fill(area, b' ', style);
        for (row, shapes) in (area.y..).zip(SHAPES) {
            ui::put(
                area.x + 1,
                row,
                style,
                &shapes.as_chunks::<5>().0[usize::from((piece & 7) - PAWN)],
            );
        }
    }
    if mark != Mark::None {
        let inset = if piece == 0 { 2 } else { 0 };
        let [left, right] = SIGNS[mark as usize];
        ui::cell(area.x + inset, area.y + inset / 2, left, style);
        ui::cell(area.x + 5 - inset, area.y + inset / 2, right, style);
    }
}

fn palette_piece(index: u8) -> u8 {
    if index < 6 { WHITE | (KING - index) } else { BLACK | (index - 5) }
}

impl Chess {
    #[inline(never)]
    fn square_at(&self, spot: u8) -> Square {
        (spot / 8 * 16 + spot % 8) ^ if self.is_flipped { 0x07 } else { 0x70 }
    }

    fn mark_squares(&mut self, marks: &mut [Mark; 128]) {
        let mut mark = |square: Square, mark| marks[usize::from(square % 128)] = mark;
        let board = &mut self.engine.board;
        if let Some(last) = self.moves.last() {
            mark(last.from(), Mark::LastMove);
            mark(last.to(), Mark::LastMove);
        }
        if board.is_check() {
            mark(board.king(board.state.side), Mark::Check);
        }
        if self.display.is_picking {
            mark(self.display.picked, Mark::Picked);
            let first = board.generate_all();
            while let Some(mv) = board.pop_legal(first) {
                if mv.from() == self.display.picked {
                    mark(mv.to(), Mark::Target);
                }
            }
        }
    }

    fn draw_margins(&self) {
        for index in 0..PALETTE {
            let (area, piece) = (self.spot(SQUARES + index), palette_piece(index));
            let style = if piece == self.pen { Style::SELECTED } else { PLAIN };
            if self.mode == Mode::Edit {
                ui::put(area.x, area.y, style, &[b' ', letter(piece), b' ']);
            } else {
                ui::fill(&area, b' ', PLAIN);
            }
        }
        for index in 0..8 {
            let [file, rank] = square_name(self.square_at(index * 9));
            ui::cell(0, index * 3 + 1, rank, LABEL);
            ui::cell(LEFT + index * 6, 23, file, LABEL);
        }
        let status: &[u8] = match self.verdict {
            _ if self.mode != Mode::Edit && self.verdict != Verdict::InPlay => self.verdict.words(),
            _ if self.mode != Mode::Edit => {
                if self.engine.board.is_check() {
                    b"Check"
                } else {
                    b""
                }
            }
            _ if self.draft.side == WHITE => b"Home: White moves",
            _ => b"Home: Black moves",
        };
        let keys = if self.mode == Mode::Edit { "Del clears, Ins ends" } else { "" };
        ui::field(BOARD_WIDTH + 2, PANEL_TOP, 24, PANEL_BRIGHT, status);
        ui::field(BOARD_WIDTH + 2, PANEL_TOP + 1, 24, PANEL_BRIGHT, keys);
    }

    fn move_picked(&mut self, shell: &mut Shell, to: Square) -> Reply {
        let (board, from) = (&self.engine.board, self.display.picked);
        let mut text = Text::<6>::new();
        write_coordinates(Move::plain(from, to), &mut text);
        if board.kind_at(from) == PAWN
            && is_end_rank(to)
            && board.is_plausible(Move::plain(from, to))
        {
            shell.repaint();
            let choice = ui::choose("Promote to", "Queen|Rook|Bishop|Knight", 0).ok_or("")?;
            text.push(letter(QUEEN - choice));
        }
        shell.submit(self, &text)
    }
}

impl View for Chess {
    const SHORTCUTS: &'static [Shortcut] = &[
        Shortcut { key: Key::TAB, label: "Tab Flip", command: "flip" },
        Shortcut { key: Key::INSERT, label: "Ins Edit", command: "edit" },
        Shortcut { key: Key::END, label: "End Clock", command: "clock " },
    ];
    const PANEL_ROWS: u8 = 2;
    const HAS_CLOCKS: bool = true;

    fn title(&self) -> &[u8] {
        b"Chess"
    }

    fn draw(&mut self, is_blank: bool) {
        let mut marks = [Mark::None; 128];
        if self.mode != Mode::Edit {
            self.copy_to_draft();
            self.mark_squares(&mut marks);
        }
        for spot in 0..SQUARES {
            let square = self.square_at(spot);
            let look = (self.draft.at(square), marks[usize::from(square % 128)]);
            if core::mem::replace(&mut self.display.drawn[usize::from(spot)], look) != look
                || is_blank
            {
                draw_square(&self.spot(spot), look.0, look.1, shade(square) == 1);
            }
        }
        self.draw_margins();
    }

    fn spot_count(&self) -> u8 {
        if self.mode == Mode::Edit { SQUARES + PALETTE } else { SQUARES }
    }

    #[inline(never)]
    fn spot(&self, index: u8) -> Rect {
        match index.checked_sub(SQUARES) {
            Some(piece) => Rect::new(LEFT + 49, piece * 2, 3, 2),
            None => Rect::new(LEFT + index % 8 * 6, index / 8 * 3, 6, 3),
        }
    }

    fn first_spot(&self) -> u8 {
        6 * 8 + 4
    }

    fn pick(&mut self, shell: &mut Shell, spot: u8) -> Reply {
        if spot >= SQUARES {
            self.pen = palette_piece(spot - SQUARES);
            return Ok(());
        }
        let (square, was_picking) = (self.square_at(spot), self.cancel_pick());
        if self.mode == Mode::Edit {
            self.draft.set(square, if self.draft.at(square) == self.pen { 0 } else { self.pen });
        } else if self.engine.board.at(square) & self.engine.board.state.side != 0 {
            self.display.is_picking = !was_picking || square != self.display.picked;
            self.display.picked = square;
        } else if was_picking {
            return self.move_picked(shell, square);
        } else {
            return Err("choose a piece of the side to move");
        }
        Ok(())
    }

    fn cancel_pick(&mut self) -> bool {
        core::mem::take(&mut self.display.is_picking)
    }

    fn key(&mut self, shell: &mut Shell, key: Key) -> bool {
        match key {
            _ if self.mode != Mode::Edit => return false,
            Key::HOME => self.draft.side ^= COLOURS,
            Key::DELETE => self.draft.clear(),
            Key::ESCAPE => self.drop_edit(shell),
            _ => return false,
        }
        true
    }
}
