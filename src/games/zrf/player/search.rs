//! Alpha-beta over whole turns. Where there are more than two players, the one who thinks takes all
//! the others for one; the turns of a random player are averaged.

use super::distances::Distances;
use super::memo::{DECIDED, Memo};
use super::ranking::{DONE, FAVOURITE, Survey, is_favourite, is_sharp, mark_of, pick, rank_parts};
use crate::games::search::Clock;
use crate::games::zrf::engine::part::RANK;
use crate::games::zrf::engine::{DRAW, Engine, MAX_PARTS, NOBODY, TRAIL};
use crate::games::zrf::ruleset::{Feature, bit};
use pilota::base::List;

/// A win now. One that takes longer is worth `TURN` less for each turn.
const WIN: i16 = 30_000;
/// More than any bias, which so cannot put off a win.
const TURN: i16 = 256;
pub(super) const INFINITE: i16 = 31_000;

/// No turn begins deeper than this many parts, and none goes on past the second. The stack holds no more.
const MAX_LEVEL: usize = 20;
const LAST_LEVEL: usize = MAX_PARTS as usize;
/// How many turns of captures are followed beyond the depth.
const CAPTURE_DEPTH: i8 = 6;
/// Past this many parts without a capture a turn is given no more choices, as hops may go in rings.
const IDLE_PARTS: u8 = 4;
/// The most outcomes of chance that are tried along one line, all multiplied.
const MOST_OUTCOMES: u8 = 36;

/// What a compulsory capture may cost the player who has to make it.
const COMPULSION: i16 = 110;

/// A turn that scores so much less than another in the first round is tried last from then on. Else it
/// might be chosen when the best one fails and time runs out.
const BLUNDER: i16 = 40;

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
    /// The best turn so far, as the places of its parts.
    pub(super) best: List<u16, { MAX_PARTS as usize }>,
    /// The length of the trail, the turns played and the pieces taken, where the search began.
    pub(super) root: usize,
    pub(super) root_plies: u16,
    pub(super) root_captures: u8,
    /// The depth of this round.
    pub(super) horizon: i8,
    pub(super) seed: u16,
    pub(super) noise: u8,
    unreported: u8,
    pub(super) is_stopped: bool,
    /// Whether any line was cut short, so that a deeper search may find more.
    pub(super) is_cut: bool,
    /// Whether any list so far had a capture, so that the horizon has to look for them.
    pub(super) has_captures: bool,
    /// Whether pieces are turned so often that this is no use.
    pub(super) is_turning: bool,
    /// Whether some moves rule out others, as captures do in draughts.
    pub(super) is_compelling: bool,
    /// What each capture adds for the favoured player, who likes to trade when ahead.
    pub(super) trading: i16,
    /// What one more move is worth.
    pub(super) freedom: i16,
    /// The worth of the moves at the last turn on the way here: of the others, and of the favoured.
    pub(super) mobility: [i16; 2],
    /// The outcomes of chance along this line, all multiplied.
    pub(super) outcomes: u8,
    /// The part that was best in the list that was searched last, from the list's start, plus one.
    chosen: u16,
    /// By level, the squares of the last quiet part that refuted a move.
    killers: [u16; 64],
    /// By [`blunder_index`], whether a part at the root is one.
    pub(super) blunders: [bool; 64],
    /// By square, what the favoured player gains at the root by coming nearer to the enemy.
    pub(super) hunt: Distances,
    pub(super) is_hunting: bool,
    pub(super) memo: Memo,
}

/// Whether scores are the favoured player's in this position, rather than those of the others.
#[inline(always)]
fn is_favoured(engine: &Engine) -> bool {
    bit(engine.state.chooser) == engine.favoured
}

/// Few parts of a list share one.
fn blunder_index(at: u16) -> usize {
    usize::from(at / 4 % 64)
}

impl Search {
    pub const EMPTY: Self = Self {
        best: List::new(0),
        root: 0,
        root_plies: 0,
        root_captures: 0,
        horizon: 0,
        seed: 0,
        noise: 0,
        unreported: 0,
        is_stopped: false,
        is_cut: false,
        has_captures: false,
        is_turning: false,
        is_compelling: false,
        trading: 0,
        freedom: 0,
        mobility: [0; 2],
        outcomes: 0,
        chosen: 0,
        killers: [0; _],
        blunders: [false; _],
        hunt: Distances([0; _]),
        is_hunting: false,
        memo: Memo::NONE,
    };

    /// The score of a win in this position.
    #[inline(always)]
    fn win(&self, engine: &Engine) -> i16 {
        WIN - TURN * engine.state.plies.wrapping_sub(self.root_plies).cast_signed()
    }

    /// The score of the position after a turn, for the side that `was_favoured` or not.
    #[inline(always)]
    fn visit_for(
        &mut self,
        engine: &mut Engine,
        clock: &mut dyn Clock,
        was_favoured: bool,
        depth: i8,
        (alpha, beta): (i16, i16),
    ) -> i16 {
        let mut verdict = engine.judge(false);
        if engine.state.out & engine.favoured != 0 {
            verdict = NOBODY;
        }
        let is_same = is_favoured(engine) == was_favoured;
        let (alpha, beta) = if is_same { (alpha, beta) } else { (-beta, -alpha) };
        let score = match verdict {
            0 => self.visit(engine, clock, depth, alpha, beta),
            _ => self.score_of(engine, verdict, is_favoured(engine)),
        };
        if is_same { score } else { -score }
    }

    #[inline(never)]
    fn score_of(&self, engine: &Engine, verdict: u8, is_favoured: bool) -> i16 {
        match verdict {
            DRAW => 0,
            _ if (verdict == engine.favoured) == is_favoured => self.win(engine),
            _ => -self.win(engine),
        }
    }

    /// The score, for the side to move, of a position in which the game goes on.
    fn visit(
        &mut self,
        engine: &mut Engine,
        clock: &mut dyn Clock,
        depth: i8,
        mut alpha: i16,
        beta: i16,
    ) -> i16 {
        // Nothing is better than winning with the next turn.
        let beta = beta.min(self.win(engine) - TURN);
        engine.state.top = engine.state.list;
        if alpha >= beta {
            return alpha;
        }
        let level = engine.trail.len() - self.root;
        let is_too_deep = level >= MAX_LEVEL || engine.trail.len() >= TRAIL - 12;
        let is_compelling = self.is_compelling;
        if depth <= 0 || is_too_deep {
            self.is_cut = true;
            let standing = self.evaluate(engine);
            let is_enough = standing >= beta + if is_compelling { COMPULSION } else { 0 };
            let is_calm = !self.has_captures || engine.is_chance() || depth <= -CAPTURE_DEPTH;
            if is_enough || is_calm || is_too_deep {
                return standing;
            }
            self.poll(clock);
            engine.list_sharp_parts();
            // Where a capture is compulsory, the position cannot be kept as it is.
            if !(is_compelling
                && engine.state.top != engine.state.list
                && engine.has_victim(engine.state.list))
            {
                alpha = alpha.max(standing);
            }
            if alpha >= beta || engine.state.top == engine.state.list {
                return alpha;
            }
            return self.try_parts(engine, clock, depth, alpha, beta, 0);
        }

        let (key, delay) = (engine.key(), WIN - self.win(engine));
        let (known, favourite) =
            self.memo.recall(key, delay, depth, (alpha, beta), &mut self.is_cut);
        if let Some(score) = known {
            return score;
        }
        let (side, out) = (is_favoured(engine), engine.state.out);
        self.poll(clock);
        if self.is_stopped {
            return 0;
        } else if let verdict @ 1.. = engine.deal() {
            return self.score_of(engine, verdict, side);
        } else if engine.state.out != out {
            self.is_cut = true;
            return self.after_elimination(engine, side);
        }
        let was_cut = core::mem::take(&mut self.is_cut);
        let score = if engine.is_chance() {
            self.average(engine, clock, depth)
        } else {
            self.try_parts(engine, clock, depth, alpha, beta, favourite)
        };
        let best = if score > alpha { self.chosen } else { favourite };
        self.memo.keep(key, delay, Some(depth).filter(|_| self.is_cut), (alpha, beta), score, best);
        self.is_cut |= was_cut;
        score
    }

    /// The score for `side` once a player who could not move is out, and others play on.
    #[inline(never)]
    fn after_elimination(&self, engine: &Engine, side: bool) -> i16 {
        if engine.state.out & engine.favoured != 0 {
            return self.score_of(engine, NOBODY, side);
        }
        if is_favoured(engine) == side { self.evaluate(engine) } else { -self.evaluate(engine) }
    }

    /// How good the position seems for the side to move.
    #[inline(never)]
    pub(super) fn evaluate(&self, engine: &Engine) -> i16 {
        let trades = i16::from(engine.state.captures.wrapping_sub(self.root_captures));
        let score = (engine.state.score)
            .wrapping_add(engine.rules.lines.promise.wrapping_mul(2))
            .wrapping_add(self.mobility[1] - self.mobility[0])
            .wrapping_add(self.trading * trades)
            .clamp(-DECIDED / 2, DECIDED / 2);
        if is_favoured(engine) { score } else { -score }
    }

    /// The mean score of the listed parts, or of an even choice among them.
    #[inline(never)]
    fn average(&mut self, engine: &mut Engine, clock: &mut dyn Clock, depth: i8) -> i16 {
        let (outcomes, count, root) = (self.outcomes, engine.part_count(), engine.trail.len());
        let samples = count.min((MOST_OUTCOMES / outcomes).clamp(1, 6).into());
        (self.outcomes, self.is_cut) = (outcomes * samples as u8, true);
        let mut sum = 0;
        for sample in 0..samples {
            let mut at = engine.nth_part((2 * sample + 1) * (count / samples) / 2);
            while engine.play(at) {
                at = engine.state.list;
            }
            let score = self.visit_for(engine, clock, false, depth, (-INFINITE, INFINITE));
            // A win that needs luck is no certainty.
            sum += score.clamp(-2000, 2000);
            engine.return_to(root);
        }
        (self.outcomes, self.chosen) = (outcomes, 0);
        sum / samples.cast_signed()
    }

    /// The best score among the listed parts, or `alpha` if none is better. `favourite` is as `chosen`.
    pub(super) fn try_parts(
        &mut self,
        engine: &mut Engine,
        clock: &mut dyn Clock,
        depth: i8,
        mut alpha: i16,
        beta: i16,
        favourite: u16,
    ) -> i16 {
        let (side, mobility) = (is_favoured(engine), self.mobility);
        let survey = self.prepare(engine, depth, favourite);
        if survey.takes_royal && engine.rules.has(Feature::LateChecks) {
            self.mobility = mobility;
            return self.win(engine);
        }
        let is_root = engine.state.plies == self.root_plies;
        let (mut tried, mut chosen, mut is_stuck) = (0, 0, true);
        while alpha < beta
            && let Some((at, rank)) = pick(engine, self.floor(engine, &survey, depth, alpha, tried))
        {
            let goes_on = engine.play(at);
            let score = if goes_on && engine.trail.len() - self.root >= LAST_LEVEL {
                self.evaluate(engine)
            } else if goes_on {
                let favourite =
                    if is_root && is_favourite(rank) { self.favourite(engine) } else { 0 };
                self.try_parts(engine, clock, depth, alpha, beta, favourite)
            } else {
                let bias = if is_root { self.bias(engine, at) } else { 0 };
                let (full, mut next) = self.next_depths(engine, &survey, depth, rank, tried);
                // Proving that a later part is no better is cheaper than scoring it.
                let mut ceiling = if tried == 0 || full <= 0 { beta } else { alpha + 1 };
                let is_sorting = is_root && self.horizon == 1 && self.has_captures && tried != 0;
                let margin = if is_sorting { BLUNDER } else { 0 };
                let score = loop {
                    let window = (alpha - margin - bias, ceiling - bias);
                    let score = bias + self.visit_for(engine, clock, side, next, window);
                    if score <= alpha
                        || self.is_stopped
                        || next == full && (ceiling == beta || score >= beta)
                    {
                        break score;
                    }
                    (next, ceiling) = (full, if next == full { beta } else { ceiling });
                };
                if is_sorting && score.abs_diff(alpha) >= BLUNDER.cast_unsigned() {
                    let worse = if score < alpha { at } else { self.last_best() };
                    self.blunders[blunder_index(worse)] = true;
                }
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
            is_stuck &= score <= TURN - self.win(engine);
            if score > alpha {
                (alpha, chosen) = (score, at - engine.state.list + 1);
            }
            if alpha >= beta && !is_sharp(rank) {
                self.keep_as_killer(engine, at);
            }
            tried += 1;
        }
        (self.mobility, self.chosen) = (mobility, chosen);
        if is_stuck
            && tried == survey.parts
            && depth > 0
            && engine.rules.has(Feature::LateChecks)
            && !self.is_stopped
        {
            // Every move lets the king be taken.
            let verdict = engine.judge(true);
            return self.score_of(engine, verdict, side);
        }
        alpha
    }

    /// Ranks the listed parts, and notes how many there are.
    #[inline(never)]
    fn prepare(&mut self, engine: &mut Engine, depth: i8, favourite: u16) -> Survey {
        let (parts, side) = (engine.state.parts, is_favoured(engine));
        if engine.rules.lines.exist() && parts == 0 {
            engine.update_lines();
        }
        let survey = rank_parts(engine, self.killers[engine.trail.len() % 64]);
        self.has_captures |= survey.has_capture && !self.is_turning;
        if parts == 0 && depth > 0 {
            self.mobility[usize::from(side)] = self.freedom * survey.parts.min(200).cast_signed();
        }
        let is_root = engine.state.plies == self.root_plies;
        if !is_root && favourite == 0 && parts < IDLE_PARTS {
            return survey;
        }
        let mut at = engine.state.list;
        while at < engine.state.top {
            let (next, mut rank) = (engine.after(at), engine.stack.get(at + RANK).cast_signed());
            if parts >= IDLE_PARTS && next < engine.state.top && !is_sharp(rank) {
                (rank, self.is_cut) = (DONE, true);
            } else if at - engine.state.list + 1 == favourite {
                rank += FAVOURITE;
            } else if is_root {
                // Of equal turns the first is kept, so this varies the play at no cost.
                rank += i16::from(self.scramble(at) % 8);
                rank -= if self.blunders[blunder_index(at)] { 1000 } else { 0 };
            }
            engine.stack.set(at + RANK, rank.cast_unsigned());
            at = next;
        }
        survey
    }

    /// What a turn at the root gets beside its score: noise, and a little for nearing the enemy and
    /// less for a position that was there before.
    #[inline(never)]
    fn bias(&self, engine: &Engine, at: u16) -> i16 {
        let (mut bias, part) = (i16::from(self.scramble(at) & self.noise), engine.header(at));
        if self.is_hunting && part.from != 0 {
            // Next to the enemy is too near.
            let distance = |square| i16::from(self.hunt.of(square).clamp(2, 12));
            bias += 8 * (distance(part.from) - distance(part.to));
        }
        if self.trading > 0 && engine.state.repeats != 0 { bias - 20 } else { bias }
    }

    /// A random byte for a part, which is the same in every round.
    #[inline(never)]
    fn scramble(&self, at: u16) -> u8 {
        ((at ^ self.seed).wrapping_mul(0x9E37).swap_bytes().wrapping_mul(0x6A09) >> 8) as u8
    }

    /// The part of the best turn so far that belongs to this list, as `chosen` would name it.
    #[inline(never)]
    pub(super) fn favourite(&self, engine: &Engine) -> u16 {
        let best = self.best.get(usize::from(engine.state.parts));
        best.map_or(0, |&at| at.wrapping_sub(engine.state.list).wrapping_add(1))
    }

    fn last_best(&self) -> u16 {
        *self.best.last().unwrap_or(&0)
    }

    #[inline(never)]
    fn keep_as_killer(&mut self, engine: &Engine, at: u16) {
        let part = engine.header(at);
        self.killers[engine.trail.len() % 64] = mark_of(part.from, part.to);
    }

    #[inline(never)]
    fn keep_as_best(&mut self, engine: &Engine) {
        self.best.clear();
        for state in &engine.trail[self.root..] {
            self.best.push(state.played);
        }
    }

    #[inline(never)]
    fn poll(&mut self, clock: &mut dyn Clock) {
        self.is_stopped |= clock.must_stop(core::mem::take(&mut self.unreported).into());
    }
}
