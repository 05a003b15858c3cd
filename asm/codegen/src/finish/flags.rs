//! Drops a comparison that only repeats the one whose branch led to it.
//!
//! This comes last, since the other passes expect flags to be read in the block that sets them.

use crate::x86::{Function, Insn, Op, RegSet};

pub fn reuse(f: &mut Function) {
    let graph = f.graph();
    let mut at_end: Vec<Option<Insn>> = vec![None; f.blocks.len()];
    for &block in &graph.order {
        let mut before = graph.predecessors[block].iter().map(|&from| at_end[from]);
        let mut compared =
            before.next().flatten().filter(|&first| before.all(|other| other == Some(first)));
        f.blocks[block].insns.retain(|insn| {
            let is_repeated = compared == Some(*insn);
            compared = match insn.op {
                Op::Cmp | Op::Test => Some(*insn).filter(|_| !insn.is_volatile()),
                _ => compared.filter(|test| !disturbs(insn, test)),
            };
            !is_repeated
        });
        at_end[block] = compared;
    }
}

fn disturbs(insn: &Insn, test: &Insn) -> bool {
    let stores = insn.writes_operand_in_memory() || insn.writes_other_memory();
    insn.writes().meets(test.reads() | RegSet::FLAGS) || stores && test.memory().is_some()
}
