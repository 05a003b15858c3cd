//! ZRF.COM: plays games that are defined in rules files.
//!
//! Fast: Engine>::run, Engine>::act, Engine::make, Engine::unplay, Engine::swap, zrf::lines, search::pick, Reader::next, Scanner::, Reader::is_plain, Reader::enter, Reader::push, Reader::pop, Reader::argument, Store::, Layout::arrange.
//! Stack: 7552 bytes.
//! Recursion: 72 levels.
//! Profile: zrf.profile.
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
