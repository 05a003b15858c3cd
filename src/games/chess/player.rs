//! The computer's levels, its use of the book and its use of time.

use super::engine::{MATE, MATE_BOUND, MAX_DEPTH};
use super::game::Chess;
use super::overlay::OVERLAY;
use super::rules::notation::{play_and_write, write_coordinates};
use super::rules::*;
use super::sheet::ROOT;
use crate::games::Reply;
use crate::games::search::{Clock, Level, seconds};
use crate::games::shell::Player;
use crate::games::write_fault;
use pilota::base::{Random, Text, TextBuf};

/// For each of the lower levels, its depth, and how many points it may misjudge a piece by.
const HANDICAPS: [(u8, u8); 4] = [(1, 125), (1, 60), (2, 35), (3, 15)];
/// One in so many of the first level's moves is random.
const BLUNDER_ODDS: u16 = 3;
/// Outside the book, the first moves are misjudged by this much, so that games differ.
const OPENING_NOISE: u8 = 8;
/// On a game clock, no iteration begins once this percentage of the move's time is gone.
const LAST_START: u8 = 45;
/// Emptying all free memory takes an XT most of a second, so a shorter search has a small table.
const LONG_SEARCH: u16 = seconds(10);
const SMALL_TABLE_ROWS: u16 = 1024;

impl Chess {
    /// Finds a move at a level, telling `clock` of each iteration.
    #[inline(never)]
    pub(super) fn find_move(
        &mut self,
        level: u8,
        clock: &mut dyn Clock,
        random: &mut Random,
    ) -> Move {
        let handicap = HANDICAPS.get(usize::from(level) - 1);
        let (depth, mut noise) = handicap.copied().unwrap_or((MAX_DEPTH, 0));
        self.mind.found.1 = Move::NONE;
        // A missing file is looked for once in a game.
        if level > 2
            && !core::mem::replace(&mut self.mind.has_sought_overlay, true)
            && let Err(error) = self.load_overlay()
        {
            write_fault(OVERLAY, error, self.mind.book_remark.set("No book. "));
        }
        let mut known = None;
        if level == 1 && random.below(BLUNDER_ODDS) == 0 {
            known = Some(random_move(&mut self.sheet.position, random));
        } else if level > 2 && self.mind.book_patience > 0 && !self.mind.shuns_book {
            if self.has_overlay {
                known = self.book_move(random);
            }
            noise = noise.max(if self.sheet.plies < 4 { OPENING_NOISE } else { 0 });
            self.mind.book_patience -= u8::from(known.is_none());
        }
        if let Some(mv) = known {
            self.engine.clear_figures();
            return mv;
        }
        let is_at_best = handicap.is_none() && self.has_overlay;
        if is_at_best && self.limits.depth == 0 && self.hunt_king(clock) {
            return self.engine.best;
        }
        self.search(depth, noise, clock, random);
        self.mind.last_score = self.engine.score;
        if is_at_best {
            self.guess_answer();
        }
        self.engine.best
    }

    /// Searches the position to a `depth`, unless `sd` has given another.
    #[inline(never)]
    pub(super) fn search(
        &mut self,
        depth: u8,
        noise: u8,
        clock: &mut dyn Clock,
        random: &mut Random,
    ) {
        let depth = if self.limits.depth == 0 { depth } else { self.limits.depth };
        self.provide_table(clock.ticks() >= LONG_SEARCH && noise <= OPENING_NOISE);
        let is_foreseen =
            self.mind.is_ready && noise == 0 && self.mind.subject == *self.sheet.position;
        if is_foreseen && self.engine.depth <= depth {
            self.engine.resume();
        } else {
            self.begin_search(Move::NONE, noise, random, None);
        }
        self.mind.is_ready = false;
        loop {
            let may_change = self.engine.deepen(clock);
            self.report(clock);
            let is_late = self.limits.saves_time && clock.percent_used() >= LAST_START;
            if !may_change || is_late || self.engine.depth >= depth {
                return;
            }
        }
    }

    #[inline(never)]
    pub(super) fn provide_table(&mut self, is_large: bool) {
        if self.engine.table_rows() == 0 || is_large && !self.mind.has_large_table {
            let most = self.limits.table_rows.wrapping_sub(1).saturating_add(1);
            self.engine.renew_table(if is_large { most } else { most.min(SMALL_TABLE_ROWS) });
            self.mind.has_large_table = is_large;
        }
    }

    /// Sets the engine up for the position, or for the one after `guess`, and tells it of those
    /// that could come again. Returns `false` if a `wait` has ended meanwhile.
    #[inline(never)]
    pub(super) fn begin_search(
        &mut self,
        guess: Move,
        noise: u8,
        random: &mut Random,
        wait: Option<&mut dyn Clock>,
    ) -> bool {
        let (tree, mut position) = (&self.sheet.tree, self.sheet.position.clone());
        let (mut node, mut last) = (self.sheet.node, None);
        if guess != Move::NONE {
            last = Some((guess, position.play(guess)));
        }
        self.mind.subject.clone_from(&position);
        if !self.engine.begin(&position, noise, random, wait) {
            return false;
        }
        for plies in 1..=position.quiet_plies.min(100) {
            let (mv, undo) = match last.take() {
                Some(guessed) => guessed,
                None if node == ROOT => break,
                None => {
                    let played = (tree.mv(node), tree.undo(node));
                    node = tree.parent(node);
                    played
                }
            };
            position.take_back(mv, undo);
            if position.castling != self.mind.subject.castling {
                break;
            }
            self.engine.recall(plies, position.at(mv.from()), mv);
        }
        true
    }

    /// Tells `clock` what the search has found.
    #[inline(never)]
    pub(super) fn report(&mut self, clock: &mut dyn Clock) {
        if self.mind.tells_line || self.mind.tells_numbers {
            return self.report_line(clock);
        }
        let (mut best, mut score) = (Text::<8>::new(), Text::<20>::new());
        play_and_write(&mut self.sheet.position.clone(), self.engine.best, &mut best);
        write_score(self.engine.score, &mut score);
        clock.report(self.engine.depth, &best, &score);
    }
}

/// A score in centipawns; that of a mate stays as it is.
pub fn centipawns(score: i16) -> i16 {
    if score.abs() >= MATE_BOUND { score } else { score * 2 }
}

pub(super) fn moves_to_mate(score: i16) -> u16 {
    (MATE as u16).saturating_sub(score.unsigned_abs()).div_ceil(2)
}

/// Appends a score in pawns, or the moves to a mate.
#[inline(never)]
pub(super) fn write_score(score: i16, out: &mut TextBuf) {
    if score.abs() >= MATE_BOUND {
        out.add(if score > 0 { "mate in " } else { "mated in " }).number(moves_to_mate(score));
    } else {
        let size = centipawns(score).unsigned_abs();
        out.push(if score < 0 { b'-' } else { b'+' });
        out.number(size / 100).push(b'.').padded(size % 100, 2, b'0');
    }
}

#[inline(never)]
fn random_move(position: &mut Position, random: &mut Random) -> Move {
    loop {
        let [from, to] = (random.word() & 0x7777).to_le_bytes();
        if let Some(mv) = position.move_between(from, to)
            && position.is_legal(mv)
        {
            return mv;
        }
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
        write_coordinates(self.find_move(level, clock, random), best);
        self.limits.saves_time = false;
        Ok(())
    }
}
