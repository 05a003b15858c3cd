//! What rustc has made of a batch, kept under `target/tmp` for later runs. It does not depend on the
//! code generator, and takes as long as all the rest.

use crate::harness::{self, Outcome, TOOLCHAIN, work};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use pilota_toolchain::{Image, Job};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The code that runs rustc.
const RECIPES: [&str; 3] = [
    include_str!("../harness.rs"),
    include_str!("../../../asm/toolchain/src/rust.rs"),
    include_str!("../../../asm/toolchain/src/root.rs"),
];

/// As [`harness::run_natively`].
pub fn run_natively(items: &str, calls: &[String], work: &Path) -> Vec<Outcome> {
    let file = file_for((items, calls));
    let lines = recall(&file).unwrap_or_else(|| {
        let lines = harness::native_lines(items, calls, work);
        keep(&file, &lines);
        lines
    });
    harness::outcomes(&lines)
}

/// As [`harness::build`], for a kernel of one file.
pub fn build(job: &Job) -> Result<Image, String> {
    let flags = TOOLCHAIN.rustc_flags(job).map_err(|error| error.to_string())?;
    let file = file_for((fs::read(&job.source).unwrap(), flags));
    match recall(&file) {
        Some(llvm) => harness::catching(|| TOOLCHAIN.build_llvm(job, &llvm)),
        None => harness::build(job)
            .inspect(|_| keep(&file, &fs::read_to_string(job.output("ll")).unwrap())),
    }
}

fn file_for(input: impl Hash) -> PathBuf {
    let rustc = fs::metadata(TOOLCHAIN.rustc()).and_then(|file| file.modified()).ok();
    let mut hasher = DefaultHasher::new();
    (input, RECIPES, TOOLCHAIN.rustc(), rustc).hash(&mut hasher);
    work("kept").join(format!("{:016x}.gz", hasher.finish()))
}

/// Nothing from a file that is damaged, since gzip has a checksum.
fn recall(file: &Path) -> Option<String> {
    io::read_to_string(GzDecoder::new(File::open(file).ok()?)).ok()
}

fn keep(file: &Path, text: &str) {
    let draft = tempfile::NamedTempFile::new_in(work("kept")).unwrap();
    let mut encoder = GzEncoder::new(draft, Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap().persist(file).unwrap();
}
