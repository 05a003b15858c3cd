//! Lets locals that are never in use together share their memory, going by LLVM's lifetime markers.

use crate::collections::BitSet;
use crate::ir::{Function, Op};

#[derive(Clone, Copy)]
pub struct Marker {
    pub block: usize,
    pub local: usize,
    pub starts: bool,
}

/// The markers of each block are in their order.
pub fn share_locals(f: &mut Function, markers: &[Marker]) {
    let marked: BitSet =
        markers.iter().filter(|marker| marker.starts).map(|marker| marker.local).collect();
    let overlaps = overlaps(f, markers);
    let clash = |a: usize, b: usize| {
        !marked.contains(a)
            || !marked.contains(b)
            || overlaps[a].contains(b)
            || overlaps[b].contains(a)
    };
    let mut by_size: Vec<usize> = (0..f.locals.len()).collect();
    by_size.sort_by_key(|&local| std::cmp::Reverse(f.locals[local]));
    // Each group lives in its first, and largest, member.
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut host: Vec<usize> = (0..f.locals.len()).collect();
    for local in by_size {
        match groups.iter_mut().find(|group| group.iter().all(|&other| !clash(local, other))) {
            Some(group) => {
                host[local] = group[0];
                group.push(local);
            }
            None => groups.push(vec![local]),
        }
    }
    f.move_locals(|local, offset| Op::Local(host[local], offset));
}

/// For each local, those that may be in use when its own use starts.
fn overlaps(f: &Function, markers: &[Marker]) -> Vec<BitSet> {
    let mut by_block = vec![Vec::new(); f.blocks.len()];
    markers.iter().for_each(|marker| by_block[marker.block].push(marker));
    let mut overlaps = vec![BitSet::default(); f.locals.len()];
    let mut on_entry = vec![BitSet::default(); f.blocks.len()];
    let (graph, mut changed) = (f.graph(), true);
    while std::mem::take(&mut changed) {
        for &block in &graph.order {
            let mut in_use = on_entry[block].clone();
            for marker in &by_block[block] {
                if marker.starts {
                    overlaps[marker.local].add(&in_use);
                    in_use.insert(marker.local);
                } else {
                    in_use.remove(marker.local);
                }
            }
            graph.successors[block].iter().for_each(|&next| changed |= on_entry[next].add(&in_use));
        }
    }
    overlaps
}
