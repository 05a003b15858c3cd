//! Takes each function from the SSA form to real instructions.
//!
//! Callees go first, so that a caller knows which registers each call really reads and changes. Then
//! callers go first, so that a callee saves and returns only what some caller wants.

use crate::allocate::{self, Allocation, Request};
use crate::calls::CallGraph;
use crate::collections::{BitSet, Map};
use crate::convention::{Convention, Conventions, result_place, standard_changes};
use crate::finish::frame;
use crate::goal::Goal;
use crate::graph::post_order;
use crate::listing::Listing;
use crate::module::Module;
use crate::runtime::Runtime;
use crate::symbol::SymbolId;
use crate::x86::{self, Operand, Reg, RegSet};
use crate::{finish, ir, mir, parts, passes, select};

const RETURN_ADDRESS_BYTES: u32 = 2;
/// Searches for registers end a few percent apart, so the few functions that matter get several.
const ATTEMPTS_IF_HOT: usize = 3;

/// Code, and by function number the bytes of stack and of fixed frame.
pub struct Compiled {
    pub functions: Vec<x86::Function>,
    pub stack_bytes: Vec<u32>,
    pub frame_bytes: Vec<u32>,
}

/// A function in real instructions, which saves no registers yet.
struct Draft {
    code: x86::Function,
    /// The registers that it promises to restore.
    kept: RegSet,
    /// Where it wants its arguments, if it has chosen. All its callers then come after it.
    arguments: Option<Vec<Operand>>,
    /// Without saved registers.
    stack_bytes: u32,
    frame_bytes: u32,
}

pub fn run(module: &Module, calls: &CallGraph, listing: &mut Listing) -> Compiled {
    let count = module.functions.len();
    let (stack_bytes, frame_bytes) = (vec![0; count], vec![0; count]);
    let mut compiled = Compiled { functions: Vec::new(), stack_bytes, frame_bytes };
    let mut wanted = Map::<SymbolId, RegSet>::default();
    for (function, draft) in drafts(module, calls, listing).into_iter().rev() {
        let Draft { mut code, kept, arguments, stack_bytes, frame_bytes } = draft;
        let known = wanted.get(&code.symbol).filter(|_| arguments.is_some());
        let live_after = known.copied().unwrap_or(RegSet::GENERAL);
        code.live_at_return = code.live_at_return & live_after;
        let saved = frame::changes(&code) & kept & live_after;
        frame::add_saves(&mut code, kept & live_after);
        // What it does not change itself, its callees must not change either.
        code.live_at_return |= live_after - frame::changes(&code);
        finish::complete(&mut code);
        listing.add_with("finish", || x86::print::function(module, &code));
        note_live_after_calls(&code, &mut wanted);
        compiled.stack_bytes[function] = stack_bytes + 2 * saved.words().count() as u32;
        compiled.frame_bytes[function] = frame_bytes;
        compiled.functions.push(code);
    }
    compiled.functions.reverse();
    compiled
}

fn note_live_after_calls(f: &x86::Function, wanted: &mut Map<SymbolId, RegSet>) {
    let live_in = f.live_in();
    for (index, block) in f.blocks.iter().enumerate() {
        for (insn, live) in
            block.insns.iter().zip(block.live_after_each(f.live_at_exit(&live_in, index)))
        {
            if let Some(callee) = insn.src.symbol().filter(|_| insn.is_call()) {
                let whole: RegSet = (live & RegSet::KEPT).words().collect();
                *wanted.entry(callee).or_default() |= (live & RegSet::GENERAL) | whole;
            }
        }
    }
}

/// By function number, callees first.
fn drafts(module: &Module, calls: &CallGraph, listing: &mut Listing) -> Vec<(usize, Draft)> {
    let mut conventions = runtime_conventions();
    for &function in &calls.callees_first {
        let changes = (RegSet::GENERAL - kept_by(&module.functions[function], calls, function))
            | standard_changes(calls.arity[function]);
        conventions.insert(module.functions[function].symbol, Convention::new(None, changes));
    }
    let (mut drafts, mut already_called) = (Vec::new(), BitSet::default());
    for function in post_order(&calls.direct_callees, calls.callees_first.clone()) {
        calls.direct_callees[function].iter().for_each(|&callee| _ = already_called.insert(callee));
        let f = &module.functions[function];
        let chooses_arguments = calls.is_private(function) && !already_called.contains(function);
        let argument_registers =
            if chooses_arguments { RegSet::NONE } else { standard_changes(calls.arity[function]) };
        let request = Request {
            conventions: &conventions,
            chooses_arguments,
            kept: kept_by(f, calls, function) - argument_registers,
            call_sites: calls.call_sites[function],
            fixed_frame: f.fixed_frame,
            is_hot: f.is_profiled
                || f.goal == Goal::Speed && calls.direct_callees[function].contains(&function),
            attempt: 0,
        };
        let versions = passes::lower(f.clone(), module, listing);
        let attempts = 0..if request.is_hot { ATTEMPTS_IF_HOT } else { 1 };
        let tries: Vec<_> = versions
            .iter()
            .flat_map(|f| attempts.clone().map(move |attempt| (f, attempt)))
            .collect();
        let is_choice = tries.len() > 1;
        let versions = tries
            .into_iter()
            .map(|(f, attempt)| draft(f, &Request { attempt, ..request }, module, listing));
        let priced =
            versions.map(|it| (if is_choice { finish::price(&it.code, it.kept) } else { 0.0 }, it));
        let (_, best) = priced.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a version");
        let changes = frame::changes(&best.code) - best.kept;
        let reads = best.code.live_in()[0] | Reg::Es;
        conventions
            .insert(f.symbol, Convention { arguments: best.arguments.clone(), changes, reads });
        drafts.push((function, best));
    }
    drafts
}

fn draft(f: &ir::Function, request: &Request, module: &Module, listing: &mut Listing) -> Draft {
    let selected = select::run(f);
    listing.add("select", &selected);
    let mut allocation = allocate::run(&selected, request);
    let pushed = frame::deepest_push(&allocation.blocks);
    let locals = frame::add_locals(&mut allocation, f.goal);
    let Allocation { blocks, arguments, frame_bytes, .. } = allocation;
    let mut code = x86::Function {
        symbol: f.symbol,
        goal: f.goal,
        heat: f.heat,
        is_hot: request.is_hot,
        part: parts::ROOT,
        blocks,
        live_at_return: result_registers(&selected),
    };
    listing.add_with("allocate", || x86::print::function(module, &code));
    finish::improve(&mut code);
    let outlined = if f.goal == Goal::Size { finish::outline::STACK_BYTES } else { 0 };
    Draft {
        code,
        kept: request.kept,
        arguments: request.chooses_arguments.then_some(arguments),
        stack_bytes: RETURN_ADDRESS_BYTES + locals + pushed + outlined,
        frame_bytes: if f.fixed_frame.is_some() { frame_bytes } else { 0 },
    }
}

/// The registers that a function restores. Saving them once in the callee is shorter than round
/// each call; saving them in the caller, and only if they are in use, is faster.
fn kept_by(f: &ir::Function, calls: &CallGraph, function: usize) -> RegSet {
    match (calls.call_sites[function], f.goal) {
        _ if calls.escaping.contains(function) => RegSet::KEPT,
        // Callers with a frame need it, and the callee may well do without.
        (_, Goal::Speed) => Reg::Bp.set(),
        (0 | 1, Goal::Size) => RegSet::NONE,
        (_, Goal::Size) => RegSet::KEPT,
    }
}

fn result_registers(f: &mir::Function) -> RegSet {
    let returns =
        f.blocks.iter().flat_map(|block| &block.insts).filter(|inst| inst.op == mir::Op::Return);
    let results = returns
        .flat_map(|inst| inst.operands.iter().enumerate())
        .filter(|(_, operand)| **operand != mir::Operand::Undefined);
    results.map(|(index, &operand)| result_place(index, operand.size(&f.variables)).reg()).collect()
}

/// The helpers in `asm/shim/arithmetic.asm` that change less than the standard convention allows.
fn runtime_conventions() -> Conventions {
    let [ax, dx, bx, cx] = Reg::SPLIT.map(Reg::set);
    let shifted = |routine| {
        (routine, ax | dx | cx, Some(vec![Reg::Ax.into(), Reg::Dx.into(), Reg::Cl.into()]))
    };
    let counting = [Runtime::CountOnes, Runtime::LeadingZeros, Runtime::TrailingZeros]
        .map(|routine| (routine, ax | dx, None));
    let shifts =
        [Runtime::ShiftLeft32, Runtime::ShiftRight32, Runtime::ShiftRightSigned32].map(shifted);
    let division =
        (Runtime::DivideSigned16, ax | dx | bx, Some(vec![Reg::Ax.into(), Reg::Bx.into()]));
    let routines = counting.into_iter().chain(shifts).chain([division]);
    routines
        .map(|(routine, changes, arguments)| {
            (routine.symbol(), Convention::new(arguments, changes))
        })
        .collect()
}
