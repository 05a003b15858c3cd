//! BOARDS.EGA: the games' painter for an EGA.
//!
//! Stack: 1024 bytes.
//! Fast: studio::cells::update.
#![no_std]

use pilota_programs::games::shell::graphics::studio::{EgaSkin, serve};

pilota::entry!(run);

fn run() -> u8 {
    serve::<EgaSkin>()
}
