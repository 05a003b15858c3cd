//! Makes panics cheap.
//!
//! The panic handler ignores its message, so most of `core`'s failure routines do nothing but
//! reach `pilota_panic`. Calls of them become a `Panic` exit, and branches to that become `Check`s.

use crate::collections::BitSet;
use crate::ir::{Exit, ExitKind, Function, Op, Predicate};
use crate::module::Module;
use crate::runtime::Runtime;

pub fn fold_calls(module: &mut Module) {
    let mut panicking = BitSet::from_iter([Runtime::Panic.symbol() as usize]);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for f in &mut module.functions {
            for block in 0..f.blocks.len() {
                changed |= fold_block(f, block, &panicking);
            }
            if only_panics(f, 0) {
                changed |= panicking.insert(f.symbol as usize);
            }
        }
    }
}

fn only_panics(f: &Function, block: usize) -> bool {
    f.blocks[block].exit.kind == ExitKind::Panic
        && !f.blocks[block].insts.iter().any(|&inst| f.has_effect(inst))
}

fn fold_block(f: &mut Function, index: usize, panicking: &BitSet) -> bool {
    let block = &f.blocks[index];
    let fatal = block
        .insts
        .iter()
        .position(|&inst| f.callee(inst).is_some_and(|callee| panicking.contains(callee as usize)));
    let doomed =
        !block.exit.edges.is_empty() && block.exit.edges.iter().all(|edge| only_panics(f, edge.to));
    let Some(kept) = fatal.or(doomed.then_some(block.insts.len())) else { return false };
    f.blocks[index].insts.truncate(kept);
    f.blocks[index].exit = Exit::stop(ExitKind::Panic);
    true
}

pub fn make_checks(f: &mut Function) {
    for block in 0..f.blocks.len() {
        let exit = f.blocks[block].exit.clone();
        let failing = exit.edges.iter().position(|edge| only_panics(f, edge.to));
        let (ExitKind::Branch, Some(failing)) = (exit.kind, failing) else { continue };
        let failed = f.compare_with([Predicate::Ne, Predicate::Eq][failing], exit.args[0], 0);
        f.emit(Op::Check, &[failed], 0);
        f.flush_into(block);
        f.blocks[block].exit = Exit::jump(exit.edges[1 - failing].clone());
    }
}
