//! The learning curve: the learner's wins over time, in a fixed number of bars.

/// The bars of the curve. When all are used, neighbours merge and each covers twice the games.
pub const BARS: usize = 48;

/// The learner's results since it last forgot.
pub struct Curve {
    /// Games played.
    pub games: u16,
    /// Games that the learner won.
    pub wins: u16,
    /// A bar covers two to this power of games.
    scale: u8,
    bars: [u16; BARS],
}

impl Curve {
    /// No games yet.
    pub const NEW: Self = Self { games: 0, wins: 0, scale: 0, bars: [0; BARS] };

    /// Counts a game. The count starts afresh after 65,535.
    #[inline(never)]
    pub fn add(&mut self, has_won: bool) {
        if self.games == u16::MAX {
            *self = Self::NEW;
        }
        if usize::from(self.games >> self.scale) == BARS {
            for bar in 0..BARS {
                let wins = core::mem::take(&mut self.bars[bar]);
                self.bars[bar / 2] += wins;
            }
            self.scale += 1;
        }
        self.bars[usize::from(self.games >> self.scale)] += u16::from(has_won);
        self.wins += u16::from(has_won);
        self.games += 1;
    }

    /// The share of wins in a bar in sevenths, plus one; 0 for a bar that has no games.
    #[cfg(target_arch = "msp430")]
    pub fn height(&self, bar: u8) -> u8 {
        let games = (u32::from(self.games).saturating_sub(u32::from(bar) << self.scale) as u16)
            .min(1 << self.scale);
        (self.bars[usize::from(bar)] * 7).checked_div(games).map_or(0, |height| height as u8 + 1)
    }
}

/// `part` as a rounded percentage of `whole`; 0 of nothing.
#[cfg(target_arch = "msp430")]
pub fn percent(part: u16, whole: u16) -> u16 {
    ((u32::from(part) * 100 + u32::from(whole / 2)) / u32::from(whole.max(1))) as u16
}
