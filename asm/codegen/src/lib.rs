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
mod parts;
mod passes;
mod runtime;
mod select;
mod spread;
mod stack;
mod symbol;
mod x86;

pub use error::Error;
pub use goal::Goal;
pub use handlers::Buffers;
pub use llvm::uses_floats;
pub use spread::Segments;
pub use stack::StackUse;

use listing::Listing;

pub struct Options<'a> {
    pub goal: Goal,
    /// Functions whose path contains one of these have speed as their goal.
    pub fast: &'a [String],
    /// Functions whose path contains one of these go into the overlay, with all that only they lead to.
    pub overlay: &'a [String],
    /// The room for code in an .EXE file, which has no overlay.
    pub segments: Option<Segments<'a>>,
    /// The function that start-up calls, once.
    pub entry: &'a str,
    /// The module of IR that `asm/float` compiles to. It may be empty unless the program [`uses_floats`].
    pub float_routines: &'a str,
    /// Whether each place that can panic calls `pilota_panic` from an address of its own.
    pub failures_apart: bool,
    /// Whether functions first see that the stack has room, and jump to `pilota_stack_overflow` if not.
    pub check_stack: bool,
    pub list_passes: bool,
}

pub struct Output {
    pub assembly: String,
    pub stack: StackUse,
    /// The numbers of the segments after the first that an .EXE file needs. The code of segment N
    /// is in the section `.part.N`.
    pub further_segments: Vec<u8>,
    /// What interrupt handlers change of the buffers that all code shares.
    pub handler_buffers: Buffers,
    /// Each function after each pass, if that was asked for.
    pub passes: String,
}

/// Compiles a whole program, given as one module of LLVM IR in text form.
pub fn compile(llvm: &str, options: &Options) -> Result<Output, Error> {
    let mut listing = Listing::new(options.list_passes);
    let mut module = llvm::read(llvm, options.float_routines)?;
    let is_fast = |f: &ir::Function| options.fast.iter().any(|path| f.name.contains(path));
    for f in &mut module.functions {
        f.goal = if is_fast(f) { Goal::Speed } else { options.goal };
        listing.add("reading", f);
    }
    passes::whole_program(&mut module, options.entry, options.failures_apart, &mut listing);
    let calls = calls::CallGraph::new(&module, options.entry);
    let mut compiled = backend::run(&module, &calls, &mut listing);
    let handler_buffers = handlers::buffers(&module, &calls, &compiled.functions);
    if !options.overlay.is_empty() {
        let is_entry = |f: &&ir::Function| options.overlay.iter().any(|path| f.name.contains(path));
        let entries = module.functions.iter().filter(is_entry).map(|f| f.symbol as usize).collect();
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
        let fast = module.functions.iter().filter(|f| is_fast(f));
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
        passes: listing.into_text(),
    })
}
