//! Connect Four: rules, players and commands natively, and CONNECT4.COM in the emulator.

mod classic;
mod commands;
#[path = "../shell/dialogue.rs"]
mod dialogue;
mod judge;
mod memory;
mod perfect;
mod program;
mod reference;
mod rules;
mod strong;
mod walk;

use pilota_programs::games::connect4::Connect4;

/// The game on an empty 8 x 8 board, with a hash table of `table_bytes`. A dialogue
/// gives it the program's own instead.
fn new_game(table_bytes: usize) -> Box<Connect4> {
    let mut game = Box::new(Connect4::BLANK);
    game.prepare().table.reset((table_bytes / 16).min(0x8000) as u16);
    game
}

/// What a new game answers to the lines of `input`.
fn answers(input: &str) -> Vec<String> {
    dialogue::converse(&mut *new_game(0), input)
}

/// The columns played in some games on 7 x 6, after `moves` that leave no win in one.
fn middle_games(count: usize, moves: usize) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(7);
    let grids = std::iter::repeat_with(|| reference::Grid::random(7, 6, 42 - moves, &mut rng));
    let columns = |grid: reference::Grid| grid.played.iter().map(|x| (x + 1).to_string()).collect();
    let is_open = |grid: &reference::Grid| !grid.moves().into_iter().any(|x| grid.wins(x));
    grids.filter(is_open).map(columns).take(count).collect()
}
