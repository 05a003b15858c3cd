//! Writes the SHA-1 of its input, in hexadecimal.
#![no_std]

mod port;

use core::fmt::Write;

#[unsafe(no_mangle)]
pub extern "C" fn kernel(_: u16) -> u16 {
    let digest = sha1_smol::Sha1::from(port::read(&mut [0; 256])).digest();
    write!(port::Output, "{digest}").is_err().into()
}
