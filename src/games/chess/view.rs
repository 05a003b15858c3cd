//! The board, or the editor's draft with its tray of pieces, as a scene.

use super::game::{Chess, Mode};
use super::rules::notation::write_coordinates;
use super::rules::*;
use super::sheet::{NONE, Verdict, result};
use crate::games::shell::scene::{Chessboard, Marks, Piece, Scene, Shortcut, Spot};
use crate::games::shell::{Shell, View};
use crate::games::{Reply, Side};
use pilota::base::{Key, List, Text};

/// The places are the squares, row by row as they are shown, and then the tray's pieces.
const SQUARES: u8 = 64;
const TRAY: u8 = 12;

/// A queen's.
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
    scene.mark(spot_of(turned(game, square)), marks);
}

fn spot_of(shown: Square) -> u8 {
    shown / 16 * 8 + shown % 16
}

#[inline(never)]
fn describe_editor(game: &Chess, scene: &mut Scene<Chessboard>) {
    for (index, place) in (0..TRAY).zip(scene.places.iter_mut().skip(SQUARES.into())) {
        let piece = tray_piece(index);
        (place.piece, place.marks) = (shown(piece), Marks::PICKED.when(piece == game.pen));
    }
    scene.spots += Spot::from(TRAY);
    let [status, keys, _] = &mut scene.notes;
    status.text.add(if game.draft.side == WHITE {
        "Home: White moves"
    } else {
        "Home: Black moves"
    });
    keys.text.add("Del clears, Ins ends");
    keys.is_strong = true;
}

#[inline(never)]
fn pick_in_editor(game: &mut Chess, spot: u8) {
    if spot >= SQUARES {
        game.pen = tray_piece(spot - SQUARES);
    } else {
        let square = square_at(game, spot);
        game.draft.set(square, if game.draft.at(square) == game.pen { 0 } else { game.pen });
    }
}

#[inline(never)]
fn press_in_editor(game: &mut Chess, shell: &mut Shell, key: Key) -> bool {
    match key {
        Key::HOME => game.draft.side ^= COLOURS,
        Key::DELETE => game.draft.clear(),
        Key::ESCAPE => game.drop_edit(shell),
        _ => return false,
    }
    true
}

impl ChessView {
    fn describe_play(&self, game: &Chess, scene: &mut Scene<Chessboard>) {
        let (sheet, tree) = (&game.sheet, &game.sheet.tree);
        let mut last = tree.mv(sheet.node);
        if last == Move::NONE {
            last = tree.mv(tree.parent(sheet.node));
        }
        mark(game, scene, last.from(), Marks::LAST.when(last != Move::NONE));
        mark(game, scene, last.to(), Marks::LAST.when(last != Move::NONE));
        let is_check = sheet.position.is_check();
        mark(game, scene, sheet.position.king(), Marks::THREATENED.when(is_check));
        if self.is_picking {
            mark(game, scene, self.picked, Marks::PICKED);
            for &target in self.targets.iter() {
                mark(game, scene, target, Marks::LEGAL);
            }
        }
        let [status, players, _] = &mut scene.notes;
        if game.has_overlay && tree.sibling(tree.next(sheet.node)) != NONE {
            game.sheet.write_choices(b' ', status.text.add("PgDn: "));
        } else if game.verdict() != Verdict::InPlay {
            status.text.add(game.verdict().text());
        } else if sheet.recorded.0.is_some() && sheet.recorded.1 == sheet.node {
            status.text.add(result(sheet.recorded.0));
        } else if is_check {
            status.text.add("Check");
        }
        players.text = game.players;
    }

    fn take_in_hand(&mut self, position: &mut Position, square: Square) {
        self.picked = square;
        self.targets.clear();
        for to in 0..0x78 {
            if position.can_go(square, to) {
                self.targets.push(to);
            }
        }
    }

    fn move_picked(&self, game: &mut Chess, shell: &mut Shell, to: Square) -> Reply {
        let (position, mv) = (&game.sheet.position, Move::plain(self.picked, to));
        let mut text = Text::<6>::new();
        write_coordinates(mv, &mut text);
        if position.move_between(self.picked, to).is_some_and(|mv| mv.promotion() != 0) {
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
        Shortcut::new(Key::HOME, "Home Study", "study"),
        Shortcut::new(Key::PAGE_DOWN, "PgDn Lines", "line"),
    ];
    const NOTES: u8 = 2;
    const HAS_CLOCKS: bool = true;

    fn describe<'a>(&self, game: &'a Chess, scene: &mut Scene<'a, Chessboard>) {
        let is_editing = game.mode == Mode::Edit;
        let setup: &Setup = if is_editing { &game.draft } else { &game.sheet.position };
        (scene.title, scene.size) = (b"Chess", [8, 8]);
        for spot in 0..SQUARES {
            scene.add(spot % 8, spot / 8, shown(setup.at(square_at(game, spot))), Marks::NONE);
        }
        for index in 0..TRAY {
            scene.add(Chessboard::TRAY, index, Piece::NONE, Marks::NONE);
        }
        (scene.spots, scene.first_spot) = (SQUARES.into(), 6 * 8 + 4);
        for line in 0..8 {
            let [file, rank] = square_name(square_at(game, line * 9));
            scene.column_labels[usize::from(line)][0] = file;
            scene.row_labels[usize::from(line)][0] = rank;
        }
        scene.notes[0].is_strong = true;
        if is_editing {
            describe_editor(game, scene);
        } else {
            self.describe_play(game, scene);
        }
    }

    /// A hint is in coordinates.
    fn mark_hint(_game: &Chess, hint: &[u8], scene: &mut Scene<Chessboard>) {
        let turn = if scene.row_labels[0][0] == b'1' { 0x07 } else { 0x70 };
        for square in hint.chunks(2).filter_map(square_named) {
            scene.mark(spot_of(square ^ turn), Marks::HINT);
        }
    }

    fn pick(&mut self, game: &mut Chess, shell: &mut Shell, spot: Spot) -> Reply {
        let spot = spot as u8;
        let (square, was_picking) = (square_at(game, spot), self.cancel_pick(game));
        if game.mode == Mode::Edit {
            pick_in_editor(game, spot);
        } else if game.sheet.position.at(square) & game.sheet.position.side != 0 {
            self.is_picking = !was_picking || square != self.picked;
            self.take_in_hand(&mut game.sheet.position, square);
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
        game.mode == Mode::Edit && press_in_editor(game, shell, key)
    }
}
