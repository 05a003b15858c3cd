//! MELOLE.COM: the matchbox learner.
//!
//! Stack: 1536 bytes.
//! Recursion: 21 levels.
#![no_std]

use pilota::dos::Once;
use pilota_programs::games::melole::Melole;
use pilota_programs::games::shell;

pilota::entry!(run);

fn run() -> u8 {
    static GAME: Once<Melole> = Once::new(Melole::NEW);
    shell::run(GAME.take().prepare())
}
