//! Turns each `Switch` into comparisons or a jump table, whichever suits the goal.

use super::tidy::is_unreachable;
use crate::goal::Goal;
use crate::ir::{Binary, Edge, Exit, ExitKind, Function, Op, Predicate, Value};

/// Consecutive cases that take one edge.
struct Range {
    first: u128,
    last: u128,
    edge: Edge,
}

pub fn run(f: &mut Function) {
    for block in 0..f.blocks.len() {
        let Exit { kind: ExitKind::Switch(cases), args, mut edges } = f.blocks[block].exit.clone()
        else {
            continue;
        };
        let Some(default) = edges.pop() else { continue };
        let mut cases: Vec<(u128, Edge)> =
            cases.into_iter().zip(edges).filter(|case| case.1 != default).collect();
        cases.sort_by_key(|case| case.0);
        let mut ranges: Vec<Range> = Vec::new();
        for (case, edge) in cases {
            match ranges.last_mut() {
                Some(range) if range.last + 1 == case && range.edge == edge => range.last = case,
                _ => ranges.push(Range { first: case, last: case, edge }),
            }
        }
        let (mut value, mut start) = (args[0], block);
        if f[value].bits > 16 && ranges.iter().all(|range| range.last <= 0xFFFF) {
            let beyond = f.compare_with(Predicate::Ugt, value, 0xFFFF);
            value = f.resize(value, 16);
            start = branch_off(f, block, beyond, default.clone());
        }
        dispatch(f, start, value, &ranges, &default);
    }
}

/// Ends a block with a branch, and returns the new block where it goes on otherwise.
fn branch_off(f: &mut Function, block: usize, condition: Value, edge: Edge) -> usize {
    let rest = f.add_block(Exit::default());
    f.flush_into(block);
    f.blocks[block].exit = Exit::branch(condition, edge, Edge::to(rest));
    rest
}

fn dispatch(f: &mut Function, mut block: usize, value: Value, ranges: &[Range], default: &Edge) {
    if let [first, .., last] = ranges
        && f[value].bits <= 16
    {
        let span = last.last - first.first + 1;
        let compare_bytes: u128 =
            ranges.iter().map(|range| if range.first == range.last { 5 } else { 10 }).sum();
        let worthwhile = match f.goal {
            Goal::Size => 2 * span + 16 < compare_bytes,
            Goal::Speed => ranges.len() >= 5 && span <= compare_bytes,
        };
        if worthwhile {
            return jump_table(f, block, value, ranges, default);
        }
    }
    if f.goal == Goal::Speed && ranges.len() > 5 {
        let (lower, upper) = ranges.split_at(ranges.len() / 2);
        let (below, is_below) =
            (f.add_block(Exit::default()), f.compare_with(Predicate::Ult, value, upper[0].first));
        let above = branch_off(f, block, is_below, Edge::to(below));
        dispatch(f, below, value, lower, default);
        return dispatch(f, above, value, upper, default);
    }
    for range in ranges {
        let matches = if range.first == range.last {
            f.compare_with(Predicate::Eq, value, range.first)
        } else {
            let offset = f.binary_by(Binary::Sub, value, range.first);
            f.compare_with(Predicate::Ule, offset, range.last - range.first)
        };
        block = branch_off(f, block, matches, range.edge.clone());
    }
    f.blocks[block].exit = Exit::jump(default.clone());
}

fn jump_table(f: &mut Function, block: usize, value: Value, ranges: &[Range], default: &Edge) {
    // A spare entry is no dearer than a subtraction.
    let first = if ranges[0].first <= 1 { 0 } else { ranges[0].first };
    let mut edges = Vec::new();
    for range in ranges {
        edges.resize((range.first - first) as usize, default.clone());
        edges.resize((range.last - first) as usize + 1, range.edge.clone());
    }
    let index = f.binary_by(Binary::Sub, value, first);
    let beyond = if is_unreachable(f, default) {
        f.int(0, 8)
    } else {
        f.compare_with(Predicate::Ugt, index, edges.len() as u128 - 1)
    };
    let block = branch_off(f, block, beyond, default.clone());
    let index = f.emit(Op::Zext, &[index], 16);
    let offset = f.binary_by(Binary::Shl, index, 1);
    f.flush_into(block);
    f.blocks[block].exit = Exit { kind: ExitKind::Table, args: vec![offset], edges };
}
