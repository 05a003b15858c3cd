//! DOS's search for the names that match a pattern.

use super::dos::Reply;
use super::{DS, DX, Machine};

const NO_MORE_FILES: u16 = 18;
/// Places in what a search fills in.
const SIZE: u16 = 26;
const ATTRIBUTES: u16 = 21;

/// The one search that is under way.
#[derive(Default)]
pub(super) struct Search {
    /// The segment and offset of the disk transfer address.
    pub transfer: (u16, u16),
    /// The names that are still to come, the next one last.
    rest: Vec<String>,
}

/// A name as a directory holds it, with `*` spelt out as `?`.
fn padded(name: &str) -> String {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    let pad = |part: &str, width: usize| match part.split_once('*') {
        Some((start, _)) => format!("{start:?<width$.width$}"),
        None => format!("{part:width$.width$}"),
    };
    pad(stem, 8) + &pad(extension, 3)
}

impl Machine {
    pub(super) fn find_first(&mut self) -> Reply {
        let pattern = padded(&self.file_name(DS, DX));
        let fits = |(wanted, found)| wanted == '?' || wanted == found;
        let matches = |name: &&String| pattern.chars().zip(padded(name).chars()).all(fits);
        self.dos.search.rest = self.dos.files.keys().rev().filter(matches).cloned().collect();
        self.find_next()
    }

    pub(super) fn find_next(&mut self) -> Reply {
        let name = self.dos.search.rest.pop().ok_or(NO_MORE_FILES)?;
        let size = self.dos.files.get(&name).map_or(0, Vec::len) as u32;
        let (segment, offset) = self.dos.search.transfer;
        self.poke(segment, offset + ATTRIBUTES, &[0; (SIZE - ATTRIBUTES) as usize]);
        let name = format!("{name:.12}\0");
        self.poke(segment, offset + SIZE, &[&size.to_le_bytes(), name.as_bytes()].concat());
        Ok(0)
    }
}
