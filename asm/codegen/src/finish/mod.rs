//! The passes over real instructions, in the order that they run.

mod contents;
mod flow;
pub mod frame;
mod layout;
pub mod outline;
mod peephole;
mod relax;
mod segments;
mod tails;
pub mod twins;

pub use relax::Line;

use crate::x86::Function;

pub fn improve(f: &mut Function) {
    segments::restore_es(f);
    for _ in 0..3 {
        contents::run(f);
        peephole::run(f);
        flow::run(f);
        tails::merge(f);
        flow::run(f);
    }
    peephole::shorten(f);
}

/// Puts the blocks in a line, and chooses each jump's length.
pub fn lay_out(f: &Function) -> Vec<Line> {
    relax::run(f, &layout::order(f))
}
