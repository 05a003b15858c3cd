//! Far memory for the INI and its index.

use pilota::dos::FarBlock;

/// Spawn needs room for a screen, an environment and its workspace.
const RESERVED_ROWS: u16 = 1536;

/// `wanted` rows of any contents, or as many as can be spared.
pub fn obtain(wanted: u16) -> Option<FarBlock> {
    let largest = FarBlock::largest();
    let mut block = FarBlock::allocate_uncleared(wanted.min(largest)).ok()?;
    if FarBlock::largest() < RESERVED_ROWS {
        block.shrink(largest.checked_sub(RESERVED_ROWS)?);
    }
    Some(block)
}

/// How many rows [`obtain`] could give.
pub fn spare_rows() -> u16 {
    FarBlock::largest().saturating_sub(RESERVED_ROWS)
}
