//! Orders blocks so that the busiest edges fall through, and few jumps have to be long.

use crate::goal::Goal;
use crate::graph::Graph;
use crate::x86::{Exit, Function};

struct Edge {
    from: usize,
    to: usize,
    runs: f64,
}

pub fn order(f: &Function) -> Vec<usize> {
    let graph = f.graph();
    let frequencies = graph.frequencies();
    let leaving = |&from: &usize| {
        let (graph, runs) = (&graph, frequencies[from]);
        let edge = move |&to: &usize| Edge { from, to, runs: runs * graph.probability(from, to) };
        graph.successors[from].iter().map(edge)
    };
    let mut edges: Vec<Edge> = graph.order.iter().flat_map(leaving).collect();
    edges.retain(|edge| !matches!(f.blocks[edge.from].exit, Exit::Table(_)));
    // The bits of a positive float sort as it does.
    edges.sort_by_cached_key(|edge| std::cmp::Reverse(gain(f, &graph, edge).to_bits()));
    let mut chains = chain(f, &graph, &edges);
    shorten_jumps(f, &mut chains, &edges);
    chains.concat()
}

/// Falling through saves a jump outright, but a branch keeps its one conditional jump.
fn gain(f: &Function, graph: &Graph, &Edge { from, to, runs }: &Edge) -> f64 {
    let goes_back = graph.dominates(to, from);
    match (&f.blocks[from].exit, f.goal) {
        (Exit::Jump(_), _) if f.blocks[to].is_short_return(f.goal) => 0.0,
        (Exit::Jump(_), Goal::Size) if goes_back => runs,
        (Exit::Jump(_), Goal::Size) => 1e6 + runs,
        (Exit::Jump(_), Goal::Speed) => 1.8 * runs,
        // A long loop is better entered by a jump than closed by a long branch.
        (_, Goal::Speed) if goes_back && loop_bytes(f, graph, to) > 127 => 1.5 * runs,
        _ if goes_back => 0.0,
        (_, Goal::Size) if graph.predecessors[to].len() == 1 => 1e5 + runs,
        _ => runs,
    }
}

fn loop_bytes(f: &Function, graph: &Graph, header: usize) -> u32 {
    let blocks =
        graph.loop_of[header].into_iter().flat_map(|index| graph.loops[index].blocks.iter());
    blocks.map(|block| 2 + f.blocks[block].bytes()).sum()
}

/// Joins blocks into runs along the edges, best first. The runs keep the order of the flow.
fn chain(f: &Function, graph: &Graph, edges: &[Edge]) -> Vec<Vec<usize>> {
    let mut chains: Vec<Vec<usize>> = (0..f.blocks.len()).map(|block| vec![block]).collect();
    let mut chain_of: Vec<usize> = (0..f.blocks.len()).collect();
    for &Edge { from, to, .. } in edges {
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
    let in_order = graph.order.iter().map(|&block| std::mem::take(&mut chains[chain_of[block]]));
    in_order.filter(|chain| !chain.is_empty()).collect()
}

/// Moves each run next to one that it jumps to or from, as long as that helps.
fn shorten_jumps(f: &Function, chains: &mut Vec<Vec<usize>>, edges: &[Edge]) {
    let mut sizes: Vec<i32> = f.blocks.iter().map(|block| block.bytes() as i32).collect();
    for chain in chains.iter() {
        for (place, &block) in chain.iter().enumerate() {
            let jumps =
                f.blocks[block].exit.targets().iter().filter(|to| chain.get(place + 1) != Some(to));
            sizes[block] +=
                2 * jumps.count() as i32 + i32::from(f.blocks[block].exit == Exit::Return);
        }
    }
    let mut addresses = vec![0; f.blocks.len()];
    let mut waste = |chains: &[Vec<usize>]| {
        chains.iter().flatten().fold(0, |address, &block| {
            addresses[block] = address;
            address + sizes[block]
        });
        let penalty = |edge: &Edge| {
            let distance = (addresses[edge.to] - addresses[edge.from] - sizes[edge.from]).abs();
            let extra = if matches!(f.blocks[edge.from].exit, Exit::Jump(_)) { 1.0 } else { 3.0 };
            let weight = if f.goal == Goal::Speed { 1.0 + 3.0 * edge.runs } else { 1.0 };
            // A slight pull brings blocks together even where no single move pays at once.
            f64::from(distance) * 1e-4 + if distance > 122 { extra * weight } else { 0.0 }
        };
        edges.iter().map(penalty).sum::<f64>()
    };
    let mut least = waste(chains);
    for head in chains[1..].iter().map(|chain| chain[0]).collect::<Vec<_>>().repeat(2) {
        let Some(mut best) =
            chains.iter().position(|chain| chain[0] == head).filter(|_| least >= 1.0)
        else {
            break;
        };
        let moving = chains.remove(best);
        let far_end = |edge: &Edge| {
            [(edge.from, edge.to), (edge.to, edge.from)]
                .into_iter()
                .find(|ends| moving.contains(&ends.0))
        };
        let neighbours = edges.iter().filter_map(|edge| {
            let (_, other) = far_end(edge)?;
            chains.iter().position(|chain| chain.contains(&other))
        });
        let mut places: Vec<usize> =
            neighbours.flat_map(|place| [place.max(1), place + 1]).chain([chains.len()]).collect();
        places.sort_unstable();
        places.dedup();
        for place in places {
            chains.insert(place, moving.clone());
            let trial = waste(chains);
            if trial < least {
                (least, best) = (trial, place);
            }
            chains.remove(place);
        }
        chains.insert(best, moving);
    }
}
