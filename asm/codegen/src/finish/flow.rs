//! Removes jumps: to empty blocks, to blocks with no other way in, and round a lone move.

use crate::goal::Goal;
use crate::x86::{Block, Exit, Function, Insn, Op, Operand};

pub fn run(f: &mut Function) {
    skip_empty_blocks(f);
    join_blocks(f);
    if hoist_lone_moves(f) {
        skip_empty_blocks(f);
        join_blocks(f);
    }
}

fn skip_empty_blocks(f: &mut Function) {
    for index in 0..f.blocks.len() {
        let mut exit = f.blocks[index].exit.clone();
        for target in exit.targets_mut() {
            // The bound ends an empty endless loop.
            for _ in 0..f.blocks.len() {
                let Block { insns, exit: Exit::Jump(next), .. } = &f.blocks[*target] else { break };
                if !insns.is_empty() {
                    break;
                }
                *target = *next;
            }
        }
        f.blocks[index].exit = match exit {
            Exit::Branch(_, [a, b]) if a == b => Exit::Jump(a),
            exit => exit,
        };
    }
}

fn join_blocks(f: &mut Function) {
    let graph = f.graph();
    for index in (0..f.blocks.len()).filter(|&index| graph.rank[index] == usize::MAX) {
        f.blocks[index] = Block::default();
    }
    for &index in &graph.order {
        while let Exit::Jump(next) = f.blocks[index].exit {
            // After a call, a bare return makes a tail call.
            let ends_in_call = f.blocks[index].insns.last().is_some_and(Insn::is_call);
            let taken = match &f.blocks[next] {
                _ if graph.predecessors[next].len() == 1 && next != 0 => {
                    std::mem::take(&mut f.blocks[next])
                }
                bare @ Block { insns, exit: Exit::Return, .. }
                    if insns.is_empty() && ends_in_call =>
                {
                    bare.clone()
                }
                _ => break,
            };
            f.blocks[index].insns.extend(taken.insns);
            (f.blocks[index].exit, f.blocks[index].odds) = (taken.exit, taken.odds);
        }
    }
}

/// `if c { r = a } else { ... }` becomes `r = a; if !c { ... }` where the other arm does not read `r`.
fn hoist_lone_moves(f: &mut Function) -> bool {
    let (graph, mut live_in) = (f.graph(), f.live_in());
    let mut changed = false;
    for &index in &graph.order {
        let Exit::Branch(_, arms) = f.blocks[index].exit else { continue };
        for (arm, other) in [(arms[0], arms[1]), (arms[1], arms[0])] {
            let (&[insn], &Exit::Jump(join)) = (&f.blocks[arm].insns[..], &f.blocks[arm].exit)
            else {
                continue;
            };
            let harmless = insn.op == Op::Mov
                && insn.dst.reg().is_some()
                && matches!(insn.src, Operand::Reg(_) | Operand::Imm(_));
            // One arm falls through to the join for nothing; and the move must not come into a loop.
            let saves_jump = other != join
                && graph.predecessors[join].len() > 1
                && (f.goal == Goal::Size || !graph.leaves_loop(index, arm));
            if harmless
                && saves_jump
                && graph.predecessors[arm].len() == 1
                && !live_in[other].meets(insn.writes())
            {
                f.blocks[index].insns.push(insn);
                f.blocks[arm].insns.clear();
                live_in[arm] = live_in[join];
                changed = true;
                break;
            }
        }
    }
    changed
}
