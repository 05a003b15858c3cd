//! The passes over real instructions, in the order that they run.

mod call_order;
mod contents;
mod duplicate;
mod flags;
mod flow;
pub mod frame;
mod jumps;
mod layout;
mod lines;
pub mod outline;
mod peephole;
mod relax;
mod segments;
mod tails;
#[cfg(test)]
mod tests;
pub mod twins;

pub use lines::Line;

use crate::x86::{Function, Insn, RegSet};

/// What is done before a function's callers are known.
pub fn improve(f: &mut Function) {
    segments::restore_es(f);
    polish(f);
    polish(f);
}

/// What is done once the function saves the registers that it must.
pub fn complete(f: &mut Function) {
    polish(f);
    duplicate::run(f);
    contents::run(f);
    peephole::run(f);
    flags::reuse(f);
    contents::shorten(f);
    peephole::shorten(f);
}

fn polish(f: &mut Function) {
    contents::run(f);
    peephole::run(f);
    flow::run(f);
    tails::merge(f);
    flow::run(f);
}

/// Of a function that has been improved: its bytes, and its clocks at what they are worth.
pub fn price(f: &Function, kept: RegSet) -> f64 {
    let saves =
        (frame::changes(f) & kept).words().count() as f64 * (2.0 + 27.0 * f.heat.clock(1.0));
    let graph = f.graph();
    let frequency = f.flow(&graph).frequency;
    let clocks = |&block: &usize| {
        let clocks: u32 = f.blocks[block].insns.iter().map(Insn::clocks).sum();
        f64::from(clocks) * f.heat.clock(frequency[block])
    };
    saves
        + layout::choose(f, &graph, &jumps::Jumps::new(f, &graph)).price
        + graph.order.iter().map(clocks).sum::<f64>()
}

/// Puts the blocks in a line, and chooses each jump's length.
pub fn lay_out(f: &Function) -> Vec<Line> {
    let graph = f.graph();
    let jumps = jumps::Jumps::new(f, &graph);
    relax::run(lines::write(f, &jumps, &layout::choose(f, &graph, &jumps).order), f.goal)
}
