//! Finds, among the moves that reach a goal, one with a small proof.

use crate::line::{Key, Line};
use crate::table::Table;
use pilota_programs::games::connect4::standard::{
    ALLOWANCE, ANY_WORK, Aim, Bounds, Notebook, Position, Proof, Value,
};
use pilota_programs::games::search::Clock;
use std::collections::{HashMap, HashSet};

/// The work for each move up to which a race starts from an empty table. Earlier findings would
/// favour whatever move an earlier search happened to take, but long races cannot do without them.
const FAIR_WORK: u64 = 1_000_000;
/// Below this work the runners-up get their chance too, and the replies to each move are weighed.
const CLOSE_WORK: u64 = 60 * ALLOWANCE as u64;
/// How many times the winner's work they may take.
const CLOSE_FACTOR: u64 = 3;

struct Endless;

impl Clock for Endless {
    fn must_stop(&mut self, _nodes: u16) -> bool {
        false
    }

    fn percent_used(&mut self) -> u8 {
        0
    }
}

/// Whether the mover reaches `goal`, if `allowance` is enough to tell, and the work done.
fn reaches(
    table: &mut Table,
    position: &Position,
    goal: Value,
    allowance: u64,
) -> (Option<bool>, u64) {
    let (mut bounds, aim) = (Bounds::of(position), Aim::Goal(goal));
    let work =
        bounds.narrow(position, aim, table, &mut Endless, allowance.min(ANY_WORK.into()) as u32);
    (bounds.meet(aim).then_some(bounds.least >= goal), work.into())
}

/// A move in a race.
struct Runner {
    column: u8,
    after: Position,
    work: u64,
    is_proved: bool,
}

pub struct Chooser {
    lasting: Table,
    /// Emptied for each race: a small one for its start, and a larger one.
    scratch: [Table; 2],
    proof: Proof,
    left_to_xt: HashMap<(Key, Value), bool>,
}

impl Chooser {
    pub fn new() -> Self {
        let scratch = [Table::new(1), Table::new(16)];
        Self { lasting: Table::new(2048), scratch, proof: Proof::NONE, left_to_xt: HashMap::new() }
    }

    /// Whether the XT proves by itself that the mover reaches `goal`.
    pub fn is_left_to_xt(&mut self, line: &Line, goal: Value) -> bool {
        let prove = || self.proof.make(&line.upright().position, goal, &mut Endless);
        *self.left_to_xt.entry((line.key(), goal)).or_insert_with(prove)
    }

    /// What the XT finds out with so much `work`, looking for the exact value.
    pub fn narrowed_by_xt(&mut self, line: &Line, work: u32) -> Bounds {
        self.proof.notebook.reset(Notebook::PROOF_ROWS);
        let mut bounds = Bounds::of(&line.position);
        bounds.narrow(&line.position, Aim::Value, &mut self.proof.notebook, &mut Endless, work);
        bounds
    }

    /// The move that is first proved to reach `goal`, if there is one.
    pub fn quickest_proved(&mut self, line: &Line, goal: Value) -> Option<u8> {
        self.race(line, goal).first().map(|runner| runner.column)
    }

    /// Whether the mover reaches `goal`, however long that takes to tell.
    pub fn reaches(&mut self, position: &Position, goal: Value) -> bool {
        loop {
            if let (Some(answer), _) = reaches(&mut self.lasting, position, goal, u64::MAX) {
                return answer;
            }
        }
    }

    /// A move that reaches `goal`, if there is one. Positions that are `in_book` cost nothing.
    pub fn choose(&mut self, line: &Line, goal: Value, in_book: &HashSet<Key>) -> Option<u8> {
        let proved = self.race(line, goal);
        if proved.len() < 2 {
            return proved.first().map(|runner| runner.column);
        }
        let mut best = (f64::INFINITY, 0);
        for Runner { column, .. } in proved {
            let mut cost = 0.0;
            for reply in line.replies(column) {
                if cost < best.0 && !in_book.contains(&reply.key()) {
                    cost += self.guess_entries(&reply, goal);
                }
            }
            if cost < best.0 {
                best = (cost, column);
            }
        }
        Some(best.1)
    }

    /// How many entries of the book the proof of a position will take.
    fn guess_entries(&mut self, line: &Line, goal: Value) -> f64 {
        if self.is_left_to_xt(line, goal) {
            return 0.0;
        }
        self.scratch[0].clear();
        let work = reaches(&mut self.scratch[0], &line.position, goal, CLOSE_FACTOR * CLOSE_WORK).1;
        (work as f64 / f64::from(ALLOWANCE)).max(1.0).powf(0.8)
    }

    /// Gives all moves more and more work. Returns those that were first proved to reach `goal`,
    /// the quickest first.
    fn race(&mut self, line: &Line, goal: Value) -> Vec<Runner> {
        let start = |column| Runner {
            column,
            after: line.position.with(column),
            work: 0,
            is_proved: false,
        };
        let mut runners: Vec<Runner> = line.moves().into_iter().map(start).collect();
        let (mut limit, mut finish, mut stage) = (u64::from(ALLOWANCE), u64::MAX, None);
        loop {
            let due =
                usize::from(limit > 4 * u64::from(ALLOWANCE)) + usize::from(limit > FAIR_WORK);
            let table = self.scratch.get_mut(due).unwrap_or(&mut self.lasting);
            if stage.replace(due) != Some(due) && due < 2 {
                table.clear();
            }
            runners.retain_mut(|runner| {
                let allowance = limit.min(finish).saturating_sub(runner.work);
                if runner.is_proved || allowance == 0 {
                    return true;
                }
                let (is_refuted, work) = reaches(table, &runner.after, 1 - goal, allowance);
                (runner.work, runner.is_proved) = (runner.work + work, is_refuted == Some(false));
                if runner.is_proved {
                    let grace = if runner.work < CLOSE_WORK { CLOSE_FACTOR } else { 1 };
                    finish = finish.min(grace * runner.work.max(ALLOWANCE.into()));
                }
                is_refuted != Some(true)
            });
            if limit >= finish || runners.iter().all(|runner| runner.is_proved) {
                break;
            }
            limit *= 2;
        }
        runners.retain(|runner| runner.is_proved && runner.work <= finish);
        runners.sort_by_key(|runner| runner.work);
        runners
    }
}
