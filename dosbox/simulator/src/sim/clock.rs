//! The timing model: Intel's clocks, the 8088's narrow bus and its prefetch queue.
//!
//! Every byte that crosses the bus takes four clocks. While an instruction leaves the bus idle the
//! processor earns credit towards fetching the next ones, up to the four bytes of its queue.

/// The IBM PC's clock rate.
pub const CLOCKS_PER_SECOND: u64 = 4_772_727;
/// The timer counts every fourth clock and overflows at 65,536.
pub(super) const CLOCKS_PER_TICK: u64 = 4 << 16;

const BUS_CYCLE: u64 = 4;
const FULL_QUEUE: u64 = 4 * BUS_CYCLE;

#[derive(Default)]
pub(super) struct Clock {
    pub total: u64,
    pub next_tick: u64,
    credit: u64,
    // The rest describes the current instruction.
    pub execution: u64,
    pub code_bytes: u64,
    data_bytes: u64,
    pub jumped: bool,
}

impl Clock {
    /// Counts a transfer to or from memory or a port.
    #[inline(always)]
    pub fn transfer(&mut self, wide: bool) {
        self.data_bytes += 1 + wide as u64;
        self.execution += BUS_CYCLE * wide as u64;
    }

    /// Ends the current instruction and returns its clocks.
    #[inline(always)]
    pub fn retire(&mut self) -> u64 {
        let fetch = BUS_CYCLE * self.code_bytes;
        let clocks = self.execution + fetch.saturating_sub(self.credit);
        let idle = self.execution.saturating_sub(BUS_CYCLE * self.data_bytes);
        self.credit = if self.jumped {
            BUS_CYCLE
        } else {
            (self.credit.saturating_sub(fetch) + idle).min(FULL_QUEUE)
        };
        self.total += clocks;
        (self.execution, self.code_bytes, self.data_bytes, self.jumped) = (0, 0, 0, false);
        clocks
    }
}
