//! Divides a function into zones, at whose borders a value may change its home.
//!
//! Borders run round each loop, round each call, and where a rare path leaves or joins a busy one.

use crate::collections::{BitSet, leader};
use crate::graph::Graph;
use crate::graph::flow::Flow;
use crate::mir::{Block, Function, Op};

/// An edge is a border if it has less than this share of the runs at either end.
const RARE: f64 = 0.6;

#[derive(Default)]
pub struct Zones {
    /// For each block the zone at its start, and then those of each call and of what follows it.
    pub of_block: Vec<Vec<usize>>,
    /// The zones of each loop, outer loops first.
    pub loops: Vec<BitSet>,
}

impl Zones {
    pub fn new(f: &Function, graph: &Graph, flow: &Flow) -> Self {
        let mut count = 0;
        let mut number = |block: &Block| {
            let calls = block.insts.iter().filter(|inst| inst.op == Op::Call).count();
            count += 1 + 2 * calls;
            (count - 1 - 2 * calls..count).collect::<Vec<usize>>()
        };
        let mut of_block: Vec<Vec<usize>> = f.blocks.iter().map(&mut number).collect();
        let mut joined: Vec<usize> = (0..count).collect();
        for &from in &graph.order {
            for (&to, chance) in graph.successors[from].iter().zip(&flow.chances[from]) {
                let runs = flow.frequency[from] * chance;
                let is_rare = runs < RARE * flow.frequency[from].max(flow.frequency[to]);
                let is_border = is_rare || graph.loop_of[from] != graph.loop_of[to];
                // One copy serves a block that has nothing else: the one at its end.
                let only_copies = matches!(&f.blocks[to].insts[..], [only] if only.op == Op::Copy);
                if !is_border || only_copies && graph.predecessors[to].len() == 1 {
                    let ends = [of_block[from][of_block[from].len() - 1], of_block[to][0]];
                    let [first, second] = ends.map(|zone| leader(&mut joined, zone));
                    joined[second] = first;
                }
            }
        }
        of_block.iter_mut().flatten().for_each(|zone| *zone = leader(&mut joined, *zone));
        let in_loop =
            |blocks: &BitSet| blocks.iter().flat_map(|block| &of_block[block]).copied().collect();
        let loops = graph.loops.iter().map(|found| in_loop(&found.blocks)).collect();
        Self { of_block, loops }
    }

    pub fn at_start(&self, block: usize) -> usize {
        self.of_block[block][0]
    }

    pub fn at_end(&self, block: usize) -> usize {
        self.of_block[block][self.of_block[block].len() - 1]
    }
}
