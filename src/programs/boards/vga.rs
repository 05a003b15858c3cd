//! BOARDS.VGA: the games' painter for a VGA.
//!
//! Stack: 1024 bytes.
//! Fast: studio::cells::update.
#![no_std]

use pilota_programs::games::shell::graphics::studio::{VgaSkin, serve};

pilota::entry!(run);

fn run() -> u8 {
    serve::<VgaSkin>()
}
