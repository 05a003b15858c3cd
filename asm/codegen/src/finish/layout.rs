//! Orders blocks so that as many edges as possible, and the busiest, fall through.

use crate::Goal;
use crate::x86::{Exit, Function};

pub fn order(f: &Function) -> Vec<usize> {
    let graph = f.graph();
    let frequencies = graph.frequencies();
    let mut edges = Vec::new();
    for &from in &graph.order {
        for &to in &graph.successors[from] {
            let runs = frequencies[from] * graph.probability(from, to);
            // Falling through saves a jump outright, but a branch keeps its one conditional jump.
            let gain = match (&f.blocks[from].exit, f.goal) {
                (Exit::Jump(_), Goal::Size) if graph.dominates(to, from) => runs,
                (Exit::Jump(_), Goal::Size) => 1e6 + runs,
                (Exit::Jump(_), Goal::Speed) => 1.8 * runs,
                (Exit::Branch(..), _) if graph.dominates(to, from) => 0.0,
                (Exit::Branch(..), Goal::Size) if graph.predecessors[to].len() == 1 => 1e5 + runs,
                (Exit::Branch(..), _) => runs,
                _ => continue,
            };
            edges.push((gain, from, to));
        }
    }
    edges.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut chains: Vec<Vec<usize>> = (0..f.blocks.len()).map(|block| vec![block]).collect();
    let mut chain_of: Vec<usize> = (0..f.blocks.len()).collect();
    for (_, from, to) in edges {
        let (first, second) = (chain_of[from], chain_of[to]);
        if first != second
            && to != 0
            && chains[first].last() == Some(&from)
            && chains[second][0] == to
        {
            let moved = std::mem::take(&mut chains[second]);
            moved.iter().for_each(|&block| chain_of[block] = first);
            chains[first].extend(moved);
        }
    }
    // Keeping to the flow's own order keeps jumps short.
    graph.order.iter().flat_map(|&block| std::mem::take(&mut chains[chain_of[block]])).collect()
}
