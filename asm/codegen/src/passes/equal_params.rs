//! Merges the parameters of a block that always hold the same value, such as two copies of a counter.
//!
//! All of one block and width are taken to be equal, and parted until no edge tells any of them apart.

use crate::collections::Map;
use crate::ir::{Function, Value};

pub fn run(f: &mut Function) {
    let mut incoming: Vec<Vec<&[Value]>> = vec![Vec::new(); f.blocks.len()];
    for edge in f.blocks.iter().flat_map(|block| &block.exit.edges) {
        incoming[edge.to].push(&edge.args);
    }
    // For each value, the first that it is still taken to equal.
    let mut leader: Vec<Value> = (0..f.values.len()).collect();
    let order = &f.graph().order[1..];
    for params in order.iter().map(|&block| &f.blocks[block].params) {
        for &param in params {
            leader[param] = params
                .iter()
                .copied()
                .find(|&first| f[first].bits == f[param].bits)
                .unwrap_or(param);
        }
    }
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &block in order {
            let params = &f.blocks[block].params;
            let signature = |(place, &param): (usize, &Value)| -> Vec<Value> {
                incoming[block]
                    .iter()
                    .map(|args| args[place])
                    .chain([param])
                    .map(|it| leader[it])
                    .collect()
            };
            let signatures: Vec<Vec<Value>> = params.iter().enumerate().map(signature).collect();
            let mut first_with = Map::default();
            for (&param, signature) in params.iter().zip(signatures) {
                let first = *first_with.entry(signature).or_insert(param);
                changed |= std::mem::replace(&mut leader[param], first) != first;
            }
        }
    }
    leader.into_iter().enumerate().for_each(|(value, first)| f.replace(value, first));
    f.apply_replacements();
}
