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
mod failure;
mod finish;
mod goal;
mod graph;
mod handlers;
mod ir;
mod listing;
mod llvm;
mod mir;
mod module;
mod options;
mod parts;
mod passes;
mod profile;
mod runtime;
#[cfg(test)]
mod samples;
mod select;
mod spread;
mod stack;
mod symbol;
mod x86;

pub use error::Error;
pub use goal::Goal;
pub use handlers::Buffers;
pub use llvm::uses_floats;
pub use options::{Guidance, Options};
pub use profile::Profile;
pub use spread::Segments;
pub use stack::StackUse;

use listing::Listing;

pub struct Output {
    pub assembly: String,
    pub stack: StackUse,
    /// The numbers of the segments after the first that an .EXE file needs. The code of segment N
    /// is in the section `.part.N`.
    pub further_segments: Vec<u8>,
    /// What interrupt handlers change of the buffers that all code shares.
    pub handler_buffers: Buffers,
    /// The probes that [`Guidance::Record`] has added, with counts of zero.
    pub probes: Option<Profile>,
    /// The paths in the profile that fit no function any longer.
    pub stale: Vec<String>,
    /// The paths of the functions that the generator has inlined everywhere.
    pub inlined: Vec<String>,
    /// Each function after each pass, if that was asked for.
    pub passes: String,
}

/// Compiles a whole program, given as one module of LLVM IR in text form.
pub fn compile(llvm: &str, options: &Options) -> Result<Output, Error> {
    let mut listing = Listing::new(options.list_passes);
    let mut module = llvm::read(llvm, options.float_routines)?;
    for f in &mut module.functions {
        f.goal = if options.is_fast(f) { Goal::Speed } else { options.goal };
        f.heat = f.goal.heat();
        listing.add("reading", f);
    }
    let passes::Findings { probes, stale, inlined } =
        passes::whole_program(&mut module, options, &mut listing)?;
    let calls = calls::CallGraph::new(&module, options.entry);
    let mut compiled = backend::run(&module, &calls, &mut listing);
    let handler_buffers = handlers::buffers(&module, &calls, &compiled.functions);
    if !options.overlay.is_empty() {
        let entries = module.functions.iter().filter(|f| options.is_in_overlay(f));
        let entries = entries.map(|f| f.symbol as usize).collect();
        parts::choose_overlay(&mut module, &mut compiled.functions, &entries);
        compiled.stack_bytes.iter_mut().for_each(|bytes| *bytes += parts::STACK_BYTES);
    }
    finish::twins::merge(&mut compiled.functions, &mut module);
    let checked =
        module.functions.iter().zip(&compiled.stack_bytes).filter(|_| options.check_stack);
    let mut stack_checks = checked.map(|(f, &bytes)| (f.symbol, bytes)).collect();
    if let Some(segments) = &options.segments
        && !spread::fits(&mut module, &compiled.functions, &stack_checks, segments.alone)
    {
        let fast = module.functions.iter().filter(|f| options.is_fast(f) || f.is_profiled);
        let fast = fast.map(|f| f.symbol as usize).collect();
        spread::run(
            &mut module,
            &mut compiled.functions,
            &calls,
            &fast,
            &mut stack_checks,
            segments,
        )?;
        spread::add_stack(&module, &compiled.functions, &mut compiled.stack_bytes);
    }
    finish::outline::run(&mut compiled.functions, &mut module);
    let stubs = parts::connect(&mut module, &mut compiled.functions);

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
    let (assembly, further_segments) =
        emit::program(&module, &compiled.functions, &stubs, &frames, &stack_checks);
    Ok(Output {
        assembly,
        further_segments,
        stack: StackUse::new(
            calls,
            handlers::find(&module),
            module.functions.into_iter().map(|f| f.name).collect(),
            &compiled.stack_bytes,
        ),
        handler_buffers,
        probes,
        stale,
        inlined,
        passes: listing.into_text(),
    })
}
