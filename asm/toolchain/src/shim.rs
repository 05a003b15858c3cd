//! The shim's objects. Each is assembled once, for all builds that have the same shim.

use crate::cache::{cached_file, cached_folder};
use crate::error::Result;
use crate::files::{files_under, read};
use crate::job::{Job, Kind};
use crate::tools::Toolchain;
use std::path::{Path, PathBuf};

/// Its routines are short and are called in loops, so each segment gets those that it uses.
const COPIED: &str = "arithmetic.asm";

pub(crate) struct Shim<'a> {
    toolchain: &'a Toolchain,
    job: &'a Job,
    folder: PathBuf,
    sources: Vec<PathBuf>,
    cache: PathBuf,
}

impl<'a> Shim<'a> {
    pub fn new(toolchain: &'a Toolchain, job: &'a Job) -> Result<Self> {
        let folder = job.root.join("asm/shim");
        let sources = files_under(&folder)?;
        let texts = sources.iter().map(|source| Ok((source.file_name(), read(source)?)));
        let key = (toolchain.nasm_identity(), texts.collect::<Result<Vec<_>>>()?);
        let cache = cached_folder("shim", key, |_| Ok(()))?;
        Ok(Self { toolchain, job, folder, sources, cache })
    }

    /// What the job links, if its code has these further segments.
    pub fn objects(&self, further: &[u8]) -> Result<Vec<PathBuf>> {
        let (kind, mut objects) = (self.job.kind, Vec::new());
        for source in &self.sources {
            let name = source.file_name().and_then(|name| name.to_str()).unwrap_or("");
            let (is_wanted, symbol) = match name {
                "kernel.asm" => (kind == Kind::Kernel, self.job.exe.then_some("-DEXE")),
                "interrupts.asm" => (true, further.first().map(|_| "-DSEGMENTS")),
                _ => (kind == Kind::Program || name.starts_with("arithmetic"), None),
            };
            if is_wanted && name.ends_with(".asm") {
                let object = format!("{name}{}.o", symbol.unwrap_or(""));
                objects.push(self.assemble(source, symbol.as_slice(), &object)?);
            }
        }
        further.iter().try_for_each(|&part| self.copy(part).map(|copy| objects.push(copy)))?;
        Ok(objects)
    }

    /// The object whose routines are copied to further segments.
    pub fn copied(&self) -> Result<PathBuf> {
        self.assemble(&self.folder.join(COPIED), &[], &format!("{COPIED}.o"))
    }

    /// The link script knows it by the ending of its name.
    fn copy(&self, part: u8) -> Result<PathBuf> {
        let flags = ["--gpostfix", &format!("~in{part}")];
        self.assemble(&self.folder.join(COPIED), &flags, &format!("{COPIED}.{part}.copy"))
    }

    fn assemble(&self, source: &Path, flags: &[&str], name: &str) -> Result<PathBuf> {
        cached_file(&self.cache, name, |object| {
            self.toolchain.nasm("elf32", flags, source, object).map(drop)
        })
    }
}
