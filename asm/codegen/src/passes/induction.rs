//! Finds loops that a counter or a pointer steps through, and how often they go round.

use crate::collections::BitSet;
use crate::ir::{Binary, ExitKind, Function, Op, Predicate, Value, mask, signed};

/// A parameter of the header that each trip adds a constant to.
#[derive(Clone, Copy)]
pub struct Induction {
    pub param: Value,
    pub start: Value,
    pub next: Value,
    pub step: u128,
}

/// A loop with one way in and one way round, which goes on while `tested predicate bound` holds.
pub struct CountedLoop {
    pub preheader: usize,
    pub header: usize,
    pub latch: usize,
    /// The values that the loop defines.
    pub varying: BitSet,
    pub inductions: Vec<Induction>,
    /// The latch or the header.
    pub test_block: usize,
    /// Which of the test's edges stays in the loop.
    pub staying_edge: usize,
    pub counter: Induction,
    /// The counter's `param` or its `next`.
    pub tested: Value,
    pub predicate: Predicate,
    pub bound: Value,
}

/// Calls `visit` on each counted loop, inner ones first. Its replacements are applied at the end.
pub fn for_each_loop(f: &mut Function, visit: impl Fn(&mut Function, &CountedLoop)) {
    let graph = f.graph();
    if graph.loops.is_empty() {
        return;
    }
    for found in &graph.loops {
        let Some(entry) = graph.entry_of(found) else { continue };
        if let Some(place) = graph.successors[entry].iter().position(|&to| to == found.header) {
            f.split_edge(entry, place);
        }
    }
    let graph = f.graph();
    for found in graph.loops.iter().rev() {
        if let (Some(preheader), &[latch]) = (graph.entry_of(found), &found.latches[..])
            && let Some(counted) =
                CountedLoop::recognise(f, preheader, found.header, latch, &found.blocks)
        {
            visit(f, &counted);
        }
    }
    f.apply_replacements();
}

impl CountedLoop {
    fn recognise(
        f: &Function,
        preheader: usize,
        header: usize,
        latch: usize,
        blocks: &BitSet,
    ) -> Option<Self> {
        let varying: BitSet = blocks
            .iter()
            .flat_map(|block| f.blocks[block].params.iter().chain(&f.blocks[block].insts))
            .copied()
            .collect();
        let round = f.blocks[latch].exit.edges.iter().find(|edge| edge.to == header)?;
        let induction = |(place, &param): (usize, &Value)| {
            let next = round.args[place];
            let (_, step) = f.as_binary_by(next, Binary::Add).filter(|&(from, _)| from == param)?;
            Some(Induction {
                param,
                start: f.blocks[preheader].exit.edges[0].args[place],
                next,
                step,
            })
        };
        let inductions: Vec<Induction> =
            f.blocks[header].params.iter().enumerate().filter_map(induction).collect();
        let test_in = |block: usize| {
            let exit = &f.blocks[block].exit;
            let leaving = exit
                .edges
                .iter()
                .position(|edge| !blocks.contains(edge.to))
                .filter(|_| exit.kind == ExitKind::Branch)?;
            let Op::Compare(predicate) = f[exit.args[0]].op else { return None };
            let (left, right) = (f[exit.args[0]].args[0], f[exit.args[0]].args[1]);
            let predicate = if leaving == 0 { predicate.negated() } else { predicate };
            let (tested, predicate, bound) = if varying.contains(right) {
                (right, predicate.swapped(), left)
            } else {
                (left, predicate, right)
            };
            let counter = *inductions
                .iter()
                .find(|counter| [counter.param, counter.next].contains(&tested))?;
            (!varying.contains(bound)).then_some((
                block,
                1 - leaving,
                counter,
                tested,
                predicate,
                bound,
            ))
        };
        let (test_block, staying_edge, counter, tested, predicate, bound) =
            test_in(latch).or_else(|| test_in(header))?;
        Some(Self {
            preheader,
            header,
            latch,
            varying,
            inductions,
            test_block,
            staying_edge,
            counter,
            tested,
            predicate,
            bound,
        })
    }

    /// How often the test runs, if that is a constant that fits a word.
    pub fn constant_tests(&self, f: &Function) -> Option<u128> {
        let (bits, step) = (f[self.tested].bits, self.counter.step);
        let (start, bound) = match (f[self.counter.start].op, f[self.bound].op) {
            (Op::Const(start), Op::Const(bound)) => (start, bound),
            (Op::Address(a, start), Op::Address(b, bound))
                if a == b && self.predicate == Predicate::Ne =>
            {
                (start.into(), bound.into())
            }
            _ => return None,
        };
        let first = if self.tested == self.counter.next { start.wrapping_add(step) } else { start };
        let ends = |trip: &u128| {
            !self.predicate.holds(
                first.wrapping_add(step.wrapping_mul(*trip)) & mask(bits),
                bound,
                bits,
            )
        };
        (0..0xFFFF).find(ends).map(|trip| trip + 1)
    }

    /// Computes in the preheader how often the test runs. Zero stands for all 65,536 values of a word.
    pub fn tests(&self, f: &mut Function) -> Option<Value> {
        if let Some(tests) = self.constant_tests(f) {
            return Some(f.int(tests, 16));
        }
        let step = signed(self.counter.step, f[self.tested].bits);
        if self.predicate != Predicate::Ne
            || f[self.tested].bits != 16
            || !step.unsigned_abs().is_power_of_two()
        {
            return None;
        }
        let (low, high) = if step > 0 {
            (self.counter.start, self.bound)
        } else {
            (self.bound, self.counter.start)
        };
        let distance = f.binary(Binary::Sub, high, low);
        let steps = f.binary_by(Binary::Shr, distance, step.unsigned_abs().ilog2().into());
        let tests = f.binary_by(Binary::Add, steps, (self.tested == self.counter.param).into());
        f.flush_into(self.preheader);
        Some(tests)
    }

    /// Adds a variable that starts at `start` and changes by `step`.
    pub fn add_induction(&self, f: &mut Function, start: Value, step: u128) -> Induction {
        f.flush_into(self.preheader);
        let param = f.add_param(self.header, f[start].bits);
        let by = f.int(step, f[start].bits);
        let next = f.add_value(Op::Binary(Binary::Add), &[param, by], f[start].bits);
        f.blocks[self.header].insts.insert(0, next);
        for (from, passed) in [(self.preheader, start), (self.latch, next)] {
            f.blocks[from]
                .exit
                .edges
                .iter_mut()
                .filter(|edge| edge.to == self.header)
                .for_each(|edge| edge.args.push(passed));
        }
        Induction { param, start, next, step }
    }

    /// Makes the loop end on the last of so many tests, going by `counter`, which must not wrap right round.
    pub fn end_after(&self, f: &mut Function, counter: Induction, tests: u128) {
        // At the latch, testing the next value lets the present one die when it is made.
        let (tested, steps) = if self.test_block == self.latch {
            (counter.next, tests)
        } else {
            (counter.param, tests - 1)
        };
        let last = f.binary_by(Binary::Add, counter.start, counter.step.wrapping_mul(steps));
        self.end_at(f, tested, last);
    }

    pub fn end_at(&self, f: &mut Function, tested: Value, last: Value) {
        let test = f.compare([Predicate::Ne, Predicate::Eq][self.staying_edge], tested, last);
        f.flush_into(self.test_block);
        f.blocks[self.test_block].exit.args[0] = test;
    }
}
