//! IBM's game control adapter.

use super::clock::CLOCKS_PER_SECOND;

/// Two joysticks, each with two axes and two buttons.
#[derive(Clone, Debug, Default)]
pub struct GamePort {
    /// The resistance of each axis that is plugged in: about 50,000 at rest.
    pub ohms: [Option<u32>; 4],
    /// Which buttons are down.
    pub buttons: [bool; 4],
    /// When each axis was last started.
    started: [u64; 4],
}

impl GamePort {
    /// An axis that is still timing takes no notice.
    pub(super) fn start(&mut self, now: u64) {
        for axis in 0..4 {
            if !self.is_timing(axis, now) {
                self.started[axis] = now;
            }
        }
    }

    pub(super) fn read(&self, now: u64) -> u8 {
        let bits = |i: usize| u8::from(self.is_timing(i, now)) | u8::from(!self.buttons[i]) << 4;
        (0..4).map(|i| bits(i) << i).sum()
    }

    /// An axis takes 24.2 microseconds, and 0.011 more for each ohm.
    fn is_timing(&self, axis: usize, now: u64) -> bool {
        let clocks = |ohms| (24_200 + 11 * u64::from(ohms)) * CLOCKS_PER_SECOND / 1_000_000_000;
        self.ohms[axis].is_none_or(|ohms| now < self.started[axis] + clocks(ohms))
    }
}
