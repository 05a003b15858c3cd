//! The board, or the editor's draft with its tray of pieces, as a scene.

use super::board::*;
use super::game::{Chess, Mode, Verdict};
use super::notation::write_coordinates;
use crate::games::shell::scene::{Chessboard, Marks, Piece, Scene, Shortcut};
use crate::games::shell::{Shell, View};
use crate::games::{Reply, Side};
use pilota::base::{Key, List, Text};

/// The places are the squares, row by row as they are shown, and then the tray's pieces.
const SQUARES: u8 = 64;
const TRAY: u8 = 12;

/// A queen's 27, or the 12 ways for a pawn to promote.
const MOST_MOVES: usize = 27;

/// A move is chosen in two steps.
pub struct ChessView {
    is_picking: bool,
    picked: Square,
    /// Where the picked piece may go.
    targets: List<Square, MOST_MOVES>,
}

fn tray_piece(index: u8) -> u8 {
    if index < 6 { WHITE | (KING - index) } else { BLACK | (index - 5) }
}

#[inline(never)]
fn shown(piece: u8) -> Piece {
    match piece & COLOURS {
        0 => Piece::NONE,
        WHITE => Piece::new(Side::First, piece & 7),
        _ => Piece::new(Side::Second, piece & 7),
    }
}

/// Turns a square into the row and column where it is shown, and back.
fn turned(game: &Chess, square: Square) -> Square {
    square ^ if game.is_flipped { 0x07 } else { 0x70 }
}

#[inline(never)]
fn square_at(game: &Chess, spot: u8) -> Square {
    turned(game, spot / 8 * 16 + spot % 8)
}

#[inline(never)]
fn mark(game: &Chess, scene: &mut Scene<Chessboard>, square: Square, marks: Marks) {
    let shown = turned(game, square);
    scene.mark(shown / 16 * 8 + shown % 16, marks);
}

impl ChessView {
    fn describe_play(&self, game: &Chess, scene: &mut Scene<Chessboard>) {
        let board = &game.engine.board;
        if let Some(last) = game.moves.last() {
            mark(game, scene, last.from(), Marks::LAST);
            mark(game, scene, last.to(), Marks::LAST);
        }
        let is_check = board.is_check();
        mark(game, scene, board.king(board.state.side), Marks::THREATENED.when(is_check));
        if self.is_picking {
            mark(game, scene, self.picked, Marks::PICKED);
            for &target in self.targets.iter() {
                mark(game, scene, target, Marks::LEGAL);
            }
        }
        let is_mere_check = is_check && game.verdict == Verdict::InPlay;
        let status: &[u8] = if is_mere_check { b"Check" } else { game.verdict.text() };
        scene.notes[0].text.add(status);
    }

    fn take_in_hand(&mut self, board: &mut Board, square: Square) {
        self.picked = square;
        self.targets.clear();
        let first = board.generate_all();
        while let Some(mv) = board.pop_legal(first) {
            if mv.from() == square {
                self.targets.push(mv.to());
            }
        }
    }

    fn move_picked(&self, game: &mut Chess, shell: &mut Shell, to: Square) -> Reply {
        let (board, mv) = (&game.engine.board, Move::plain(self.picked, to));
        let mut text = Text::<6>::new();
        write_coordinates(mv, &mut text);
        if board.kind_at(self.picked) == PAWN && is_end_rank(to) && board.is_plausible(mv) {
            let choice = shell.choose(b"Promote to", b"Queen|Rook|Bishop|Knight").ok_or("")?;
            text.push(letter(QUEEN - choice));
        }
        shell.submit(game, &text)
    }
}

impl View for ChessView {
    type Game = Chess;
    type Board = Chessboard;

    const NEW: Self = Self { is_picking: false, picked: 0, targets: List::new(0) };
    const SHORTCUTS: &'static [Shortcut] = &[
        Shortcut::new(Key::TAB, "Tab Flip", "flip"),
        Shortcut::new(Key::INSERT, "Ins Edit", "edit"),
        Shortcut::new(Key::END, "End Clock", "clock "),
    ];
    const NOTES: u8 = 2;
    const HAS_CLOCKS: bool = true;

    fn describe<'a>(&self, game: &'a Chess, scene: &mut Scene<'a, Chessboard>) {
        let is_editing = game.mode == Mode::Edit;
        let mut present = Setup::BLANK;
        game.engine.board.store(&mut present);
        let setup = if is_editing { &game.draft } else { &present };
        (scene.title, scene.size) = (b"Chess", [8, 8]);
        for spot in 0..SQUARES {
            scene.add(spot % 8, spot / 8, shown(setup.at(square_at(game, spot))), Marks::NONE);
        }
        for index in 0..TRAY {
            let piece = if is_editing { tray_piece(index) } else { 0 };
            let marks = Marks::PICKED.when(is_editing && piece == game.pen);
            scene.add(Chessboard::TRAY, index, shown(piece), marks);
        }
        (scene.spots, scene.first_spot) =
            (if is_editing { SQUARES + TRAY } else { SQUARES }, 6 * 8 + 4);
        for line in 0..8 {
            let [file, rank] = square_name(square_at(game, line * 9));
            scene.column_labels[usize::from(line)][0] = file;
            scene.row_labels[usize::from(line)][0] = rank;
        }
        let [status, keys, _] = &mut scene.notes;
        (status.is_strong, keys.is_strong) = (true, true);
        if is_editing {
            status.text.add(if setup.side == WHITE {
                "Home: White moves"
            } else {
                "Home: Black moves"
            });
            keys.text.add("Del clears, Ins ends");
        } else {
            self.describe_play(game, scene);
        }
    }

    fn pick(&mut self, game: &mut Chess, shell: &mut Shell, spot: u8) -> Reply {
        if spot >= SQUARES {
            game.pen = tray_piece(spot - SQUARES);
            return Ok(());
        }
        let (square, was_picking) = (square_at(game, spot), self.cancel_pick(game));
        if game.mode == Mode::Edit {
            game.draft.set(square, if game.draft.at(square) == game.pen { 0 } else { game.pen });
        } else if game.engine.board.at(square) & game.engine.board.state.side != 0 {
            self.is_picking = !was_picking || square != self.picked;
            self.take_in_hand(&mut game.engine.board, square);
        } else if was_picking {
            return self.move_picked(game, shell, square);
        } else {
            return Err("choose a piece of the side to move");
        }
        Ok(())
    }

    fn cancel_pick(&mut self, _game: &mut Chess) -> bool {
        core::mem::take(&mut self.is_picking)
    }

    fn key(&mut self, game: &mut Chess, shell: &mut Shell, key: Key) -> bool {
        match key {
            _ if game.mode != Mode::Edit => return false,
            Key::HOME => game.draft.side ^= COLOURS,
            Key::DELETE => game.draft.clear(),
            Key::ESCAPE => game.drop_edit(shell),
            _ => return false,
        }
        true
    }
}
