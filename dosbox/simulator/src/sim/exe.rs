//! Loads an .EXE file as DOS does.

use super::{CS, Cause, DS, ES, LOAD_SEGMENT, Machine, SP, SS, TOP_SEGMENT, linear};

/// Where a program that needs nearly all of the memory has its prefix.
const LOWEST_SEGMENT: u16 = 0x0100;
const PREFIX_PARAGRAPHS: u16 = 0x10;
const PAGE: usize = 512;

/// Addresses are an offset, and a segment that counts from the start of `image`.
pub(super) struct Exe<'a> {
    image: &'a [u8],
    /// The words that hold segments.
    relocations: Vec<[u16; 2]>,
    extra_paragraphs: u16,
    stack: [u16; 2],
    entry: [u16; 2],
}

impl<'a> Exe<'a> {
    pub fn is_one(file: &[u8]) -> bool {
        file.starts_with(b"MZ")
    }

    fn parse(file: &'a [u8]) -> Option<Self> {
        let word = |at: usize| Some(u16::from_le_bytes(*file.get(at..)?.first_chunk()?));
        let size = |at: usize| word(at).map(usize::from);
        let (in_last_page, pages, count, header, table) =
            (size(2)?, size(4)?, size(6)?, 16 * size(8)?, size(24)?);
        let end = (pages * PAGE).checked_sub(in_last_page.wrapping_neg() % PAGE)?;
        let relocation = |number| Some([word(table + 4 * number)?, word(table + 4 * number + 2)?]);
        Some(Self {
            image: file.get(header..end)?,
            relocations: (0..count).map(relocation).collect::<Option<_>>()?,
            extra_paragraphs: word(10)?,
            stack: [word(16)?, word(14)?],
            entry: [word(20)?, word(22)?],
        })
    }
}

impl Machine {
    pub(super) fn load_exe(&mut self, file: &[u8]) -> Result<(), Cause> {
        let exe = Exe::parse(file).ok_or(Cause::BadHeader)?;
        let paragraphs = exe.image.len().div_ceil(16) + usize::from(exe.extra_paragraphs);
        let fits = |prefix: &u16| paragraphs <= (TOP_SEGMENT - prefix - PREFIX_PARAGRAPHS).into();
        self.prefix =
            [LOAD_SEGMENT, LOWEST_SEGMENT].into_iter().find(fits).ok_or(Cause::TooLarge)?;
        let start = self.prefix + PREFIX_PARAGRAPHS;
        self.image = 0x100..0x100 + exe.image.len();
        self.memory[linear(start, 0)..][..exe.image.len()].copy_from_slice(exe.image);
        for [offset, segment] in exe.relocations {
            let segment = segment.wrapping_add(start);
            let relocated = self.word(segment, offset).wrapping_add(start);
            self.poke(segment, offset, &relocated.to_le_bytes());
        }
        (self.segments[DS], self.segments[ES]) = (self.prefix, self.prefix);
        (self.ip, self.segments[CS]) = (exe.entry[0], exe.entry[1].wrapping_add(start));
        (self.registers[SP], self.segments[SS]) = (exe.stack[0], exe.stack[1].wrapping_add(start));
        (self.stack.top, self.stack.lowest) = (self.last_free_byte(), self.last_free_byte());
        Ok(())
    }
}
