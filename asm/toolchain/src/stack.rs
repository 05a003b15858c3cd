//! Refuses a stack that is too small, and warns of one that may be.

use crate::error::Result;
use crate::job::{Job, Kind};
use pilota_codegen::{Buffers, Output, StackUse};

/// Bytes of stack kept for the shim, DOS, the BIOS and hardware interrupts.
const SYSTEM_STACK: u32 = 256;

/// How many of a path's functions a message names.
const FUNCTIONS_NAMED: usize = 3;

/// The shim keeps the target of an interrupted call between segments.
const FAR_TARGET_BYTES: u32 = 4;

/// What the shim pushes for a handler, and what a panic in one needs to put the screen back.
const HANDLER_RESERVE: u32 = 24 + 2 * SYSTEM_STACK;

/// The interrupt handlers' stack, and what is kept on it.
pub(crate) struct HandlerStack {
    pub bytes: u32,
    pub buffers: Buffers,
    pub warning: String,
}

impl Job {
    pub(crate) fn handler_stack(&self, code: &Output) -> HandlerStack {
        let (used, buffers) = (&code.stack, code.handler_buffers);
        let own = used.needed_by_handlers(self.recursion.unwrap_or(1).into());
        let saved = 2 * u32::from(buffers.overflow_words + buffers.wide_words)
            + if code.further_segments.is_empty() { 0 } else { FAR_TARGET_BYTES };
        let bytes = own.map_or(0, |own| (own + saved + HANDLER_RESERVE).next_multiple_of(2));
        let is_a_guess = self.recursion.is_none() && used.needed_by_handlers(100) != own;
        let doubt = self.fail(
            "an interrupt handler may recurse, and its stack has room for one level. Say how deep \
             with a `Recursion:` line",
        );
        let warning =
            if is_a_guess && !self.debug { format!("warning: {doubt}\n") } else { String::new() };
        HandlerStack { bytes, buffers, warning }
    }

    /// Returns a warning, or nothing.
    pub(crate) fn check_stack(&self, used: &StackUse) -> Result<String> {
        let stack = u32::from(if self.kind == Kind::Kernel { u16::MAX } else { self.stack });
        let mut path = used.certain_path();
        let certain: u32 = path.iter().map(|(_, bytes)| bytes).sum();
        let levels = |name: &str| {
            let shallow = self.shallow.iter().find(|(_, part)| name.contains(part));
            shallow.map(|(levels, _)| *levels).or(self.recursion).unwrap_or(1).into()
        };
        let possible = used.needed_by_name(levels) + SYSTEM_STACK;
        if certain > stack {
            path.sort_by_key(|&(_, bytes)| std::cmp::Reverse(bytes));
            let largest = path.iter().take(FUNCTIONS_NAMED);
            let shares: Vec<_> = largest.map(|(name, bytes)| format!("`{name}` {bytes}")).collect();
            return Err(self.fail(format!(
                "the stack has {stack} bytes but its deepest path needs {certain} ({}). Give it \
                 more with `--stack`, or move large values into statics",
                shares.join(", ")
            )));
        }
        // A debug build checks as it runs, and its panic handler would make every path look deeper.
        if possible <= stack || self.debug {
            return Ok(String::new());
        }
        let doubt = self.fail(format!(
            "the stack has {stack} bytes but may need {possible}; see {}.stack, which `--keep` \
             keeps",
            self.name()
        ));
        if self.recursion.is_some() { Err(doubt) } else { Ok(format!("warning: {doubt}\n")) }
    }
}
