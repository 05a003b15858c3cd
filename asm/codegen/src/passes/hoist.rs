//! Takes out of loops what does not change in them, where that needs no further register.
//!
//! LLVM counts the scaling of an index as free, and leaves it where the address is used.

use crate::collections::{BitSet, Map};
use crate::ir::{Function, Op, Value};

pub fn run(f: &mut Function) {
    let graph = f.graph();
    let flow = f.flow(&graph);
    for found in graph.loops.iter().rev() {
        let Some(entry) = graph.entry_of(found) else { continue };
        let blocks = graph.in_order(found);
        let defined = blocks
            .iter()
            .flat_map(|&block| f.blocks[block].params.iter().chain(&f.blocks[block].insts));
        let mut varying: BitSet = defined.copied().collect();
        let mut uses = Map::<Value, u32>::default();
        blocks
            .iter()
            .flat_map(|&block| f.uses_in(block))
            .for_each(|value| *uses.entry(value).or_default() += 1);
        for block in
            blocks.into_iter().filter(|&block| flow.frequency[block] > flow.frequency[entry])
        {
            let mut is_hoisted = |&mut inst: &mut Value| {
                let mut variables = f[inst].args.iter().filter(|&&arg| !f.is_constant(arg));
                let is_plain = matches!(f[inst].op, Op::Binary(_) | Op::Pair | Op::Sext);
                // Its result takes over the register of an operand.
                let hoists = is_plain
                    && variables.clone().all(|&arg| !varying.contains(arg))
                    && variables.any(|arg| uses[arg] == 1)
                    && f.as_binary(inst, crate::ir::Binary::Add)
                        .is_none_or(|(_, by)| !f.is_constant(by));
                if hoists {
                    varying.remove(inst);
                }
                hoists
            };
            let mut insts = f.blocks[block].insts.clone();
            let hoisted: Vec<Value> = insts.extract_if(.., &mut is_hoisted).collect();
            f.blocks[block].insts = insts;
            f.blocks[entry].insts.extend(hoisted);
        }
    }
}
