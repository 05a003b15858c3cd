//! One build, from source to .COM or .EXE.

use crate::error::{Result, about};
use crate::exe::Room;
use crate::files::{create_dir, read, write};
use crate::job::{Image, Job, Kind};
use crate::layout::SEGMENT;
use crate::profile::{read_profile, stale_profile};
use crate::root::Compiled;
use crate::shim::Shim;
use crate::tools::Toolchain;
use pilota_codegen::{Guidance, Options, Output, Segments};

/// The loops that draw pixels are worth their bytes in any program.
const ALWAYS_FAST: &str = "pilota::ui::pixels::loops";

/// How the paths of our own functions begin.
const OUR_CRATES: [&str; 2] = ["pilota::", "pilota_programs::"];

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
        let image = self.translate(job, &llvm, &compiled.names)?;
        Ok(Image { warnings: compiled.warnings + &image.warnings, ..image })
    }

    /// For tests: the rest of a build from `NAME.ll`, as an earlier build of the job has left it.
    #[doc(hidden)]
    pub fn build_llvm(&self, job: &Job, llvm: &str) -> Result<Image> {
        create_dir(&job.work)?;
        write(&job.output("ll"), llvm)?;
        self.translate(job, llvm, &[])
    }

    /// All that follows rustc. `crates` are named if the program is too large.
    fn translate(&self, job: &Job, llvm: &str, crates: &[String]) -> Result<Image> {
        if job.exe && !job.overlay.is_empty() {
            return Err(job.fail("an .EXE file cannot have an overlay"));
        }
        let (shim, (own_objects, nasm_warnings)) = (Shim::new(self, job)?, self.own_objects(job)?);
        let room = job.exe.then(|| Room::new(job, &shim, &own_objects)).transpose()?;
        let attempt = |is_hopeful| -> Result<_> {
            let segments = room.as_ref().map(|room| room.segments(is_hopeful));
            let code = self.generate(job, llvm, segments)?;
            let handlers = job.handler_stack(&code);
            let warnings = unmatched_fast(job, &code)
                + &stale_profile(job, &code)
                + &job.check_stack(&code.stack)?;
            let elf = self.link(job, &code, &handlers, &shim, &own_objects)?;
            Ok((code, elf, warnings + &handlers.warning))
        };
        let (mut code, mut elf, mut warnings) = attempt(true)?;
        if job.exe && code.further_segments.is_empty() && elf.value("__code_end")? > SEGMENT {
            (code, elf, warnings) = attempt(false)?;
        }
        Ok(Image {
            stack_report: code.stack.to_string(),
            warnings: warnings + &nasm_warnings,
            ..self.cut(job, &elf, &code.assembly, crates)?
        })
    }

    /// Runs the code generator, and leaves what it writes in the work folder.
    fn generate(&self, job: &Job, llvm: &str, segments: Option<Segments>) -> Result<Output> {
        let list_passes = std::env::var_os("PILOTA_PASSES").is_some();
        let profile =
            job.profile.as_deref().filter(|_| !job.has_probes).map(read_profile).transpose()?;
        let unguided = if job.has_probes { Guidance::Record } else { Guidance::None };
        let options = Options {
            goal: job.opt,
            fast: &[&job.fast[..], &[ALWAYS_FAST.into()]].concat(),
            overlay: &job.overlay,
            segments,
            entry: job.entry(),
            float_routines: &self.float_routines(llvm)?,
            // A kernel prints no address.
            failures_apart: job.kind == Kind::Program,
            check_stack: job.debug && job.kind == Kind::Program,
            guidance: profile.as_ref().map_or(unguided, Guidance::Follow),
            shared: &OUR_CRATES,
            list_passes,
        };
        let output = pilota_codegen::compile(llvm, &options).map_err(|why| job.fail(why))?;
        if list_passes {
            write(&job.output("passes"), &output.passes)?;
        }
        if let Some(probes) = &output.probes {
            write(&job.output("probes"), probes.to_string())?;
        }
        write(&job.output("asm"), &output.assembly)?;
        write(&job.output("stack"), output.stack.to_string())?;
        if let Some(entry) = job
            .overlay
            .iter()
            .find(|entry| !output.stack.functions().any(|path| path.contains(*entry)))
        {
            return Err(
                job.fail(format!("`Overlay: {entry}` names no function that was not inlined"))
            );
        }
        Ok(output)
    }
}

/// Only a warning, since a function that exists may have been inlined everywhere.
fn unmatched_fast(job: &Job, code: &Output) -> String {
    let paths = || code.stack.functions().chain(code.inlined.iter().map(String::as_str));
    let matches_none = |part: &&String| !paths().any(|path| path.contains(*part));
    let warning = |part| {
        let doubt = job.fail(format!(
            "`Fast: {part}` names no function. It is misspelt or unused, or it was inlined, which \
             `#[inline(never)]` prevents"
        ));
        format!("warning: {doubt}\n")
    };
    job.fast.iter().filter(matches_none).map(warning).collect()
}
