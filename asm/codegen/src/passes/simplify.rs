//! Folds every instruction again, and shares those that a dominating one has already computed.

use crate::collections::Map;
use crate::ir::{Function, Inst, Value};

pub fn run(f: &mut Function) -> bool {
    let graph = f.graph();
    let mut computed = Map::<Inst, Vec<(usize, Value)>>::default();
    f.rewrite(&graph, |f, block, value| {
        let inst = f[value].clone();
        let folded = f.fold(inst.op, &inst.args, inst.bits);
        if folded.is_some() || !f.is_pure(value) {
            return folded;
        }
        let earlier = computed.entry(inst).or_default();
        let shared = earlier
            .iter()
            .find(|&&(home, _)| graph.dominates(home, block))
            .map(|&(_, value)| value);
        if shared.is_none() {
            earlier.push((block, value));
        }
        shared
    })
}
