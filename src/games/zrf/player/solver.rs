//! Solves puzzles by beam search: part by part it keeps the positions that look best, and if that
//! fails it starts again with three times as many. A run that dropped none proves that there is no
//! solution.

use super::beam::{Beam, Step};
use crate::games::search::{Clock, Table};
use crate::games::zrf::engine::snapshot::{MOST_BYTES, Snapshots};
use crate::games::zrf::engine::{Engine, State};
use crate::games::zrf::fault::Fault;
use crate::games::zrf::ruleset::Feature;
use pilota::base::{FarMemory, Text, TextBuf};
use pilota::dos::FarBlock;

const FIRST_WIDTH: u16 = 3;
/// The most parts of a solution.
const LONGEST: u16 = 600;

/// What the solver knows of a position.
#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Unknown,
    Solved,
    Hopeless,
}

/// The last solution, or else the way to the best position that was seen.
pub struct Solver {
    /// Its steps from the last, two to a row.
    plan: Option<FarBlock>,
    length: u16,
    pub finding: Finding,
}

/// One call of the solver.
struct Quest<'a> {
    engine: &'a mut Engine,
    clock: &'a mut dyn Clock,
    snapshots: Snapshots,
    root: State,
    /// The positions that this run has met.
    met: Table,
    is_stopped: bool,
    /// The best score that any run has seen.
    record: i16,
}

impl Solver {
    pub const EMPTY: Self = Self { plan: None, length: 0, finding: Finding::Unknown };

    /// Appends the next turn of a solution to `text`, or else of the best try. The game must not be over.
    #[inline(never)]
    pub fn solve_puzzle(&mut self, engine: &mut Engine, clock: &mut dyn Clock, text: &mut TextBuf) {
        engine.tidy();
        engine.sift();
        if self.finding != Finding::Solved || self.planned(engine).is_none() {
            self.search(engine, clock);
        }
        let root = engine.trail.len();
        while engine.play_and_write(self.planned(engine).unwrap_or(engine.state.list), text) {}
        engine.return_to(root);
        engine.fault = Fault::NONE;
    }

    /// The part that the plan has for this position.
    #[inline(never)]
    fn planned(&self, engine: &Engine) -> Option<u16> {
        let (plan, key) = (self.plan.as_ref()?, engine.key());
        let step = (0..4 * self.length)
            .step_by(4)
            .find(|at| [plan.word(at + 2), plan.word(at + 3)] == key)?;
        Some(engine.nth_part(plan.word(step + 1))).filter(|&at| at < engine.state.top)
    }

    fn search(&mut self, engine: &mut Engine, clock: &mut dyn Clock) {
        (self.length, self.finding) = (0, Finding::Unknown);
        if self.plan.is_none() {
            self.plan = FarBlock::allocate_uncleared(LONGEST / 2 + 1).ok();
        }
        engine.favour_chooser();
        let (snapshots, root, mut buffer) = (engine.snapshots(), engine.state, [0; MOST_BYTES]);
        let start = &mut buffer[..snapshots.length()];
        snapshots.take(engine, start);
        engine.exact_until = 0;
        let mut quest = Quest {
            engine,
            clock,
            snapshots,
            root,
            met: Table::NONE,
            is_stopped: false,
            record: i16::MIN,
        };
        let mut width = FIRST_WIDTH;
        while self.finding == Finding::Unknown && !quest.is_stopped {
            quest
                .met
                .reset_to_any_size((FarBlock::largest() / 4).min(width.saturating_mul(128)) | 1);
            let Some(mut beam) = Beam::new(width, start.len()) else { break };
            beam.add([0; 4], 0, start);
            self.finding = quest.run(&mut beam, self, width);
            width = width.saturating_mul(3);
        }
        quest.snapshots.enter(quest.engine, start);
        (quest.engine.state, quest.engine.exact_until) = (root, u16::MAX);
    }

    /// Makes the way that ends in `last` the plan.
    #[inline(never)]
    fn adopt(&mut self, beam: &Beam, mut last: Step) {
        let Some(plan) = &mut self.plan else { return };
        self.length = 0;
        // The root's own step has no step before it.
        while last[0] != 0 {
            for (at, word) in (4 * self.length..).zip(last) {
                plan.set_word(at, word);
            }
            (self.length, last) = (self.length + 1, beam.step(last[0]));
        }
    }
}

impl Quest<'_> {
    #[inline(never)]
    fn run(&mut self, beam: &mut Beam, solver: &mut Solver, width: u16) -> Finding {
        let (mut buffer, mut best) = ([0; MOST_BYTES], None);
        let snapshot = &mut buffer[..self.snapshots.length()];
        let mut finding = Finding::Unknown;
        'layers: for depth in 0..LONGEST {
            beam.advance();
            if beam.counts[0] == 0 {
                finding = if beam.is_lossy { Finding::Unknown } else { Finding::Hopeless };
                break;
            }
            for index in 0..beam.counts[0] {
                let Some(step) = beam.take_up(index, snapshot).filter(|_| !self.is_stopped) else {
                    break 'layers;
                };
                self.enter(snapshot);
                if let Some(last) = self.expand(beam, step, snapshot, &mut best) {
                    (finding, best) = (Finding::Solved, Some(last));
                    break 'layers;
                }
            }
            if depth % 4 == 3 {
                let mut remark = Text::<24>::new();
                self.clock.report(depth.min(255) as u8, b"of", remark.number(width).add(" ways"));
            }
        }
        if let Some(last) = best {
            solver.adopt(beam, last);
        }
        finding
    }

    fn enter(&mut self, snapshot: &[u8]) {
        let state = &mut self.engine.state;
        (state.list, state.top) = (self.root.top, self.root.top);
        self.snapshots.enter(self.engine, snapshot);
        self.engine.list_again();
    }

    /// Adds to the beam what follows the position of step `before`. Returns a step that wins.
    #[inline(never)]
    fn expand(
        &mut self,
        beam: &mut Beam,
        before: u16,
        snapshot: &mut [u8],
        best: &mut Option<Step>,
    ) -> Option<Step> {
        let engine = &mut *self.engine;
        let (mut at, mut number, key) = (engine.state.list, 0, engine.key());
        while at < engine.state.top {
            let step = [before, number, key[0], key[1]];
            let mut verdict = if engine.play(at) { 0 } else { engine.judge(false) };
            if verdict == 0 && engine.state.parts == 0 && engine.rules.has(Feature::StuckWins) {
                verdict = engine.deal();
            }
            let [low, high] = engine.key();
            let mark = [low, high, 1, 0];
            if verdict == 0 && self.met.read_slot(low) != Some(mark) {
                self.met.write_slot(low, mark);
                let score = engine.state.score.wrapping_add(engine.rules.lines.promise);
                if score > self.record {
                    (self.record, *best) = (score, Some(step));
                }
                self.snapshots.take(engine, snapshot);
                beam.add(step, score, snapshot);
            }
            engine.unplay();
            if verdict == engine.favoured {
                return Some(step);
            }
            (at, number) = (engine.after(at), number + 1);
        }
        beam.is_lossy |= core::mem::replace(&mut engine.fault, Fault::NONE) != Fault::NONE;
        self.is_stopped = self.clock.must_stop(number + 1);
        None
    }
}
