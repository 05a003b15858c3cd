//! GOAT.COM: wolves and goat.
//!
//! Stack: 2048 bytes.
//! Recursion: 21 levels.
#![no_std]

use pilota::dos::Once;
use pilota_programs::games::goat::Goat;
use pilota_programs::games::shell;

pilota::entry!(run);

fn run() -> u8 {
    static GAME: Once<Goat> = Once::new(Goat::NEW);
    shell::run(GAME.take())
}
