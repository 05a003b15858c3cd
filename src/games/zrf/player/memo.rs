//! What the search keeps in the hash table: a word that confirms the key, the score, the depth with
//! the kinds of bound, and the best part.

use crate::games::search::Table;

/// Scores beyond this are wins, and no evaluation reaches it.
pub const DECIDED: i16 = 16_000;

/// The depth of a search that cut no line short.
const EXHAUSTIVE: i8 = i8::MAX;
const AT_LEAST: u8 = 1;
const AT_MOST: u8 = 2;

/// Wins are kept as seen from their own position. A `delay` is how much less they are worth at the root.
pub struct Memo(pub Table);

impl Memo {
    pub const NONE: Self = Self(Table::NONE);

    /// The score, if that settles the position, and its best part or 0. A score that rests on lines
    /// which were cut short sets `is_cut`.
    #[inline(never)]
    pub fn recall(
        &self,
        key: [u16; 2],
        delay: i16,
        depth: i8,
        (alpha, beta): (i16, i16),
        is_cut: &mut bool,
    ) -> (Option<i16>, u16) {
        let Some([check, score, about, best]) = self.0.read_slot(key[0]) else { return (None, 0) };
        let [known_depth, bounds] = about.to_le_bytes();
        if check != key[1] ^ key[0] || bounds == 0 {
            return (None, 0);
        }
        let score = shift_win(score.cast_signed(), -delay);
        let is_usable = known_depth.cast_signed() >= depth
            && match score {
                _ if score >= beta => bounds & AT_LEAST != 0,
                _ if score <= alpha => bounds & AT_MOST != 0,
                _ => bounds == AT_LEAST | AT_MOST,
            };
        *is_cut |= is_usable && known_depth.cast_signed() != EXHAUSTIVE;
        (is_usable.then_some(score), best)
    }

    /// Keeps the result of a search to `depth`, or else to the end of every line.
    #[inline(never)]
    pub fn keep(
        &mut self,
        key: [u16; 2],
        delay: i16,
        depth: Option<i8>,
        (alpha, beta): (i16, i16),
        score: i16,
        best: u16,
    ) {
        let bounds =
            if score > alpha { AT_LEAST } else { 0 } | if score < beta { AT_MOST } else { 0 };
        let about = u16::from_le_bytes([depth.unwrap_or(EXHAUSTIVE).cast_unsigned(), bounds]);
        self.0.write_slot(
            key[0],
            [key[1] ^ key[0], shift_win(score, delay).cast_unsigned(), about, best],
        );
    }
}

fn shift_win(score: i16, by: i16) -> i16 {
    if score > DECIDED {
        score.saturating_add(by)
    } else if score < -DECIDED {
        score.saturating_sub(by)
    } else {
        score
    }
}
