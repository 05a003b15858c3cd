//! The keyboard, through the BIOS: redirection and Ctrl-C do not affect it.

use super::sys::keyboard as sys;
use crate::base::Key;

/// Whether a key is waiting. It stays in the buffer.
pub fn waiting() -> bool {
    sys::waiting()
}

/// Waits for a key. On the host it panics if none was typed ahead, since none can come.
#[inline(never)]
pub fn read() -> Key {
    Key::from_bios(sys::read())
}

/// The next key, if one is waiting.
pub fn poll() -> Option<Key> {
    waiting().then(read)
}

/// Lets resident programs work, then rests until the next interrupt, a clock tick at the latest.
/// Call it in a loop that waits for the user.
pub fn idle() {
    sys::idle();
}

/// Like [`idle`], without the rest.
pub(crate) fn let_residents_work() {
    sys::let_residents_work();
}

/// Puts `key` behind those that are waiting, as if it had been typed. `false` if an XT's keyboard
/// has no such key, or the buffer is full: it holds 15 keys on a PC, and any number on the host.
///
/// ```
/// use pilota::{base::Key, dos::keyboard};
///
/// assert!(keyboard::type_ahead(Key::F1));
/// assert_eq!(keyboard::poll(), Some(Key::F1));
/// ```
pub fn type_ahead(key: Key) -> bool {
    const LAST: u16 = Key::CTRL_PAGE_UP.0;
    match key.0 {
        character @ 1..=0xFF => sys::append(character),
        scan @ 0x101..=LAST => sys::append(scan << 8),
        _ => false,
    }
}

/// Comes before a wait that only the user can end, so that the host panics instead of hanging.
#[inline(always)]
pub(crate) fn expect_key() {
    sys::expect_key();
}
