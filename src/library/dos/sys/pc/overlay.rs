//! Loading the overlay into a far block, which stays until the program ends.

use super::far::Block;
use super::file::Handle;
use super::relay::far_checksum;
use crate::dos::error::{Error, Result};

unsafe extern "C" {
    static mut overlay_slot: *const u16;
    safe static overlay_seal: [u16; 2];
}

pub fn is_loaded() -> bool {
    // SAFETY: there is one thread.
    unsafe { !overlay_slot.is_null() }
}

pub fn load(path: &[u8]) -> Result<()> {
    let ([length, checksum], mut file) = (overlay_seal, Handle::open(path)?);
    let mut block = Block::allocate(length / 16 + 1)?;
    let place = block.place(0);
    // SAFETY: the block has room for the bytes, and they prove to be this build's code.
    unsafe {
        if file.read_far(&mut block, place, length)? != length
            || far_checksum(place, length / 2) != checksum
        {
            return Err(Error::BAD_FORMAT);
        }
        overlay_slot = block.leak();
    }
    Ok(())
}
