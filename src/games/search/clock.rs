//! The time that a search may take.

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

    /// The ticks that the search has in all.
    fn ticks(&self) -> u16 {
        UNLIMITED
    }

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
