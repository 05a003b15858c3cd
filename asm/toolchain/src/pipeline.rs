//! One build, from source to .COM.

use crate::error::{Result, about};
use crate::files::{read, write};
use crate::job::{Image, Job};
use crate::root::Compiled;
use crate::tools::Toolchain;
use pilota_codegen::Options;

impl Toolchain {
    /// Builds a job. With `PILOTA_PASSES` set, the code after each pass is left in `NAME.passes`.
    pub fn build(&self, job: &Job) -> Result<Image> {
        about(&job.source, std::fs::metadata(&job.source))?;
        self.build_compiled(job, self.compile_crates(job)?)
    }

    /// The rest of a build whose crates are compiled already, as by Cargo.
    pub fn build_compiled(&self, job: &Job, compiled: Compiled) -> Result<Image> {
        self.join(job, &compiled)?;
        let llvm = read(&job.output("ll"))?;
        let list_passes = std::env::var_os("PILOTA_PASSES").is_some();
        let options = Options { goal: job.opt, fast: &job.fast, entry: job.entry(), list_passes };
        let output = pilota_codegen::compile(&String::from_utf8_lossy(&llvm), &options)
            .map_err(|why| job.fail(why))?;
        if list_passes {
            write(&job.output("passes"), &output.passes)?;
        }
        let (assembly, stack_report) = (job.output("asm"), output.stack.to_string());
        write(&assembly, &output.assembly)?;
        write(&job.output("stack"), &stack_report)?;
        job.check_stack(&output.stack)?;
        Ok(Image { stack_report, warnings: compiled.warnings, ..self.link(job, assembly)? })
    }
}
