//! Guesses which way each branch goes, unless a profile or the source has said.

use crate::collections::BitSet;
use crate::graph::Graph;
use crate::graph::flow::{Odds, TRIPS};
use crate::ir::{ExitKind, Function, Op, Predicate};

/// `cold` has the symbols of the functions that are seldom called.
pub fn guess(f: &mut Function, cold: &BitSet) {
    let graph = f.graph();
    let mut exits = vec![0; graph.loops.len()];
    for &block in &graph.order {
        if let Some(index) = graph.loop_of[block].filter(|_| graph.is_loop_exit(block)) {
            exits[index] += 1;
        }
    }
    for &block in &graph.order {
        let exit = &f.blocks[block].exit;
        if exit.edges.len() > 1 && exit.odds.0.is_empty() {
            // A loop with many exits does not end that many times as soon.
            let exits = graph.loop_of[block].map_or(1, |index| exits[index]);
            let leaving = 2.0 / ((TRIPS - 1.0) * (1 + exits) as f32);
            let weigh = |place| weight(f, &graph, cold, (block, place), leaving);
            f.blocks[block].exit.odds = Odds((0..exit.edges.len()).map(weigh).collect());
        }
    }
}

/// Of one edge, where that of an ordinary edge is 1.
fn weight(
    f: &Function,
    graph: &Graph,
    cold: &BitSet,
    (block, place): (usize, usize),
    leaving: f32,
) -> f32 {
    let exit = &f.blocks[block].exit;
    let to = exit.edges[place].to;
    let is_own = graph.predecessors[to].len() == 1;
    let own = f.blocks[to].insts.iter().copied().filter(|_| is_own);
    let calls = own.filter(|&inst| f[inst].op == Op::Call);
    let is_cold = |call| f.callee(call).is_some_and(|callee| cold.contains(callee as usize));
    match f.blocks[to].exit.kind {
        ExitKind::Panic(_) | ExitKind::Unreachable => 0.0,
        _ if calls.clone().any(is_cold) => 0.02,
        _ if graph.leaves_loop(block, to) => leaving,
        _ if graph.is_loop_exit(block) => 1.0,
        _ => {
            // Most calls in a recursion are its leaves.
            let of_call = |call| if f.callee(call) == Some(f.symbol) { 0.3 } else { 0.5 };
            let for_call = calls.map(of_call).fold(1.0, f32::min);
            let for_test =
                if exit.kind == ExitKind::Branch { outcome(f, block, place) } else { 1.0 };
            for_call * for_test
        }
    }
}

/// Numbers are seldom equal, and seldom negative.
fn outcome(f: &Function, block: usize, place: usize) -> f32 {
    let test = &f[f.blocks[block].exit.args[0]];
    let Op::Compare(predicate) = test.op else { return 1.0 };
    match (if place == 0 { predicate } else { predicate.negated() }, f.number(test.args[1])) {
        // A byte that is tested against zero is most often a truth value.
        (Predicate::Eq, Some(0)) if f[test.args[0]].bits == 8 => 1.0,
        (Predicate::Eq, _) | (Predicate::Slt, Some(0)) => 0.35,
        _ => 1.0,
    }
}
