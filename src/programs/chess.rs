//! CHESS.COM.
//!
//! Stack: 11264 bytes.
//! Recursion: 41 levels.
//! Fast: chess::board::attacks, chess::board::captures, chess::board::generate, chess::board::moving, Board::remember, chess::engine.
//! Profile: chess.profile.
#![no_std]

use pilota::dos::Once;
use pilota_programs::games::chess::{Chess, ChessView};
use pilota_programs::games::shell::{self, Screen};

static GAME: Once<Chess> = Once::new(Chess::BLANK);
static SCREEN: Once<Screen<ChessView>> = Once::new(Screen::NEW);

pilota::entry!(run);

fn run() -> u8 {
    shell::run(GAME.take(), SCREEN.take())
}
