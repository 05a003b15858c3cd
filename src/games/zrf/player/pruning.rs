//! Which parts the search leaves out, and which it follows less far or further.

use super::ranking::{DONE, MOST_GAIN, SHARP, Survey};
use super::search::Search;
use crate::games::zrf::engine::Engine;

/// What a quiet move may gain beyond its rank with one turn to go, and with two; and what a capture may.
const SLACK: [i16; 2] = [4, 56];
const CAPTURE_SLACK: i16 = 50;
/// The parts of a list that are searched to the full depth.
const EARLY_PARTS: u16 = 3;

impl Search {
    /// The rank that a part must pass to be worth playing, once so many were `tried`.
    #[inline(never)]
    pub(super) fn floor(
        &mut self,
        engine: &Engine,
        survey: &Survey,
        depth: i8,
        alpha: i16,
        tried: u16,
    ) -> i16 {
        let (state, is_weighed) = (&engine.state, survey.is_exact && !self.is_compelling);
        if state.parts != 0 || state.plies == self.root_plies || depth > 2 {
            return DONE;
        } else if !is_weighed || depth > 0 && (tried == 0 || self.freedom != 0) {
            return if depth > 0 { DONE } else { SHARP - MOST_GAIN - 1 };
        }
        self.is_cut = true;
        let lack = alpha.saturating_sub(self.evaluate(engine)).clamp(-MOST_GAIN, MOST_GAIN) - 1;
        match depth {
            ..=0 => SHARP + (lack - CAPTURE_SLACK).max(-MOST_GAIN - 1),
            1 => lack - SLACK[0],
            _ => lack - SLACK[1],
        }
    }

    /// The depth for the position that a part of this rank has led to, and that of a first look.
    #[inline(never)]
    pub(super) fn next_depths(
        &self,
        engine: &Engine,
        survey: &Survey,
        depth: i8,
        rank: i16,
        tried: u16,
    ) -> (i8, i8) {
        let is_early =
            engine.state.plies.wrapping_sub(self.root_plies) < 2 * self.horizon as u16 + 2;
        if depth > 0 && is_early && self.noise == 0 && survey.is_first && survey.parts == 1 {
            return (depth, depth);
        }
        let is_late = depth >= 3 && tried >= EARLY_PARTS && rank <= MOST_GAIN;
        let is_very_late = is_late && depth >= 4 && tried >= 3 * EARLY_PARTS;
        (depth - 1, depth - 1 - i8::from(is_late) - i8::from(is_very_late))
    }
}
