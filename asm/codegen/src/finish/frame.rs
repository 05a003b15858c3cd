//! Adds the prologue and the epilogue.

use crate::allocate::Allocation;
use crate::goal::Goal;
use crate::x86::Reg::{Ax, Bp, Sp};
use crate::x86::{Alu, Block, Exit, Insn, Op, Operand, RegSet, Size};

/// Returns the registers that are saved, and the most bytes of stack that the function itself takes.
pub fn add(allocation: &mut Allocation, kept: RegSet, goal: Goal) -> (RegSet, u32) {
    let blocks = &mut allocation.blocks;
    let returns = blocks.iter().any(|block| block.exit == Exit::Return);
    let written: RegSet = blocks.iter().flat_map(|block| &block.insns).map(Insn::writes).collect();
    let changed =
        if returns { written | allocation.frame_pointer.then_some(Bp) } else { RegSet::NONE };
    let saved: RegSet = (changed & kept).words().collect();
    let locals = if allocation.frame_pointer { allocation.frame_bytes } else { 0 };
    let stack = 2
        + 2 * saved.words().count() as u32
        + locals
        + blocks.iter().map(deepest_push).max().unwrap_or(0);

    let mut prologue: Vec<Insn> = saved.words().map(Insn::push).collect();
    let mut epilogue: Vec<Insn> = saved.words().rev().map(Insn::pop).collect();
    if locals > 0 {
        prologue.push(Insn::mov(Bp, Sp));
        if goal == Goal::Size && locals <= 4 {
            prologue.extend(vec![Insn::push(Ax); locals as usize / 2]);
        } else {
            prologue.push(Insn::new(
                Op::Alu(Alu::Sub),
                Size::Word,
                Sp,
                Operand::number(locals as u16),
            ));
        }
        epilogue.insert(0, Insn::mov(Sp, Bp));
    }
    blocks[0].insns.splice(0..0, prologue);
    blocks
        .iter_mut()
        .filter(|block| block.exit == Exit::Return)
        .for_each(|block| block.insns.extend(&epilogue));
    (saved, stack)
}

fn deepest_push(block: &Block) -> u32 {
    let depths = block.insns.iter().scan(0, |depth, insn| {
        *depth += 2 * (i32::from(insn.op == Op::Push) - i32::from(insn.op == Op::Pop));
        Some(*depth)
    });
    depths.max().unwrap_or(0) as u32
}
