//! Orders the moves before each call so that those which most calls of the same function have come
//! last. The calls then end alike, and can share that ending.

use crate::collections::Map;
use crate::goal::Goal;
use crate::x86::{Alu, Block, Function, Insn, Op, Operand};

pub fn run(functions: &mut [Function]) {
    let mut counts = Map::<(Insn, Insn), u32>::default();
    for block in functions.iter().flat_map(|f| &f.blocks) {
        for (start, call) in preparations(block) {
            block.insns[start..call]
                .iter()
                .for_each(|&insn| *counts.entry((insn, block.insns[call])).or_default() += 1);
        }
    }
    for block in functions.iter_mut().filter(|f| f.goal == Goal::Size).flat_map(|f| &mut f.blocks) {
        for (start, call) in preparations(block) {
            let end = block.insns[call];
            order(&mut block.insns[start..call], |insn| counts[&(insn, end)]);
        }
    }
}

/// The place of each call or string instruction, after that of the first move before it.
fn preparations(block: &Block) -> Vec<(usize, usize)> {
    let is_move = |insn: &&Insn| {
        let is_zeroing = insn.op == Op::Alu(Alu::Xor) && insn.dst == insn.src;
        (matches!(insn.op, Op::Mov | Op::Xchg) || is_zeroing) && !insn.is_volatile()
    };
    let ends = block
        .insns
        .iter()
        .enumerate()
        .filter(|(_, insn)| insn.is_call() || matches!(insn.op, Op::RepStos | Op::RepMovs));
    ends.map(|(end, _)| {
        (end - block.insns[..end].iter().rev().take_while(is_move).take(12).count(), end)
    })
    .collect()
}

fn order(moves: &mut [Insn], count: impl Fn(Insn) -> u32) {
    for end in (1..moves.len()).rev() {
        let is_free = |&place: &usize| {
            moves[place + 1..=end].iter().all(|later| commute(&moves[place], later))
        };
        // Equally common moves get one order everywhere.
        let rank =
            |&place: &usize| (count(moves[place]), moves[place].dst.reg().map(|reg| reg as u8));
        if let Some(best) = (0..=end).filter(is_free).max_by_key(rank) {
            moves[best..=end].rotate_left(1);
        }
    }
}

fn commute(a: &Insn, b: &Insn) -> bool {
    let general = |insn: &Insn| insn.writes() - crate::x86::RegSet::FLAGS;
    let stores =
        |insn: &Insn, other: &Insn| matches!(insn.dst, Operand::Mem(_)) && other.memory().is_some();
    !b.touches(general(a)) && !a.touches(general(b)) && !stores(a, b) && !stores(b, a)
}
