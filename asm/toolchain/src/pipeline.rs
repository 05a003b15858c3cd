//! One build, from source to .COM.

use crate::error::{Result, about};
use crate::files::{read, write};
use crate::job::{Image, Job, Kind};
use crate::root::Compiled;
use crate::tools::Toolchain;
use pilota_codegen::{Options, StackUse};

/// The loops that draw pixels are worth their bytes in any program.
const ALWAYS_FAST: &str = "pilota::ui::pixels::loops";

impl Toolchain {
    /// Builds a job. With `PILOTA_PASSES` set, the code after each pass is left in `NAME.passes`.
    pub fn build(&self, job: &Job) -> Result<Image> {
        about(&job.source, std::fs::metadata(&job.source))?;
        self.build_compiled(job, self.compile_crates(job)?)
    }

    /// The rest of a build whose crates are compiled already, as by Cargo.
    pub fn build_compiled(&self, job: &Job, compiled: Compiled) -> Result<Image> {
        self.join(job, &compiled)?;
        let llvm = String::from_utf8_lossy(&read(&job.output("ll"))?).into_owned();
        let list_passes = std::env::var_os("PILOTA_PASSES").is_some();
        let options = Options {
            goal: job.opt,
            fast: &[&job.fast[..], &[ALWAYS_FAST.into()]].concat(),
            overlay: &job.overlay,
            entry: job.entry(),
            float_routines: &self.float_routines(&llvm)?,
            // A kernel prints no address.
            failures_apart: job.kind == Kind::Program,
            check_stack: job.debug && job.kind == Kind::Program,
            list_passes,
        };
        let output = pilota_codegen::compile(&llvm, &options).map_err(|why| job.fail(why))?;
        if list_passes {
            write(&job.output("passes"), &output.passes)?;
        }
        let (assembly, stack_report) = (job.output("asm"), output.stack.to_string());
        write(&assembly, &output.assembly)?;
        write(&job.output("stack"), &stack_report)?;
        let warnings = unmatched_fast(job, &output.stack) + &job.check_stack(&output.stack)?;
        if let Some(entry) = job
            .overlay
            .iter()
            .find(|entry| !output.stack.functions().any(|path| path.contains(*entry)))
        {
            return Err(
                job.fail(format!("`Overlay: {entry}` names no function that was not inlined"))
            );
        }
        let handlers = job.handler_stack(&output.stack, output.handler_buffers);
        let image = self.link(job, assembly, &handlers, &compiled.names)?;
        let warnings = compiled.warnings + &warnings + &handlers.warning + &image.warnings;
        Ok(Image { stack_report, warnings, ..image })
    }
}

/// Only a warning, since a function that exists may have been inlined everywhere.
fn unmatched_fast(job: &Job, used: &StackUse) -> String {
    let matches_none = |part: &&String| !used.functions().any(|path| path.contains(*part));
    let warning = |part| {
        let doubt = job.fail(format!(
            "`Fast: {part}` names no function. It is misspelt or unused, or it was inlined, which \
             `#[inline(never)]` prevents"
        ));
        format!("warning: {doubt}\n")
    };
    job.fast.iter().filter(matches_none).map(warning).collect()
}
