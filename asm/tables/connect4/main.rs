//! Computes `src/disk/CONNECT4.BK`: `cargo run --release -p pilota-connect4-book`.
//!
//! It can be stopped at any time, and goes on from its journal, `target/connect4-book.txt`.
//! Delete that after a change to the solver, so that the moves are chosen anew.

mod chooser;
mod encode;
mod growth;
mod journal;
mod line;
mod table;

use chooser::Chooser;
use growth::Growth;
use journal::Journal;
use line::Line;
use pilota_programs::games::connect4::standard::book_format::{FIRST_RESULTS, NAME};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    fs::create_dir_all(root.join("target"))?;
    let journal = Journal::open(&root.join("target/connect4-book.txt"))?;
    let (mut growth, empty) = (Growth { chooser: Chooser::new(), journal }, Line::new(Vec::new()));
    let openings = empty.moves().into_iter().map(|column| empty.with(column)).collect();
    let red = growth.tree(vec![empty], FIRST_RESULTS[0])?;
    let yellow = growth.tree(openings, FIRST_RESULTS[1])?;
    let bytes = encode::file(&red, &yellow);
    println!(
        "{} entries for red and {} for yellow: {} bytes",
        red.len(),
        yellow.len(),
        bytes.len()
    );
    if bytes.len() >= u16::MAX.into() {
        return Err(io::Error::other("the format holds less than 64 KB"));
    }
    fs::write(root.join("src/disk").join(NAME), bytes)
}
