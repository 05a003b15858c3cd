//! AMOEBA.COM: push-in four in a row.
//!
//! Stack: 10240 bytes.
//! Recursion: 50 levels.
//! Profile: amoeba.profile.
#![no_std]

use pilota::dos::Once;
use pilota_programs::games::amoeba::{Amoeba, AmoebaView};
use pilota_programs::games::shell::{self, Screen};

static GAME: Once<Amoeba> = Once::new(Amoeba::BLANK);
static SCREEN: Once<Screen<AmoebaView>> = Once::new(Screen::NEW);

pilota::entry!(run);

fn run() -> u8 {
    shell::run(GAME.take().prepare(), SCREEN.take())
}
