//! Decompresses a zlib stream. The result is the decompressor's status.
#![no_std]

mod port;

use miniz_oxide::inflate::core::inflate_flags::{
    TINFL_FLAG_PARSE_ZLIB_HEADER, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
};
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

#[unsafe(no_mangle)]
pub extern "C" fn kernel(_: u16) -> u16 {
    let (mut packed, mut plain) = ([0; 512], [0; 4096]);
    let flags = TINFL_FLAG_PARSE_ZLIB_HEADER | TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (status, _, length) =
        decompress(&mut DecompressorOxide::new(), port::read(&mut packed), &mut plain, 0, flags);
    port::write(&plain[..length]);
    status as u16
}
