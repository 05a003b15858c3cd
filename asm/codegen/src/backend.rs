//! Takes each function from the SSA form to real instructions, callees first, so that a caller
//! knows which registers each call really changes.

use crate::allocate::{self, Request};
use crate::calls::CallGraph;
use crate::collections::BitSet;
use crate::convention::{Convention, Conventions, result_place, standard_changes};
use crate::goal::Goal;
use crate::graph::post_order;
use crate::listing::Listing;
use crate::module::Module;
use crate::runtime::Runtime;
use crate::x86::{self, Insn, Reg, RegSet};
use crate::{finish, ir, mir, parts, passes, select};

/// Trial expansions that the allocator may spend on all the functions with one goal, and its
/// bounds for each instruction.
const EFFORT: usize = 1_000_000;
const EFFORT_EACH: (usize, usize) = (60, 2500);

/// Code, and by function number the bytes of stack and of fixed frame.
pub struct Compiled {
    pub functions: Vec<x86::Function>,
    pub stack_bytes: Vec<u32>,
    pub frame_bytes: Vec<u32>,
}

pub fn run(module: &Module, calls: &CallGraph, listing: &mut Listing) -> Compiled {
    let count = module.functions.len();
    let mut compiled = Compiled {
        functions: Vec::new(),
        stack_bytes: vec![0; count],
        frame_bytes: vec![0; count],
    };
    let mut conventions = runtime_conventions();
    for &function in &calls.callees_first {
        let changes = (RegSet::GENERAL - kept_by(&module.functions[function], calls, function))
            | standard_changes(calls.arity[function]);
        conventions
            .insert(module.functions[function].symbol, Convention { arguments: None, changes });
    }
    let effort_for = |goal: Goal| {
        let functions = calls.callees_first.iter().map(|&function| &module.functions[function]);
        let size: usize = functions.filter(|f| f.goal == goal).map(|f| f.insts().count()).sum();
        (EFFORT / size.max(1)).clamp(EFFORT_EACH.0, EFFORT_EACH.1)
    };
    let efforts = [Goal::Size, Goal::Speed].map(effort_for);
    let mut already_called = BitSet::default();
    for function in post_order(&calls.direct_callees, calls.callees_first.clone()) {
        calls.direct_callees[function].iter().for_each(|&callee| _ = already_called.insert(callee));
        let mut f = module.functions[function].clone();
        passes::lower(&mut f, module, listing);
        let selected = select::run(&f);
        listing.add("select", &selected);

        let chooses_arguments = calls.is_private(function) && !already_called.contains(function);
        let argument_registers =
            if chooses_arguments { RegSet::NONE } else { standard_changes(calls.arity[function]) };
        let kept = kept_by(&f, calls, function) - argument_registers;
        let (call_sites, fixed_frame) = (calls.call_sites[function], f.fixed_frame);
        let request = Request {
            conventions: &conventions,
            chooses_arguments,
            kept,
            call_sites,
            fixed_frame,
            effort: efforts[f.goal as usize],
        };
        let mut allocation = allocate::run(&selected, &request);
        let (saved, stack_bytes) = finish::frame::add(&mut allocation, kept, f.goal);
        let live_at_return = result_registers(&selected) | kept;
        let mut code = x86::Function {
            symbol: f.symbol,
            goal: f.goal,
            part: parts::ROOT,
            blocks: allocation.blocks,
            live_at_return,
        };
        listing.add_with("allocate", || x86::print::function(module, &code));
        finish::improve(&mut code);
        listing.add_with("finish", || x86::print::function(module, &code));

        let changes =
            (code.insns().map(Insn::writes).collect::<RegSet>() & RegSet::GENERAL) - saved;
        conventions.insert(
            f.symbol,
            Convention { arguments: chooses_arguments.then_some(allocation.arguments), changes },
        );
        compiled.stack_bytes[function] =
            stack_bytes + if f.goal == Goal::Size { finish::outline::STACK_BYTES } else { 0 };
        compiled.frame_bytes[function] =
            if fixed_frame.is_some() { allocation.frame_bytes } else { 0 };
        compiled.functions.push(code);
    }
    compiled
}

/// The registers that a function restores. Saving them once in the callee is shorter than round
/// each call; saving them in the caller, and only if they are in use, is faster.
fn kept_by(f: &ir::Function, calls: &CallGraph, function: usize) -> RegSet {
    match (calls.call_sites[function], f.goal) {
        _ if calls.escaping.contains(function) => RegSet::KEPT,
        (0 | 1, _) => RegSet::NONE,
        (_, Goal::Size) => RegSet::KEPT,
        (_, Goal::Speed) if calls.is_recursive(function) => Reg::Bp.set(),
        (_, Goal::Speed) => RegSet::NONE,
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
        .map(|(routine, changes, arguments)| (routine.symbol(), Convention { arguments, changes }))
        .collect()
}
