//! Refuses a program that overflows a segment, its file or the memory, and says what fills it.

use crate::elf::{Elf, Piece};
use crate::error::Result;
use crate::job::{Job, Kind};
use crate::layout::{ORIGIN, SEGMENT};
use crate::parts;

/// DOS pushes a word at the top of the first segment before a .COM file starts.
const LARGEST_COM: u32 = SEGMENT - ORIGIN - 2;
const MEMORY: u32 = 640 * 1024;

/// `table` says which crates own the pieces.
pub(crate) fn check(job: &Job, elf: &Elf, table: impl Fn(&[Piece]) -> String) -> Result<()> {
    let (code, file) = (elf.value("__segments_end")? - ORIGIN, elf.value("__file_end")? - ORIGIN);
    if job.exe {
        check_segments(job, elf, &table)?;
    } else if file > LARGEST_COM {
        return Err(job.fail(format!(
            "the code segment overflows: {code} bytes of code and {} of initial data make {file}, \
             and a .COM file holds {LARGEST_COM}. An .EXE file holds more: build with `-o {}.EXE`{}",
            file - code,
            job.name().to_ascii_uppercase(),
            table(&elf.pieces_in_file())
        )));
    }
    let top = elf.value("__handler_stack_top")?;
    if top >= SEGMENT {
        let other = match job.kind {
            Kind::Kernel if job.exe => "the handlers' stack".into(),
            Kind::Kernel => format!("{code} of code"),
            Kind::Program => format!("{} of stack", job.stack),
        };
        return Err(job.fail(format!(
            "the data segment overflows: {} bytes of data and {other} end at {top}, and a segment holds {SEGMENT}{}",
            elf.data_bytes()?,
            table(&elf.pieces_in_data())
        )));
    }
    let memory = 16 * elf.value("__program_paragraphs")?;
    if memory > MEMORY {
        return Err(job.fail(format!(
            "the program overflows the memory: {code} bytes of code and {} for data, stack and heap \
             make {memory}, and a PC's 640 KB are {MEMORY}{}",
            memory - code,
            table(&elf.pieces_in_file())
        )));
    }
    Ok(())
}

/// The code generator lets a segment overflow only with what it cannot divide.
fn check_segments(job: &Job, elf: &Elf, table: impl Fn(&[Piece]) -> String) -> Result<()> {
    let Some(full) = elf.code_sections().find(|section| section.end > SEGMENT) else {
        return Ok(());
    };
    let pieces = elf.pieces(&full);
    Err(job.fail(match pieces.iter().max_by_key(|piece| piece.bytes) {
        Some(largest) if full.start > 0 => format!(
            "the function `{}` overflows its segment: its {} bytes and what it needs beside it make \
             {}, and a segment holds {SEGMENT}. Divide it, or mark what it calls `#[inline(never)]`",
            parts::path(largest.label).join("::"),
            largest.bytes,
            full.end
        ),
        _ => format!(
            "the first code segment overflows: NASM code, the stubs for function pointers and the \
             functions that use `code_segment` must lie there, but end at {}, and a segment holds {SEGMENT}{}",
            full.end,
            table(&pieces)
        ),
    }))
}
