//! Wolves and goat as a scene.

use super::board::{self, DEN, Square};
use super::game::Goat;
use super::position::{GOAT, Position, WOLVES};
use crate::games::shell::scene::{Marks, Pasture, Piece, Scene, Shortcut, Spot};
use crate::games::shell::{Shell, View};
use crate::games::{Outcome, Reply};
use pilota::base::{Key, Text};

const SIZE: u8 = 9;

/// A wolf's move is chosen in two steps.
pub struct GoatView {
    /// The wolf that was picked up, or zero.
    picked: Square,
}

/// Spots run along the ranks from 11.
const fn square_of(spot: u8) -> Square {
    11 + spot + spot / SIZE
}

/// Square 0, which stands for none, gets a number that no spot has.
#[inline(never)]
pub(super) const fn spot_of(square: Square) -> u8 {
    (square - square / 10).wrapping_sub(10)
}

#[inline(never)]
pub(super) fn describe_empty_board(scene: &mut Scene<Pasture>) {
    scene.label_square(SIZE, b'1', b'1');
    scene.is_row_first = true;
    for line in 0..SIZE {
        for column in 0..SIZE {
            scene.add(column, SIZE - 1 - line, Piece::NONE, Marks::NONE);
        }
    }
    scene.end_spots();
}

/// Two lines on what the wolves can hope for from this start.
fn aim(game: &Goat) -> [&'static [u8]; 2] {
    let Position { wolves, goat, turn, may_pass, .. } = game.start;
    match game.puzzle_start() {
        Some(_) => [
            b"A puzzle: from here Pobeditel can be beaten.",
            b"Only a risk will do it. Best play just draws.",
        ],
        None if wolves != DEN || turn != GOAT || goat != game.home => [b""; 2],
        None if may_pass && goat <= 55 => {
            [b"The wolves cannot win against best play.", b"For them, holding the draw is success."]
        }
        None => [
            b"In this game the goat can force a win.",
            b"The wolves need the pass, and a goat below rank 6.",
        ],
    }
}

impl View for GoatView {
    type Game = Goat;
    type Board = Pasture;

    const NEW: Self = Self { picked: 0 };
    const SHORTCUTS: &'static [Shortcut] = &[
        Shortcut::new(Key::TAB, "Tab Pass", "pass"),
        Shortcut::new(Key::HOME, "Home Start", "start "),
        Shortcut::new(Key::END, "End Rule", "rule"),
        Shortcut::new(Key::INSERT, "Ins Puzzle", "puzzle "),
        Shortcut::new(Key::DELETE, "Del Solve", "solve"),
    ];
    const NOTES: u8 = 1;

    fn describe<'a>(&self, game: &'a Goat, scene: &mut Scene<'a, Pasture>) {
        let position = &game.position;
        describe_empty_board(scene);
        scene.title = b"Wolves and goat";
        scene.first_spot = Spot::from(spot_of(position.goat));
        let mut stand = |square: Square, side, is_decisive: bool| {
            let place = &mut scene.places[usize::from(spot_of(square))];
            place.piece = Piece::new(side, 0);
            place.marks =
                Marks::WINNING.when(is_decisive && game.outcome == Some(Outcome::Win(side)));
        };
        for &wolf in &position.wolves {
            stand(wolf, WOLVES, board::STEPS.contains(&(wolf.wrapping_sub(position.goat) as i8)));
        }
        stand(position.goat, GOAT, true);
        scene.mark(spot_of(game.last_move.to), Marks::LAST);
        scene.mark(spot_of(self.picked), Marks::PICKED);
        for legal in position.moves().iter().filter(|_| game.outcome.is_none()) {
            if self.picked == 0 || self.picked == legal.from {
                scene.mark(spot_of(legal.to), Marks::LEGAL);
            }
        }
        let rule = if game.start.may_pass { "Wolves may pass" } else { "Wolves must move" };
        scene.notes[0].text.add(rule);
        scene.board.captions = aim(game);
    }

    fn pick(&mut self, game: &mut Goat, shell: &mut Shell, spot: Spot) -> Reply {
        let spot = spot as u8;
        let (square, position) = (square_of(spot), &game.position);
        if position.turn == WOLVES && position.has_wolf(square) {
            self.picked = square;
            return Ok(());
        }
        if square == position.goat && position.turn == GOAT {
            return Ok(());
        }
        let chosen = position.find_move(core::mem::take(&mut self.picked), square)?;
        let mut typed = Text::<5>::new();
        position.write_move(chosen, &mut typed);
        shell.submit(game, &typed)
    }

    fn cancel_pick(&mut self, _game: &mut Goat) -> bool {
        core::mem::take(&mut self.picked) != 0
    }
}
