//! BOARDS.HGC: the games' painter for a Hercules card.
//!
//! Stack: 1024 bytes.
//! Fast: cells::update, board::count_others, Board::neighbour, easel::lay_coats.
#![no_std]

use pilota_programs::games::shell::graphics::studio::{HerculesSkin, serve};

pilota::entry!(run);

fn run() -> u8 {
    serve::<HerculesSkin>()
}
