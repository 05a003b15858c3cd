//! What the side that has just moved can be sure of by only answering, with no search.
//!
//! The *follower* puts its stone on top of each of the other side's, and so gets every second cell of
//! each column, counted from the top (Allis's claimeven). Columns with an odd number of empty cells
//! go in pairs: a stone at the *foot* of one is answered at the foot of the other. Red has one such
//! column too many, so it needs a threat on an odd row; in that *odd column* it takes the odd rows.
//! Nothing above a threat that the follower gets is ever played. If the other side can complete no
//! line even with all the feet, the follower cannot lose.

use super::lines::{Lines, OWN_ROWS, RED, WIDTH, YELLOW, unrolled};
use super::position::{Position, Value};

/// More than any value.
pub const UNKNOWN: Value = Value::MAX;

const NO_COLUMN: usize = WIDTH as usize;

impl Position {
    /// The most that `side`, a mover with no four to make, can get against a follower, or [`UNKNOWN`].
    #[inline(always)]
    pub(super) fn most_against_follower(&self, side: usize) -> Value {
        if self.live[side].0[0] & Lines::BOTTOM_ROW != 0 {
            UNKNOWN
        } else if side == RED {
            self.follow_as_yellow()
        } else if self.has_threat_on(RED, OWN_ROWS[RED]) {
            self.follow_as_red()
        } else {
            UNKNOWN
        }
    }

    #[inline(always)]
    fn has_threat_on(&self, side: usize, rows: u8) -> bool {
        let pairs = self.threats[side].as_chunks().0;
        let pair = |at: usize| u16::from_le_bytes(pairs[at]);
        (pair(0) | pair(1) | pair(2) | pair(3)) & u16::from_le_bytes([rows; 2]) != 0
    }

    #[inline(never)]
    fn follow_as_yellow(&self) -> Value {
        let (mut hopes, mut spared) = (self.live[RED], 0);
        if self.has_threat_on(YELLOW, OWN_ROWS[YELLOW]) {
            unrolled!(column in [0, 1, 2, 3, 4, 5, 6] => {
                spared += self.cut_off(YELLOW, column, YELLOW, &mut hopes);
            });
        }
        if hopes.0[0] & Lines::ODD_ROWS != 0 || !self.are_claims_enough(hopes, NO_COLUMN, RED) {
            UNKNOWN
        } else if spared > 0 {
            lost_sparing(spared)
        } else {
            -Value::from(self.does_yellow_get_a_line())
        }
    }

    #[inline(never)]
    fn follow_as_red(&self) -> Value {
        unrolled!(column in [0, 1, 2, 3, 4, 5, 6] => {
            if self.threats[RED][column] & OWN_ROWS[RED] != 0 {
                let most = self.follow_with_odd_column(column);
                if most != UNKNOWN {
                    return most;
                }
            }
        });
        UNKNOWN
    }

    #[inline(never)]
    fn follow_with_odd_column(&self, odd_column: usize) -> Value {
        let (mut hopes, odd_column) = (self.live[YELLOW], odd_column % 8);
        let mut spared = self.cut_off(RED, odd_column, RED, &mut hopes);
        if spared == 0 {
            return UNKNOWN;
        }
        let top = self.tops[odd_column];
        hopes = hopes & top.spared[RED];
        if self.has_threat_on(RED, OWN_ROWS[YELLOW]) {
            unrolled!(column in [0, 1, 2, 3, 4, 5, 6] => if column != odd_column {
                spared += self.cut_off(RED, column, YELLOW, &mut hopes);
            });
        }
        if hopes.0[0] & Lines::ODD_ROWS != 0
            || !self.are_claims_enough(hopes, odd_column, YELLOW)
            || top.bit & OWN_ROWS[RED] != 0 && self.has_pair(odd_column, YELLOW)
        {
            return UNKNOWN;
        }
        lost_sparing(spared)
    }

    /// Drops the `hopes` that pass above a threat of `side` on the rows of `owner`, unless that can
    /// be played at once. Returns the cells that stay empty if the other side does not play under it.
    #[inline(always)]
    fn cut_off(&self, side: usize, column: usize, owner: usize, hopes: &mut Lines) -> u8 {
        let threats = self.threats[side][column] & OWN_ROWS[owner];
        if threats == 0 {
            return 0;
        }
        let (mut top, mut cells) = (self.tops[column], 0);
        if threats & top.rows_above != 0 {
            while threats & top.bit_above == 0 {
                top = top.next;
            }
            (*hopes, cells) = (*hopes & top.next.not_above, top.room);
        }
        cells
    }

    /// Whether the even rows outside `odd_column` break all `hopes`, and no foot there lets `mover`
    /// stack four.
    #[inline(always)]
    fn are_claims_enough(&self, mut hopes: Lines, odd_column: usize, mover: usize) -> bool {
        unrolled!(column in [0, 1, 2, 3, 4, 5, 6] => if column != odd_column {
            hopes = hopes & self.tops[column].spared[YELLOW];
        });
        hopes.is_empty() && !self.can_stack_four(odd_column, mover)
    }

    /// With a foot the mover gets two cells running, so it must not have the two below.
    #[inline(never)]
    fn can_stack_four(&self, odd_column: usize, mover: usize) -> bool {
        // The codes of three stones, less their lowest bit.
        let pair_under_foot = if mover == RED { 0b111 } else { 0b100 };
        unrolled!(column in [0, 1, 2, 3, 4, 5, 6] => {
            if self.codes[column] / 2 == pair_under_foot && column != odd_column {
                return true;
            }
        });
        false
    }

    #[inline(never)]
    fn does_yellow_get_a_line(&self) -> bool {
        let tops = self.tops[..NO_COLUMN].iter();
        !tops.fold(self.live[YELLOW], |sure, top| sure & top.sure_for_yellow).is_empty()
    }
}

/// The mover's value if it shuns so many cells under and above threats, as long as it can.
#[inline(always)]
fn lost_sparing(cells: u8) -> Value {
    1 - cells as Value
}
