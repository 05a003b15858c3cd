//! CHESS.COM.
//!
//! Stack: 12288 bytes.
//! Recursion: 41 levels.
//! Fast: chess::board::attacks, chess::board::captures, chess::board::generate, chess::board::moving, Board::remember, chess::engine.
#![no_std]

use pilota::dos::Once;
use pilota_programs::games::chess::Chess;
use pilota_programs::games::shell;

pilota::entry!(run);

fn run() -> u8 {
    static GAME: Once<Chess> = Once::new(Chess::BLANK);
    shell::run(GAME.take())
}
