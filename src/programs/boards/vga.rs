//! BOARDS.VGA: the games' painter for a VGA.
//!
//! Stack: 1024 bytes.
//! Fast: cells::update, board::count_others, Board::neighbour.
#![no_std]

use pilota_programs::games::shell::graphics::studio::{VgaSkin, serve};

pilota::entry!(run);

fn run() -> u8 {
    serve::<VgaSkin>()
}
