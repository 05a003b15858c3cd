//! Where each variable is live.
//!
//! Instructions are numbered through the whole function, and point `n` lies just after instruction `n`.

use crate::collections::BitSet;
use crate::graph::Graph;
use crate::mir::{Function, Inst, Op, Var};

pub struct Liveness<'a> {
    /// Each instruction with its block.
    pub insts: Vec<(usize, &'a Inst)>,
    /// For each variable, the points at which it is live.
    pub points: Vec<Vec<u32>>,
    /// For each variable, the instructions whose code depends on its home.
    pub mentions: Vec<Vec<u32>>,
    /// The same by instruction.
    pub mentioned: Vec<Vec<Var>>,
    /// The most bytes that are live at once.
    pub pressure: usize,
}

impl<'a> Liveness<'a> {
    pub fn new(f: &'a Function, graph: &Graph) -> Self {
        let in_block = |&block: &usize| f.blocks[block].insts.iter().map(move |inst| (block, inst));
        let mut liveness = Self {
            insts: graph.order.iter().flat_map(in_block).collect(),
            points: vec![Vec::new(); f.variables.len()],
            mentions: vec![Vec::new(); f.variables.len()],
            mentioned: Vec::new(),
            pressure: 0,
        };
        liveness.find_mentions(f);
        liveness.find_points(f, graph);
        liveness
    }

    fn find_mentions(&mut self, f: &Function) {
        for (point, (_, inst)) in (0..).zip(&self.insts) {
            let mut mentioned: Vec<Var> = inst.variables().collect();
            // Whether a transfer stores anything depends on where the value was born.
            let copies = inst.results.iter().zip(&inst.operands).filter(|_| inst.op == Op::Copy);
            let transferred = copies.filter(|&(&to, &from)| f.is_transfer(to, from));
            let births =
                transferred.map(|(&to, _)| f.variables[to]).filter(|it| it.backing == it.value);
            mentioned.extend(
                births
                    .map(|it| it.value)
                    .filter(|&value| !inst.variables().any(|var| var == value)),
            );
            mentioned.iter().for_each(|&var| self.mentions[var].push(point));
            self.mentioned.push(mentioned);
        }
    }

    fn find_points(&mut self, f: &Function, graph: &Graph) {
        let live_in = live_in(f, graph);
        let mut points = (0..self.insts.len() as u32).rev();
        for &block in graph.order.iter().rev() {
            let mut live: Vec<usize> = graph.live_out(&live_in, block).iter().collect();
            for (inst, point) in f.blocks[block].insts.iter().rev().zip(&mut points) {
                live.iter().for_each(|&var| self.points[var].push(point));
                let variables = live.iter().map(|&var| f.variables[var]);
                let bytes = variables.filter(|it| it.constant.is_none()).map(|it| it.size as usize);
                self.pressure = self.pressure.max(bytes.sum());
                step_back(&mut live, inst);
            }
        }
    }
}

/// Turns what is live after an instruction into what is live before it.
pub fn step_back(live: &mut Vec<usize>, inst: &Inst) {
    live.retain(|var| !inst.results.contains(var));
    for var in inst.uses() {
        if !live.contains(&var) {
            live.push(var);
        }
    }
}

/// What is live on entry to each block.
pub fn live_in(f: &Function, graph: &Graph) -> Vec<BitSet> {
    let mut reads = vec![BitSet::default(); f.blocks.len()];
    let mut writes = reads.clone();
    for (index, block) in f.blocks.iter().enumerate() {
        for inst in &block.insts {
            let from_outside = inst.uses().filter(|&var| !writes[index].contains(var));
            from_outside.for_each(|var| _ = reads[index].insert(var));
            inst.results.iter().for_each(|&var| _ = writes[index].insert(var));
        }
    }
    graph.live_in(reads, &writes)
}
