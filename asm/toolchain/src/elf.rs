//! Reads the sections and symbols of a 32-bit little-endian ELF file.

use crate::error::{Error, Result};
use crate::files::read;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const SYMBOL_TABLE: u32 = 2;
const EXECUTABLE: u32 = 4;
const FUNCTION: u8 = 2;
const GLOBAL: u8 = 1;

/// A function in a segment of code.
#[derive(Clone, Debug)]
pub struct Symbol {
    pub name: String,
    pub address: u16,
    pub size: u16,
}

/// One of a program's segments of code.
#[derive(Clone, Debug)]
pub struct Segment {
    /// Bytes from the PSP to offset 0. A panic prints the sum of this and an offset.
    pub start: u32,
    /// From offset 0, with zeros for the PSP.
    pub code: Vec<u8>,
    /// The functions, by address.
    pub symbols: Vec<Symbol>,
}

/// The functions in the first segment of a linked program, by address.
pub fn read_symbols(elf: &Path) -> Result<Vec<Symbol>> {
    Ok(Elf::read(elf)?.symbols())
}

/// The segments of a linked program, in the order of their places. Only an .EXE file has several.
pub fn read_segments(elf: &Path) -> Result<Vec<Segment>> {
    let elf = Elf::read(elf)?;
    let segment = |span: Span| {
        let section = &elf.sections[span.section];
        let code = elf.file.iter().skip(section.offset as usize).take(section.size as usize);
        let code = std::iter::repeat_n(0, section.address as usize).chain(code.copied()).collect();
        Segment { start: span.start, code, symbols: elf.functions(&span) }
    };
    Ok(elf.code_sections().map(segment).collect())
}

pub(crate) struct Elf {
    path: PathBuf,
    file: Vec<u8>,
    sections: Vec<Section>,
    entries: Vec<Entry>,
}

struct Section {
    name: String,
    is_code: bool,
    address: u32,
    offset: u32,
    size: u32,
}

struct Entry {
    name: String,
    value: u32,
    section: usize,
    kind: u8,
    binding: u8,
}

/// A section of a linked program.
pub(crate) struct Span {
    section: usize,
    /// For code, the bytes from the PSP to its segment.
    pub start: u32,
    /// An offset in its segment.
    pub end: u32,
}

/// A function, a variable or a constant, which reaches to the next label.
pub(crate) struct Piece<'a> {
    pub label: &'a str,
    pub bytes: u32,
}

impl Elf {
    pub fn read(path: &Path) -> Result<Self> {
        let file = read(path)?;
        let (sections, entries) = parse(&file).ok_or_else(|| {
            Error(format!("{} is not a 32-bit ELF file with symbols", path.display()))
        })?;
        Ok(Self { path: path.into(), file, sections, entries })
    }

    pub fn value(&self, name: &str) -> Result<u32> {
        let entry = self.entries.iter().find(|entry| entry.name == name);
        entry
            .map(|entry| entry.value)
            .ok_or_else(|| Error(format!("{} lacks {name}", self.path.display())))
    }

    /// Of all its sections together.
    pub fn code_bytes(&self) -> u32 {
        self.sections.iter().filter(|it| it.is_code).map(|it| it.size).sum()
    }

    /// Of a linked program, initialised and not.
    pub fn data_bytes(&self) -> Result<u32> {
        Ok(self.value("__bss_end")? - self.value("__data_start")?)
    }

    /// The labels in its code that other objects can use.
    pub fn routines(&self) -> Vec<String> {
        let is_code =
            |entry: &&Entry| self.sections.get(entry.section).is_some_and(|it| it.is_code);
        let global = self.entries.iter().filter(|entry| entry.binding == GLOBAL);
        global.filter(is_code).map(|entry| entry.name.clone()).collect()
    }

    fn span(&self, name: &str) -> Option<Span> {
        let section = self.sections.iter().position(|section| section.name == name)?;
        let Section { address, size, .. } = self.sections[section];
        Some(Span { section, start: 0, end: address.saturating_add(size) })
    }

    /// One for each segment, without the overlay.
    pub fn code_sections(&self) -> impl Iterator<Item = Span> {
        let further = self.sections.iter().filter_map(|section| {
            let part = section.name.strip_prefix(".part.")?;
            let paragraph = self.value(&format!("__part_{part}_paragraph")).ok()?;
            Some(Span { start: paragraph.checked_mul(16)?, ..self.span(&section.name)? })
        });
        self.span(".text").into_iter().chain(further)
    }

    /// The functions in the first segment.
    pub fn symbols(&self) -> Vec<Symbol> {
        self.span(".text").map_or(Vec::new(), |text| self.functions(&text))
    }

    fn functions(&self, span: &Span) -> Vec<Symbol> {
        // The shim's routines have no type, but unlike their inner labels they have no dot.
        let starts_function = |entry: &&Entry| {
            entry.kind == FUNCTION || !entry.name.contains('.') && !entry.name.is_empty()
        };
        let in_code =
            self.entries.iter().filter(|it| it.section == span.section && it.name != "__start_end");
        let mut starts: Vec<&Entry> = in_code.filter(starts_function).collect();
        starts.sort_by_key(|entry| entry.value);
        let ends = starts.iter().skip(1).map(|entry| entry.value).chain([span.end]);
        let symbol = |(entry, end): (&&Entry, u32)| Symbol {
            // A copy in another segment goes by the original's name.
            name: entry.name.split("~in").next().unwrap_or_default().replace('.', "::"),
            address: entry.value as u16,
            size: end.saturating_sub(entry.value) as u16,
        };
        starts.iter().zip(ends).map(symbol).filter(|symbol| symbol.size > 0).collect()
    }

    pub fn pieces_in_file(&self) -> Vec<Piece<'_>> {
        let spans = self.span(".data").into_iter().chain(self.code_sections());
        spans.flat_map(|span| self.pieces(&span)).collect()
    }

    pub fn pieces_in_data(&self) -> Vec<Piece<'_>> {
        let spans = [".data", ".bss"].into_iter().filter_map(|name| self.span(name));
        spans.flat_map(|span| self.pieces(&span)).collect()
    }

    pub fn pieces(&self, span: &Span) -> Vec<Piece<'_>> {
        // The linker's marks, the places that jumps go to, and the frames within `fixed.frames`.
        let is_inner = |name: &str| {
            name.is_empty()
                || name.starts_with("..@")
                || name.starts_with("frame.")
                || name.starts_with("__") && (name.ends_with("_start") || name.ends_with("_end"))
        };
        let inside = self.entries.iter().filter(|it| it.section == span.section);
        let mut starts: Vec<&Entry> = inside.filter(|it| !is_inner(&it.name)).collect();
        // The shim's local labels are `routine.label`.
        let routines: HashSet<&str> = starts.iter().map(|entry| entry.name.as_str()).collect();
        starts.retain(|it| {
            it.name.split_once('.').is_none_or(|(outer, _)| !routines.contains(outer))
        });
        starts.sort_by_key(|entry| entry.value);
        let ends = starts.iter().skip(1).map(|entry| entry.value).chain([span.end]);
        let sized = starts.iter().zip(ends);
        sized
            .map(|(entry, end)| Piece {
                label: &entry.name,
                bytes: end.saturating_sub(entry.value),
            })
            .collect()
    }
}

fn parse(file: &[u8]) -> Option<(Vec<Section>, Vec<Entry>)> {
    let number = |at: u32, length: usize| {
        Some(
            file.get(at as usize..)?
                .get(..length)?
                .iter()
                .rfold(0, |sum, &byte| sum << 8 | u32::from(byte)),
        )
    };
    file.strip_prefix(b"\x7FELF\x01\x01")?;
    let (headers, header_size, sections) = (number(32, 4)?, number(46, 2)?, number(48, 2)?);
    let field = |section: u32, offset: u32| {
        number(headers.checked_add(section.checked_mul(header_size)? + offset)?, 4)
    };
    let text = |strings: u32, offset: u32| {
        let rest = file.get(field(strings, 16)?.checked_add(offset)? as usize..)?;
        Some(String::from_utf8_lossy(rest.split(|&byte| byte == 0).next()?).into_owned())
    };
    let section = |section: u32| {
        Some(Section {
            name: text(number(50, 2)?, field(section, 0)?)?,
            is_code: field(section, 8)? & EXECUTABLE != 0,
            address: field(section, 12)?,
            offset: field(section, 16)?,
            size: field(section, 20)?,
        })
    };
    let table = (0..sections).find(|&section| field(section, 4) == Some(SYMBOL_TABLE))?;
    let (start, size, names) = (field(table, 16)?, field(table, 20)?, field(table, 24)?);
    let entry = |at: u32| {
        let (name, info) = (text(names, number(at, 4)?)?, number(at + 12, 1)? as u8);
        let (value, section) = (number(at + 4, 4)?, number(at + 14, 2)? as usize);
        Some(Entry { name, value, section, kind: info & 15, binding: info >> 4 })
    };
    let entries = (start..start.checked_add(size)?).step_by(16).map(entry);
    Some(((0..sections).map(section).collect::<Option<_>>()?, entries.collect::<Option<_>>()?))
}
