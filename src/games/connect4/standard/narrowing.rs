//! From questions about goals to a position's exact value.

use super::lines::{CELLS, WIDTH};
use super::memory::Memory;
use super::position::{Position, Value, win_with};
use super::solver::Solver;
use crate::games::search::Clock;

/// The plies that the first question about a quick end looks ahead, and what each further one adds.
const FIRST_LOOK: u8 = 5;
const STRIDE: u8 = 4;
/// A look that ends fewer plies than this before the board is full costs nearly as much as a look to
/// the very end, where the follower's rules help most.
const WORTH_STOPPING_SHORT: u8 = 16;

/// What is proved about a position's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The mover gets at least this by playing in `column`.
    pub least: Value,
    /// The mover gets no more than this.
    pub most: Value,
    /// The move.
    pub column: u8,
}

impl Bounds {
    /// What a glance tells about a game that is not over.
    #[inline(never)]
    pub fn of(position: &Position) -> Self {
        let stones = position.stones();
        let first = |test: &dyn Fn(u8) -> bool| (0..WIDTH).find(|&column| test(column));
        let exactly = |value, column| Self { least: value, most: value, column };
        if let Some(column) = first(&|column| position.wins_in(column)) {
            return exactly(win_with(stones + 1), column);
        }
        if let Some(column) = first(&|column| position.is_safe(column)) {
            return Self { least: -win_with(stones + 4), most: win_with(stones + 3), column };
        }
        // All is lost, but blocking one threat makes the other side find the other.
        let column = first(&|column| position.makes_four(column, 1 - position.side()))
            .or_else(|| first(&|column| position.is_open(column)));
        exactly(-win_with(stones + 2), column.unwrap_or(0))
    }

    /// The value, once it is known.
    pub fn value(&self) -> Option<Value> {
        (self.least >= self.most).then_some(self.least)
    }

    /// The win or loss that is certain, though it may come sooner; otherwise 0.
    pub fn certain(&self) -> Value {
        self.least.max(self.most.min(0))
    }

    /// 1, 0 or -1, once it is known whether the mover wins, draws or loses.
    pub fn result(&self) -> Option<Value> {
        (self.least.signum() == self.most.signum()).then_some(self.least.signum())
    }
}

/// How much a search is to find out.
#[derive(Clone, Copy)]
pub enum Aim {
    /// Whether the mover gets this value or more.
    Goal(Value),
    /// Whether the mover wins, draws or loses.
    Result,
    /// Also how soon.
    Value,
}

/// As an allowance of work: until the clock says stop.
pub const ANY_WORK: u32 = u32::MAX;

impl Bounds {
    /// Whether they tell what `aim` asks.
    pub fn meet(&self, aim: Aim) -> bool {
        match aim {
            Aim::Goal(goal) => self.least >= goal || self.most < goal,
            Aim::Result => self.result().is_some(),
            Aim::Value => self.value().is_some(),
        }
    }

    /// Searches until they meet `aim`, or the time or the `allowance` of work runs out. Returns the
    /// work done: one for each position, and one more where there is a choice.
    ///
    /// A question about a quick win limits the depth, so those come first. Then it asks who wins,
    /// and last how soon. No other place makes a solver, so on the 8086 it has a fixed address.
    #[inline(never)]
    pub fn narrow(
        &mut self,
        position: &Position,
        aim: Aim,
        memory: &mut impl Memory,
        clock: &mut dyn Clock,
        allowance: u32,
    ) -> u32 {
        let mut solver = Solver::new(memory, clock, allowance);
        let (stones, mut look) = (position.stones(), FIRST_LOOK);
        while !self.meet(aim) {
            let Self { least, most, .. } = *self;
            let (win, loss) = (win_with(stones + look), -win_with(stones + look + 1));
            let goal = match aim {
                Aim::Goal(goal) => goal,
                _ if least > 0 => least + 1,
                _ if most < 0 => most,
                _ if stones + look + WORTH_STOPPING_SHORT > CELLS => Value::from(most > 0),
                _ if most >= win => win,
                _ if least <= loss => loss + 1,
                _ => {
                    look += STRIDE;
                    continue;
                }
            };
            let Some(finding) = solver.ask(position, goal) else { break };
            if finding.reaches(goal) {
                (self.least, self.column) =
                    (possible(position, finding.value, 1), finding.column());
            } else {
                self.most = possible(position, finding.value, -1);
            }
        }
        allowance - solver.allowance
    }
}

impl Position {
    /// The value of the latest win or loss for a `result` of 1 or -1.
    pub fn slowest(&self, result: Value) -> Value {
        possible(self, result, result)
    }
}

/// `value`, or else its neighbour in `direction`: red wins only with an odd number of stones on
/// the board, and yellow with an even one.
fn possible(position: &Position, value: Value, direction: Value) -> Value {
    let red_wins = (value > 0) == (position.side() == 0);
    if value != 0 && (value & 1 == 0) != red_wins { value + direction } else { value }
}
