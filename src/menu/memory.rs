//! Far memory for the INI and its index.

use pilota::dos::FarBlock;

/// Spawn needs room for a screen, an environment and its workspace.
const RESERVED_ROWS: u16 = 1536;

/// `wanted` rows of any contents, or as many as can be spared.
pub fn obtain(wanted: u16) -> Option<FarBlock> {
    FarBlock::allocate_uncleared(wanted.min(spare_rows())).ok()
}

/// How many rows [`obtain`] could give. Where memory is short, a small menu comes before Spawn's room.
pub fn spare_rows() -> u16 {
    let largest = FarBlock::largest();
    largest - RESERVED_ROWS.min(largest / 2)
}
