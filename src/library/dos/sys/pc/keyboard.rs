//! The BIOS's keyboard. A key is its scan code above its character.

use super::call::{Registers, bios_word, far_write_u16, interrupt, uninterrupted};

pub(super) const KEYS_HEAD: u8 = 0x1A;
pub(super) const KEYS_TAIL: u8 = 0x1C;
const KEYS_START: u8 = 0x80;
const KEYS_END: u8 = 0x82;

unsafe extern "C" {
    #[link_name = "key_waiting"]
    pub safe fn waiting() -> bool;
    #[link_name = "key_read"]
    pub safe fn read() -> u16;
    pub safe fn idle();
}

pub fn let_residents_work() {
    // SAFETY: DOS's idle interrupt takes no arguments.
    unsafe { interrupt(0x28, &mut Registers::default()) }
}

/// The place in the buffer that follows `place`.
fn after(place: u16) -> u16 {
    // The first PC's BIOS does not say where its buffer is.
    let (start, end) = match bios_word(KEYS_END) {
        0 => (0x1E, 0x3E),
        end => (bios_word(KEYS_START), end),
    };
    if place + 2 == end { start } else { place + 2 }
}

/// An XT's BIOS has no function for this.
pub fn append(key: u16) -> bool {
    uninterrupted(|| {
        let tail = bios_word(KEYS_TAIL);
        let next = after(tail);
        let has_room = next != bios_word(KEYS_HEAD);
        if has_room {
            // SAFETY: the tail is a free place in the buffer, and no key comes meanwhile.
            unsafe {
                far_write_u16(0x40, tail, key);
                far_write_u16(0x40, KEYS_TAIL.into(), next);
            }
        }
        has_room
    })
}

/// Drops the oldest key of a full buffer. Interrupts must be off.
pub(super) fn make_room() {
    let head = bios_word(KEYS_HEAD);
    if after(bios_word(KEYS_TAIL)) == head {
        // SAFETY: that is a place in the buffer.
        unsafe { far_write_u16(0x40, KEYS_HEAD.into(), after(head)) };
    }
}

/// Drops every key.
pub(super) fn empty() {
    // SAFETY: the tail is a place in the buffer.
    unsafe { far_write_u16(0x40, KEYS_HEAD.into(), bios_word(KEYS_TAIL)) };
}

/// The user can always press one.
#[inline(always)]
pub fn expect_key() {}
