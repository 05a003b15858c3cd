//! The tests' Nim as a program: little but the shell, with clocks.
//!
//! Stack: 1536 bytes.
//! Recursion: 21 levels.
#![no_std]

#[path = "../nim.rs"]
mod nim;

use nim::Nim;
use pilota::base::Text;
use pilota::ui::{self, Rect};
use pilota_programs::games::shell::{self, Game, Reply, Shell, View, view};

pilota::entry!(run);

fn run() -> u8 {
    shell::run(&mut Nim::new(10))
}

impl View for Nim {
    const HAS_CLOCKS: bool = true;

    fn title(&self) -> &[u8] {
        b"Nim"
    }

    fn draw(&mut self, _is_blank: bool) {
        let mut board = Text::<16>::new();
        self.write_board(&mut board);
        board.pop();
        ui::field(2, 2, 16, view::BRIGHT, &board);
        ui::put(2, 4, view::PLAIN, " One   Two");
    }

    fn spot_count(&self) -> u8 {
        2
    }

    fn spot(&self, index: u8) -> Rect {
        Rect::new(2 + 6 * index, 4, 5, 1)
    }

    fn pick(&mut self, shell: &mut Shell, spot: u8) -> Reply {
        shell.submit(self, &[b'1' + spot])
    }
}
