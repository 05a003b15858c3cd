//! The keyboard, through the BIOS: redirection and Ctrl-C do not affect it.

use crate::base::Key;

unsafe extern "C" {
    safe fn key_waiting() -> bool;
    safe fn key_read() -> u16;
    #[link_name = "idle"]
    safe fn sleep();
}

/// Whether a key is waiting. It stays in the buffer.
pub fn waiting() -> bool {
    key_waiting()
}

/// Waits for a key.
#[inline(never)]
pub fn read() -> Key {
    Key::from_bios(key_read())
}

/// The next key, if one is waiting.
pub fn poll() -> Option<Key> {
    waiting().then(read)
}

/// Lets resident programs work, then rests until the next interrupt, a clock tick at the latest.
/// Call it in a loop that waits for the user.
pub fn idle() {
    sleep();
}
