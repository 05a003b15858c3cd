//! The files in which profiles are kept.

use crate::error::{Error, Result};
use crate::files::{read, write};
use crate::job::{Image, Job};
use pilota_codegen::{Output, Profile};
use std::path::Path;

pub(crate) fn read_profile(file: &Path) -> Result<Profile> {
    let parsed = String::from_utf8_lossy(&read(file)?).parse();
    parsed.map_err(|why| Error(format!("{} is no profile: {why}", file.display())))
}

/// Only a warning, since every edit would otherwise stop the build.
pub(crate) fn stale_profile(job: &Job, code: &Output) -> String {
    let (Some(file), Some(first)) = (&job.profile, code.stale.first()) else {
        return String::new();
    };
    format!(
        "warning: {}: {} of its functions have changed or gone, such as {first}; record it again\n",
        file.display(),
        code.stale.len()
    )
}

impl Image {
    /// The first of the ports that a build [with probes](Job::has_probes) writes to.
    #[doc(hidden)]
    pub const FIRST_PROBE: u16 = Profile::FIRST_PORT;

    /// Adds a run of such a build to a profile, or makes one. `writes` counts those to each port.
    #[doc(hidden)]
    pub fn record(&self, writes: &[u64], file: &Path) -> Result<()> {
        let mut profile = if file.exists() { read_profile(file)? } else { Profile::default() };
        profile.add_run(&read_profile(&self.elf.with_extension("probes"))?, writes);
        write(file, profile.to_string())
    }
}
