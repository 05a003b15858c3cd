//! ZRF.COM, which plays games that are defined in rules files, and its overlay ZRF.OVL.
//!
//! Stack: 4608 bytes.
//! Profile: zrf.profile.
//! Overlay: ::compile_file, ::show_faults, ::show_warnings, report::report.
//! Overlay: ::solve_puzzle, ::draw_turn, ::obey_learning, ::follow_learner, ::load_pictures, ::draw_pictures.
#![no_std]

use pilota::dos::{Once, console};
use pilota_programs::games::shell::{self, Screen};
use pilota_programs::games::zrf::{Zrf, ZrfView};

static GAME: Once<Zrf> = Once::new(Zrf::EMPTY);
static SCREEN: Once<Screen<ZrfView>> = Once::new(Screen::NEW);

pilota::entry!(run);

fn run() -> u8 {
    let game = GAME.take();
    let code = shell::run(game, SCREEN.take());
    // Only now is the user's screen back.
    game.report(&mut |line| console::println(line));
    code
}
