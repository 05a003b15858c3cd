//! Turns each `Switch` into comparisons or a jump table, whichever suits the goal.

use super::tidy::is_unreachable;
use crate::goal::Goal;
use crate::graph::flow::Odds;
use crate::ir::{Binary, Edge, Exit, ExitKind, Function, Op, Predicate, Value};

/// Consecutive cases that take one edge.
struct Range {
    first: u128,
    last: u128,
    edge: Edge,
    /// How often it is taken, in the unit of the switch's odds.
    runs: f32,
}

/// What is left to test.
#[derive(Clone, Copy)]
struct Cases<'a> {
    value: Value,
    ranges: &'a [Range],
    default: &'a Edge,
    default_runs: f32,
}

impl Cases<'_> {
    fn runs(self) -> f32 {
        self.default_runs + self.ranges.iter().map(|range| range.runs).sum::<f32>()
    }
}

pub fn run(f: &mut Function) {
    for block in 0..f.blocks.len() {
        let Exit { kind: ExitKind::Switch(cases), args, edges, odds } =
            f.blocks[block].exit.clone()
        else {
            continue;
        };
        let default = &edges[cases.len()];
        let runs = |place: usize| match odds.0.get(place) {
            None if is_unreachable(f, &edges[place]) => 0.0,
            known => known.copied().unwrap_or(1.0),
        };
        let default_runs =
            (0..edges.len()).filter(|&place| edges[place] == *default).map(runs).sum();
        let mut places: Vec<usize> =
            (0..cases.len()).filter(|&place| edges[place] != *default).collect();
        places.sort_by_key(|&place| cases[place]);
        let mut ranges: Vec<Range> = Vec::new();
        for place in places {
            let (case, edge, runs) = (cases[place], edges[place].clone(), runs(place));
            match ranges.last_mut() {
                Some(range) if range.last + 1 == case && range.edge == edge => {
                    (range.last, range.runs) = (case, range.runs + runs)
                }
                _ => ranges.push(Range { first: case, last: case, edge, runs }),
            }
        }
        let (mut value, mut start) = (args[0], block);
        if f[value].bits > 16 && ranges.iter().all(|range| range.last <= 0xFFFF) {
            let beyond = f.compare_with(Predicate::Ugt, value, 0xFFFF);
            value = f.resize(value, 16);
            start = branch_off(f, block, beyond, default.clone(), [1.0, 9.0]);
        }
        dispatch(f, start, Cases { value, ranges: &ranges, default, default_runs });
    }
}

/// Ends a block with a branch, and returns the new block where it goes on otherwise.
fn branch_off(f: &mut Function, block: usize, test: Value, edge: Edge, odds: [f32; 2]) -> usize {
    let rest = f.add_block(Exit::default());
    f.flush_into(block);
    f.blocks[block].exit =
        Exit { odds: Odds(odds.into()), ..Exit::branch(test, edge, Edge::to(rest)) };
    rest
}

/// Tests for one range, which has its share of `runs`.
fn test_range(f: &mut Function, block: usize, value: Value, range: &Range, runs: f32) -> usize {
    let matches = if range.first == range.last {
        f.compare_with(Predicate::Eq, value, range.first)
    } else {
        let offset = f.binary_by(Binary::Sub, value, range.first);
        f.compare_with(Predicate::Ule, offset, range.last - range.first)
    };
    branch_off(f, block, matches, range.edge.clone(), [range.runs, (runs - range.runs).max(0.0)])
}

fn dispatch(f: &mut Function, mut block: usize, cases: Cases) {
    let Cases { value, ranges, default, .. } = cases;
    let mut busiest_first: Vec<&Range> = ranges.iter().collect();
    busiest_first.sort_by(|a, b| b.runs.total_cmp(&a.runs));
    let tested =
        (1..).zip(&busiest_first).map(|(tests, range)| tests as f32 * range.runs).sum::<f32>();
    let mean_tests = (tested + ranges.len() as f32 * cases.default_runs) / cases.runs();
    // A table takes about as long as three tests.
    let is_slow = f.goal == Goal::Speed && ranges.len() >= 5 && mean_tests >= 3.0;
    if let [first, .., last] = ranges
        && f[value].bits <= 16
    {
        let span = last.last - first.first + 1;
        let compare_bytes: u128 =
            ranges.iter().map(|range| if range.first == range.last { 5 } else { 10 }).sum();
        if 2 * span + 16 < compare_bytes || is_slow && span <= compare_bytes {
            return jump_table(f, block, cases);
        }
    }
    if is_slow && ranges.len() > 5 {
        let (lower, upper) = ranges.split_at(ranges.len() / 2);
        let default_runs = cases.default_runs / 2.0;
        let halves = [lower, upper].map(|ranges| Cases { ranges, default_runs, ..cases });
        let below = f.add_block(Exit::default());
        let is_below = f.compare_with(Predicate::Ult, value, upper[0].first);
        let above = branch_off(f, block, is_below, Edge::to(below), halves.map(Cases::runs));
        dispatch(f, below, halves[0]);
        return dispatch(f, above, halves[1]);
    }
    let mut runs = cases.runs();
    for range in busiest_first {
        block = test_range(f, block, value, range, runs);
        runs -= range.runs;
    }
    f.blocks[block].exit = Exit::jump(default.clone());
}

fn jump_table(f: &mut Function, block: usize, cases: Cases) {
    let Cases { value, ranges, default, default_runs } = cases;
    // A spare entry is no dearer than a subtraction.
    let first = if ranges[0].first <= 1 { 0 } else { ranges[0].first };
    let (mut edges, mut odds) = (Vec::new(), Vec::new());
    for range in ranges {
        edges.resize((range.first - first) as usize, default.clone());
        odds.resize(edges.len(), 0.0);
        edges.resize((range.last - first) as usize + 1, range.edge.clone());
        odds.resize(edges.len(), range.runs / (range.last - range.first + 1) as f32);
    }
    let index = f.binary_by(Binary::Sub, value, first);
    let beyond = if is_unreachable(f, default) {
        f.int(0, 8)
    } else {
        f.compare_with(Predicate::Ugt, index, edges.len() as u128 - 1)
    };
    let block =
        branch_off(f, block, beyond, default.clone(), [default_runs, cases.runs() - default_runs]);
    let index = f.emit(Op::Zext, &[index], 16);
    let offset = f.binary_by(Binary::Shl, index, 1);
    f.flush_into(block);
    f.blocks[block].exit =
        Exit { kind: ExitKind::Table, args: vec![offset], edges, odds: Odds(odds) };
}
