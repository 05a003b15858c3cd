//! Reads the symbol table of a 32-bit little-endian ELF file.

use crate::error::{Error, Result};
use crate::files::read;
use std::collections::HashSet;
use std::path::Path;

const SYMBOL_TABLE: u32 = 2;
const FUNCTION: u8 = 2;
/// The link script makes the sections in this order.
const CODE_SECTION: u32 = 1;
const DATA_SECTION: u32 = 2;
const ZEROED_SECTION: u32 = 3;

/// A function in the code segment.
#[derive(Clone, Debug)]
pub struct Symbol {
    pub name: String,
    pub address: u16,
    pub size: u16,
}

pub(crate) struct Entry {
    pub name: String,
    pub value: u32,
    section: u32,
    kind: u8,
}

/// The functions of a linked program, by address.
pub fn read_symbols(elf: &Path) -> Result<Vec<Symbol>> {
    Ok(functions(&read_entries(elf)?))
}

pub(crate) fn functions(entries: &[Entry]) -> Vec<Symbol> {
    // The shim's routines have no type, but unlike their inner labels they have no dot.
    let starts_function = |entry: &&Entry| {
        entry.kind == FUNCTION || !entry.name.contains('.') && !entry.name.is_empty()
    };
    let in_code =
        entries.iter().filter(|entry| entry.section == CODE_SECTION && entry.name != "__start_end");
    let mut starts: Vec<&Entry> = in_code.filter(starts_function).collect();
    starts.sort_by_key(|entry| entry.value);
    let code_end = entries.iter().find(|entry| entry.name == "__code_end");
    let ends = starts.iter().skip(1).copied().chain(code_end).map(|entry| entry.value);
    let symbol = |(entry, end): (&&Entry, u32)| Symbol {
        name: entry.name.replace('.', "::"),
        address: entry.value as u16,
        size: end.saturating_sub(entry.value) as u16,
    };
    starts.iter().zip(ends).map(symbol).filter(|symbol| symbol.size > 0).collect()
}

/// A function, a variable or a constant, which reaches to the next label.
pub(crate) struct Piece<'a> {
    pub label: &'a str,
    pub bytes: u32,
}

/// What is in the file, or else what is in the data segment.
pub(crate) fn pieces(entries: &[Entry], in_file: bool) -> Vec<Piece<'_>> {
    let value = |name| entries.iter().find(|entry| entry.name == name).map_or(0, |it| it.value);
    let data_end = value("__data_start") + value("__file_end") - value("__code_end");
    let other = if in_file {
        (CODE_SECTION, value("__code_end"))
    } else {
        (ZEROED_SECTION, value("__bss_end"))
    };
    // The linker's marks, the places that jumps go to, and the frames within `fixed.frames`.
    let is_inner = |name: &str| {
        name.is_empty()
            || name.starts_with("..@")
            || name.starts_with("frame.")
            || name.starts_with("__") && (name.ends_with("_start") || name.ends_with("_end"))
    };
    let mut pieces = Vec::new();
    for (section, end) in [(DATA_SECTION, data_end), other] {
        let mut starts: Vec<&Entry> =
            entries.iter().filter(|it| it.section == section && !is_inner(&it.name)).collect();
        // The shim's local labels are `routine.label`.
        let routines: HashSet<&str> = starts.iter().map(|entry| entry.name.as_str()).collect();
        starts.retain(|it| {
            it.name.split_once('.').is_none_or(|(outer, _)| !routines.contains(outer))
        });
        starts.sort_by_key(|entry| entry.value);
        let ends = starts.iter().skip(1).map(|entry| entry.value).chain([end]);
        pieces.extend(starts.iter().zip(ends).map(|(entry, end)| Piece {
            label: &entry.name,
            bytes: end.saturating_sub(entry.value),
        }));
    }
    pieces
}

pub(crate) fn read_entries(elf: &Path) -> Result<Vec<Entry>> {
    parse(&read(elf)?)
        .ok_or_else(|| Error(format!("{} is not a 32-bit ELF file with symbols", elf.display())))
}

fn parse(file: &[u8]) -> Option<Vec<Entry>> {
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
    let table = (0..sections).find(|&section| field(section, 4) == Some(SYMBOL_TABLE))?;
    let (start, size, names) =
        (field(table, 16)?, field(table, 20)?, field(field(table, 24)?, 16)?);
    let entry = |at: u32| {
        let name = file
            .get(names.checked_add(number(at, 4)?)? as usize..)?
            .split(|&byte| byte == 0)
            .next()?;
        let name = String::from_utf8_lossy(name).into_owned();
        Some(Entry {
            name,
            value: number(at + 4, 4)?,
            kind: number(at + 12, 1)? as u8 & 15,
            section: number(at + 14, 2)?,
        })
    };
    (start..start.checked_add(size)?).step_by(16).map(entry).collect()
}
