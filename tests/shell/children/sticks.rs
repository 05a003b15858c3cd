//! The tests' Nim as a program: little but the shell, with clocks.
//!
//! Stack: 1536 bytes.
//! Recursion: 21 levels.
#![no_std]

#[path = "../nim.rs"]
mod nim;

use nim::Nim;
use pilota::base::Text;
use pilota::dos::Once;
use pilota_programs::games::Reply;
use pilota_programs::games::shell::scene::{Grid, Marks, Piece, Scene, Spot};
use pilota_programs::games::shell::{self, Game, Screen, Shell, View};

static SCREEN: Once<Screen<NimView>> = Once::new(Screen::NEW);

pilota::entry!(run);

fn run() -> u8 {
    shell::run(&mut Nim::new(10), SCREEN.take())
}

struct NimView;

impl View for NimView {
    type Game = Nim;
    type Board = Grid;

    const NEW: Self = Self;
    const NOTES: u8 = 1;
    const HAS_CLOCKS: bool = true;

    fn describe<'a>(&self, game: &'a Nim, scene: &mut Scene<'a, Grid>) {
        (scene.title, scene.size) = (b"Nim", [2, 1]);
        for (column, name) in (0..).zip([*b"One", *b"Two"]) {
            scene.add(column, 0, Piece::NONE, Marks::NONE);
            scene.board.names[usize::from(column)] = name;
        }
        scene.end_spots();
        let mut board = Text::<16>::new();
        game.write_board(&mut board);
        scene.notes[0].text.add(board.trim_ascii_end());
    }

    fn pick(&mut self, game: &mut Nim, shell: &mut Shell, spot: Spot) -> Reply {
        shell.submit(game, &[b'1' + spot as u8])
    }
}
