//! MELOLE.COM: the matchbox learner.
//!
//! Stack: 1536 bytes.
//! Recursion: 21 levels.
#![no_std]

use pilota::dos::Once;
use pilota_programs::games::melole::{Melole, MeloleView};
use pilota_programs::games::shell::{self, Screen};

static GAME: Once<Melole> = Once::new(Melole::NEW);
static SCREEN: Once<Screen<MeloleView>> = Once::new(Screen::NEW);

pilota::entry!(run);

fn run() -> u8 {
    shell::run(GAME.take().prepare(), SCREEN.take())
}
