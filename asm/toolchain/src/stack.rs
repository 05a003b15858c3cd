//! Refuses a stack that is too small.

use crate::error::Result;
use crate::job::{Job, Kind};
use pilota_codegen::StackUse;

/// Bytes of stack kept for the shim, DOS, the BIOS and hardware interrupts.
const SYSTEM_STACK: u32 = 256;

impl Job {
    pub(crate) fn check_stack(&self, used: &StackUse) -> Result<()> {
        let stack = if self.kind == Kind::Kernel { u16::MAX } else { self.stack };
        let needed = self.recursion.map(|levels| used.needed(levels.into()) + SYSTEM_STACK);
        let shortfall = match (needed, used.largest_frame()) {
            (Some(needed), _) if needed > stack.into() => format!("may need {needed}"),
            (_, Some((function, bytes))) if bytes > stack.into() => {
                format!("`{function}` alone needs {bytes}")
            }
            _ => return Ok(()),
        };
        Err(self.fail(format!(
            "the stack has {stack} bytes but {shortfall}; see {}",
            self.output("stack").display()
        )))
    }
}
