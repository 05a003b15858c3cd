//! What a build asks of the generator.

use crate::goal::Goal;
use crate::ir::Function;
use crate::profile::Profile;
use crate::spread::Segments;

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
    pub guidance: Guidance<'a>,
    /// In functions whose path starts with one of these, `#[inline(never)]` only serves to share code.
    pub shared: &'a [&'a str],
    pub list_passes: bool,
}

/// What a build has to do with a profile.
#[derive(Clone, Copy)]
pub enum Guidance<'a> {
    None,
    /// Add probes. They write to ports, so the program must run in the simulator alone.
    Record,
    Follow(&'a Profile),
}

impl Options<'_> {
    pub(crate) fn is_fast(&self, f: &Function) -> bool {
        self.fast.iter().any(|path| f.name.contains(path))
    }

    pub(crate) fn is_in_overlay(&self, f: &Function) -> bool {
        self.overlay.iter().any(|path| f.name.contains(path))
    }
}
