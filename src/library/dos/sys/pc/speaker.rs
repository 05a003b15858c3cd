//! Channel 2 of the timer chip, and the gates between it and the speaker.

use super::call::{port_read, port_write};
use super::claim::{Claim, Resource, Step};

const COUNT: u16 = 0x42;
const CONTROL: u16 = 0x43;
const GATES: u16 = 0x61;
const COUNTING: u8 = 1;
const SOUNDING: u8 = 2;

const CLAIM: Claim = Claim(Resource::Speaker, switch);

pub struct Speaker(());

// SAFETY, for the ports: they reach only the speaker, and the other bits of the gates stay.
impl Speaker {
    pub fn open() -> Option<Self> {
        (!CLAIM.is_taken()).then(|| {
            CLAIM.take();
            Self(())
        })
    }

    /// With a period of zero the chip counts unheard. Returns the period that it counts.
    #[inline(never)]
    pub fn sound(&mut self, period: u16) -> u16 {
        const SQUARE_WAVE: u8 = 0xB6;
        let (period, gates) =
            if period == 0 { (0x1000, COUNTING) } else { (period, COUNTING | SOUNDING) };
        let [low, high] = period.to_le_bytes();
        unsafe {
            port_write(CONTROL, SQUARE_WAVE);
            port_write(COUNT, low);
            port_write(COUNT, high);
        }
        set_gates(gates);
        period
    }

    /// A number that falls through each half of a cycle.
    pub fn countdown(&self) -> u16 {
        const LATCH: u8 = 0x80;
        unsafe {
            port_write(CONTROL, LATCH);
            u16::from_le_bytes([port_read(COUNT), port_read(COUNT)])
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        CLAIM.end();
    }
}

fn set_gates(open: u8) {
    // SAFETY: as for `Speaker`.
    unsafe { port_write(GATES, port_read(GATES) & !(COUNTING | SOUNDING) | open) }
}

/// After a child, the next note opens the gates again.
#[inline(never)]
extern "C" fn switch(step: Step) {
    if step != Step::Take {
        set_gates(0);
    }
}
