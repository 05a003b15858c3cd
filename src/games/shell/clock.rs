//! The time that a search may take.

#[cfg(target_arch = "msp430")]
use super::Host as _;
use super::Shell;
use pilota::base::Text;

/// A thinking time without end.
pub const UNLIMITED: u16 = u16::MAX;

/// Seconds, up to 3,599, as ticks of the PC's clock (18.2 a second).
pub const fn seconds(count: u16) -> u16 {
    count * 18 + count / 5
}

/// What a search asks and tells while it runs.
pub trait Clock {
    /// Whether to stop now; once true it stays true. `nodes` were searched since the last call.
    /// Call it about ten times an XT second or more: a call costs some 60 instructions.
    fn must_stop(&mut self, nodes: u16) -> bool;

    /// How much of the time is gone, for deciding whether to go one ply deeper.
    fn percent_used(&mut self) -> u8;

    /// Shows the depth reached, the best move so far and a remark such as a score.
    fn report(&mut self, _depth: u8, _best: &[u8], _remark: &[u8]) {}
}

/// A clock that counts nodes, so that a search is the same on every machine.
pub struct NodeBudget {
    /// The nodes allowed.
    pub limit: u32,
    /// The nodes reported so far.
    pub used: u32,
}

impl NodeBudget {
    /// A clock that stops after `limit` nodes.
    pub const fn new(limit: u32) -> Self {
        Self { limit, used: 0 }
    }
}

impl Clock for NodeBudget {
    fn must_stop(&mut self, nodes: u16) -> bool {
        self.used = self.used.saturating_add(nodes.into());
        self.used >= self.limit
    }

    fn percent_used(&mut self) -> u8 {
        let percent = match self.used.checked_mul(100) {
            Some(scaled) => scaled / self.limit.max(1),
            None => self.used / (self.limit / 100).max(1),
        };
        percent.min(100) as u8
    }
}

/// The PC's clock and keyboard, as a [`Clock`].
pub(super) struct Timer {
    start: u16,
    limit: u16,
    last_look: u16,
    stopped: bool,
}

impl Timer {
    pub(super) const NEW: Self = Self { start: 0, limit: 0, last_look: 0, stopped: false };
}

impl Shell<'_> {
    /// Starts the clock for a search of the game's own, such as `solve`. A key stops it too.
    pub fn timer(&mut self, ticks: u16) -> &mut dyn Clock {
        let start = self.host.ticks(0);
        self.timer = Timer { start, limit: ticks, last_look: start, stopped: false };
        self
    }

    /// Whether the last search was told to stop.
    pub fn timer_stopped(&self) -> bool {
        self.timer.stopped
    }
}

impl Clock for Shell<'_> {
    fn must_stop(&mut self, nodes: u16) -> bool {
        let now = self.host.ticks(nodes);
        if now != self.timer.last_look && !self.timer.stopped {
            self.timer.last_look = now;
            // Stopping two ticks early leaves time to unwind and answer within the limit.
            let is_late = now.wrapping_sub(self.timer.start) >= self.timer.limit.saturating_sub(2);
            self.timer.stopped =
                (is_late && self.timer.limit != UNLIMITED) || self.is_interrupted();
        }
        self.timer.stopped
    }

    fn percent_used(&mut self) -> u8 {
        let used = self.host.ticks(0).wrapping_sub(self.timer.start);
        let percent = match used.checked_mul(100) {
            Some(scaled) => scaled / self.timer.limit.max(1),
            None => used / (self.timer.limit / 100).max(1),
        };
        percent.min(100) as u8
    }

    fn report(&mut self, depth: u8, best: &[u8], remark: &[u8]) {
        if !self.is_text() {
            let mut text = Text::<80>::new();
            text.add("Thinking (a key makes me move): depth ").number(depth.into());
            self.show_status(text.add(", best ").add(best).add("  ").add(remark));
        }
    }
}
