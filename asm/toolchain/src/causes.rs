//! Puts into words why a crate that builds elsewhere does not build for the 8086. rustc's own
//! account speaks of the MSP430, whose target we borrow.

use std::fmt;

/// What a crate asks for that a DOS program cannot have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Std,
    WidePointers,
    Atomics,
    InlineAssembly,
}

impl Lack {
    /// What one or more of rustc's errors, as it prints them, come down to.
    pub fn behind(errors: &str) -> Option<Self> {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| errors.contains(phrase));
        let lacks_item = says(&["[E0412]", "[E0425]", "[E0432]", "[E0433]", "[E0599]"]);
        let overflows = says(&["which would overflow", "with overflow"]);
        if says(&["can't find crate for `std`", "unlinked crate `std`", "unresolved import `std"]) {
            Some(Self::Std)
        } else if says(&["inline assembly is not stable"]) {
            Some(Self::InlineAssembly)
        } else if lacks_item
            && says(&["sync::atomic", "alloc::sync", "`Atomic", "target_has_atomic"])
        {
            Some(Self::Atomics)
        } else if says(&[
            "out of range for `usize`",
            "out of range for `isize`",
            "too big for the target architecture",
            "target_pointer_width",
        ]) || overflows && says(&["usize", "isize"])
            || says(&["[E0512]"]) && says(&["size` (16 bits)"])
            || says(&["[E0080]"])
                && says(&["size_of::<usize>", "size_of::<*", "usize::BITS", "usize::MAX"])
            || says(&["compile_error!"])
                && says(&["32-bit", "32 bit", "64-bit", "64 bit", "16-bit", "pointer"])
        {
            Some(Self::WidePointers)
        } else {
            None
        }
    }
}

/// The rest of a sentence that begins with the crate's name.
impl fmt::Display for Lack {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Std => {
                "needs `std`, but a DOS program is `#![no_std]`: it has `core` and `alloc`"
            }
            Self::WidePointers => {
                "assumes 32-bit pointers, but on the 8086 a pointer and `usize` have 16 bits, and \
                 no value can pass 32,767 bytes"
            }
            Self::Atomics => "needs atomic operations or `Arc`, which the 8086 target lacks",
            Self::InlineAssembly => {
                "has inline assembly, which cannot be compiled; put the routine into a NASM file, \
                 and list that under `assembly` in Cargo.toml or on an `//! Assembly:` line"
            }
        })
    }
}
