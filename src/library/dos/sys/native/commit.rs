//! The steps of a save that must reach the disk in order. The host sees to that by itself.

pub use super::file::rename as rename_in_place;
use crate::dos::error::Result;

pub fn flush_disks() -> Result<()> {
    Ok(())
}
