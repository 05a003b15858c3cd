//! The settings and the hardware that a child may leave changed.

use crate::dos::sys::pc::call::{
    bios_word, dos_call, dos_query, far_read_u16, far_write_u16, port_read, port_write,
};
use crate::dos::sys::pc::hook::INTERRUPT_MASK;
use crate::dos::sys::pc::keyboard::{KEYS_HEAD, KEYS_TAIL};

const TIMER_COUNT: u16 = 0x40;
const TIMER_CONTROL: u16 = 0x43;
const SPEAKER: u16 = 0x61;

const BIOS: u16 = 0x40;
const SHIFT_KEYS: u8 = 0x17;
const RIGHT_SHIFT_KEYS: u8 = 0x96;

pub(super) struct Machine {
    break_checking: u8,
    verify: u8,
    allocation_strategy: u8,
    upper_memory_link: u8,
    interrupt_mask: u8,
    hardware_vectors: u16,
}

impl Machine {
    pub fn note() -> Self {
        // SAFETY: these calls only read settings. A DOS that lacks one also refuses to set it.
        unsafe {
            Self {
                break_checking: (dos_query(0x3300, 0, 0) >> 16) as u8,
                verify: dos_call(0x5400, 0, 0, 0) as u8,
                allocation_strategy: dos_call(0x5800, 0, 0, 0) as u8,
                upper_memory_link: dos_call(0x5802, 0, 0, 0) as u8,
                interrupt_mask: port_read(INTERRUPT_MASK),
                hardware_vectors: hardware_vectors(),
            }
        }
    }

    /// The shim has by now unhooked whatever pointed into free memory.
    pub fn restore(&self) {
        // SAFETY: every value is one that the machine had before, or has after booting.
        unsafe {
            dos_call(0x3301, self.break_checking.into(), 0, 0);
            dos_call(0x2E00 | u16::from(self.verify), 0, 0, 0);
            dos_call(0x5801, 0, self.allocation_strategy.into(), 0);
            dos_call(0x5803, 0, self.upper_memory_link.into(), 0);

            let mut mask = self.interrupt_mask;
            if hardware_vectors() == self.hardware_vectors {
                port_write(TIMER_CONTROL, 0x36);
                port_write(TIMER_COUNT, 0);
                port_write(TIMER_COUNT, 0);
            } else {
                // A new resident program keeps its interrupts and its timer rate.
                mask &= port_read(INTERRUPT_MASK);
            }
            port_write(INTERRUPT_MASK, mask);
            port_write(SPEAKER, port_read(SPEAKER) & !3);

            // Releases every key, and leaves the lock states alone.
            far_write_u16(BIOS, SHIFT_KEYS.into(), bios_word(SHIFT_KEYS) & 0x00F0);
            far_write_u16(BIOS, RIGHT_SHIFT_KEYS.into(), bios_word(RIGHT_SHIFT_KEYS) & !0x000F);
            far_write_u16(BIOS, KEYS_HEAD.into(), bios_word(KEYS_TAIL));
        }
    }
}

/// A sum that changes when one of the interrupts 08h to 0Fh is hooked.
#[inline(never)]
fn hardware_vectors() -> u16 {
    // SAFETY: the vector table is plain memory.
    (16..32).fold(0, |sum: u16, word| sum.wrapping_add(unsafe { far_read_u16(0, word * 2) }))
}
