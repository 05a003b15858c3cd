//! IMPORT.LST: what earlier imports brought, so that a game is not brought again, even after the
//! user has deleted it.

use std::collections::BTreeSet;
use std::path::Path;

use pilota_dosbox::{Result, fail};

use super::Report;
use crate::embedded::DISK;
use crate::files::{read, replace};

const NAME: &str = "IMPORT.LST";
const MARK: &str = "Pilota: imported, version 1";
/// What a collection needs of the disk that ships.
const PROGRAMS: [&str; 5] = ["PILOTA.COM", "PILOTA.OVL", "SPAWN.COM", "UNPACK.COM", "PEEK.COM"];

/// A line for each game and for each of our own files: a checksum and a name.
pub struct Ledger(BTreeSet<String>);

impl Ledger {
    pub fn read(to: &Path) -> Result<Self> {
        let bytes = read(&to.join(NAME))?.unwrap_or(MARK.into());
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let mut lines =
            text.split(['\r', '\n', '\x1A']).map(str::trim).filter(|line| !line.is_empty());
        if lines.next() != Some(MARK) {
            fail!("{} is not the list of an import; move it away", to.join(NAME).display());
        }
        Ok(Self(lines.map(String::from).collect()))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains(key.trim())
    }

    pub fn add(&mut self, key: &str) {
        self.0.insert(key.trim().into());
    }

    pub fn write(&self, to: &Path) -> Result {
        let lines = [MARK].into_iter().chain(self.0.iter().map(String::as_str));
        replace(
            &to.join(NAME),
            lines.flat_map(|line| [line, "\r\n"]).collect::<String>().as_bytes(),
        )
    }

    /// Writes the menu's programs. A file of such a name that no import wrote stays.
    pub fn install_programs(&mut self, to: &Path, report: &Report) -> Result {
        for &(name, bytes) in DISK.iter().filter(|(name, _)| PROGRAMS.contains(name)) {
            let (key, path) =
                (|bytes: &[u8]| format!("{:08X} \\{name}", crc32fast::hash(bytes)), to.join(name));
            match read(&path)? {
                Some(old) if old == bytes => {}
                Some(old) if !self.0.remove(&key(&old)) => {
                    report.note(&path, "is another version, and stays; delete it to get this one");
                    continue;
                }
                _ => replace(&path, bytes)?,
            }
            self.add(&key(bytes));
        }
        self.write(to)
    }
}
