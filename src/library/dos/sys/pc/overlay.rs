//! Loading the overlay into a far block, which stays until the program ends.

use super::call::{data_segment, far_copy};
use super::far::Block;
use super::file::Handle;
use super::relay::far_checksum;
use crate::dos::error::{Error, Result};

unsafe extern "C" {
    static mut overlay_slot: *const u16;
    safe static overlay_seal: [u16; 5];
}

/// A program that was built without its overlay, as for a profile, has that code in itself.
pub fn is_loaded() -> bool {
    // SAFETY: there is one thread.
    unsafe { overlay_seal[0] == 0 || !overlay_slot.is_null() }
}

pub fn seal() -> [u16; 2] {
    [overlay_seal[0], overlay_seal[1]]
}

pub fn load(path: &[u8]) -> Result<()> {
    let ([length, checksum, code_bytes, data, data_end], mut file) =
        (overlay_seal, Handle::open(path)?);
    let mut block = Block::allocate(length / 16 + 1)?;
    let place = block.place(0);
    // SAFETY: the block has room for the bytes, and they prove to be this build's. Nothing uses
    // the data's place before the overlay runs.
    unsafe {
        if file.read_far(&mut block, place, length)? != length
            || far_checksum(place, length / 2) != checksum
        {
            return Err(Error::BAD_FORMAT);
        }
        far_copy(data_segment(), data, place, code_bytes, data_end - data);
        block.shrink(code_bytes / 16 + 1);
        overlay_slot = block.leak();
    }
    Ok(())
}
