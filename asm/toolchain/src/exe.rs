//! What is special to an .EXE file: the room in its segments, and its header.

use crate::elf::Elf;
use crate::error::Result;
use crate::job::{Job, Kind};
use crate::layout::{ORIGIN, SEGMENT};
use crate::shim::Shim;
use pilota_codegen::Segments;
use std::path::PathBuf;

const HEADER_BYTES: u32 = 32;
const PAGE: u32 = 512;
/// Where the table of relocations would start.
const HEADER_FIELD_BYTES: u32 = 28;
/// The header counts segments from the end of the PSP.
const PREFIX_PARAGRAPHS: u32 = ORIGIN / 16;
const KERNEL_STACK_TOP: u32 = 0xFFFE;

/// What the assembly that is linked leaves for generated code, if all of it turns out to be used.
pub(crate) struct Room {
    first: u32,
    further: u32,
    routines: Vec<String>,
    is_forced: bool,
}

impl Room {
    /// `own` are the objects of the job's own NASM files.
    pub fn new(job: &Job, shim: &Shim, own: &[PathBuf]) -> Result<Self> {
        let objects = shim.objects(&[])?;
        let sizes = objects.iter().chain(own).map(|object| Ok(Elf::read(object)?.code_bytes()));
        let (assembly, copied) = (sizes.sum::<Result<u32>>()?, Elf::read(&shim.copied()?)?);
        let within_limit =
            |bytes: u32| job.segment_bytes.map_or(bytes, |most| bytes.min(most.into()));
        Ok(Self {
            first: within_limit((SEGMENT - ORIGIN).saturating_sub(assembly)),
            further: within_limit(SEGMENT - copied.code_bytes()),
            routines: copied.routines(),
            is_forced: job.segment_bytes.is_some(),
        })
    }

    /// Only the linker learns how little of the assembly is used. So a first try `is_hopeful`, and
    /// keeps to one segment unless generated code alone would overflow it.
    pub fn segments(&self, is_hopeful: bool) -> Segments<'_> {
        let alone = if is_hopeful && !self.is_forced { SEGMENT - ORIGIN } else { self.first };
        Segments { alone, first: self.first, further: self.further, routines: &self.routines }
    }
}

/// Puts a header before `image`, which starts just past the PSP.
pub(crate) fn with_header(job: &Job, elf: &Elf, image: &[u8]) -> Result<Vec<u8>> {
    let (image_bytes, below_prefix) =
        (image.len() as u32, |paragraph: u32| paragraph.wrapping_sub(PREFIX_PARAGRAPHS));
    let file_bytes = HEADER_BYTES + image_bytes;
    let memory = below_prefix(elf.value("__program_paragraphs")?);
    let least_extra = memory.saturating_sub(image_bytes / 16);
    let stack_segment = below_prefix(elf.value("__data_paragraph")?);
    let stack_top =
        if job.kind == Kind::Kernel { KERNEL_STACK_TOP } else { elf.value("__stack_top")? };
    let (relocations, most_extra, checksum) = (0, 0xFFFF, 0);
    let fields = [
        u16::from_le_bytes(*b"MZ").into(),
        file_bytes % PAGE,
        file_bytes.div_ceil(PAGE),
        relocations,
        HEADER_BYTES / 16,
        least_extra,
        most_extra,
        stack_segment,
        stack_top,
        checksum,
        ORIGIN,
        below_prefix(0),
        HEADER_FIELD_BYTES,
    ];
    let mut file = fields.map(|field| (field as u16).to_le_bytes()).as_flattened().to_vec();
    file.resize(HEADER_BYTES as usize, 0);
    file.extend(image);
    Ok(file)
}
