//! Any rules file's board as a scene.

use super::Zrf;
use super::picks::Picks;
use super::ruleset::{BOTH, FIRST, SECOND, TYPE, seat};
use crate::games::Reply;
use crate::games::shell::scene::{Colour, Grid, Marks, Piece, Scene, mentions};
use crate::games::shell::{Shell, View};

/// The places are the squares that the rules file gives a position, in their order.
pub struct ZrfView {
    picks: Picks,
}

/// The players' names may say what colour they are. If not, a side is white or red, whichever is
/// free.
fn colour(game: &Zrf, owner: u8) -> Colour {
    let named = |owner| Colour::find(&game.engine.rules.names.players[seat(owner)]);
    match (named(owner), named(owner ^ BOTH)) {
        (Some(own), _) => own,
        (None, other) if owner == FIRST && other != Some(Colour::White) => Colour::White,
        (None, Some(Colour::Red)) => Colour::Black,
        (None, _) => Colour::Red,
    }
}

fn describe_grid(game: &Zrf, scene: &mut Scene<Grid>) {
    let rules = &game.engine.rules;
    (scene.size, scene.board.has_labels) = (rules.layout.size, rules.layout.has_labels);
    for (axis, labels) in [&mut scene.column_labels, &mut scene.row_labels].into_iter().enumerate()
    {
        for (rank, label) in (1..rules.layout.size[axis] + 1).zip(labels) {
            *label = match *rules.layout.label(axis, rank) {
                [first, second] => [first, second],
                [only] => [only, 0],
                _ => [0; 2],
            };
        }
    }
    scene.board.figures[..31].copy_from_slice(&rules.names.figures[1..]);
    scene.is_row_first = rules.layout.is_row_first;
    for owner in [FIRST, SECOND] {
        let (side, colour) = (game.side_of(owner), colour(game, owner));
        if owner == FIRST || colour == Colour::White {
            scene.board.light_side = side;
        }
        scene.board.colours[side.index()] = colour;
        for (kind, letter) in (0..rules.pieces).zip(&mut scene.board.letters[side.index()]) {
            *letter = game.letter(owner | (kind + 1));
        }
        game.write_reserve(owner, &mut scene.notes[seat(owner)].text);
    }
}

impl ZrfView {
    /// The marks of each square.
    fn mark_squares(&self, game: &Zrf, marks: &mut [Marks; 256]) {
        let engine = &game.engine;
        marks[usize::from(engine.state.last_from)] = Marks::LAST;
        marks[usize::from(engine.state.last_to)] = Marks::LAST;
        if engine.verdict == 0 {
            for at in engine.parts() {
                marks[usize::from(self.picks.next_pick(engine, at))] = Marks::LEGAL;
            }
            marks[usize::from(self.picks.from)] = Marks::PICKED;
        } else if engine.verdict != BOTH {
            for square in 1..engine.rules.squares + 1 {
                if engine.is_winning_square(square) {
                    marks[usize::from(square)] = Marks::WINNING;
                }
            }
        }
    }
}

impl View for ZrfView {
    type Game = Zrf;
    type Board = Grid;

    const NEW: Self = Self { picks: Picks::EMPTY };
    const NOTES: u8 = 2;

    fn describe<'a>(&self, game: &'a Zrf, scene: &mut Scene<'a, Grid>) {
        let (engine, rules) = (&game.engine, &game.engine.rules);
        scene.title = &rules.names.title;
        describe_grid(game, scene);
        let mut marks = [Marks::NONE; _];
        self.mark_squares(game, &mut marks);
        let first = engine.parts().next().map_or(0, |at| self.picks.next_pick(engine, at));
        for square in 1..rules.squares + 1 {
            let (index, spot) = (usize::from(square), scene.places.len());
            let [column, row] = rules.layout.places[index];
            if column == 0 {
                continue;
            }
            let piece = match engine.cells[index] {
                0 => Piece::NONE,
                cell => Piece::new(game.side_of(cell & BOTH), (cell & TYPE) - 1),
            };
            scene.add(column - 1, row - 1, piece, marks[index]);
            scene.board.sites[spot] = rules.layout.sites[index];
            if !scene.board.has_labels {
                scene.board.names[spot].add(rules.names.square(square));
            }
            if square == first {
                scene.first_spot = spot as u8;
            }
        }
        scene.end_spots();
    }

    fn mark_hint(hint: &[u8], scene: &mut Scene<Grid>) {
        if scene.board.has_labels {
            return scene.mark_named(hint, Marks::HINT);
        }
        for spot in 0..scene.spots {
            scene.mark(
                spot,
                Marks::HINT.when(mentions(hint, &scene.board.names[usize::from(spot)])),
            );
        }
    }

    fn pick(&mut self, game: &mut Zrf, shell: &mut Shell, spot: u8) -> Reply {
        let rules = &game.engine.rules;
        let mut shown = (1..rules.squares + 1)
            .filter(|&square| rules.layout.places[usize::from(square)][0] != 0);
        let square = shown.nth(spot.into()).unwrap_or(0);
        self.picks.pick(game, shell, square)
    }

    fn cancel_pick(&mut self, game: &mut Zrf) -> bool {
        self.picks.cancel(&mut game.engine)
    }
}
