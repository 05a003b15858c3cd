//! What the jumps at the end of each block cost, in bytes, wherever the blocks are put.

use crate::graph::Graph;
use crate::x86::{Exit, Function, Op};

/// Clocks, with the refilling of the queue.
pub const TAKEN: f64 = 20.0;
pub const NOT_TAKEN: f64 = 7.0;
const LONG: f64 = 23.0;
/// How far a short jump is trusted to go, while the lengths of others are unsettled.
const REACH: i32 = 122;
/// A slight pull brings blocks together even where no single move pays at once.
const PULL: f64 = 1e-4;

/// The end of one block.
#[derive(Default)]
struct End {
    /// Of the instructions before it.
    bytes: i32,
    /// Those that it can fall through to.
    targets: Vec<usize>,
    /// The price of a clock on the way to each.
    clocks: [f64; 2],
    /// The bytes of the return that takes the place of a jump to each, if it is short.
    returns: [Option<i32>; 2],
}

pub struct Jumps(Vec<End>);

impl Jumps {
    pub fn new(f: &Function, graph: &Graph) -> Self {
        let flow = f.flow(graph);
        let end = |(index, block): (usize, &crate::x86::Block)| {
            let checks = block.insns.iter().filter(|insn| matches!(insn.op, Op::Check(..))).count();
            let mut end = End { bytes: block.bytes() as i32 + 2 * checks as i32, ..End::default() };
            match &block.exit {
                Exit::Table(targets) => end.bytes += 2 * targets.len() as i32,
                Exit::Return => end.bytes += 1,
                exit => end.targets = exit.targets().to_vec(),
            }
            for (place, &to) in end.targets.iter().enumerate() {
                end.clocks[place] =
                    f.heat.clock(flow.frequency[index]) * flow.chances[index][place];
                let target = &f.blocks[to];
                end.returns[place] =
                    target.is_short_return(f.goal).then(|| target.bytes() as i32 + 1);
            }
            end
        };
        Self(f.blocks.iter().enumerate().map(end).collect())
    }

    pub fn targets(&self, block: usize) -> &[usize] {
        &self.0[block].targets
    }

    /// The price of a clock on the way from a block to each of its targets.
    pub fn clocks(&self, block: usize) -> [f64; 2] {
        self.0[block].clocks
    }

    /// Of a block with its jumps, if all are short.
    pub fn bytes(&self, block: usize, next: Option<usize>) -> i32 {
        let End { bytes, targets, .. } = &self.0[block];
        bytes + 2 * targets.iter().filter(|&&to| Some(to) != next).count() as i32
    }

    fn distance(&self, from: usize, to: usize, addresses: &[i32]) -> i32 {
        (addresses[to] - addresses[from] - self.0[from].bytes).abs()
    }

    pub fn reaches(&self, from: usize, to: usize, addresses: &[i32]) -> bool {
        self.distance(from, to, addresses) <= REACH
    }

    /// What it saves if `to` follows `from`.
    pub fn gain(&self, from: usize, to: usize) -> f64 {
        self.price_at(from, None, |_| 0) - self.price_at(from, Some(to), |_| 0)
    }

    /// Of the jumps that end a block.
    pub fn price(&self, block: usize, next: Option<usize>, addresses: &[i32]) -> f64 {
        self.price_at(block, next, |to| self.distance(block, to, addresses))
    }

    fn price_at(&self, block: usize, next: Option<usize>, distance: impl Fn(usize) -> i32) -> f64 {
        let End { targets, clocks, returns, .. } = &self.0[block];
        let jump = |place: usize| match (returns[place], distance(targets[place])) {
            _ if Some(targets[place]) == next => 0.0,
            (Some(bytes), _) => f64::from(bytes),
            (None, near @ ..=REACH) => 2.0 + TAKEN * clocks[place] + PULL * f64::from(near),
            (None, far) => 3.0 + LONG * clocks[place] + PULL * f64::from(far),
        };
        // A conditional jump to one target, and then on to the other.
        let branch = |place: usize| {
            let (taken, untaken) = (clocks[place], clocks[1 - place]);
            let short = 2.0 + TAKEN * taken + NOT_TAKEN * untaken;
            let distance = distance(targets[place]);
            let longer = match returns[place] {
                _ if distance <= REACH => 0.0,
                Some(1) => 1.0,
                _ => 3.0 + detour(taken, untaken).min(skip(taken, untaken)),
            };
            short + longer + PULL * f64::from(distance) + jump(1 - place)
        };
        match targets.len() {
            0 => 0.0,
            1 => jump(0),
            _ => branch(0).min(branch(1)),
        }
    }
}

/// What a branch that is out of reach costs more, if it goes to a long jump nearby.
pub fn detour(taken: f64, untaken: f64) -> f64 {
    // There is not always room for one.
    LONG * taken + 2.0 * untaken
}

/// The same, if the opposite branch skips a long jump.
pub fn skip(taken: f64, untaken: f64) -> f64 {
    (NOT_TAKEN + LONG - TAKEN) * taken + (TAKEN - NOT_TAKEN) * untaken
}
