//! Offers the allocator constants that may be worth a register: a register operand is a byte or two
//! shorter than an immediate one. A constant that gets no register costs nothing.

use crate::collections::Map;
use crate::goal::Goal;
use crate::mir::{Flags, Function, Inst, Op, Operand, Var};
use crate::x86::{Imm, Size};

pub fn share(f: &mut Function) {
    let graph = f.graph();
    let innermost = |index: usize| {
        graph.loops[index].blocks.iter().all(|block| graph.loop_of[block] == Some(index))
    };
    for (_, found) in graph.loops.iter().enumerate().filter(|&(index, _)| innermost(index)) {
        let calls = found
            .blocks
            .iter()
            .flat_map(|block| &f.blocks[block].insts)
            .any(|inst| inst.op == Op::Call);
        let Some(entry) = graph.entry_of(found).filter(|_| f.goal == Goal::Speed && !calls) else {
            continue;
        };
        let mut shared = Map::default();
        for block in found.blocks.iter() {
            for place in 0..f.blocks[block].insts.len() {
                let Some(constant) = candidate(&f.blocks[block].insts[place]) else { continue };
                // The entry block ends with the copy to the header's parameters.
                let last = f.blocks[entry].insts.len() - 1;
                let var =
                    *shared.entry(constant).or_insert_with(|| define(f, entry, last, constant));
                f.blocks[block].insts[place].operands[1] = Operand::Var(var);
            }
        }
    }
    graph.order.iter().for_each(|&block| share_in_block(f, block));
}

/// Among stores that no call separates.
fn share_in_block(f: &mut Function, block: usize) {
    let stored = |inst: &Inst| candidate(inst).filter(|_| matches!(inst.op, Op::Store { .. }));
    let mut place = 0;
    while let Some(inst) = f.blocks[block].insts.get(place) {
        if let Some(constant) = stored(inst) {
            let run = f.blocks[block].insts[place..]
                .iter()
                .take_while(|inst| inst.op != Op::Call)
                .take(24);
            let users: Vec<usize> = (place..)
                .zip(run)
                .filter(|(_, inst)| stored(inst) == Some(constant))
                .map(|(at, _)| at)
                .collect();
            if users.len() > 1 || constant == (Imm::default(), Size::Word) {
                let var = define(f, block, place, constant);
                users
                    .iter()
                    .for_each(|&at| f.blocks[block].insts[at + 1].operands[1] = Operand::Var(var));
            }
        }
        place += 1;
    }
}

fn candidate(inst: &Inst) -> Option<(Imm, Size)> {
    let constant = match *inst.operands.get(1)? {
        Operand::Word(word) => word,
        Operand::Byte(byte) => Imm::number(byte.into()),
        _ => return None,
    };
    let wanted = match inst.op {
        Op::Store { .. } => true,
        Op::Compare | Op::Alu(_) => inst.size == Size::Word && !constant.fits_signed_byte(),
        _ => false,
    };
    wanted.then_some((constant, inst.size))
}

fn define(f: &mut Function, block: usize, place: usize, (constant, size): (Imm, Size)) -> Var {
    let var = f.add_variable(size);
    f.variables[var].constant = Some(constant);
    let operand = if size == Size::Byte {
        Operand::Byte(constant.offset as u8)
    } else {
        Operand::Word(constant)
    };
    let inst = Inst {
        op: Op::Move { steps: false },
        size,
        results: vec![var],
        operands: vec![operand],
        flags: Flags::Unused,
    };
    f.blocks[block].insts.insert(place, inst);
    var
}
