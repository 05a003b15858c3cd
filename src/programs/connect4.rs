//! CONNECT4.COM: Connect Four on any board from 4 x 4 to 12 x 12. CONNECT4.OVL plays 7 x 6 perfectly.
//!
//! Stack: 16384 bytes.
//! Recursion: 150 levels.
//! Shallow: 42 levels in connect4::standard.
//! Overlay: ::take_tables, ::check_book, ::solve_standard, ::choose_perfectly, ::give_verdicts.
//! Profile: connect4.profile.
#![no_std]

use pilota::dos::Once;
use pilota_programs::games::connect4::{Connect4, Connect4View};
use pilota_programs::games::shell::{self, Screen};

static GAME: Once<Connect4> = Once::new(Connect4::BLANK);
static SCREEN: Once<Screen<Connect4View>> = Once::new(Screen::NEW);

pilota::entry!(run);

fn run() -> u8 {
    shell::run(GAME.take().prepare(), SCREEN.take())
}
