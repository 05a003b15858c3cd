//! UNPACK.COM: makes and removes the [copies](crate::copies) of zips.

mod archive;
mod copy;
pub mod crc;
pub mod fault;
mod huffman;
pub mod inflate;
pub mod names;
mod pkunzip;
mod progress;
mod room;
mod start;
mod tidy;

pub use archive::MOST_MEMBERS;
pub use start::{Unpacker, run};
