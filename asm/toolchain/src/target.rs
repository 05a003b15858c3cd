//! What rustc is told about the 16-bit target, whether we start it or Cargo does.

use crate::Opt;
use crate::job::Job;
use std::ffi::OsString;
use std::path::Path;

/// Only its data layout matters: 16-bit little-endian pointers. No MSP430 code is made.
pub const TARGET: &str = "msp430-none-elf";

pub(crate) const CODE_FLAGS: [&str; 7] = [
    "-Cpanic=abort",
    "-Ccodegen-units=1",
    // Crates hold bitcode alone: LLVM's MSP430 back end can take exponential time.
    "-Clinker-plugin-lto",
    // Keeps LLVM from transformations that assume cheap registers or a conditional move.
    "-Cllvm-args=-phi-node-folding-threshold=0",
    "-Cllvm-args=-two-entry-phi-node-folding-threshold=0",
    // The vectorisers act even on a target without vectors, if they think wide integers dearer.
    "-Cno-vectorize-loops",
    "-Cno-vectorize-slp",
];

/// The flags for every crate of a job, but for the target and the sysroot.
pub(crate) fn code_flags(job: &Job) -> Vec<OsString> {
    let level: &[&str] = match job.opt {
        Opt::Speed => &["-Copt-level=3"],
        // Keeping a value for later takes more bytes here than computing it again.
        Opt::Size => &[
            "-Copt-level=s",
            "-Cllvm-args=-enable-pre=false",
            "-Cllvm-args=-enable-load-pre=false",
        ],
    };
    CODE_FLAGS.iter().chain(level).map(OsString::from).collect()
}

/// Keeps this machine's paths out of what is built.
pub(crate) fn remap(folder: &Path, to: &str) -> OsString {
    path_flag("--remap-path-prefix=", folder, &format!("={to}"))
}

/// A flag with a path inside it, which need not be Unicode.
pub(crate) fn path_flag(before: &str, path: &Path, after: &str) -> OsString {
    OsString::from_iter([before.as_ref(), path.as_os_str(), after.as_ref()])
}
