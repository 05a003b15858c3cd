//! Wolves and goat.

mod commands;
#[path = "../shell/dialogue.rs"]
mod dialogue;
mod on_dos;
mod perfect;
mod pobeditel;
mod rules;

use pilota::base::FarMemory;
use pilota::dos::FarBlock;
use pilota_programs::games::goat::Goat;
use pilota_programs::games::goat::board::SQUARES;
use pilota_programs::games::goat::position::{GOAT, Position, WOLVES};
use pilota_programs::games::goat::table::Table;
use std::sync::LazyLock;

static FILE: LazyLock<Vec<u8>> =
    LazyLock::new(|| std::fs::read(pilota_tests::disk_folder().join("GOAT.TBL")).unwrap());

fn exact_table() -> Table {
    table_of(&FILE).unwrap()
}

fn table_of(bytes: &[u8]) -> Result<Table, &'static str> {
    let mut memory = FarBlock::allocate(bytes.len() as u16 / 16 + 1).unwrap();
    memory.write(0, 0, bytes);
    Table::new(memory, bytes.len() as u16)
}

fn game() -> Goat {
    Goat::with_table(exact_table())
}

/// The answers of a new game to lines parted by `;`.
fn answers(lines: &str) -> Vec<String> {
    dialogue::converse(&mut game(), lines.replace(';', "\n"))
}

/// Five pieces anywhere, with the goat below rank 9.
fn random_position(rng: &mut fastrand::Rng) -> Position {
    let goat = SQUARES[rng.usize(..36)];
    let mut others: Vec<u8> = SQUARES.into_iter().filter(|&square| square != goat).collect();
    rng.shuffle(&mut others);
    let turn = if rng.bool() { GOAT } else { WOLVES };
    Position {
        wolves: others[..4].try_into().unwrap(),
        turn,
        ..Position::opening(goat, rng.bool())
    }
}
