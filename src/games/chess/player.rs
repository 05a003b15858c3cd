//! The computer's levels, its use of the book and its use of time.

use super::board::{MAX_MOVES, Move};
use super::engine::{MATE, MATE_BOUND, MAX_DEPTH};
use super::notation::{write_coordinates, write_san};
use super::{Chess, book};
use crate::games::Reply;
use crate::games::search::{Clock, Level, seconds};
use crate::games::shell::Player;
use pilota::base::{Random, Text, TextBuf};

/// For each of the lower levels, its depth, and how many centipawns it may misjudge a piece by.
const HANDICAPS: [(u8, u8); 4] = [(1, 250), (1, 120), (2, 70), (3, 30)];
/// One in so many of the first level's moves is random.
const BLUNDER_ODDS: u16 = 3;
/// On a game clock, no iteration begins once this percentage of the move's time is gone.
const LAST_START: u8 = 45;

impl Chess {
    /// Finds a move at a level, telling `clock` of each iteration in the screen's words.
    /// With `in_numbers` it tells the score as the xboard protocol does.
    #[inline(never)]
    pub(super) fn find_move(
        &mut self,
        level: u8,
        clock: &mut dyn Clock,
        random: &mut Random,
        in_numbers: bool,
    ) -> Move {
        let handicap = HANDICAPS.get(usize::from(level) - 1);
        let (mut depth, noise) = handicap.copied().unwrap_or((MAX_DEPTH, 0));
        if self.limits.depth != 0 {
            depth = self.limits.depth;
        }
        let known = if level == 1 && random.below(BLUNDER_ODDS) == 0 {
            self.pick_legal(None, random)
        } else if level > 2 && self.is_from_opening {
            book::suggest(&self.moves, random).and_then(|mv| self.pick_legal(Some(mv), random))
        } else {
            None
        };
        if let Some(mv) = known {
            self.engine.clear_figures();
            return mv;
        }
        self.engine.begin(noise, random);
        loop {
            let may_change = self.engine.deepen(clock);
            self.report(clock, in_numbers);
            let is_late = self.limits.saves_time && clock.percent_used() >= LAST_START;
            if !may_change || is_late || self.engine.depth >= depth {
                return self.engine.best;
            }
        }
    }

    /// The `wanted` move if it is legal; without one, any legal move.
    #[inline(never)]
    fn pick_legal(&mut self, wanted: Option<Move>, random: &mut Random) -> Option<Move> {
        let board = &mut self.engine.board;
        let (first, mut choice) = (board.generate_all(), None);
        for seen in 1..MAX_MOVES {
            let Some(mv) = board.pop_legal(first) else { break };
            if wanted.map_or_else(|| random.below(seen) == 0, |wanted| wanted == mv) {
                choice = Some(mv);
            }
        }
        choice
    }

    fn report(&mut self, clock: &mut dyn Clock, in_numbers: bool) {
        let engine = &mut self.engine;
        let (mut best, mut remark) = (Text::<8>::new(), Text::<20>::new());
        write_san(&mut engine.board, engine.best, &mut best);
        let size = engine.score.unsigned_abs();
        let moves_to_mate = (MATE as u16).saturating_sub(size).div_ceil(2);
        if in_numbers && size >= MATE_BOUND as u16 {
            remark.add(if engine.score > 0 { "100" } else { "-100" }).padded(
                moves_to_mate,
                3,
                b'0',
            );
        } else if in_numbers {
            remark.signed(engine.score);
        } else if size >= MATE_BOUND as u16 {
            remark.add(if engine.score > 0 { "mate in " } else { "mated in " });
            remark.number(moves_to_mate);
        } else {
            remark.push(if engine.score < 0 { b'-' } else { b'+' });
            remark.number(size / 100).push(b'.').padded(size % 100, 2, b'0');
        }
        clock.report(engine.depth, &best, &remark);
    }
}

impl Player for Chess {
    const LEVELS: &'static [Level] = &[
        Level { name: "child", ticks: seconds(5) },
        Level { name: "beginner", ticks: seconds(5) },
        Level { name: "casual", ticks: seconds(5) },
        Level { name: "hobby", ticks: seconds(5) },
        Level { name: "quick", ticks: seconds(5) },
        Level { name: "steady", ticks: seconds(15) },
        Level { name: "club", ticks: seconds(30) },
        Level { name: "tournament", ticks: seconds(180) },
    ];

    const ABOUT_LEVELS: &'static str = "Often moves without looking; for a first game|\
        Looks one move ahead, and misjudges pieces|Sees your answer|Plans two moves|\
        5 seconds a move|15 seconds a move|30 seconds a move|3 minutes a move";

    const FIRST_LEVEL: u8 = 5;

    fn choose(
        &mut self,
        level: u8,
        clock: &mut dyn Clock,
        random: &mut Random,
        best: &mut TextBuf,
    ) -> Reply {
        write_coordinates(self.find_move(level, clock, random, false), best);
        self.limits.saves_time = false;
        Ok(())
    }
}
