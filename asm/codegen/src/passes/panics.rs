//! Makes panics cheap.
//!
//! The usual panic handler ignores its message, so `core`'s failure routines do nothing but reach
//! `pilota_panic`. Calls of them become a `Panic` exit, and branches to that become `Check`s.

use crate::collections::BitSet;
use crate::failure::Failure;
use crate::ir::{Exit, ExitKind, Function, Op, Predicate, Value};
use crate::module::Module;
use crate::runtime::Runtime;

/// Unless they are to be kept `apart`, all the failures of a function count as one.
pub fn fold_calls(module: &mut Module, apart: bool) {
    let mut panicking = failure_routines(module);
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for f in &mut module.functions {
            for block in 0..f.blocks.len() {
                changed |= fold_block(f, block, &panicking, apart);
            }
            // LLVM keeps one of all such functions, so its name says nothing; its caller's does.
            if only_failure(f, 0).is_some() {
                changed |= panicking.insert(f.symbol as usize);
            }
        }
    }
}

/// The standard library's functions that only choose a message and panic. The failure is their caller's.
fn failure_routines(module: &Module) -> BitSet {
    let is_candidate = |f: &&Function| {
        let is_standard =
            ["core::", "alloc::", "__rustc::"].iter().any(|of| f.name.starts_with(of));
        // Generic code may have taken in a program's endless loop.
        let ends = || f.name.starts_with("core::str::") || f.graph().loops.is_empty();
        is_standard && f.blocks.iter().all(|block| block.exit.kind != ExitKind::Return) && ends()
    };
    let mut candidates: Vec<&Function> = module.functions.iter().filter(is_candidate).collect();
    // Some call each other, so all are trusted until they are seen to do something else.
    loop {
        let symbols = candidates.iter().map(|f| f.symbol).chain([Runtime::Panic.symbol()]);
        let routines: BitSet = symbols.map(|symbol| symbol as usize).collect();
        let count = candidates.len();
        candidates
            .retain(|f| f.insts().all(|inst| !f.has_effect(inst) || calls(f, inst, &routines)));
        if candidates.len() == count {
            return routines;
        }
    }
}

fn calls(f: &Function, inst: Value, one_of: &BitSet) -> bool {
    f.callee(inst).is_some_and(|callee| one_of.contains(callee as usize))
}

/// The failure, if the block does nothing but panic.
fn only_failure(f: &Function, block: usize) -> Option<Failure> {
    let ExitKind::Panic(failure) = f.blocks[block].exit.kind else { return None };
    f.blocks[block].insts.iter().all(|&inst| !f.has_effect(inst)).then_some(failure)
}

fn fold_block(f: &mut Function, index: usize, panicking: &BitSet, apart: bool) -> bool {
    let block = &f.blocks[index];
    let fatal = block.insts.iter().position(|&inst| calls(f, inst, panicking));
    let own = fatal.map(|kept| (kept, if apart { index as Failure } else { 0 }));
    let doomed = || {
        let mut failures = block.exit.edges.iter().map(|edge| only_failure(f, edge.to));
        let first = failures.next()??;
        failures.all(|other| other == Some(first)).then_some((block.insts.len(), first))
    };
    let Some((kept, failure)) = own.or_else(doomed) else { return false };
    f.blocks[index].insts.truncate(kept);
    f.blocks[index].exit = Exit::stop(ExitKind::Panic(failure));
    true
}

pub fn make_checks(f: &mut Function) {
    for block in 0..f.blocks.len() {
        let exit = f.blocks[block].exit.clone();
        let mut edges = exit.edges.iter().enumerate();
        let failing = edges.find_map(|(place, edge)| Some((place, only_failure(f, edge.to)?)));
        let (ExitKind::Branch, Some((failing, failure))) = (exit.kind, failing) else { continue };
        let failed = f.compare_with([Predicate::Ne, Predicate::Eq][failing], exit.args[0], 0);
        f.emit(Op::Check(failure), &[failed], 0);
        f.flush_into(block);
        f.blocks[block].exit = Exit::jump(exit.edges[1 - failing].clone());
    }
}
