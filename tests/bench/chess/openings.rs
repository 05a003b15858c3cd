//! Has Stockfish check the book's moves, and prints `openings.txt` with its verdicts as signs.

use crate::book;
use crate::stockfish::Stockfish;
use book::rules::{Position, book_format};
use pilota::base::Text;
use std::collections::HashMap;

const SEARCH: &str = "depth 11";
/// The centipawns that a move must lose to be played rarely, and never.
const DUBIOUS: i32 = 40;
const BAD: i32 = 70;

pub fn print_checked() {
    let (mut stockfish, mut scores) = (Stockfish::start(&[("Hash", "64")]), HashMap::new());
    let mut score = |position: &Position| {
        *scores.entry(book_format::key(position)).or_insert_with(|| {
            let mut fen = Text::<100>::new();
            position.write(&mut fen);
            let fen = String::from_utf8_lossy(&fen).into_owned();
            stockfish.search(&fen.parse().expect("a FEN"), SEARCH).score
        })
    };
    let mut lines: Vec<String> = book::OPENINGS.lines().map(String::from).collect();
    // From the end, so that Stockfish's table knows what follows and each word keeps its place.
    for ply in book::plies().iter().rev() {
        let sign = match score(&ply.after) + score(&ply.before) {
            BAD.. => "?",
            DUBIOUS.. => "?!",
            _ => "",
        };
        let line = book::OPENINGS.lines().nth(ply.line).expect("its line");
        let start = ply.word.as_ptr().addr() - line.as_ptr().addr();
        let end = start + ply.word.trim_end_matches(['?', '!']).len();
        lines[ply.line].replace_range(end..start + ply.word.len(), sign);
    }
    lines.iter().for_each(|line| println!("{line}"));
}
