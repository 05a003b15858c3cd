//! The root of the search: what it settles before it begins, and one turn deeper each round.

use super::distances::FAR;
use super::memo::DECIDED;
use super::ranking::{DONE, SHARP, pick, rank_parts};
use super::search::{Effort, INFINITE, Search};
use crate::games::search::{Clock, Table, seconds};
use crate::games::shell::MoveText;
use crate::games::zrf::engine::Engine;
use crate::games::zrf::engine::part::RANK;
use crate::games::zrf::fault::Fault;
use crate::games::zrf::lines::COMPLETION;
use crate::games::zrf::ruleset::{FOCUS, Feature, Square, event};
use pilota::base::{Text, TextBuf};
use pilota::dos::FarBlock;

/// The rows of the hash table for a short search and a long one. Emptying takes an XT a second for
/// 30,000.
const TABLE_ROWS: [u16; 2] = [768, 8192];
/// What the table leaves free for long lists of moves.
const SPARE_ROWS: u16 = 512;
/// A lead from which trading and hunting pay.
const LEAD: i16 = 70;

impl Search {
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
        (self.seed, self.noise) = (seed, effort.noise);
        self.begin(engine);
        let rows = TABLE_ROWS[usize::from(clock.ticks() > seconds(10))];
        self.memo.0.reset_to_any_size(rows.min(FarBlock::largest().saturating_sub(SPARE_ROWS)));
        for depth in 1..effort.depth + 1 {
            (self.horizon, self.is_cut) = (depth, false);
            let favourite = self.favourite(engine);
            let score = self.try_parts(engine, clock, depth, -INFINITE, INFINITE, favourite);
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
        self.memo.0 = Table::NONE;
        self.write_best(engine, text);
        (engine.exact_until, engine.careful_until, engine.focus) = (u16::MAX, u16::MAX, 0);
    }

    /// Settles what holds for the whole search.
    #[inline(never)]
    fn begin(&mut self, engine: &mut Engine) {
        engine.tidy();
        engine.sift();
        engine.favour_chooser();
        let (state, rules) = (&engine.state, &engine.rules);
        (self.root, self.root_plies, self.root_captures) =
            (engine.trail.len(), state.plies, state.captures);
        (self.is_stopped, self.mobility, self.outcomes) = (false, [0; 2], 1);
        self.best.clear();
        self.blunders.fill(false);
        let is_duel = rules.seat_count == 2;
        self.trading =
            if is_duel && state.score.abs() >= LEAD { 6 * state.score.signum() } else { 0 };
        let is_about_room =
            rules.has(Feature::Stalemates) && !rules.lines.exist() && rules.priorities == 0;
        self.is_turning = rules.has(Feature::Turncoats) && rules.pieces == 1;
        self.is_compelling = rules.priorities != 0 || rules.has(Feature::MaximalCaptures);
        self.has_captures = !self.is_turning
            && (state.captures != 0 || self.is_compelling || rules.has(Feature::Royals));
        self.freedom = match () {
            _ if self.is_turning => 8,
            _ if is_about_room && !rules.has(Feature::Royals) => 2,
            _ => 0,
        };
        // Looking for repetition is slow, so it is done only where it is near and can be steered.
        engine.exact_until = self.root_plies + if state.quiet >= 2 { 2 } else { 0 };
        engine.careful_until = self.root_plies;
        self.is_hunting = state.score >= LEAD
            && state.quiet >= 4
            && rules.events & (event::ARRIVAL | event::LINE) == 0
            && !rules.has(Feature::Giveaway)
            && rules.squares <= 128;
        if self.is_hunting {
            self.find_prey(engine);
        }
        if rules.lines.exist() {
            narrow_drops(engine);
        }
    }

    /// Measures the way to the nearest piece of a rival's.
    #[inline(never)]
    fn find_prey(&mut self, engine: &Engine) {
        let prey = engine.rules.rivals & !engine.favoured;
        for (distance, &cell) in
            self.hunt.0.iter_mut().zip(&engine.cells[..=engine.rules.squares.into()])
        {
            *distance = if engine.rules.owners[usize::from(cell)] & prey != 0 { 0 } else { FAR };
        }
        self.hunt.measure(&engine.rules);
    }

    /// Where nothing was found in time, each part is the first of its list.
    #[inline(never)]
    fn write_best(&self, engine: &mut Engine, text: &mut TextBuf) {
        let mut parts = self.best.iter();
        while engine.play_and_write(*parts.next().unwrap_or(&{ engine.state.list }), text) {}
        engine.return_to(self.root);
        engine.fault = Fault::NONE;
    }
}

/// Where there are many places to drop on, has the search try only those that do most for the lines.
#[inline(never)]
fn narrow_drops(engine: &mut Engine) {
    let survey = rank_parts(engine, 0);
    let is_all_drops = survey.is_exact && engine.parts().all(|at| engine.header(at).from == 0);
    if survey.parts < 2 * FOCUS || !is_all_drops {
        return;
    }
    if engine.rules.lines.can_lose() {
        rank_blocks_first(engine);
    }
    let mut squares = [0 as Square; FOCUS as usize + 1];
    for square in &mut squares[..FOCUS.into()] {
        *square = pick(engine, DONE).map_or(0, |(at, _)| engine.header(at).to);
    }
    engine.focus = engine.rules.focus;
    engine.rules.pool.set_all(engine.focus, &squares);
}

/// A block may seem no gain, since it spoils the rival's losing lines too.
#[inline(never)]
fn rank_blocks_first(engine: &mut Engine) {
    let mut at = engine.state.list;
    while at < engine.state.top {
        let (rules, part) = (&engine.rules, engine.header(at));
        let is_won_by = |cell| {
            rules.owners[usize::from(cell)] != engine.favoured
                && rules.lines.gain(&rules.pool, part.to, cell) == -COMPLETION
        };
        if (1..=rules.last_cell()).any(is_won_by) {
            engine.stack.set(at + RANK, SHARP.cast_unsigned());
        }
        at = engine.after(at);
    }
}
