//! BOARDS.HGC: the games' painter for a Hercules card.
//!
//! Stack: 1024 bytes.
//! Fast: studio::cells::update.
#![no_std]

use pilota_programs::games::shell::graphics::studio::{HerculesSkin, serve};

pilota::entry!(run);

fn run() -> u8 {
    serve::<HerculesSkin>()
}
