//! Decompresses its input, and writes the result in hexadecimal. Then it compresses that again,
//! and returns 0 if this too decompresses to the same.
#![no_std]

mod port;

use core::fmt::Write;
use heatshrink::{Config, decode, encode};

#[unsafe(no_mangle)]
pub extern "C" fn kernel(_: u16) -> u16 {
    let (mut buffers, config) = ([[0; 256]; 4], Config::default());
    let [input, plain, packed, again] = &mut buffers;
    let Ok(plain) = decode(port::read(input), plain, &config) else { return 1 };
    plain.iter().for_each(|byte| write!(port::Output, "{byte:02x}").unwrap());
    let packed = encode(plain, packed, &config).unwrap();
    if packed.len() < plain.len() && decode(packed, again, &config).unwrap() == plain {
        0
    } else {
        2
    }
}
