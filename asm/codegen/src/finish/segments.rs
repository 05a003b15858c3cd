//! ES equals DS at calls, returns and string instructions. Far operands change it; this changes it
//! back, as late as possible.

use crate::x86::Reg::{Ds, Es};
use crate::x86::{Exit, Function, Insn, Op, Space};

fn needs_data_segment(insn: &Insn) -> bool {
    let is_far = insn.memory().is_some_and(|memory| memory.space == Space::Far);
    insn.reads().meets(Es) && !is_far && insn.op != Op::Mov
}

pub fn restore_es(f: &mut Function) {
    let mut changed_on_entry = vec![false; f.blocks.len()];
    let mut work: Vec<usize> = (0..f.blocks.len()).collect();
    while let Some(block) = work.pop() {
        let after = |changed: bool, insn: &Insn| {
            insn.writes().meets(Es) || changed && !needs_data_segment(insn)
        };
        if f.blocks[block].insns.iter().fold(changed_on_entry[block], after) {
            work.extend(
                f.blocks[block]
                    .exit
                    .targets()
                    .iter()
                    .filter(|&&next| !std::mem::replace(&mut changed_on_entry[next], true)),
            );
        }
    }
    let restore = [Insn::push(Ds), Insn::pop(Es)];
    for (block, mut changed) in f.blocks.iter_mut().zip(changed_on_entry) {
        for insn in std::mem::take(&mut block.insns) {
            if needs_data_segment(&insn) && std::mem::take(&mut changed) {
                block.insns.extend(restore);
            }
            changed |= insn.writes().meets(Es);
            block.insns.push(insn);
        }
        if changed && block.exit == Exit::Return {
            block.insns.extend(restore);
        }
    }
}
