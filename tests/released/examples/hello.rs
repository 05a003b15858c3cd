//! Prints a greeting.
#![no_std]

use pilota::dos::console;

pilota::entry!(hello);

fn hello() -> u8 {
    console::print("Hello, world!\n");
    0
}
