//! The thread's current directory, and searches with DOS's wildcards.

extern crate std;

use std::ffi::{OsStr, OsString};
use std::fs::Metadata;
use std::time::SystemTime;
use std::vec::Vec;

use super::calendar;
use super::names::{DIRECTORY, DRIVE, current_directory, encode, error, to_dos, to_host};
use crate::base::{Text, TextBuf, path};
use crate::dos::error::{Error, Result};
use crate::dos::path::Path;

pub fn current_drive() -> u8 {
    DRIVE
}

pub fn directory_of(drive: u8, result: &mut TextBuf) -> Result<()> {
    if drive != DRIVE {
        return Err(Error::INVALID_DRIVE);
    }
    result.set(&to_dos(&current_directory()?)).make_ascii_uppercase();
    if result.overflowed() { Err(Error::PATH_NOT_FOUND) } else { Ok(()) }
}

pub fn change_to(full: &Path) -> Result<()> {
    let host = to_host(full)?;
    if !host.is_dir() {
        return Err(Error::PATH_NOT_FOUND);
    }
    DIRECTORY.set(Some(host));
    Ok(())
}

pub fn create(directory: &[u8]) -> Result<()> {
    std::fs::create_dir(to_host(directory)?).map_err(error)
}

pub fn remove(directory: &[u8]) -> Result<()> {
    std::fs::remove_dir(to_host(directory)?).map_err(error)
}

pub fn free_space(drive: u8) -> Result<(u32, u16)> {
    if drive == DRIVE { Ok((u32::MAX, 512)) } else { Err(Error::INVALID_DRIVE) }
}

pub fn long_name(path: &[u8], result: &mut TextBuf) {
    if let Some(name) = to_host(path).ok().as_deref().and_then(std::path::Path::file_name) {
        result.set(&encode(name));
    }
}

/// It must be `Copy`, so each step lists the folder again and takes the next name in order. Long
/// names are given whole.
#[derive(Clone, Copy)]
pub struct Search {
    /// From the root, so that the current directory may change meanwhile.
    pattern: Text<1024>,
    /// The match as the host spells it.
    host_name: Text<1024>,
    name: Text<256>,
    is_directory: bool,
    stamp: [u8; 8],
}

impl Search {
    pub const fn new() -> Self {
        Self {
            pattern: Text::new(),
            host_name: Text::new(),
            name: Text::new(),
            is_directory: false,
            stamp: [0; 8],
        }
    }

    pub fn first(&mut self, pattern: &[u8]) -> Result<bool> {
        *self = Self::new();
        let folder = to_host(&[path::folder(pattern), b"."].concat())?;
        if path::join(self.pattern.set(&to_dos(&folder)), path::file_name(pattern)).overflowed() {
            return Err(Error::PATH_NOT_FOUND);
        }
        self.advance()
    }

    pub fn advance(&mut self) -> Result<bool> {
        if self.pattern.is_empty() {
            return Ok(false);
        }
        let folder = to_host(path::folder(&self.pattern))?;
        let mut names: Vec<OsString> = Vec::new();
        if folder.parent().is_some() {
            names.extend([".".into(), "..".into()]);
        }
        for entry in folder.read_dir().map_err(error)? {
            let name = entry.map_err(error)?.file_name();
            let is_hidden = name.as_encoded_bytes().starts_with(b".");
            names.extend((!is_hidden).then_some(name));
        }
        names.retain(|name| {
            name.as_encoded_bytes() > self.host_name.as_bytes() && self.matches(name)
        });
        let Some(name) = names.into_iter().min() else { return Ok(false) };
        self.host_name.set(name.as_encoded_bytes());
        self.name.set(&encode(&name)).make_ascii_uppercase();
        let host = folder.join(name);
        let about = host.metadata().or_else(|_| host.symlink_metadata()).map_err(error)?;
        (self.is_directory, self.stamp) = (about.is_dir(), stamp(&about));
        Ok(true)
    }

    fn matches(&self, name: &OsStr) -> bool {
        let name = encode(name);
        let (wanted, found) =
            (stem_and_extension(path::file_name(&self.pattern)), stem_and_extension(&name));
        part_matches(wanted.0, found.0) && part_matches(wanted.1, found.1)
    }

    pub fn name(&self) -> &[u8] {
        &self.name
    }

    pub fn is_directory(&self) -> bool {
        self.is_directory
    }

    pub fn stamp(&self) -> [u8; 8] {
        self.stamp
    }
}

fn stem_and_extension(name: &[u8]) -> (&[u8], &[u8]) {
    match name {
        b"." | b".." => (name, b""),
        _ => (path::without_extension(name), path::extension(name).get(1..).unwrap_or_default()),
    }
}

/// `*` stands for the rest of the part, and `?` for one character or, at the end, none.
fn part_matches(pattern: &[u8], part: &[u8]) -> bool {
    match (pattern, part) {
        ([b'*', ..], _) | ([], []) => true,
        ([b'?', pattern @ ..], _) => part_matches(pattern, part.get(1..).unwrap_or_default()),
        ([wanted, pattern @ ..], [found, part @ ..]) => {
            wanted.eq_ignore_ascii_case(found) && part_matches(pattern, part)
        }
        _ => false,
    }
}

/// The time, date and size, as a directory entry holds them.
fn stamp(about: &Metadata) -> [u8; 8] {
    let changed = about.modified().unwrap_or(SystemTime::UNIX_EPOCH);
    let (date, time) = calendar::from_host(changed).to_words();
    let size = if about.is_dir() { 0 } else { about.len().min(u32::MAX.into()) };
    (u64::from(time) | u64::from(date) << 16 | size << 32).to_le_bytes()
}
