//! A learner's wins over time.

use pilota::base::TextBuf;

/// Wins, in a fixed number of bars.
#[derive(Clone)]
pub struct Tally {
    /// Games played.
    pub games: u16,
    /// Games won.
    pub wins: u16,
    /// A bar covers two to this power of games.
    pub scale: u8,
    /// The wins in each bar.
    pub bars: [u16; Self::BARS],
}

impl Tally {
    /// When all bars are used, neighbours merge and each covers twice the games.
    pub const BARS: usize = 48;

    /// No games yet.
    pub const NONE: Self = Self { games: 0, wins: 0, scale: 0, bars: [0; _] };

    /// Counts a game. The count starts afresh after 65,535.
    #[inline(never)]
    pub fn add(&mut self, has_won: bool) {
        if self.games == u16::MAX {
            *self = Self::NONE;
        }
        if usize::from(self.games >> self.scale) == Self::BARS {
            for bar in 0..Self::BARS {
                let wins = core::mem::take(&mut self.bars[bar]);
                self.bars[bar / 2] += wins;
            }
            self.scale += 1;
        }
        self.bars[usize::from(self.games >> self.scale)] += u16::from(has_won);
        self.wins += u16::from(has_won);
        self.games += 1;
    }

    /// The share of wins in a bar, from 0 to `parts`, which is below 32; `None` if it has no games.
    pub fn share(&self, bar: u8, parts: u8) -> Option<u8> {
        let (full_bars, span) = (self.games >> self.scale, 1 << self.scale);
        let games = match full_bars.checked_sub(bar.into())? {
            0 => self.games & (span - 1),
            _ => span,
        };
        (self.bars[usize::from(bar)] * u16::from(parts)).checked_div(games).map(|share| share as u8)
    }

    /// Appends the line that stands over the curve.
    pub fn write_summary(&self, out: &mut TextBuf) {
        out.add("Learning curve: won ").number(self.wins).add(" of ").number(self.games);
        out.add(" (").number(Self::percent(self.wins, self.games)).add("%)");
    }

    /// `wins` as a rounded percentage of `games`; 0 of none.
    pub fn percent(wins: u16, games: u16) -> u16 {
        ((u32::from(wins) * 100 + u32::from(games / 2)) / u32::from(games.max(1))) as u16
    }
}
