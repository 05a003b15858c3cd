//! The computer: alpha-beta over whole turns, one turn deeper each round.

use super::engine::part::{FROM, RANK, TO};
use super::engine::{Engine, MAX_PARTS};
use super::evaluation::Evaluation;
use super::fault::Fault;
use super::ruleset::{BOTH, FIRST, seat};
use crate::games::search::Clock;
use crate::games::shell::MoveText;
use pilota::base::{List, Text, TextBuf};

/// A win now. One that takes longer is worth `TURN` less for each turn.
const WIN: i16 = 30_000;
/// More than any noise, which so cannot put off a win.
const TURN: i16 = 256;
/// Scores beyond this are wins, and no evaluation reaches it.
const DECIDED: i16 = 16_000;
const INFINITE: i16 = 31_000;

/// No turn begins deeper than this many parts.
const MAX_LEVEL: usize = 32;
/// How many turns of captures are followed beyond the depth.
const CAPTURE_DEPTH: i8 = 4;
/// Parts are picked best first this many times, and then in the order of the list.
const SORTED_PICKS: u8 = 4;
/// Past this many parts without a capture a turn is given no more choices, as hops may go in rings.
const IDLE_PARTS: u8 = 4;

/// Ranks are even, as their lowest bit marks a capture. A part that was tried has rank 0.
const FAVOURITE: u8 = 254;
const CAPTURE: u8 = 252;
const MOST_CREDIT: u8 = 250;

/// How hard to try.
#[derive(Clone, Copy)]
pub struct Effort {
    /// In turns.
    pub depth: i8,
    /// Each of the computer's turns gets a random bonus with these bits.
    pub noise: u8,
}

/// The computer's memory.
pub struct Search {
    pub(super) evaluation: Evaluation,
    /// The best turn so far, as the places of its parts.
    best: List<u16, { MAX_PARTS as usize }>,
    /// The length of the trail, and the turns played, where the search began.
    root: usize,
    root_plies: u16,
    seed: u16,
    noise: u8,
    unreported: u16,
    is_stopped: bool,
    /// Whether any line was cut short, so that a deeper search may find more.
    is_cut: bool,
    /// By player, the number of moves at the last turn on the way here.
    mobility: [i16; 2],
    /// By level, the squares of the last part that refuted a move.
    killers: [[u8; 2]; 64],
    /// By square, how often a part to it has refuted a move.
    credits: [u8; 256],
}

impl Search {
    pub const EMPTY: Self = Self {
        evaluation: Evaluation::EMPTY,
        best: List::new(0),
        root: 0,
        root_plies: 0,
        seed: 0,
        noise: 0,
        unreported: 0,
        is_stopped: false,
        is_cut: false,
        mobility: [0; 2],
        killers: [[0; 2]; _],
        credits: [0; _],
    };

    /// Appends the best turn found to `text`. The game must not be over.
    #[inline(never)]
    pub fn choose(
        &mut self,
        engine: &mut Engine,
        effort: Effort,
        seed: u16,
        clock: &mut dyn Clock,
        text: &mut TextBuf,
    ) {
        engine.tidy();
        (self.root, self.root_plies) = (engine.trail.len(), engine.state.plies);
        (self.seed, self.noise, self.is_stopped) = (seed, effort.noise, false);
        self.best.clear();
        self.mobility = [0; 2];
        self.credits.fill(0);
        // Looking for repetition is slow, so it is done only where it is near and can be steered.
        engine.exact_until = self.root_plies + if engine.state.quiet >= 2 { 2 } else { 0 };
        for depth in 1..effort.depth + 1 {
            self.is_cut = false;
            let score = self.try_parts(engine, clock, depth, -INFINITE, INFINITE);
            // A fault may lie in a position that never arises, or come from the search's depth.
            engine.fault = Fault::NONE;
            let has_choice = self.best.len() > 1 || !engine.is_forced();
            if self.is_stopped || !self.is_cut || score.abs() > DECIDED || !has_choice {
                break;
            }
            let (mut best, mut remark) = (MoveText::new(), Text::<12>::new());
            self.write_best(engine, &mut best);
            clock.report(depth as u8, &best, remark.add("score ").signed(score));
        }
        self.write_best(engine, text);
        engine.exact_until = u16::MAX;
    }

    /// Where nothing was found in time, each part is the first of its list.
    #[inline(never)]
    fn write_best(&self, engine: &mut Engine, text: &mut TextBuf) {
        let mut parts = self.best.iter();
        while engine.play_and_write(*parts.next().unwrap_or(&{ engine.state.list }), text) {}
        engine.unplay();
        engine.abandon_turn();
        engine.fault = Fault::NONE;
    }

    /// The score, for the player to move, of the position after a turn.
    fn visit(
        &mut self,
        engine: &mut Engine,
        clock: &mut dyn Clock,
        depth: i8,
        mut alpha: i16,
        beta: i16,
    ) -> i16 {
        let win = WIN - TURN * (engine.state.plies - self.root_plies).cast_signed();
        // Nothing is better than winning with the next turn.
        let beta = beta.min(win - TURN);
        let mut verdict = engine.judge(false);
        if verdict == 0 {
            if alpha >= beta {
                return alpha;
            }
            let is_too_deep = engine.trail.len() - self.root >= MAX_LEVEL;
            if depth <= 0 || is_too_deep {
                self.is_cut = true;
                alpha = alpha.max(self.evaluate(engine));
                let last = engine.trail.last().map_or(0, |before| before.played);
                let has_captured = engine.header(last)[RANK] & 1 != 0;
                if !has_captured || alpha >= beta || depth <= -CAPTURE_DEPTH || is_too_deep {
                    return alpha;
                }
            }
            self.poll(clock);
            if self.is_stopped {
                return 0;
            }
            verdict = engine.deal();
        }
        if verdict == 0 {
            return self.try_parts(engine, clock, depth, alpha, beta);
        }
        match verdict {
            BOTH => 0,
            _ if verdict == engine.state.side => win,
            _ => -win,
        }
    }

    fn evaluate(&self, engine: &Engine) -> i16 {
        let score = self.evaluation.score(engine).clamp(-DECIDED / 2, DECIDED / 2);
        let score = score + self.mobility[0] - self.mobility[1];
        if engine.state.side == FIRST { score } else { -score }
    }

    #[inline(never)]
    fn poll(&mut self, clock: &mut dyn Clock) {
        self.is_stopped |= clock.must_stop(core::mem::take(&mut self.unreported));
    }

    /// The best score among the listed parts, or `alpha` if none is better.
    fn try_parts(
        &mut self,
        engine: &mut Engine,
        clock: &mut dyn Clock,
        depth: i8,
        mut alpha: i16,
        beta: i16,
    ) -> i16 {
        let (side, mobility) = (engine.state.side, self.mobility);
        self.rank_parts(engine, depth);
        let (mut picks, mut unsorted) = (0, engine.state.list);
        while alpha < beta
            && let Some(at) = pick(engine, &mut picks, &mut unsorted)
        {
            let is_root = engine.state.plies == self.root_plies;
            let score = if engine.play(at) {
                self.try_parts(engine, clock, depth, alpha, beta)
            } else {
                let noise = i16::from(if is_root { self.scramble(at) & self.noise } else { 0 });
                let is_same_side = engine.state.side == side;
                let (low, high) =
                    if is_same_side { (alpha - noise, beta) } else { (-beta, noise - alpha) };
                let score = self.visit(engine, clock, depth - 1, low, high);
                let score = noise + if is_same_side { score } else { -score };
                if is_root && score > alpha && !self.is_stopped && !engine.has_failed() {
                    self.keep_as_best(engine);
                }
                score
            };
            engine.unplay();
            self.unreported += 1;
            if self.unreported >= 8 {
                self.poll(clock);
            }
            self.is_stopped |= engine.has_failed();
            if self.is_stopped {
                break;
            }
            alpha = alpha.max(score);
            if alpha >= beta {
                self.credit(engine, at, depth);
            }
        }
        self.mobility = mobility;
        alpha
    }

    /// Gives each listed part its rank, and notes how many there are.
    #[inline(never)]
    fn rank_parts(&mut self, engine: &mut Engine, depth: i8) {
        let state = &engine.state;
        let (list, top, parts) = (state.list, state.top, state.parts);
        let is_root = state.plies == self.root_plies;
        let favourite = if is_root { self.best.get(usize::from(parts)).copied() } else { None };
        let killer = self.killers[engine.trail.len() % 64];
        let (mut at, mut count) = (list, 0);
        while at < top {
            let (header, next) = (engine.header(at), engine.after(at));
            let captures = header[RANK] & 1;
            let is_idle = if parts == 0 { depth <= 0 } else { parts >= IDLE_PARTS && next < top };
            let rank = if captures == 0 && is_idle {
                self.is_cut = true;
                0
            } else if Some(at) == favourite {
                FAVOURITE
            } else if is_root {
                // Of equal turns the first is kept, so this varies the play at no cost. None may
                // rank with the favourite: a round that is cut short must have begun with that.
                self.scramble(at) & 0x7E | 0x02
            } else if [header[FROM], header[TO]] == killer {
                FAVOURITE
            } else if captures != 0 {
                CAPTURE
            } else {
                self.credits[usize::from(header[TO])] + 2
            };
            engine.stack[usize::from(at) + RANK] = rank | captures;
            (at, count) = (next, count + 1);
        }
        if parts == 0 && engine.rules.priorities == 0 && !engine.rules.lines.exist() {
            self.mobility[seat(engine.state.side)] = 2 * count;
        }
    }

    #[inline(never)]
    fn credit(&mut self, engine: &Engine, at: u16, depth: i8) {
        let header = engine.header(at);
        self.killers[engine.trail.len() % 64] = [header[FROM], header[TO]];
        let credit = &mut self.credits[usize::from(header[TO])];
        *credit = credit.saturating_add(2 * depth.max(0) as u8).min(MOST_CREDIT - 2);
    }

    /// A random byte for a part, which is the same in every round.
    #[inline(never)]
    fn scramble(&self, at: u16) -> u8 {
        ((at ^ self.seed).wrapping_mul(0x9E37).swap_bytes().wrapping_mul(0x6A09) >> 8) as u8
    }

    #[inline(never)]
    fn keep_as_best(&mut self, engine: &Engine) {
        self.best.clear();
        for state in &engine.trail[self.root..] {
            self.best.push(state.played);
        }
    }
}

/// The next part to try, which is marked as tried.
#[inline(never)]
fn pick(engine: &mut Engine, picks: &mut u8, unsorted: &mut u16) -> Option<u16> {
    let is_sorted = *picks < SORTED_PICKS;
    let (mut at, mut best, mut best_rank) = (*unsorted, None, 1);
    while at < engine.state.top {
        let rank = engine.stack[usize::from(at) + RANK];
        if rank > best_rank {
            (best, best_rank) = (Some(at), rank);
            if !is_sorted {
                *unsorted = at;
                break;
            }
        }
        at = engine.after(at);
    }
    *picks += u8::from(is_sorted);
    engine.stack[usize::from(best?) + RANK] &= 1;
    best
}
