//! The passes over the SSA form, in the order that they run.

mod addresses;
mod arguments;
mod blocks;
mod bytes;
mod conditions;
mod dead_code;
mod fixed_frames;
mod idioms;
mod induction;
mod legalise;
mod loops;
mod panics;
mod simplify;
mod sink;
mod strength;
mod switches;
mod tidy;
mod wide;

use crate::calls::CallGraph;
use crate::ir::Function;
use crate::listing::Listing;
use crate::module::Module;
use crate::symbol::SymbolKind;

/// What needs the whole program in view.
pub fn whole_program(
    module: &mut Module,
    entry: &str,
    failures_apart: bool,
    listing: &mut Listing,
) {
    module.functions.iter_mut().for_each(clean);
    panics::fold_calls(module, failures_apart);
    module.functions.iter_mut().for_each(clean);
    let calls = CallGraph::new(module, entry);
    fixed_frames::run(module, &calls);
    for &function in calls.callees_first.iter().rev() {
        arguments::run(module, &calls, function);
        clean(&mut module.functions[function]);
        listing.add("whole program", &module.functions[function]);
    }
}

/// Brings a function down to bytes and words, in the order and the shapes that selection wants.
pub fn lower(f: &mut Function, module: &Module, listing: &mut Listing) {
    let is_external = |symbol| matches!(module.symbol(symbol).kind, SymbolKind::External);
    let mut run = |name: &str, pass: &dyn Fn(&mut Function)| {
        pass(f);
        f.check_after(name);
        clean(f);
        listing.add(name, f);
    };
    run("switches", &switches::run);
    run("short circuits", &conditions::short_circuit);
    run("checks", &panics::make_checks);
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
    run("multiplication", &strength::multiply_by_shifting);
    run("addresses", &addresses::run);
    sink::run(f);
    f.check_after("sink");
    listing.add("sink", f);
}

/// What every pass leaves to be done: folding, sharing, and removing dead code and empty blocks.
fn clean(f: &mut Function) {
    tidy::run(f);
    loop {
        let simplified = simplify::run(f) | dead_code::run(f);
        if !tidy::run(f) && !simplified {
            break;
        }
    }
    f.check_after("cleaning");
}
