//! Amoeba as a scene.

use super::board::{Cell, Entry, FAR_END, SIZE, cell_at};
use super::game::Amoeba;
use super::notation::{name, square};
use super::tracks::LANE_CELLS;
use crate::games::shell::scene::{Event, Field, Marks, Piece, Scene, Spot};
use crate::games::shell::{Rules, Shell, View};
use crate::games::{Outcome, Reply};

const ENTRIES: u8 = 4 * SIZE;

/// Choosing an entry is a whole move, so there is nothing to remember.
pub struct AmoebaView;

fn entry_at(spot: u8) -> Entry {
    spot + spot / SIZE
}

/// The cells are the places after the entries, along the rows from the bottom.
#[inline(never)]
fn place_of(cell: Cell) -> u8 {
    ENTRIES + cell - cell / 8
}

impl View for AmoebaView {
    type Game = Amoeba;
    type Board = Field;

    const NEW: Self = Self;

    fn describe<'a>(&self, game: &'a Amoeba, scene: &mut Scene<'a, Field>) {
        let board = &game.engine.board;
        scene.title = b"Push-in Amoeba";
        scene.label_square(SIZE + 2, b'a', b'1');
        for entry in (0..ENTRIES).map(entry_at) {
            let (file, rank) = square(entry);
            scene.add(file, SIZE + 1 - rank, Piece::NONE, Marks::LEGAL.when(board.is_open(entry)));
        }
        scene.end_spots();
        scene.first_spot = Spot::from(SIZE + 3);
        for row in 0..SIZE {
            for column in 0..SIZE {
                let piece = Piece::of(board.owner(cell_at(column, row)));
                scene.add(column + 1, SIZE - row, piece, Marks::NONE);
            }
        }
        if let Some(Outcome::Win(winner)) = game.outcome() {
            board.mark_lines(winner, |cell| scene.mark(place_of(cell), Marks::WINNING));
        }
        if let Some((entry, length)) = game.last_push {
            let nearest = if entry < FAR_END { 0 } else { SIZE - 1 };
            scene.mark(
                place_of(LANE_CELLS[usize::from(entry % FAR_END * 8 + nearest)]),
                Marks::LAST,
            );
            let spot = entry - entry / 8;
            scene.mark(spot, Marks::LAST);
            scene.event = Event::Push { entry: spot, length };
        }
    }

    fn pick(&mut self, game: &mut Amoeba, shell: &mut Shell, spot: Spot) -> Reply {
        let spot = spot as u8;
        shell.submit(game, &name(entry_at(spot)))
    }
}
