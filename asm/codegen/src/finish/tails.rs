//! Lets blocks that end alike, and go to the same place, share their ending.

use crate::collections::Map;
use crate::goal::Goal;
use crate::x86::{Block, Exit, Function, Insn, RegSet};

pub fn merge(f: &mut Function) {
    if f.goal == Goal::Speed {
        return;
    }
    let mut by_exit = Map::<Exit, Vec<usize>>::default();
    for index in f.graph().order {
        by_exit.entry(f.blocks[index].exit.clone()).or_default().push(index);
    }
    for (_, mut group) in by_exit {
        while let Some((a, b, length)) = longest_shared(f, &group) {
            // A block that is nothing but the ending becomes the shared one.
            let whole = [a, b]
                .into_iter()
                .find(|&block| f.blocks[block].insns.len() == length && block != 0);
            let shared = whole.unwrap_or_else(|| {
                let Block { insns, exit, odds } = &f.blocks[a];
                f.blocks.push(Block {
                    insns: insns[insns.len() - length..].to_vec(),
                    exit: exit.clone(),
                    odds: odds.clone(),
                });
                f.blocks.len() - 1
            });
            for block in [a, b].into_iter().filter(|&block| block != shared) {
                let block = &mut f.blocks[block];
                block.insns.truncate(block.insns.len() - length);
                block.exit = Exit::Jump(shared);
            }
            group.retain(|&block| block != a && block != b);
            group.push(shared);
        }
    }
}

/// The two blocks that gain most by sharing, and how many instructions they share.
fn longest_shared(f: &Function, group: &[usize]) -> Option<(usize, usize, usize)> {
    let pairs = group
        .iter()
        .enumerate()
        .flat_map(|(place, &a)| group[..place].iter().map(move |&b| (a, b)));
    let gain = |(a, b): (usize, usize)| {
        let (first, second) = (&f.blocks[a].insns, &f.blocks[b].insns);
        let mut length =
            first.iter().rev().zip(second.iter().rev()).take_while(|(x, y)| x == y).count();
        // Flags stay within a block, which the peephole pass relies on.
        let starts = |length: usize| {
            first[first.len() - length..]
                .iter()
                .rfold(exit_flags(&f.blocks[a].exit), |live, insn| insn.live_before(live))
        };
        while length > 0 && starts(length).meets(RegSet::FLAGS) {
            length -= 1;
        }
        let exit_bytes = match f.blocks[a].exit {
            Exit::Return => 1,
            Exit::Branch(..) if length == 0 => return None,
            _ => 2,
        };
        let new_jump = if first.len() == length || second.len() == length { 1 } else { 2 };
        let saved = first[first.len() - length..].iter().map(Insn::bytes).sum::<u32>() + exit_bytes;
        (saved > new_jump && length > 0
            || first == second && !matches!(f.blocks[a].exit, Exit::Jump(_)))
        .then_some((saved, a, b, length))
    };
    pairs.filter_map(gain).max().map(|(_, a, b, length)| (a, b, length))
}

fn exit_flags(exit: &Exit) -> RegSet {
    if matches!(exit, Exit::Branch(..)) { RegSet::FLAGS } else { RegSet::NONE }
}
