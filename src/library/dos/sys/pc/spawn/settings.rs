//! What a launcher must know of the DOS that it runs under.

use crate::dos::sys::pc::call::{code_segment, dos_query};

/// Its maker's number.
const FREEDOS: u8 = 0xFD;

/// What the shell expects before `C`: up to DOS 4 the user can change it.
pub fn switch_character() -> u8 {
    // SAFETY: no memory is involved. A DOS without the function leaves DL alone.
    unsafe {
        // FreeDOS lets it be changed too, but its shell takes no notice.
        if (dos_query(0x3000, 0, 0) >> 8) as u8 == FREEDOS {
            return b'/';
        }
        (dos_query(0x3700, b'/'.into(), 0) >> 16) as u8
    }
}

/// Differs above its lowest four bits for a launcher within a launcher, which lies 256 bytes higher
/// at least.
pub fn launcher_number() -> u16 {
    code_segment()
}
