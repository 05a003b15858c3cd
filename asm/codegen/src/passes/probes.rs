//! Counts how often functions are called and branches taken, and brings those counts to a later build.
//!
//! Both happen at the same early stage, before anything that a profile could change.

use crate::collections::{Map, WordHasher};
use crate::goal::{Goal, Heat};
use crate::graph::flow::Odds;
use crate::ir::{Block, Edge, Exit, Function, Op};
use crate::module::Module;
use crate::profile::{Counts, Profile};
use std::hash::Hasher;

/// The blocks that choose between edges.
fn branches(f: &Function) -> Vec<usize> {
    f.graph().order.into_iter().filter(|&block| f.blocks[block].exit.edges.len() > 1).collect()
}

fn shape(f: &Function) -> u32 {
    let (graph, mut hasher) = (f.graph(), WordHasher::default());
    for block in branches(f) {
        let exit = &f.blocks[block].exit;
        exit.edges.iter().for_each(|edge| hasher.write_usize(graph.rank[edge.to]));
        if let Op::Compare(predicate) = f[exit.args[0]].op {
            hasher.write_u8(predicate as u8);
        }
    }
    hasher.finish() as u32
}

/// Adds probes. Returns zero counts for them, in the order of their ports, or `None` if ports run out.
pub fn instrument(module: &mut Module) -> Option<Profile> {
    let (mut ports, mut counts) = (Profile::FIRST_PORT..=u16::MAX, Vec::new());
    for f in &mut module.functions {
        let (shape, mut blocks) = (shape(f), vec![0]);
        for block in branches(f) {
            for place in 0..f.blocks[block].exit.edges.len() {
                let probe = f.add_block(Exit::jump(f.blocks[block].exit.edges[place].clone()));
                f.blocks[block].exit.edges[place] = Edge::to(probe);
                blocks.push(probe);
            }
        }
        for &block in &blocks {
            let args = [f.int(ports.next()?.into(), 16), f.constant(Op::Undefined, 8)];
            let probe = f.add_value(Op::PortWrite, &args, 0);
            f.blocks[block].insts.insert(0, probe);
        }
        counts.push(Counts { path: f.name.clone(), shape, runs: vec![0; blocks.len()] });
    }
    Some(Profile(counts))
}

/// Gives the functions their odds, their heat and their goal. Returns the paths in the profile
/// that no function fits any longer.
pub fn apply(module: &mut Module, profile: &Profile) -> Vec<String> {
    let mut by_path = Map::<&str, Vec<&Counts>>::default();
    profile.0.iter().for_each(|counts| by_path.entry(&counts.path).or_default().push(counts));
    let total = profile.total().max(1);
    let mut stale: Vec<&Counts> = profile.0.iter().collect();
    for f in &mut module.functions {
        let Some(namesakes) = by_path.get(f.name.as_str()) else { continue };
        let shape = shape(f);
        let fitting = namesakes.iter().find(|counts| counts.shape == shape);
        if let Some(counts) = fitting {
            stale.retain(|other| (&other.path, other.shape) != (&counts.path, shape));
            set_odds(f, &counts.runs[1..]);
        }
        // A function that has been edited is probably called as often as before.
        if let Some(counts) = fitting.or(namesakes.first().filter(|_| namesakes.len() == 1)) {
            set_heat(f, counts.runs[0] as f64 / total as f64);
        }
    }
    stale.into_iter().map(|counts| counts.path.clone()).collect()
}

fn set_odds(f: &mut Function, runs: &[u64]) {
    let mut runs = runs.iter().map(|&runs| runs as f32);
    for block in branches(f) {
        let exit = &mut f.blocks[block].exit;
        let odds: Vec<f32> = runs.by_ref().take(exit.edges.len()).collect();
        if odds.len() == exit.edges.len() && odds.iter().any(|&runs| runs > 0.0) {
            exit.odds = Odds(odds);
        }
    }
}

/// `calls` is a share of all the probes that were passed.
fn set_heat(f: &mut Function, calls: f64) {
    /// The bytes that it is worth to save 1% of the run.
    const BYTES_FOR_A_PERCENT: f64 = 800.0;
    const CLOCKS_BETWEEN_PROBES: f64 = 100.0;
    /// Fast code takes about a fifth more bytes and a fifth fewer clocks, of which it has six a byte.
    const WORTH_SPEED: f64 = 1.0 / 6.0;

    let heat = Heat(calls * 100.0 * BYTES_FOR_A_PERCENT / CLOCKS_BETWEEN_PROBES);
    let flow = f.flow(&f.graph());
    let worth = |(block, &runs): (&Block, &f64)| block.insts.len() as f64 * heat.wary().clock(runs);
    let worth: f64 = f.blocks.iter().zip(&flow.frequency).map(worth).sum();
    if worth > WORTH_SPEED * f.insts().count() as f64 {
        (f.goal, f.heat, f.is_profiled) = (Goal::Speed, heat, true);
    }
}
