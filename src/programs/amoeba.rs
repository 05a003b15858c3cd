//! AMOEBA.COM: push-in four in a row.
//!
//! Stack: 10240 bytes.
//! Recursion: 50 levels.
//! Fast: games::amoeba::board, games::amoeba::search, games::discs::draw.
#![no_std]

use pilota::dos::Once;
use pilota_programs::games::amoeba::Amoeba;
use pilota_programs::games::shell;

static GAME: Once<Amoeba> = Once::new(Amoeba::BLANK);

pilota::entry!(run);

fn run() -> u8 {
    shell::run(GAME.take().prepare())
}
