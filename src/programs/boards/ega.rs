//! BOARDS.EGA: the games' painter for an EGA.
//!
//! Stack: 1024 bytes.
//! Fast: cells::update, board::count_others, Board::neighbour.
#![no_std]

use pilota_programs::games::shell::graphics::studio::{EgaSkin, serve};

pilota::entry!(run);

fn run() -> u8 {
    serve::<EgaSkin>()
}
