//! Loads through a pointer are scheduled early, but never before what their addresses depend on.
//! The search for a character reads `needle[length - 1]` through the same pointer as `length`.
#![no_std]

use core::hint::black_box;

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let lines = black_box("width = 80\r\nheight=-25\n\nимя = ♞\n").lines();
    let keys = lines.filter_map(|line| line.split_once('='));
    keys.fold(seed, |sum, (key, _)| sum.rotate_left(3) ^ key.len() as u16)
}
