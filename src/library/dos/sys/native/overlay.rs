//! On the host a program is all in one piece.

use crate::dos::error::Result;

pub fn is_loaded() -> bool {
    true
}

pub fn seal() -> [u16; 2] {
    [0; 2]
}

pub fn load(_path: &[u8]) -> Result<()> {
    Ok(())
}
