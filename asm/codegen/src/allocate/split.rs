//! Cuts each value into pieces, one variable for each zone, with copies at the borders.
//!
//! Such a copy is a *transfer*, and costs nothing while both pieces have one home. All pieces share
//! a slot. A value with a *backing* is stored there once, at its birth, if any piece lives in memory;
//! otherwise a transfer to memory stores it, unless it was born there.

use super::liveness::{live_in, step_back};
use super::zones::Zones;
use crate::collections::{BitSet, Map};
use crate::graph::Graph;
use crate::graph::flow::Flow;
use crate::mir::{Block, Function, Inst, Op, Operand, Var, Variable};
use crate::x86::Exit;

/// A piece for every value in every zone of a crowded function would take too long to place.
const MOST_LIVE: usize = 40;

/// For a backing, by attempt. About half of the crossings are on the way out, and few of those to memory.
const LEAST_CROSSINGS: [f64; 3] = [1.5, 5.0, f64::INFINITY];

struct Splitter<'a> {
    f: &'a Function,
    graph: &'a Graph,
    zones: &'a Zones,
    live_in: Vec<BitSet>,
    variables: Vec<Variable>,
    pieces: Map<(Var, usize), Var>,
}

/// Returns `None` if the function is too crowded.
pub fn run(
    f: &Function,
    graph: &Graph,
    flow: &Flow,
    zones: &Zones,
    attempt: usize,
) -> Option<Function> {
    let live_in = live_in(f, graph);
    if live_in.iter().any(|live| live.iter().nth(MOST_LIVE).is_some()) {
        return None;
    }
    let (variables, pieces) = (f.variables.clone(), Map::default());
    let mut splitter = Splitter { f, graph, zones, live_in, variables, pieces };
    let mut blocks = vec![Block::default(); f.blocks.len()];
    graph.order.iter().for_each(|&block| splitter.note_births(block));
    graph.order.iter().for_each(|&block| blocks[block] = splitter.split_block(block));
    let mut split = Function { blocks, variables: splitter.variables, ..*f };
    add_backings(&mut split, graph, flow, LEAST_CROSSINGS[attempt % LEAST_CROSSINGS.len()]);
    Some(split)
}

impl Splitter<'_> {
    /// Each instruction of a block, with the zone of its operands and that of its results.
    fn zones_in(&self, block: usize) -> Vec<(usize, usize)> {
        let Block { insts, exit, .. } = &self.f.blocks[block];
        let (zones, mut at) = (&self.zones.of_block[block], 0);
        let zones_of = |(place, inst): (usize, &Inst)| match *exit {
            Exit::Jump(to) if place + 1 == insts.len() => (zones[at], self.zones.at_start(to)),
            _ if inst.op == Op::Call => {
                at += 2;
                (zones[at - 2], zones[at])
            }
            _ => (zones[at], zones[at]),
        };
        insts.iter().enumerate().map(zones_of).collect()
    }

    /// The variable that there was before stays, as the piece in the zone where it gets its value.
    fn note_births(&mut self, block: usize) {
        for (inst, (_, zone)) in self.f.blocks[block].insts.iter().zip(self.zones_in(block)) {
            for &var in &inst.results {
                self.variables[var].zone = zone;
                self.pieces.insert((var, zone), var);
            }
        }
    }

    fn piece(&mut self, value: Var, zone: usize) -> Var {
        *self.pieces.entry((value, zone)).or_insert_with(|| {
            self.variables.push(Variable { zone, ..self.variables[value] });
            self.variables.len() - 1
        })
    }

    /// Adds to a copy the transfers of these values between two zones.
    fn transfer(&mut self, mut copy: Inst, values: &[Var], from: usize, to: usize) -> Inst {
        for &value in values.iter().filter(|_| from != to) {
            copy.results.push(self.piece(value, to));
            copy.operands.push(Operand::Var(self.piece(value, from)));
        }
        copy
    }

    fn split_block(&mut self, block: usize) -> Block {
        let original = &self.f.blocks[block];
        let mut live: Vec<Var> = self.graph.live_out(&self.live_in, block).iter().collect();
        let mut call_zones = self.zones.of_block[block].iter().copied().skip(1).step_by(2).rev();
        let mut backwards = Vec::new();
        for (inst, (before, after)) in original.insts.iter().zip(self.zones_in(block)).rev() {
            let passing: Vec<Var> =
                live.iter().copied().filter(|var| !inst.results.contains(var)).collect();
            let during = if inst.op == Op::Call { call_zones.next() } else { None };
            let mut renamed = inst.clone();
            for var in renamed.operands.iter_mut().flat_map(Operand::variables_mut) {
                *var = self.piece(*var, during.filter(|_| passing.contains(var)).unwrap_or(before));
            }
            match during {
                Some(during) => {
                    backwards.push(self.transfer(Inst::empty_copy(), &passing, during, after));
                    backwards.push(renamed);
                    backwards.push(self.transfer(Inst::empty_copy(), &passing, before, during));
                }
                None => backwards.push(self.transfer(renamed, &passing, before, after)),
            }
            step_back(&mut live, inst);
        }
        // After a jump the copy before it has done this.
        if let Some(&from) = self.graph.predecessors[block].first()
            && !matches!(self.f.blocks[from].exit, Exit::Jump(_))
        {
            let (before, after) = (self.zones.at_end(from), self.zones.at_start(block));
            if before != after {
                backwards.push(self.transfer(Inst::empty_copy(), &live, before, after));
            }
        }
        backwards.reverse();
        Block { insts: backwards, exit: original.exit.clone(), odds: original.odds.clone() }
    }
}

/// Gives a backing to each value that crosses borders at `least` so many times for each birth.
fn add_backings(f: &mut Function, graph: &Graph, flow: &Flow, least: f64) {
    let mut crossings = vec![0.0; f.variables.len()];
    // The block and the place before which each value is new.
    let mut births = vec![(0, 0); f.variables.len()];
    for &index in &graph.order {
        let block = &f.blocks[index];
        for (place, inst) in block.insts.iter().enumerate() {
            for (number, &var) in inst.results.iter().enumerate() {
                match block.exit {
                    _ if inst.op == Op::Copy && f.is_transfer(var, inst.operands[number]) => {
                        crossings[f.variables[var].value] += flow.frequency[index]
                    }
                    Exit::Jump(to) if place + 1 == block.insts.len() => births[var] = (to, 0),
                    _ => births[var] = (index, place + 1),
                }
            }
        }
    }
    let gains = |&value: &Var| {
        f.variables[value].constant.is_none()
            && crossings[value] >= least * flow.frequency[births[value].0]
    };
    let mut backed: Vec<Var> = (0..f.variables.len()).filter(gains).collect();
    backed.sort_by_key(|&value| std::cmp::Reverse(births[value]));
    for value in backed {
        let backing = f.variables.len();
        f.variables[value].backing = backing;
        f.variables.push(f.variables[value]);
        let (results, operands) = (vec![backing], vec![Operand::Var(value)]);
        let (block, place) = births[value];
        f.blocks[block].insts.insert(place, Inst { results, operands, ..Inst::empty_copy() });
    }
    for var in 0..f.variables.len() {
        f.variables[var].backing = f.variables[f.variables[var].value].backing;
    }
}
