//! GOAT.COM: wolves and goat.
//!
//! Stack: 2048 bytes.
//! Recursion: 21 levels.
#![no_std]

use pilota::dos::Once;
use pilota_programs::games::goat::{Goat, GoatView};
use pilota_programs::games::shell::{self, Screen};

static GAME: Once<Goat> = Once::new(Goat::NEW);
static SCREEN: Once<Screen<GoatView>> = Once::new(Screen::NEW);

pilota::entry!(run);

fn run() -> u8 {
    shell::run(GAME.take(), SCREEN.take())
}
