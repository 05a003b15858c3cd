//! Turns LLVM IR for a 16-bit target into NASM source for the 8086.
//!
//! A program goes through three forms, each of which can be printed:
//!
//! 1. `llvm` reads it into the SSA form, `ir`, on which the `passes` work;
//! 2. `select` makes the machine form, `mir`, in which `allocate` finds each variable a home;
//! 3. `expand` makes real instructions, `x86`, which `finish` polishes and `emit` writes out.

mod allocate;
mod backend;
mod calls;
mod collections;
mod convention;
mod emit;
mod error;
mod expand;
mod finish;
mod goal;
mod graph;
mod ir;
mod listing;
mod llvm;
mod mir;
mod module;
mod passes;
mod runtime;
mod select;
mod stack;
mod symbol;
mod x86;

pub use error::Error;
pub use goal::Goal;
pub use stack::StackUse;

use listing::Listing;

pub struct Options<'a> {
    pub goal: Goal,
    /// Functions whose path contains one of these have speed as their goal.
    pub fast: &'a [String],
    /// The function that start-up calls, once.
    pub entry: &'a str,
    pub list_passes: bool,
}

pub struct Output {
    pub assembly: String,
    pub stack: StackUse,
    /// Each function after each pass, if that was asked for.
    pub passes: String,
}

/// Compiles a whole program, given as one module of LLVM IR in text form.
pub fn compile(llvm: &str, options: &Options) -> Result<Output, Error> {
    let mut listing = Listing::new(options.list_passes);
    let mut module = llvm::read(llvm)?;
    for f in &mut module.functions {
        f.goal = if options.fast.iter().any(|path| f.name.contains(path)) {
            Goal::Speed
        } else {
            options.goal
        };
        listing.add("reading", f);
    }
    passes::whole_program(&mut module, options.entry, &mut listing);
    let calls = calls::CallGraph::new(&module, options.entry);
    let mut compiled = backend::run(&module, &calls, &mut listing);
    finish::twins::merge(&mut compiled.functions, &mut module);
    finish::outline::run(&mut compiled.functions, &mut module);

    // Each fixed frame lies just above the deepest pile of frames that it can call.
    let ends = stack::heaviest_paths(&calls, |function| compiled.frame_bytes[function]);
    let offset = |function: usize| {
        Some((
            module.functions[function].fixed_frame?.0,
            ends[function] - compiled.frame_bytes[function],
        ))
    };
    let frames = emit::Frames {
        offsets: (0..ends.len()).filter_map(offset).collect(),
        bytes: ends.iter().copied().max().unwrap_or(0),
    };
    Ok(Output {
        assembly: emit::program(&module, &compiled.functions, &frames),
        stack: StackUse::new(
            calls,
            module.functions.into_iter().map(|f| f.name).collect(),
            &compiled.stack_bytes,
        ),
        passes: listing.into_text(),
    })
}
