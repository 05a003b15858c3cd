//! Adds the prologue and the epilogue.

use crate::allocate::Allocation;
use crate::goal::Goal;
use crate::x86::Reg::{Ax, Bp, Sp};
use crate::x86::{Alu, Block, Exit, Function, Insn, Op, Operand, RegSet, Size};

/// Makes room on the stack for slots and locals, and returns its bytes.
pub fn add_locals(allocation: &mut Allocation, goal: Goal) -> u32 {
    let bytes = if allocation.frame_pointer { allocation.frame_bytes } else { 0 };
    if bytes > 0 {
        let mut prologue = vec![Insn::mov(Bp, Sp)];
        if goal == Goal::Size && bytes <= 4 {
            prologue.extend(vec![Insn::push(Ax); bytes as usize / 2]);
        } else {
            prologue.push(Insn::new(
                Op::Alu(Alu::Sub),
                Size::Word,
                Sp,
                Operand::number(bytes as u16),
            ));
        }
        surround(&mut allocation.blocks, prologue, &[Insn::mov(Sp, Bp)]);
    }
    bytes
}

/// The registers that a function changes, if it ever returns.
pub fn changes(f: &Function) -> RegSet {
    let returns = f.blocks.iter().any(|block| block.exit == Exit::Return);
    f.insns().filter(|_| returns).map(Insn::writes).collect::<RegSet>() & RegSet::GENERAL
}

/// Makes the function leave these registers as it found them.
pub fn add_saves(f: &mut Function, kept: RegSet) {
    let saved = changes(f) & kept;
    let epilogue: Vec<Insn> = saved.words().rev().map(Insn::pop).collect();
    surround(&mut f.blocks, saved.words().map(Insn::push).collect(), &epilogue);
    f.live_at_return |= kept;
}

fn surround(blocks: &mut [Block], prologue: Vec<Insn>, epilogue: &[Insn]) {
    blocks[0].insns.splice(0..0, prologue);
    let returning = blocks.iter_mut().filter(|block| block.exit == Exit::Return);
    returning.for_each(|block| block.insns.extend(epilogue));
}

/// The most bytes that any block has pushed at once.
pub fn deepest_push(blocks: &[Block]) -> u32 {
    let deepest = |block: &Block| {
        let depths = block.insns.iter().scan(0, |depth, insn| {
            *depth += 2 * (i32::from(insn.op == Op::Push) - i32::from(insn.op == Op::Pop));
            Some(*depth)
        });
        depths.max().unwrap_or(0) as u32
    };
    blocks.iter().map(deepest).max().unwrap_or(0)
}
