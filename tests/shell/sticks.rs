//! Builds `children/sticks.rs`, a game that thinks for as long as it may.

use pilota_tests::{Result, root, test_path};
use pilota_toolchain::{Crate, Job, Kind, Toolchain};

/// The bytes of the program.
pub fn build() -> Result<Vec<u8>> {
    let (source, work) = (test_path("shell/children/sticks.rs"), tempfile::tempdir()?);
    let mut job = Job::new(Kind::Program, &source, root(), work.path()).with_header()?;
    job.crates.push(Crate::programs(root(), &["games"]));
    Ok(Toolchain::find()?.build(&job)?.com)
}
