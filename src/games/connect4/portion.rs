//! A part of a search's time.

use crate::games::search::Clock;

/// A clock that stops before the one that it reads.
pub struct Portion<'a> {
    whole: &'a mut dyn Clock,
    percent: u8,
    nodes: u32,
}

impl<'a> Portion<'a> {
    /// It stops once `percent` of the time is gone.
    pub fn of_time(whole: &'a mut dyn Clock, percent: u8) -> Self {
        Self { whole, percent, nodes: u32::MAX }
    }

    /// It stops after so many `nodes`.
    pub fn of_nodes(whole: &'a mut dyn Clock, nodes: u32) -> Self {
        Self { whole, percent: u8::MAX, nodes }
    }
}

impl Clock for Portion<'_> {
    fn must_stop(&mut self, nodes: u16) -> bool {
        self.nodes = self.nodes.saturating_sub(nodes.into());
        self.whole.must_stop(nodes)
            || self.nodes == 0
            || self.percent <= 100 && self.whole.percent_used() >= self.percent
    }

    fn percent_used(&mut self) -> u8 {
        self.whole.percent_used()
    }
}
