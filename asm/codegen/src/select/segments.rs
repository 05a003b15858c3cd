//! Sets ES once, before a loop whose far operands all lie in one segment.

use crate::collections::BitSet;
use crate::mir::{Function, Inst, Op, Operand};

pub fn hoist(f: &mut Function) {
    let graph = f.graph();
    for found in &graph.loops {
        let insts = || found.blocks.iter().flat_map(|block| &f.blocks[block].insts);
        let mut settings = insts().filter(|inst| inst.op == Op::SetSegment);
        let (Some(first), Some(entry)) = (settings.next().cloned(), graph.entry_of(found)) else {
            continue;
        };
        let varying: BitSet = insts().flat_map(|inst| inst.results.iter().copied()).collect();
        let is_steady = !matches!(first.operands[0], Operand::Mem(_))
            && first.uses().all(|var| !varying.contains(var))
            && settings.all(|other| other.operands == first.operands);
        let needs_data = |inst: &Inst| matches!(inst.op, Op::Call | Op::Fill | Op::CopyMemory);
        if is_steady && !insts().any(needs_data) {
            for block in found.blocks.iter() {
                f.blocks[block].insts.retain(|inst| inst.op != Op::SetSegment);
            }
            // The block ends with the copy to the header's parameters.
            let insts = &mut f.blocks[entry].insts;
            insts.insert(insts.len() - 1, first);
        }
    }
}
