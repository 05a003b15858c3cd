//! Computes a cheap value again where it is used, if its operand is at hand there anyway.
//!
//! That frees the register that held it meanwhile. Whether it pays shows only after allocation.

use crate::collections::{BitSet, Map};
use crate::ir::{Binary, Function, Op, Value};

/// The one operand of a value that takes a single short instruction to make.
fn cheap_operand(f: &Function, value: Value) -> Option<Value> {
    let is_cheap = match (f[value].op, &f[value].args[..]) {
        (Op::Binary(Binary::Add | Binary::And | Binary::Or | Binary::Xor) | Op::Pair, &[_, by]) => {
            f.is_constant(by)
        }
        (Op::Binary(Binary::Shl), &[_, count]) => f.number(count) == Some(1),
        _ => false,
    };
    is_cheap.then(|| f[value].args[0]).filter(|&operand| !f.is_constant(operand))
}

/// Returns whether it changed anything. The originals are left for the removal of dead code.
pub fn run(f: &mut Function) -> bool {
    let graph = f.graph();
    let (live_in, mut changed) = (f.live_in(&graph), false);
    let at_home = |block: usize| {
        f.uses_in(block).filter(|&value| !live_in[block].contains(value)).collect::<Vec<_>>()
    };
    let used_at_home: BitSet = graph.order.iter().copied().flat_map(at_home).collect();
    for &block in &graph.order {
        let (insts, mut copies) = (std::mem::take(&mut f.blocks[block].insts), Map::default());
        let mut copy = |f: &mut Function, value: Value| {
            // A counter that is stepped only where that is needed takes no second register meanwhile.
            let is_at_hand = |from| {
                live_in[block].contains(from)
                    || f[from].op == Op::Param && !used_at_home.contains(value)
            };
            if !cheap_operand(f, value).is_some_and(is_at_hand) || !live_in[block].contains(value) {
                return value;
            }
            changed = true;
            *copies.entry(value).or_insert_with(|| {
                let original = f[value].clone();
                let copy = f.add_value(original.op, &original.args, original.bits);
                f.blocks[block].insts.push(copy);
                copy
            })
        };
        for inst in insts {
            f.values[inst].args =
                f[inst].args.clone().into_iter().map(|arg| copy(f, arg)).collect();
            f.blocks[block].insts.push(inst);
        }
        let mut exit = std::mem::take(&mut f.blocks[block].exit);
        exit.lists_mut().flatten().for_each(|value| *value = copy(f, *value));
        f.blocks[block].exit = exit;
    }
    changed
}
