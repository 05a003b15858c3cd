//! Lets blocks that end alike, and go to the same place, share their ending.

use crate::collections::Map;
use crate::goal::Goal;
use crate::x86::{Exit, Function, Insn, RegSet};

pub fn merge(f: &mut Function) {
    if f.goal == Goal::Speed {
        return;
    }
    let mut by_exit = Map::<Exit, Vec<usize>>::default();
    for index in f.graph().order {
        by_exit.entry(f.blocks[index].exit.clone()).or_default().push(index);
    }
    let mut numbers = Map::<Insn, usize>::default();
    for &insn in f.insns() {
        let next = numbers.len();
        numbers.entry(insn).or_insert(next);
    }
    for (_, mut group) in by_exit {
        while merge_neighbours(f, &mut group, &numbers) {}
    }
}

/// Sorted by their endings, each block has its best partner next to it. Returns whether any merged.
fn merge_neighbours(f: &mut Function, group: &mut Vec<usize>, numbers: &Map<Insn, usize>) -> bool {
    let ending = |&block: &usize| {
        f.blocks[block].insns.iter().rev().map(|insn| numbers[insn]).collect::<Vec<_>>()
    };
    group.sort_by_cached_key(ending);
    let offers: Vec<_> = group.windows(2).map(|pair| shared_ending(f, pair[0], pair[1])).collect();
    let offer = |place: usize| offers.get(place).copied().flatten();
    let (mut left, mut place) = (Vec::new(), 0);
    while place < group.len() {
        let is_best =
            offer(place) >= offer(place + 1) && offer(place) >= offer(place.wrapping_sub(1));
        let shared = offer(place)
            .filter(|_| is_best)
            .map(|(_, length)| share(f, [group[place], group[place + 1]], length));
        left.push(shared.unwrap_or(group[place]));
        place += 1 + usize::from(shared.is_some());
    }
    std::mem::replace(group, left).len() > group.len()
}

/// Returns the block that has the ending now.
fn share(f: &mut Function, both: [usize; 2], length: usize) -> usize {
    // A block that is nothing but the ending becomes the shared one.
    let whole = both.into_iter().find(|&block| f.blocks[block].insns.len() == length && block != 0);
    let shared = whole.unwrap_or_else(|| {
        let mut ending = f.blocks[both[0]].clone();
        ending.insns.drain(..ending.insns.len() - length);
        f.blocks.push(ending);
        f.blocks.len() - 1
    });
    for block in both.into_iter().filter(|&block| block != shared) {
        let block = &mut f.blocks[block];
        block.insns.truncate(block.insns.len() - length);
        block.exit = Exit::Jump(shared);
    }
    shared
}

/// The bytes and the instructions that two blocks with one exit can share, if that gains anything.
fn shared_ending(f: &Function, a: usize, b: usize) -> Option<(u32, usize)> {
    let (first, second, exit) = (&f.blocks[a].insns, &f.blocks[b].insns, &f.blocks[a].exit);
    let mut length =
        first.iter().rev().zip(second.iter().rev()).take_while(|(x, y)| x == y).count();
    let ending = |length: usize| first[first.len() - length..].iter();
    // Flags stay within a block, which the peephole pass relies on.
    let live_at =
        |length| ending(length).rfold(exit_flags(exit), |live, insn| insn.live_before(live));
    while length > 0 && live_at(length).meets(RegSet::FLAGS) {
        length -= 1;
    }
    let exit_bytes = match exit {
        Exit::Return => 1,
        Exit::Branch(..) if length == 0 => return None,
        _ => 2,
    };
    let new_jump = if first.len() == length || second.len() == length { 1 } else { 2 };
    let saved = ending(length).map(Insn::bytes).sum::<u32>() + exit_bytes;
    let are_twins = first == second && !matches!(exit, Exit::Jump(_));
    (saved > new_jump && length > 0 || are_twins).then_some((saved, length))
}

fn exit_flags(exit: &Exit) -> RegSet {
    if matches!(exit, Exit::Branch(..)) { RegSet::FLAGS } else { RegSet::NONE }
}
