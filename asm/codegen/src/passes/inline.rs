//! Puts a function in the place of its call, where LLVM could not know that it pays: a profile has
//! found the call busy, or a shared function has only one user here.

use crate::calls::CallGraph;
use crate::collections::{BitSet, Map};
use crate::failure::Failure;
use crate::goal::{Goal, Heat};
use crate::ir::{Edge, Exit, ExitKind, Function, INSTRUCTION_BYTES, Inst, Op, Value, words};
use crate::module::Module;
use crate::options::Options;
use crate::symbol::SymbolId;

/// What a call takes, with its return and the moves and saves round it.
const CALL_CLOCKS: f64 = 80.0;
const CALL_BYTES: f64 = 8.0;
/// Past this a function has more values than its registers can serve, and its jumps grow long.
const LARGEST_CALLER: f64 = 3000.0;
/// The bytes of the largest function that is inlined without a profile.
const SHORT: f64 = 100.0;
/// More locals than this would take memory all through the caller, and at each level of a recursion.
const MOST_LOCALS: u32 = 16;

/// An estimate.
fn bytes(f: &Function) -> f64 {
    let jumps = f.blocks.iter().filter(|block| block.exit.edges.len() > 1).count();
    INSTRUCTION_BYTES * (f.insts().count() + jumps) as f64
}

/// A call by name.
struct Site {
    call: Value,
    callee: usize,
    /// What the callee's heat owes to this call.
    heat: Heat,
}

struct Inliner<'a> {
    calls: &'a CallGraph,
    options: &'a Options<'a>,
    number_of: Map<SymbolId, usize>,
    /// How many calls of each function are left.
    sites: Vec<u32>,
}

/// Returns the paths of the functions that are gone.
pub fn run(module: &mut Module, calls: &CallGraph, options: &Options) -> Vec<String> {
    let number_of = module.functions.iter().map(|f| f.symbol).zip(0..).collect();
    let mut inliner = Inliner { calls, options, number_of, sites: calls.call_sites.clone() };
    let mut gone = BitSet::default();
    for &caller in &calls.callees_first {
        for site in inliner.busiest_sites(&module.functions[caller]) {
            if !inliner.pays(module, caller, &site) {
                continue;
            }
            let body = module.functions[site.callee].clone();
            if inliner.is_last(site.callee) {
                gone.insert(site.callee);
            } else {
                inliner
                    .busiest_sites(&body)
                    .iter()
                    .for_each(|inner| inliner.sites[inner.callee] += 1);
            }
            inliner.sites[site.callee] -= 1;
            splice(&mut module.functions[caller], site.call, &body);
            if body.is_profiled {
                module.functions[site.callee].heat.0 =
                    (body.heat.0 - site.heat.0).max(body.heat.0 / 20.0);
            }
        }
    }
    let mut numbers = 0..;
    let gone =
        module.functions.extract_if(.., |_| numbers.next().is_some_and(|it| gone.contains(it)));
    gone.map(|f| f.name).collect()
}

impl Inliner<'_> {
    fn busiest_sites(&self, f: &Function) -> Vec<Site> {
        let mut sites = Vec::new();
        for (block, runs) in f.blocks.iter().zip(f.flow(&f.graph()).frequency) {
            for &call in &block.insts {
                let callee = f.callee(call).and_then(|symbol| self.number_of.get(&symbol));
                sites.extend(callee.map(|&callee| Site {
                    call,
                    callee,
                    heat: Heat(f.heat.0 * runs),
                }));
            }
        }
        sites.sort_by(|a, b| b.heat.0.total_cmp(&a.heat.0));
        sites
    }

    fn is_last(&self, callee: usize) -> bool {
        self.sites[callee] == 1 && self.calls.is_private(callee)
    }

    fn pays(&self, module: &Module, caller: usize, site: &Site) -> bool {
        let (f, body) = (&module.functions[caller], &module.functions[site.callee]);
        let (size, is_last) = (bytes(body), self.is_last(site.callee));
        // Even alone, a function gets somewhat longer among its caller's values.
        let growth = if is_last { size / 10.0 } else { (size - CALL_BYTES).max(1.0) };
        let is_busy = site.heat.wary().0 * CALL_CLOCKS > growth;
        let is_shared = self.options.shared.iter().any(|start| body.name.starts_with(start));
        let is_wanted = match f.goal {
            // A profile outranks `#[inline(never)]`, which is how programs keep LLVM from guessing.
            _ if f.is_profiled => is_busy,
            Goal::Size => is_last && is_shared && size <= SHORT && body.goal == Goal::Size,
            Goal::Speed => false,
        };
        let has_room = body.local_offsets().1 <= MOST_LOCALS
            || is_last && self.calls.in_one_cycle(caller, site.callee);
        is_wanted
            && has_room
            && site.callee != caller
            && !self.options.is_in_overlay(body)
            && bytes(f) + size <= LARGEST_CALLER
            && fits(f, site.call, body)
    }
}

/// A function may be declared otherwise than it is defined.
fn fits(f: &Function, call: Value, body: &Function) -> bool {
    let passed = f[call].args[1..].iter().map(|&arg| f[arg].bits);
    passed.eq(body.blocks[0].params.iter().map(|&param| body[param].bits))
}

fn failures(f: &Function) -> impl Iterator<Item = Failure> {
    let checks = f
        .insts()
        .filter_map(|inst| if let Op::Check(failure) = f[inst].op { Some(failure) } else { None });
    let exits = f.blocks.iter().filter_map(|block| {
        if let ExitKind::Panic(failure) = block.exit.kind { Some(failure) } else { None }
    });
    checks.chain(exits)
}

/// Replaces a call with a copy of `body`.
fn splice(f: &mut Function, call: Value, body: &Function) {
    let place_in =
        |block: usize| Some((block, f.blocks[block].insts.iter().position(|&inst| inst == call)?));
    let Some((block, place)) = (0..f.blocks.len()).find_map(place_in) else { return };
    let exit = std::mem::take(&mut f.blocks[block].exit);
    let rest = f.add_block(exit);
    f.blocks[rest].insts = f.blocks[block].insts.split_off(place + 1);
    f.blocks[block].insts.pop();
    let entry = copy_blocks(f, body, rest);
    f.blocks[block].exit = Exit::jump(Edge { to: entry, args: f[call].args[1..].to_vec() });

    let returning = body.blocks.iter().find(|block| block.exit.kind == ExitKind::Return);
    let (mut results, mut word) = (Map::default(), 0);
    for &value in returning.iter().flat_map(|block| &block.exit.args) {
        results.insert(word, f.add_param(rest, body[value].bits));
        word += words(body[value].bits);
    }
    for inst in f.insts().filter(|&inst| f[inst].args == [call]).collect::<Vec<_>>() {
        let Op::Part(word) = f[inst].op else { continue };
        let result = results.get(&word).copied();
        let result = result.unwrap_or_else(|| f.constant(Op::Undefined, f[inst].bits));
        f.replace(inst, result);
    }
    f.apply_replacements();
}

/// Returns the first of the new blocks. Their returns go to `rest`.
fn copy_blocks(f: &mut Function, body: &Function, rest: usize) -> usize {
    let (first_block, first_local) = (f.blocks.len(), f.locals.len());
    let first_failure = failures(f).max().map_or(0, |last| last + 1);
    f.locals.extend(&body.locals);
    let copy = |(value, inst): (Value, &Inst)| match inst.op {
        Op::Local(local, offset) => f.constant(Op::Local(first_local + local, offset), 16),
        op if body.is_constant(value) => f.constant(op, inst.bits),
        Op::Check(failure) => f.add_value(Op::Check(first_failure + failure), &inst.args, 0),
        op => f.add_value(op, &inst.args, inst.bits),
    };
    let copies: Vec<Value> = body.values.iter().enumerate().map(copy).collect();
    for mut block in body.blocks.iter().cloned() {
        let lists = [&mut block.params, &mut block.insts].into_iter().chain(block.exit.lists_mut());
        lists.flatten().for_each(|value| *value = copies[*value]);
        for &inst in &block.insts {
            f.values[inst].args.iter_mut().for_each(|arg| *arg = copies[*arg]);
        }
        block.exit.edges.iter_mut().for_each(|edge| edge.to += first_block);
        match &mut block.exit.kind {
            ExitKind::Return => block.exit = Exit::jump(Edge { to: rest, args: block.exit.args }),
            ExitKind::Panic(failure) => *failure += first_failure,
            _ => {}
        }
        f.blocks.push(block);
    }
    first_block
}
