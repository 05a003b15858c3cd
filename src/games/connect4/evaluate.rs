//! Judging a position by its threats, and a move by the threats that it makes.
//!
//! A threat that cannot be played yet is decided when the rest of the board has filled and someone
//! must play under it. Who that is depends on the parity of its row: on the usual boards the first
//! player gets the odd rows, counted from 1, and the second the even ones.

use super::board::{Board, Cell};
use crate::games::Side;
use crate::games::search::Score;

/// A threat, against 1 for each line through a stone.
const THREAT: Score = 6;
/// Extra for a threat on a row that its owner gets.
const GOOD_PARITY: Score = 6;
/// For two threats one above the other, of which only one can be blocked.
const STACKED: Score = 40;
/// For holding the threats that win once the board fills.
const ZUGZWANG: Score = 30;

impl Board {
    /// The rows that the first player gets when every other column is full.
    fn first_players_rows(&self) -> u16 {
        if !self.width() & self.height() & 1 == 0 { 0x5555 } else { 0xAAAA }
    }

    /// An estimate of the mover's prospects.
    #[inline(never)]
    pub fn evaluate(&self) -> Score {
        let odd = self.first_players_rows();
        let mut score = 0;
        // Columns with odd threats: the first player's less the second's, and those of both.
        let (mut odd_lead, mut odd_shared) = (0i8, 0u8);
        let mut even_threat = false;
        for column in self.columns() {
            let [first, second] = column.threats;
            if (first | second) & column.room == 0 {
                continue;
            }
            let (first, second) = (first & column.room, second & column.room);
            // Nobody gets the cell just above an opponent's threat.
            let (first, second) = (first & !(second << 1), second & !(first << 1));
            score += column_value(first, odd) - column_value(second, !odd);
            let contested = first & odd | second;
            let lowest = contested & contested.wrapping_neg();
            if lowest & odd == 0 {
                even_threat |= lowest != 0;
            } else if second & lowest == 0 {
                odd_lead += 1;
            } else if first & odd == 0 {
                odd_lead -= 1;
            } else {
                odd_shared += 1;
            }
        }
        if odd_lead > 0 || odd_lead == 0 && odd_shared % 2 == 1 {
            score += ZUGZWANG;
        } else if even_threat || odd_shared > 0 || odd_lead < -1 {
            score -= ZUGZWANG;
        }
        self.centrality + if self.side() == Side::First { score } else { -score }
    }

    /// How promising a stone on `cell` looks if it is [quiet](Self::is_quiet).
    #[inline(always)]
    pub(super) fn rate_quiet(&self, cell: Cell) -> u8 {
        (self.lines_through(cell) & !URGENT) + 16
    }

    /// How promising the mover's stone on `cell` looks; see also [`URGENT`].
    #[inline(never)]
    pub(super) fn rate(&mut self, cell: Cell) -> u8 {
        let mut rating = self.rate_quiet(cell);
        let mut is_forcing = self.is_threat(cell + 1, self.side());
        // Playing under one's own threat usually throws it away.
        if is_forcing {
            rating = (rating - 16) | URGENT;
        }
        for index in self.trail_length()..self.find_threats(cell) {
            let hole = self.trail(index);
            let drop = hole - self.column(hole).top;
            if drop == 0 || hole == cell + 1 {
                rating += if is_forcing { 48 } else { 24 };
                is_forcing = true;
            } else {
                rating += 16;
            }
            rating = rating.min(200) | u8::from(drop <= 1);
        }
        rating
    }
}

/// In a rating: after the move, the opponent must block a threat or must not play under one.
pub(super) const URGENT: u8 = 1;

#[inline(always)]
fn column_value(threats: u16, good_rows: u16) -> Score {
    if threats == 0 {
        0
    } else if threats & threats << 1 != 0 {
        THREAT + GOOD_PARITY + STACKED
    } else if threats & good_rows == 0 {
        THREAT
    } else {
        THREAT + GOOD_PARITY
    }
}
