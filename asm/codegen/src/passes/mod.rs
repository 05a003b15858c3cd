//! The passes over the SSA form, in the order that they run.

mod addresses;
mod arguments;
mod blocks;
mod bytes;
mod clean;
mod comparisons;
mod conditions;
mod constant_arguments;
mod dead_code;
mod equal_params;
mod facts;
mod fixed_frames;
mod hoist;
mod idioms;
mod induction;
mod inline;
mod legalise;
mod loops;
mod odds;
mod panics;
mod probes;
mod recompute;
mod redundancy;
mod simplify;
mod sink;
mod strength;
mod switches;
#[cfg(test)]
mod tests;
mod threading;
mod tidy;
mod unroll;
mod wide;

pub use clean::clean;

use crate::calls::CallGraph;
use crate::error::Error;
use crate::goal::Goal;
use crate::ir::Function;
use crate::listing::Listing;
use crate::module::Module;
use crate::options::{Guidance, Options};
use crate::profile::Profile;
use crate::symbol::SymbolKind;

/// What the passes over the whole program have to tell.
#[derive(Default)]
pub struct Findings {
    /// The probes that were added, if any were asked for.
    pub probes: Option<Profile>,
    /// The paths in the profile that fit no function.
    pub stale: Vec<String>,
    /// The paths of the functions that have been inlined everywhere.
    pub inlined: Vec<String>,
}

/// What needs the whole program in view.
pub fn whole_program(
    module: &mut Module,
    options: &Options,
    listing: &mut Listing,
) -> Result<Findings, Error> {
    module.functions.iter_mut().for_each(clean);
    panics::fold_calls(module, options.failures_apart);
    for f in &mut module.functions {
        clean(f);
        run(f, "short circuits", conditions::short_circuit, listing);
        run(f, "checks", panics::make_checks, listing);
    }
    let mut findings = Findings::default();
    match options.guidance {
        Guidance::None => {}
        Guidance::Record => {
            let too_many =
                || Error::new("the program", "", "it has more branches than can be counted".into());
            findings.probes = Some(probes::instrument(module).ok_or_else(too_many)?);
        }
        Guidance::Follow(profile) => findings.stale = probes::apply(module, profile),
    }
    findings.inlined = inline::run(module, &CallGraph::new(module, options.entry), options);
    module.functions.iter_mut().for_each(clean);
    let calls = CallGraph::new(module, options.entry);
    fixed_frames::run(module, &calls);
    constant_arguments::run(module, &calls);
    for &function in calls.callees_first.iter().rev() {
        clean(&mut module.functions[function]);
        arguments::run(module, &calls, function);
        clean(&mut module.functions[function]);
        listing.add("whole program", &module.functions[function]);
    }
    Ok(findings)
}

/// Brings a function down to bytes and words, in the order and the shapes that selection wants.
///
/// Some passes help as often as they harm, so there may be several versions to choose from.
pub fn lower(mut f: Function, module: &Module, listing: &mut Listing) -> Vec<Function> {
    to_words(&mut f, module, listing);
    let mut threaded = f.clone();
    let is_threaded = threading::run(&mut threaded);
    listing.add("threading", &threaded);
    let mut versions = Vec::new();
    // For speed, threading is nearly always a gain.
    let is_plain_tried = !is_threaded || f.goal == Goal::Size || f.is_profiled;
    for mut f in is_plain_tried.then_some(f).into_iter().chain(is_threaded.then_some(threaded)) {
        shape(&mut f, module, listing);
        let mut recomputed = f.clone();
        versions.push(f);
        if recomputed.goal == Goal::Speed && recompute::run(&mut recomputed) {
            dead_code::run(&mut recomputed);
            listing.add("recomputing", &recomputed);
            versions.push(recomputed);
        }
    }
    for f in &mut versions {
        sink::run(f);
        f.check_after("sink");
        listing.add("sink", f);
    }
    versions
}

fn to_words(f: &mut Function, module: &Module, listing: &mut Listing) {
    let is_external = |symbol| matches!(module.symbol(symbol).kind, SymbolKind::External);
    let cold = module.functions.iter().filter(|f| f.is_cold).map(|f| f.symbol as usize).collect();
    let mut run = |name: &str, pass: &dyn Fn(&mut Function)| run(f, name, pass, listing);
    run("switches", &switches::run);
    run("checks", &panics::make_checks);
    run("comparisons", &|f| comparisons::run(f, module));
    run("blocks of memory", &blocks::run);
    run("loop tests", &loops::normalise_tests);
    run("loop idioms", &idioms::run);
    run("loop guards", &idioms::drop_guards);
    run("loop counters", &loops::choose_counters);
    run("signed division", &strength::divide_by_shifting);
    run("repeated division", &strength::divide_in_steps);
    run("legalise", &|f| legalise::run(f, &is_external));
    run("byte stores", &bytes::run);
    run("selects", &conditions::lower_selects);
    run("equal parameters", &equal_params::run);
    run("odds", &|f| odds::guess(f, &cold));
}

fn shape(f: &mut Function, module: &Module, listing: &mut Listing) {
    let mut run = |name: &str, pass: &dyn Fn(&mut Function)| run(f, name, pass, listing);
    run("redundancy", &|f| redundancy::run(f, module));
    run("unrolling", &unroll::run);
    run("multiplication", &strength::multiply_by_shifting);
    run("addresses", &addresses::run);
    run("hoisting", &hoist::run);
}

fn run(f: &mut Function, name: &str, pass: impl Fn(&mut Function), listing: &mut Listing) {
    pass(f);
    f.check_after(name);
    clean(f);
    listing.add(name, f);
}
