//! Folds every instruction again, and shares those that a dominating one has already computed.

use crate::collections::Map;
use crate::graph::Graph;
use crate::ir::{ExitKind, Function, Inst, Op, Value};

pub fn run(f: &mut Function) -> bool {
    let graph = f.graph();
    settle_tested_conditions(f, &graph);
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
        match shared {
            None => earlier.push((block, value)),
            Some(shared) if !f.exact.contains(value) => f.exact.remove(shared),
            Some(_) => {}
        }
        shared
    })
}

/// Past a branch on a comparison its outcome is known, so it need not be kept as a value.
fn settle_tested_conditions(f: &mut Function, graph: &Graph) {
    let uses = f.use_counts();
    for &block in &graph.order {
        let exit = &f.blocks[block].exit;
        let Some(&test) = exit.args.first().filter(|_| exit.kind == ExitKind::Branch) else {
            continue;
        };
        if !matches!(f[test].op, Op::Compare(_)) || uses[test] == 1 {
            continue;
        }
        for (place, outcome) in [f.int(1, 8), f.int(0, 8)].into_iter().enumerate() {
            let settle = |value: &mut Value| *value = if *value == test { outcome } else { *value };
            f.blocks[block].exit.edges[place].args.iter_mut().for_each(settle);
            let arm = f.blocks[block].exit.edges[place].to;
            for &later in graph
                .order
                .iter()
                .filter(|&&later| graph.predecessors[arm].len() == 1 && graph.dominates(arm, later))
            {
                f.blocks[later].exit.lists_mut().flatten().for_each(settle);
                f.blocks[later]
                    .insts
                    .iter()
                    .for_each(|&inst| f.values[inst].args.iter_mut().for_each(settle));
            }
        }
    }
}
