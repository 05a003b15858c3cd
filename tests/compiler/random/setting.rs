//! The ways in which a batch is built.

use crate::harness::{OPTS, job};
use pilota_toolchain::{Job, Kind, Opt};
use std::path::Path;

/// Bytes of code: about one program's.
const TINY_SEGMENT: u16 = 1000;
/// One build in so many has tiny segments.
const TINY_SHARE: u64 = 4;
/// One batch in so many follows a profile. It has no common factor with the other share.
const GUIDED_SHARE: u64 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Code and data in one segment.
    Flat,
    /// An .EXE file, which holds a batch of any size.
    Exe,
    /// The same, with so many segments that calls keep leaving theirs.
    TinySegments,
}

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub opt: Opt,
    pub layout: Layout,
    /// Whether the build follows a profile of the batch's own runs.
    pub is_guided: bool,
}

impl Setting {
    /// One for each `--opt`, for the batch of this number.
    pub fn both(batch: u64, usual: Layout) -> [Self; 2] {
        OPTS.map(|opt| {
            let is_tiny = (batch + opt as u64) % TINY_SHARE == 1;
            let is_guided = opt == Opt::Size && batch % GUIDED_SHARE == 2;
            Self { opt, layout: if is_tiny { Layout::TinySegments } else { usual }, is_guided }
        })
    }

    pub fn job(self, source: &Path, work: &Path) -> Job {
        Job {
            exe: self.layout != Layout::Flat,
            segment_bytes: (self.layout == Layout::TinySegments).then_some(TINY_SEGMENT),
            ..job(Kind::Kernel, source, self.opt, work)
        }
    }
}
