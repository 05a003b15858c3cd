//! DOS names for members with long ones. The same zip always gets the same names.

use super::crc::Crc;
use super::fault::{Cause, Result};
use crate::copies;
use pilota::base::{FarMemory, Text, TextBuf, parse, path};
use pilota::dos::{FarBlock, Path};

/// The name under which a file is written, until it has proved whole.
pub const DRAFT: &[u8] = b"PILOTA.TMP";
const DEVICES: &str =
    "con prn aux nul clock$ com1 com2 com3 com4 lpt1 lpt2 lpt3 lpt4 emmxxxx0 xmsxxxx0";
/// The most characters in a path, with its drive.
const LONGEST_FOLDER: usize = 66;

/// Sets `short` to a DOS name for `long`. Attempt 0 is the name itself, if DOS takes it; the next
/// are `LONGNA~1` to `~4`, and later ones have digits from a checksum. `false` if there is none.
#[inline(never)]
pub fn short_name(long: &[u8], attempt: u16, short: &mut TextBuf) -> bool {
    let is_allowed = |byte: u8| {
        byte.is_ascii_alphanumeric()
            || b"!#$&'()-@^_`{}~".contains(&byte)
            || byte > 0x7F && attempt == 0
    };
    let (stem, extension) = long.split_at(
        long.iter().rposition(|&byte| byte == b'.').filter(|&dot| dot > 0).unwrap_or(long.len()),
    );
    let add = |short: &mut TextBuf, part: &[u8], most: usize| {
        let kept = part.iter().filter(|byte| !matches!(byte, b' ' | b'.')).take(most);
        kept.for_each(|&byte| {
            _ = short.push(if is_allowed(byte) { byte.to_ascii_uppercase() } else { b'_' })
        });
    };
    short.clear();
    match attempt {
        0 => add(short, stem, 8),
        1..=4 => {
            add(short, stem, 6);
            short.push(b'~').number(attempt);
        }
        _ => {
            add(short, stem, 3);
            short.push(b'~').padded(
                (checksum(&[long]) as u16).wrapping_add(attempt) % 10_000,
                4,
                b'0',
            );
        }
    }
    let is_device = parse::keyword(short, DEVICES).is_some();
    if extension.len() > 1 {
        add(short.push(b'.'), extension, 3);
    }
    let is_ours = [DRAFT, copies::BEGUN, copies::WHOLE].contains(&short.as_bytes());
    attempt > 0 || short.eq_ignore_ascii_case(long) && !is_device && !is_ours
}

#[inline(never)]
fn checksum(parts: &[&[u8]]) -> u32 {
    let mut crc = Crc::NEW;
    parts.iter().for_each(|part| crc.add(part));
    crc.value()
}

/// Which long name has each short path so far: checksums of both, two pairs to a row.
pub struct Names(FarBlock);

impl Names {
    /// For a zip of so many members, whose folders need not be among them.
    pub fn new(members: u16) -> Result<Self> {
        Ok(Self(FarBlock::allocate((members + 64).min(4096))?))
    }

    /// Forgets all names.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Sets `target` to where the member `name` goes below `folder`, and says whether that is just
    /// what the name says. `..` and a leading slash lead nowhere.
    #[inline(never)]
    pub fn place(
        &mut self,
        folder: &[u8],
        mut name: &[u8],
        is_utf8: bool,
        target: &mut Path,
    ) -> Result<bool> {
        let (mut is_plain, mut short, mut key) = (true, Text::<12>::new(), Text::<256>::new());
        target.set(folder);
        while !name.is_empty() {
            let length =
                name.iter().position(|byte| matches!(byte, b'/' | b'\\')).unwrap_or(name.len());
            let (part, is_file) = (&name[..length], length == name.len());
            name = name.get(length + 1..).unwrap_or_default();
            if part.iter().all(|&byte| byte == b'.') {
                is_plain = false;
                continue;
            }
            // Folders that differ only in case are one, and files are two.
            if !is_file {
                key.set(part).make_ascii_uppercase();
            }
            let owner = checksum(&[if is_file { part } else { &key }, &[is_file.into()]]);
            let mut attempt = u16::from(is_utf8 && !part.is_ascii());
            while !(short_name(part, attempt, &mut short)
                && self.claim(checksum(&[&target[folder.len()..], b"\\", &short]), owner)?)
            {
                attempt += 1;
            }
            is_plain &= attempt == 0;
            if path::join(target, &short).overflowed() || !is_file && target.len() > LONGEST_FOLDER
            {
                return Err(Cause::Deep.into());
            }
        }
        Ok(is_plain)
    }

    /// Whether the path is `owner`'s, as a free one becomes.
    fn claim(&mut self, path: u32, owner: u32) -> Result<bool> {
        let (rows, mut pair) = (self.0.rows(), [0; 8]);
        let wanted = [(path | 1).to_le_bytes(), owner.to_le_bytes()];
        for step in 0..rows * 2 {
            let slot = ((path >> 16) as u16 % (rows * 2) + step) % (rows * 2);
            self.0.read(slot / 2, slot % 2 * 8, &mut pair);
            if pair[0] == 0 {
                self.0.write(slot / 2, slot % 2 * 8, wanted.as_flattened());
                return Ok(true);
            } else if pair[..4] == wanted[0] {
                return Ok(pair[4..] == wanted[1]);
            }
        }
        Err(Cause::TooMany.into())
    }
}
