//! What a launcher must know of the DOS that it runs under.

use super::variables::{block_paragraphs, paragraphs};
use crate::dos::sys::pc::call::{code_segment, dos_call, dos_query, far_read_u16, program_prefix};
use crate::dos::sys::pc::process::version;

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

/// The shell of DOS 2 ignores a path in front of a command.
pub fn shell_takes_paths() -> bool {
    version() > 2
}

/// The number for a second shell's `/E:`, if it knows that switch: the size of the first shell's
/// environment, and at least 512 bytes more than is in use.
pub fn environment_size(changes: &[&[u8]]) -> Option<u16> {
    const PARENT: u16 = 0x16;
    const ENVIRONMENT: u16 = 0x2C;
    // The shell of DOS 3.1 takes the switch, but not for a single command.
    const DOS_3_2: u16 = 0x0314;
    // SAFETY: the DOS call touches no memory, and reading conventional memory has no effect.
    let (release, first) = unsafe {
        // A shell is its own parent.
        let shell = (0..8).fold(program_prefix(), |process, _| far_read_u16(process, PARENT));
        let is_shell = far_read_u16(shell, PARENT) == shell;
        let environment = if is_shell { far_read_u16(shell, ENVIRONMENT) } else { 0 };
        ((dos_call(0x3000, 0, 0, 0) as u16).swap_bytes(), block_paragraphs(environment))
    };
    let wanted = first.max(paragraphs(changes) + 512 / 16);
    (release >= DOS_3_2).then(|| wanted.min(2047) * 16)
}

/// Differs above its lowest four bits for a launcher within a launcher, which lies 256 bytes higher
/// at least.
pub fn launcher_number() -> u16 {
    code_segment()
}
