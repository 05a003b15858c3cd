//! Push-in Amoeba: rules, search and commands natively, and AMOEBA.COM in the emulator.

mod census;
mod commands;
#[path = "../shell/dialogue.rs"]
mod dialogue;
#[path = "../connect4/memory.rs"]
mod memory;
mod program;
mod rules;
mod search;

use pilota::base::Text;
use pilota_programs::games::amoeba::Amoeba;
use pilota_programs::games::amoeba::board::Board;
use pilota_programs::games::amoeba::notation::write_position;

/// The game on an empty field, with a hash table of `table_bytes`. A dialogue
/// gives it the program's own instead.
fn new_game(table_bytes: usize) -> Box<Amoeba> {
    let mut game = Box::new(Amoeba::BLANK);
    game.prepare().table.reset((table_bytes / 16).min(0x8000) as u16);
    game
}

/// What a new game answers to the lines of `input`.
fn answers(input: &str) -> Vec<String> {
    dialogue::converse(&mut *new_game(0), input)
}

fn position_text(board: &Board) -> String {
    let mut text = Text::<60>::new();
    write_position(board, &mut text);
    String::from_utf8_lossy(&text).into_owned()
}
