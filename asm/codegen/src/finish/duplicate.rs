//! Copies code in fast functions, where that saves more in jumps than it costs in bytes.

use super::jumps::{Jumps, NOT_TAKEN, TAKEN};
use super::layout::{self, Layout};
use crate::collections::Map;
use crate::goal::Goal;
use crate::x86::{Exit, Function};

/// A longer loop would gain less than a twentieth of its time.
const LONGEST_LOOP: u32 = 30;
const LONGEST_TAIL: u32 = 24;
/// Many loops go round too seldom to gain from unrolling, so it must promise several times its bytes.
const LEAST_RETURN: f64 = 3.0;

pub fn run(f: &mut Function) {
    if f.goal == Goal::Size {
        return;
    }
    let heat = f.heat;
    f.heat = heat.wary();
    let mut best = lay_out(f);
    for change in [copy_tails, copy_tails, unroll_loops, unroll_loops] {
        let before = f.blocks.clone();
        if !change(f, &best) {
            continue;
        }
        super::flow::run(f);
        match lay_out(f) {
            layout if layout.price < best.price => best = layout,
            _ => f.blocks = before,
        }
    }
    f.heat = heat;
}

fn lay_out(f: &Function) -> Layout {
    let graph = f.graph();
    layout::choose(f, &graph, &Jumps::new(f, &graph))
}

/// A busy jump gives way to a copy of the block that it goes to.
fn copy_tails(f: &mut Function, layout: &Layout) -> bool {
    let graph = f.graph();
    let (jumps, mut changed) = (Jumps::new(f, &graph), false);
    // A second way into a loop would hide it from all estimates.
    let forks_a_loop = |block: usize| {
        let is_header =
            graph.loop_of[block].is_some_and(|index| graph.loops[index].header == block);
        is_header && !graph.is_loop_exit(block)
    };
    for (place, &block) in layout.order.iter().enumerate() {
        let Exit::Jump(to) = f.blocks[block].exit else { continue };
        let tail = f.blocks[to].clone();
        // A branch will mostly have to be taken, where the original may fall through.
        let saved = match tail.exit {
            Exit::Branch(..) if !forks_a_loop(to) => TAKEN / 2.0,
            Exit::Return => TAKEN,
            _ => continue,
        };
        let pays = saved * jumps.clocks(block)[0] > f64::from(tail.bytes() + 2);
        if pays && tail.bytes() <= LONGEST_TAIL && layout.order.get(place + 1) != Some(&to) {
            let block = &mut f.blocks[block];
            block.insns.extend(tail.insns);
            (block.exit, block.odds, changed) = (tail.exit, tail.odds, true);
        }
    }
    changed
}

/// Doubles short inner loops with all their tests, so that every other trip falls through.
fn unroll_loops(f: &mut Function, _: &Layout) -> bool {
    let graph = f.graph();
    let (jumps, mut changed) = (Jumps::new(f, &graph), false);
    for found in graph.inner_loops() {
        let blocks: Vec<usize> = found.blocks.iter().collect();
        let bytes: u32 = blocks.iter().map(|&block| jumps.bytes(block, None) as u32).sum();
        let going_round = found.latches.iter().flat_map(|&latch| {
            let edges = jumps.targets(latch).iter().zip(jumps.clocks(latch));
            edges.filter(|edge| *edge.0 == found.header).map(|edge| edge.1)
        });
        let saved = (TAKEN - NOT_TAKEN) / 2.0 * going_round.sum::<f64>();
        let calls =
            blocks.iter().flat_map(|&block| &f.blocks[block].insns).any(|insn| insn.is_call());
        if bytes > LONGEST_LOOP || saved < LEAST_RETURN * f64::from(bytes) || calls {
            continue;
        }
        let copies: Map<usize, usize> = blocks.iter().copied().zip(f.blocks.len()..).collect();
        for &block in &blocks {
            let mut copy = f.blocks[block].clone();
            for to in copy.exit.targets_mut().iter_mut().filter(|to| **to != found.header) {
                *to = copies.get(to).copied().unwrap_or(*to);
            }
            f.blocks.push(copy);
            for to in
                f.blocks[block].exit.targets_mut().iter_mut().filter(|to| **to == found.header)
            {
                *to = copies[to];
            }
        }
        changed = true;
    }
    changed
}
