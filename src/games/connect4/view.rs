//! Connect Four as a scene.

use super::board::cell_at;
use super::game::Connect4;
use crate::games::Reply;
use crate::games::shell::scene::{Event, Marks, Piece, Rack, Scene, Shortcut, Spot};
use crate::games::shell::{Shell, View};
use pilota::base::{Key, Text};

/// Choosing a column is a whole move, so there is nothing to remember.
pub struct Connect4View;

impl View for Connect4View {
    type Game = Connect4;
    type Board = Rack;

    const NEW: Self = Self;
    const SHORTCUTS: &'static [Shortcut] = &[
        Shortcut::new(Key::TAB, "Tab 7 x 6", "size 7 6"),
        Shortcut::new(Key::HOME, "Home 8 x 8", "size 8 8"),
        Shortcut::new(Key::INSERT, "Ins Size", "size "),
        Shortcut::new(Key::END, "End Solve", "solve 60"),
        Shortcut::new(Key::DELETE, "Del Verdict", "verdict"),
    ];

    fn describe<'a>(&self, game: &'a Connect4, scene: &mut Scene<'a, Rack>) {
        let board = &game.board;
        let (width, height, last) = (board.width(), board.height(), board.played().last().copied());
        (scene.title, scene.size) = (b"Connect Four", [width, height + 1]);
        for column in 0..width {
            scene.column_labels[usize::from(column)] =
                if column < 9 { [b'1' + column, 0] } else { [b'1', b'0' + column - 9] };
            scene.add(column, 0, Piece::NONE, Marks::LEGAL.when(board.landing(column).is_some()));
        }
        scene.end_spots();
        scene.first_spot = Spot::from((width - 1) / 2);
        let is_won = board.winner().is_some();
        for column in 0..width {
            for level in 0..height {
                let cell = cell_at(column, level);
                let marks = Marks::LAST.when(last == Some(cell))
                    | Marks::WINNING.when(is_won && board.is_in_line(cell))
                    | Marks::LEGAL.when(!is_won && board.column(cell).top == cell);
                scene.add(column, height - level, Piece::of(board.owner(cell)), marks);
            }
        }
        for (column, &verdict) in (0..width).zip(&game.verdicts.columns) {
            let piece = if game.verdicts.are_shown { verdict } else { Piece::NONE };
            scene.add(column, height + 1, piece, Marks::NONE);
        }
        scene.event = Event::Fall;
    }

    fn pick(&mut self, game: &mut Connect4, shell: &mut Shell, spot: Spot) -> Reply {
        shell.submit(game, Text::<2>::new().number(spot + 1))
    }
}
