//! Any rules file's board as a scene.

use super::Zrf;
use super::engine::DRAW;
use super::papers::Site;
use super::picks::Picks;
use super::pictures::Shown;
use super::ruleset::{SQUARES, slot};
use crate::games::shell::scene::{Grid, Look, Marks, Piece, Scene, Spot, mentions};
use crate::games::shell::{Rules, Shell, View};
use crate::games::{Reply, Side};
use pilota::base::Text;

/// The places are the squares that the rules file gives a position, in their order.
pub struct ZrfView {
    picks: Picks,
    shown: Shown,
}

#[inline(never)]
fn describe_grid(game: &Zrf, scene: &mut Scene<Grid>) {
    let (rules, grid) = (&game.engine.rules, &mut scene.board);
    (scene.size, grid.has_labels, scene.is_row_first) =
        (rules.size, rules.labelling != 0, rules.labelling == 2);
    for (axis, labels) in [&mut scene.column_labels, &mut scene.row_labels].into_iter().enumerate()
    {
        for (line, label) in (1..=rules.size[axis]).zip(labels) {
            label.iter_mut().zip(rules.label(axis, line)).for_each(|(own, letter)| *own = *letter);
        }
    }
    rules.describe_looks(&mut grid.looks);
    (grid.last_look, grid.is_pictured) = (rules.last_cell(), game.album.block.is_some());
    for cell in (1..=grid.last_look).filter(|&cell| grid.is_pictured && game.album.has_sprite(cell))
    {
        grid.looks[usize::from(cell)].traits |= Look::PICTURED;
    }
    for (note, side) in scene.notes.iter_mut().zip([Side::First, Side::Second]) {
        // Two players have their notes in the order of the file.
        let player = if rules.players == 2 {
            side as u8
        } else {
            rules.seats[usize::from(game.seat_of(side))]
        };
        if rules.players == 2 || game.seat_of(side) < game.seats() {
            game.write_reserve(player, &mut note.text);
        }
    }
}

impl ZrfView {
    /// The marks of each square.
    #[inline(never)]
    fn mark_squares(&self, game: &Zrf, marks: &mut [Marks; SQUARES]) {
        let engine = &game.engine;
        marks[slot(engine.state.last_from)] = Marks::LAST;
        marks[slot(engine.state.last_to)] = Marks::LAST;
        if engine.verdict == 0 {
            // Where nearly every square of a large board will do, marks would only hide the pieces.
            let is_open =
                engine.rules.squares > 144 && engine.part_count() > engine.rules.squares / 2;
            for at in engine.parts().filter(|&at| !is_open || engine.header(at).from != 0) {
                marks[slot(self.picks.next_pick(engine, at))] = Marks::LEGAL;
            }
            marks[slot(self.picks.from)] = Marks::PICKED;
        } else if engine.verdict < DRAW {
            for square in
                (1..=engine.rules.squares).filter(|&square| engine.is_winning_square(square))
            {
                marks[slot(square)] = Marks::WINNING;
            }
        }
    }
}

impl View for ZrfView {
    type Game = Zrf;
    type Board = Grid;

    const NEW: Self = Self { picks: Picks::EMPTY, shown: Shown::NONE };
    const NOTES: u8 = 2;

    #[inline(never)]
    fn describe<'a>(&self, game: &'a Zrf, scene: &mut Scene<'a, Grid>) {
        let (engine, rules) = (&game.engine, &game.engine.rules);
        scene.title = &rules.title;
        describe_grid(game, scene);
        let mut marks = [Marks::NONE; _];
        self.mark_squares(game, &mut marks);
        // On a large board with a free choice, the cursor starts in the middle.
        let start = if rules.squares > 144 && engine.state.plies == 0 {
            engine.part_count() / 2
        } else {
            0
        };
        let first =
            engine.parts().nth(start.into()).map_or(0, |at| self.picks.next_pick(engine, at));
        for square in 1..=rules.squares {
            let ([column, row], spot) = (rules.place(square), scene.places.len());
            if column == 0 {
                continue;
            }
            scene.add(
                column - 1,
                row - 1,
                Piece::numbered(engine.cells[slot(square)]),
                marks[slot(square)],
            );
            scene.board.sites[spot] = rules.site(square, Site::CENTRE).to_le_bytes();
            if !scene.board.has_labels {
                let mut name = Text::<3>::new();
                rules.write_square(square, &mut name);
                // The start of a long name would be the same on many squares.
                if name.overflowed() {
                    name.clear();
                }
                scene.board.names[spot].copy_from_slice(name.pad_to(3));
            }
            if square == first {
                scene.first_spot = spot as Spot;
            }
        }
        scene.end_spots();
    }

    fn illustrate(&mut self, game: &Zrf, scene: &Scene<Grid>, is_blank: bool) {
        if scene.board.is_pictured {
            self.shown.draw_pictures(&game.album, &game.engine.rules, &scene.places, is_blank);
        }
    }

    fn mark_hint(game: &Zrf, hint: &[u8], scene: &mut Scene<Grid>) {
        let (rules, mut name) = (&game.engine.rules, Text::<80>::new());
        for (spot, square) in (0..scene.spots).zip(rules.drawn_squares()) {
            rules.write_square(square, name.clear());
            scene.mark(spot, Marks::HINT.when(mentions(hint, &name)));
        }
    }

    fn pick(&mut self, game: &mut Zrf, shell: &mut Shell, spot: Spot) -> Reply {
        game.engine.sift();
        let square = game.engine.rules.drawn_squares().nth(spot.into()).unwrap_or(0);
        self.picks.pick(game, shell, square)
    }

    fn cancel_pick(&mut self, game: &mut Zrf) -> bool {
        self.picks.cancel(&mut game.engine)
    }
}
