//! Assembles the generated code and the shim, links them, and checks that each segment fits.

use crate::elf::{self, functions, pieces};
use crate::error::{Error, Result, about};
use crate::files::{files_under, read, write};
use crate::job::{Image, Job, Kind};
use crate::overlay::{CODE, DATA};
use crate::parts;
use crate::stack::HandlerStack;
use crate::tools::{Toolchain, run};
use pilota_codegen::Buffers;
use std::path::{Path, PathBuf};

const SEGMENT: u32 = 0x1_0000;
/// The program segment prefix comes before the file.
const ORIGIN: u32 = 0x100;
/// DOS pushes a word at the top of the first segment before the program starts.
const LARGEST_FILE: u32 = SEGMENT - ORIGIN - 2;

/// A program's data follows its code in the file, in a segment that starts just below it, so that
/// no object lies at the null address. Above the stack comes that of the interrupt handlers, and
/// a heap takes the rest of the segment. A kernel has one segment for everything.
fn script(job: &Job, handlers: &HandlerStack, has_heap: bool) -> String {
    let (paragraph, stack) = match job.kind {
        Kind::Program => ("(__code_end - 2) / 16", u32::from(job.stack).next_multiple_of(2)),
        Kind::Kernel => ("0", 0),
    };
    let end = if has_heap { "0x10000" } else { "__handler_stack_top" };
    let HandlerStack { bytes, buffers: Buffers { overflow_words, wide_words }, .. } = handlers;
    format!(
        "ENTRY(_start)
PHDRS {{ code PT_LOAD; data PT_LOAD; part PT_LOAD; loaded PT_LOAD; }}
SECTIONS {{
  .text {ORIGIN} : {{ KEEP(*(.text.start)) __start_end = .; *(.text .text.*) }} :code
  __code_end = ABSOLUTE(.);
  __data_paragraph = {paragraph};
  . = __code_end - __data_paragraph * 16;
  .data : AT(ADDR(.data) + __data_paragraph * 16) {{ __data_start = .; *(.rodata .rodata.* .data .data.*) }} :data
  __file_end = ABSOLUTE(.) + __data_paragraph * 16;
  .bss (NOLOAD) : {{ *(.frames .frames.*) . = ALIGN(2); __bss_start = .; *(.bss .bss.*) . = ALIGN(2); }} :data
  __bss_end = ABSOLUTE(.);
  {DATA} : AT(0x20000 + __overlay_code_bytes) {{ *({DATA}) }} :loaded
  __overlay_data = ABSOLUTE(. - SIZEOF({DATA}));
  __overlay_code_bytes = SIZEOF({CODE});
  __stack_bottom = ABSOLUTE(ALIGN(2));
  __stack_top = __stack_bottom + {stack};
  __handler_stack_top = __stack_top + {bytes};
  __handler_overflow_words = {overflow_words};
  __handler_wide_words = {wide_words};
  __handler_saved_bytes = 2 * ({overflow_words} + {wide_words});
  __heap_start = __handler_stack_top;
  __program_paragraphs = __data_paragraph + ({end} + 15) / 16;
  {CODE} 0x10000 : AT(0x20000) {{ *({CODE}) }} :part
  /DISCARD/ : {{ *(.comment) }}
}}
"
    )
}

impl Toolchain {
    fn objects(&self, job: &Job, assembly: &Path) -> Result<Vec<PathBuf>> {
        let wanted = |source: &PathBuf| match source
            .file_name()
            .and_then(|name| name.to_str())
            .unwrap_or("")
        {
            "kernel.asm" => job.kind == Kind::Kernel,
            name if name.starts_with("arithmetic") || name == "interrupts.asm" => true,
            name => job.kind == Kind::Program && name.ends_with(".asm"),
        };
        let shim = files_under(&job.root.join("asm/shim"))?.into_iter().filter(wanted);
        let assemble = |(number, source): (usize, PathBuf)| {
            let object = job.work.join(format!("{number}.o"));
            self.nasm("elf32", &source, &object).map(|_| object)
        };
        shim.chain([assembly.to_path_buf()]).enumerate().map(assemble).collect()
    }

    /// Assembles the job's own NASM files. Returns the objects and NASM's warnings.
    fn own_objects(&self, job: &Job) -> Result<(Vec<PathBuf>, String)> {
        let (mut objects, mut warnings) = (Vec::new(), String::new());
        for (number, source) in job.assembly.iter().enumerate() {
            about(source, std::fs::metadata(source))?;
            let name = source.file_name().unwrap_or_default().display();
            let object = job.work.join(format!("{number}-{name}.o"));
            warnings += &self.nasm("elf32", source, &object)?;
            objects.push(object);
        }
        Ok((objects, warnings))
    }

    /// `crates` are named if the program is too large.
    pub(crate) fn link(
        &self,
        job: &Job,
        assembly: PathBuf,
        handlers: &HandlerStack,
        crates: &[String],
    ) -> Result<Image> {
        let (layout, elf, com) = (job.output("ld"), job.output("elf"), job.output("com"));
        let code = String::from_utf8_lossy(&read(&assembly)?).into_owned();
        write(&layout, script(job, handlers, code.contains("__heap_start")))?;
        let (own_objects, warnings) = self.own_objects(job)?;
        // The linker must finish even when addresses overflow, so that the sizes can be reported.
        let mut linker = self.linker();
        linker
            .args(["--gc-sections", "--no-check-sections", "--noinhibit-exec", "--nmagic", "-T"])
            .arg(&layout);
        linker.arg("--orphan-handling=warn").arg("-o").arg(&elf);
        let complaints = run(linker.args(self.objects(job, &assembly)?).args(own_objects))?.1;
        check_complaints(job, &complaints)?;
        let entries = elf::read_entries(&elf)?;
        let value = |name: &str| {
            let entry = entries.iter().find(|entry| entry.name == name);
            entry
                .map(|entry| entry.value)
                .ok_or_else(|| Error(format!("{} lacks {name}", elf.display())))
        };
        let (code_end, data_bytes) =
            (value("__code_end")?, value("__bss_end")? - value("__data_start")?);
        check_sizes(
            job,
            code_end - ORIGIN,
            value("__file_end")? - ORIGIN,
            data_bytes,
            value("__handler_stack_top")?,
            |in_file| parts::largest(&pieces(&entries, in_file), crates, &code),
        )?;
        run(self.objcopy().args(["-O", "binary", "-R", CODE, "-R", DATA]).arg(&elf).arg(&com))?;
        let mut image = read(&com)?;
        if !job.overlay.is_empty() {
            let seal = value("__data_paragraph")? * 16 + value("overlay_seal")? - ORIGIN;
            self.cut_overlay(job, &mut image, seal as usize)?;
            write(&com, &image)?;
        }
        Ok(Image {
            com: image,
            code_bytes: code_end - value("__start_end")?,
            data_bytes,
            symbols: functions(&entries),
            stack_report: String::new(),
            warnings,
            elf,
            assembly,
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
    if complaints.contains("duplicate symbol") {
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

/// `parts` lists what fills the file, or else the data segment.
fn check_sizes(
    job: &Job,
    code: u32,
    file: u32,
    data: u32,
    top: u32,
    parts: impl Fn(bool) -> String,
) -> Result<()> {
    if file > LARGEST_FILE {
        let initial = file - code;
        return Err(job.fail(format!(
            "the code segment overflows: {code} bytes of code and {initial} of initial data make {file}, \
             and a .COM file holds {LARGEST_FILE}{}", parts(true)
        )));
    }
    if top >= SEGMENT {
        let other = if job.kind == Kind::Kernel {
            format!("{code} of code")
        } else {
            format!("{} of stack", job.stack)
        };
        return Err(job.fail(format!(
            "the data segment overflows: {data} bytes of data and {other} end at {top}, and a segment holds {SEGMENT}{}", parts(false)
        )));
    }
    Ok(())
}
