//! The 8086 has no conditional move, so selects become branches, and `&&` and `||` become several.

use crate::collections::BitSet;
use crate::ir::{Edge, Exit, ExitKind, Function, Op, Predicate, Value};

struct Lowering {
    uses: Vec<u32>,
    /// Selects that branches have taken over.
    absorbed: BitSet,
}

pub fn short_circuit(f: &mut Function) {
    let mut lowering = Lowering { uses: f.use_counts(), absorbed: BitSet::default() };
    for block in 0..f.blocks.len() {
        if let Exit { kind: ExitKind::Branch, args, edges, mut odds } = f.blocks[block].exit.clone()
        {
            let mut exit = lowering.branch(f, args[0], 1, &edges[0], &edges[1]);
            if exit.edges != edges {
                odds.0.reverse();
            }
            // The odds are lost if the branch has become several.
            if exit.edges.iter().all(|edge| edges.contains(edge)) {
                exit.odds = odds;
            }
            f.blocks[block].exit = exit;
        }
    }
}

pub fn lower_selects(f: &mut Function) {
    let mut lowering = Lowering { uses: f.use_counts(), absorbed: BitSet::default() };
    // Users go first, so that a select which only serves as a condition is absorbed before its turn.
    for block in f.graph().order.into_iter().rev() {
        gather_selects(f, block);
        while let Some(last) =
            f.blocks[block].insts.iter().rposition(|&inst| lowering.is_pending(f, inst))
        {
            lowering.split_block(f, block, last);
        }
    }
    f.apply_replacements();
}

/// Moves each select up to the one before it on the same condition, if its operands are there by then.
fn gather_selects(f: &mut Function, block: usize) {
    let mut insts = std::mem::take(&mut f.blocks[block].insts);
    for place in 0..insts.len() {
        let select = &f[insts[place]];
        let is_alike =
            |other: Value| f[other].op == Op::Select && f[other].args[0] == select.args[0];
        let is_stop = |&other: &Value| is_alike(other) || select.args.contains(&other);
        if select.op == Op::Select
            && let Some(stop) =
                insts[..place].iter().rposition(is_stop).filter(|&stop| is_alike(insts[stop]))
        {
            insts[stop + 1..=place].rotate_right(1);
        }
    }
    f.blocks[block].insts = insts;
}

impl Lowering {
    fn is_pending(&self, f: &Function, inst: Value) -> bool {
        f[inst].op == Op::Select && !self.absorbed.contains(inst)
    }

    /// An exit that tests the condition, on behalf of `users` of its uses.
    fn branch(
        &mut self,
        f: &mut Function,
        condition: Value,
        users: usize,
        then: &Edge,
        otherwise: &Edge,
    ) -> Exit {
        let exclusive = self.uses.get(condition).is_some_and(|&uses| uses as usize == users);
        match (f[condition].op, &f[condition].args.clone()[..]) {
            (Op::Select, &[first, if_true, if_false]) if exclusive => {
                self.absorbed.insert(condition);
                let [if_true, if_false] = [if_true, if_false].map(|second| {
                    let exit = self.branch(f, second, 1, then, otherwise);
                    Edge::to(f.add_block(exit))
                });
                self.branch(f, first, 1, &if_true, &if_false)
            }
            (Op::Compare(Predicate::Eq), &[inner, zero])
                if exclusive && f[inner].bits == 8 && f.number(zero) == Some(0) =>
            {
                self.branch(f, inner, 1, otherwise, then)
            }
            _ => Exit::branch(condition, then.clone(), otherwise.clone()),
        }
    }

    /// Ends a block at the run of selects with one condition that stops at `last`.
    fn split_block(&mut self, f: &mut Function, block: usize, last: usize) {
        let insts = &f.blocks[block].insts;
        let condition = f[insts[last]].args[0];
        let in_run = |inst: &&Value| self.is_pending(f, **inst) && f[**inst].args[0] == condition;
        let first = last + 1 - insts[..=last].iter().rev().take_while(in_run).count();

        let exit = std::mem::take(&mut f.blocks[block].exit);
        let join = f.add_block(exit);
        f.blocks[join].insts = f.blocks[block].insts.split_off(last + 1);
        let run = f.blocks[block].insts.split_off(first);
        let [then, otherwise] = [1, 2].map(|side| {
            let chosen = |mut value: Value| {
                while run.contains(&value) {
                    value = f[value].args[side];
                }
                value
            };
            Edge { to: join, args: run.iter().copied().map(chosen).collect() }
        });
        for &select in &run {
            let param = f.add_param(join, f[select].bits);
            f.replace(select, param);
        }
        f.blocks[block].exit = self.branch(f, condition, run.len(), &then, &otherwise);
    }
}
