//! The game port. A write raises a bit for each axis, which falls after a time that grows with
//! the stick's resistance: never, if there is no stick. Without a card every bit is high.

use super::call::{port_read, port_write, uninterrupted};

const PORT: u16 = 0x201;

#[derive(Clone, Copy)]
pub struct GamePort {
    /// The bit of the first axis. The second follows, and the buttons are four places up.
    across: u8,
}

// SAFETY, for the port: nothing but a game port has ever been at this address.
impl GamePort {
    pub fn open(is_second: bool) -> Option<Self> {
        (read() != 0xFF).then_some(Self { across: if is_second { 4 } else { 1 } })
    }

    /// How many reads each axis takes, unless one takes `most`.
    #[inline(never)]
    pub fn measure(&self, most: u16) -> Option<[u16; 2]> {
        let (across, along) = (self.across, self.across << 1);
        // The write that measured the other stick started this one too.
        (0..most).find(|_| read() & (across | along) == 0)?;
        uninterrupted(|| {
            let (mut x, mut y) = (0, 0);
            unsafe { port_write(PORT, 0) };
            // Each round must take the same time, whichever bits are up.
            for _ in 0..most {
                let bits = read();
                if bits & (across | along) == 0 {
                    return Some([x, y]);
                }
                x += u16::from(bits & across != 0);
                y += u16::from(bits & along != 0);
            }
            None
        })
    }

    pub fn buttons(&self) -> [bool; 2] {
        let up = read() >> 4;
        [up & self.across == 0, up & self.across << 1 == 0]
    }
}

fn read() -> u8 {
    // SAFETY: as for `GamePort`.
    unsafe { port_read(PORT) }
}
