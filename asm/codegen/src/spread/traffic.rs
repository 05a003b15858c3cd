//! Guesses how often each function calls each other one, over a whole run.

use crate::calls::CallGraph;
use crate::collections::{BitSet, Map};
use crate::graph::post_order;
use crate::module::Module;
use crate::parts::callee;
use crate::symbol::SymbolId;
use crate::x86::{Exit, Function};
use std::collections::BTreeMap;

/// How many calls a recursion is taken to make for each that enters it.
const RECURSION: f64 = 64.0;
/// How often a handler is taken to run.
const HANDLER_RUNS: f64 = 1e4;
/// Guesses multiply along a chain of calls, and their errors too. Past this, only a function's own
/// loops tell its calls apart.
const MOST_RUNS: f64 = 1e6;
/// What the program calls fast outranks any guess. Next comes a loop that calls such a function.
const FAST_RUNS: f64 = 1e12;
const FEEDER_RUNS: f64 = 1e9;

/// A call, with how often it is made in one run of its function.
struct Site {
    target: Target,
    frequency: f64,
}

#[derive(Clone, Copy)]
enum Target {
    Function(usize),
    Shim,
    Pointer,
}

/// The pairs that are better in one part, busiest first. Functions are numbered by their place in
/// `functions`, and the next number is the root, where the shim is and where every pointer leads.
///
/// The sets hold symbols: those `entered` through the root, and those `copied` to their callers.
pub fn links(
    module: &Module,
    functions: &[Function],
    calls: &CallGraph,
    fast: &BitSet,
    entered: &BitSet,
    copied: &BitSet,
) -> Vec<[usize; 2]> {
    let root = functions.len();
    let places: Map<_, _> = functions.iter().enumerate().map(|(at, f)| (f.symbol, at)).collect();
    let numbers: Map<_, _> = module.functions.iter().zip(0..).map(|(f, n)| (f.symbol, n)).collect();
    let number = |at: usize| numbers[&functions[at].symbol];
    let is_fast = |at: usize| fast.contains(functions[at].symbol as usize);
    let sites: Vec<Vec<Site>> = functions.iter().map(|f| sites(f, &places, copied)).collect();
    let named = |site: &Site| if let Target::Function(at) = site.target { Some(at) } else { None };
    let callees: Vec<Vec<usize>> =
        sites.iter().map(|sites| sites.iter().filter_map(named).collect()).collect();
    let callers_first: Vec<usize> = post_order(&callees, 0..root).into_iter().rev().collect();

    let mut traffic = BTreeMap::<[usize; 2], f64>::new();
    // The first round finds how busy pointers are, and the second shares that among their targets.
    let mut runs_by_pointer = 1.0;
    for _ in 0..2 {
        traffic.clear();
        let (mut runs, mut pointer_calls) = (vec![0.0; root], 0.0);
        for &at in &callers_first {
            if entered.contains(functions[at].symbol as usize) {
                let from_root = match number(at) {
                    entry if calls.entry == Some(entry) => 1.0,
                    handler if module.functions[handler].is_handler => HANDLER_RUNS,
                    _ => runs_by_pointer,
                };
                runs[at] += from_root;
                *traffic.entry([at, root]).or_default() += from_root;
            }
            let own = if is_fast(at) { FAST_RUNS } else { f64::min(runs[at], MOST_RUNS) };
            let repeats = if calls.is_recursive(number(at)) { RECURSION } else { 1.0 };
            for site in &sites[at] {
                let each_run = repeats * site.frequency;
                let feeds = each_run > 1.0 && named(site).is_some_and(is_fast);
                let count = each_run * if feeds { own.max(FEEDER_RUNS) } else { own };
                let other = named(site).unwrap_or(root);
                *traffic.entry([at.min(other), at.max(other)]).or_default() += count;
                match site.target {
                    // Each member of a cycle counts the repeats for itself.
                    Target::Function(to) if calls.in_one_cycle(number(at), number(to)) => {
                        runs[to] += count / repeats
                    }
                    Target::Function(to) => runs[to] += count,
                    Target::Pointer => pointer_calls += count,
                    Target::Shim => {}
                }
            }
        }
        runs_by_pointer = f64::max(pointer_calls / entered.iter().count().max(1) as f64, 1.0);
    }
    let mut links: Vec<([usize; 2], f64)> = traffic.into_iter().collect();
    links.sort_by(|a, b| b.1.total_cmp(&a.1));
    links.into_iter().map(|link| link.0).collect()
}

/// The calls that may leave the function's part, but for those on the way to a panic.
fn sites(f: &Function, places: &Map<SymbolId, usize>, copied: &BitSet) -> Vec<Site> {
    let mut sites = Vec::new();
    for (block, frequency) in f.blocks.iter().zip(f.flow(&f.graph()).frequency) {
        if matches!(block.exit, Exit::Panic(_) | Exit::Unreachable) {
            continue;
        }
        for call in block.insns.iter().filter(|insn| insn.is_call()) {
            let target = match callee(call) {
                None => Target::Pointer,
                Some(symbol) if copied.contains(symbol as usize) => continue,
                Some(symbol) => {
                    places.get(&symbol).map_or(Target::Shim, |&at| Target::Function(at))
                }
            };
            sites.push(Site { target, frequency });
        }
    }
    sites
}
