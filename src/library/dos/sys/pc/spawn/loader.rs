//! PC DOS 2 keeps the code of function 4Bh at the top of free memory. If that has been used since,
//! it reads the code again from COMMAND.COM, and failing that says that memory is short.

use crate::dos::error::{Error, Result};
use crate::dos::sys::pc::call::{call, data_segment, far_copy, offset};
use crate::dos::sys::pc::far::Block;
use crate::dos::sys::pc::process::version;

/// More than the code takes.
const ROWS: u16 = 128;
/// The code notes the caller's stack at this offset of the stack segment, meaning the PSP.
const STRAY_WRITE: u16 = 0x2E;

/// Makes DOS read the code now, while a disk error is still ours to catch. `false` if it cannot.
pub fn fetch_loader() -> bool {
    version() > 2 || Block::largest() < ROWS || refusal() == Err(Error::UNSUPPORTED)
}

fn refusal() -> Result<u16> {
    let mut kept = [0u8; 4];
    let (data, kept) = (data_segment(), offset(&raw mut kept));
    // SAFETY: there is no such subfunction, so DOS refuses as soon as it has the code. The only
    // bytes of ours that it changes are put back before anything reads them.
    unsafe {
        far_copy(data, kept, data, STRAY_WRITE, 4);
        let refusal = call(0x4B02, 0, 0, 0);
        far_copy(data, STRAY_WRITE, data, kept, 4);
        refusal
    }
}

/// Runs `child`, and puts the code back after it, so that the next child needs no other disk.
#[inline(always)]
pub(super) fn keeping_loader<T>(child: impl FnOnce() -> T) -> T {
    let copy = if version() > 2 { None } else { Block::allocate(ROWS).ok() };
    exchange(copy.as_ref(), false);
    let result = child();
    exchange(copy.as_ref(), true);
    result
}

/// Copies from the top of free memory, or back to it.
#[inline(never)]
fn exchange(copy: Option<&Block>, is_back: bool) {
    if let Some(copy) = copy
        && let Ok(free) = Block::allocate(Block::largest().max(ROWS))
    {
        let top = free.place(free.rows() - ROWS);
        let (to, from) = if is_back { (top, copy.segment()) } else { (copy.segment(), top) };
        // SAFETY: both are `ROWS` rows of blocks that are ours.
        unsafe { far_copy(to, 0, from, 0, ROWS * 16) };
    }
}
