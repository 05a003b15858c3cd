//! The time allowed for one search, in ticks of a clock that wraps.

use crate::games::search::UNLIMITED;

pub(super) struct Timer {
    start: u16,
    pub(super) limit: u16,
    last_look: u16,
    pub(super) is_stopped: bool,
}

impl Timer {
    pub(super) const fn new(now: u16, limit: u16) -> Self {
        Self { start: now, limit, last_look: now, is_stopped: false }
    }

    /// Whether the clock has moved since the last call, so that there may be a reason to stop.
    pub(super) fn has_ticked(&mut self, now: u16) -> bool {
        core::mem::replace(&mut self.last_look, now) != now
    }

    /// Stopping two ticks early leaves time to unwind and answer within the limit.
    pub(super) fn is_late(&self, now: u16) -> bool {
        now.wrapping_sub(self.start) >= self.limit.saturating_sub(2) && self.limit != UNLIMITED
    }

    pub(super) fn percent_used(&self, now: u16) -> u8 {
        let used = now.wrapping_sub(self.start);
        let percent = match used.checked_mul(100) {
            Some(scaled) => scaled / self.limit.max(1),
            None => used / (self.limit / 100).max(1),
        };
        percent.min(100) as u8
    }
}
