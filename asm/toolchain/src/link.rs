//! Assembles the generated code, links it with the shim, and cuts the program's file out of that.

use crate::elf::Elf;
use crate::error::{Result, about};
use crate::files::{read, write};
use crate::job::{Image, Job, Kind};
use crate::layout::{self, ORIGIN};
use crate::overlay::{CODE, DATA};
use crate::shim::Shim;
use crate::stack::HandlerStack;
use crate::tools::{Toolchain, run};
use crate::{exe, limits, parts};
use pilota_codegen::Output;
use std::path::PathBuf;

impl Toolchain {
    /// Assembles the job's own NASM files. Returns the objects and NASM's warnings.
    pub(crate) fn own_objects(&self, job: &Job) -> Result<(Vec<PathBuf>, String)> {
        let (mut objects, mut warnings) = (Vec::new(), String::new());
        for (number, source) in job.assembly.iter().enumerate() {
            about(source, std::fs::metadata(source))?;
            let name = source.file_name().unwrap_or_default().display();
            let object = job.work.join(format!("{number}-{name}.o"));
            warnings += &self.nasm("elf32", &[], source, &object)?;
            objects.push(object);
        }
        Ok((objects, warnings))
    }

    /// Makes the job's ELF file, whether or not all fits.
    pub(crate) fn link(
        &self,
        job: &Job,
        code: &Output,
        handlers: &HandlerStack,
        shim: &Shim,
        own_objects: &[PathBuf],
    ) -> Result<Elf> {
        let [assembly, object, script, elf] = ["asm", "o", "ld", "elf"].map(|it| job.output(it));
        let (further, has_heap) = (&code.further_segments, code.assembly.contains("__heap_start"));
        self.nasm("elf32", &[], &assembly, &object)?;
        write(&script, layout::script(job, further, handlers, has_heap))?;
        // The linker must finish even when addresses overflow, so that the sizes can be reported.
        let mut linker = self.linker();
        linker
            .args(["--gc-sections", "--no-check-sections", "--noinhibit-exec", "--nmagic", "-T"])
            .arg(&script);
        linker.arg("--orphan-handling=warn").arg("-o").arg(&elf);
        let complaints = run(linker.args(shim.objects(further)?).arg(object).args(own_objects))?.1;
        check_complaints(job, &complaints)?;
        Elf::read(&elf)
    }

    /// Makes the .COM or .EXE file. `crates` are named if the program is too large.
    pub(crate) fn cut(&self, job: &Job, elf: &Elf, code: &str, crates: &[String]) -> Result<Image> {
        limits::check(job, elf, |pieces| parts::largest(pieces, crates, code))?;
        let file = job.output(if job.exe { "exe" } else { "com" });
        let mut objcopy = self.objcopy();
        run(objcopy
            .args(["-O", "binary", "-R", CODE, "-R", DATA])
            .arg(job.output("elf"))
            .arg(&file))?;
        let mut image = read(&file)?;
        if job.exe {
            image = exe::with_header(job, elf, &image)?;
        } else if !job.overlay.is_empty() {
            let seal = elf.value("__data_paragraph")? * 16 + elf.value("overlay_seal")? - ORIGIN;
            self.cut_overlay(job, &mut image, seal as usize)?;
        }
        write(&file, &image)?;
        Ok(Image {
            com: image,
            code_bytes: elf.value("__segments_end")? - elf.value("__start_end")?,
            data_bytes: elf.data_bytes()?,
            symbols: elf.symbols(),
            stack_report: String::new(),
            warnings: String::new(),
            elf: job.output("elf"),
            assembly: job.output("asm"),
        })
    }
}

fn check_complaints(job: &Job, complaints: &str) -> Result<()> {
    let undefined: Vec<&str> = complaints
        .lines()
        .filter_map(|line| Some(line.split_once("undefined symbol: ")?.1))
        .collect();
    if !undefined.is_empty() {
        let hint = match (undefined.contains(&job.entry()), job.kind) {
            (true, Kind::Program) => "a program starts where `pilota::entry!` says",
            (true, Kind::Kernel) => "a kernel exports it with `#[unsafe(no_mangle)]`",
            (false, _) => "a NASM file must be listed, and declare the name `global`",
        };
        return Err(job.fail(format!("nothing defines {}; {hint}", undefined.join(", "))));
    }
    // A routine that is copied to further segments cannot use the shared buffers: see `layout`.
    if complaints.contains("duplicate symbol") || complaints.contains("discarded section") {
        return Err(job.fail(complaints));
    }
    // The linker would put such a section where neither the file nor the segments count it.
    let orphan = complaints
        .lines()
        .filter(|line| !line.contains("<internal>"))
        .find_map(|line| line.split_once(") is being placed in")?.0.rsplit_once(".o:("));
    orphan.map_or(Ok(()), |(object, section)| {
        let file = object.rsplit(['/', '\\']).next().and_then(|name| name.split_once('-'));
        Err(job.fail(format!(
            "{} has a section `{section}`; use `.text`, `.rodata`, `.data` or `.bss`",
            file.map_or(object, |(_, name)| name)
        )))
    })
}
