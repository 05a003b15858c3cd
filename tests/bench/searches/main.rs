//! The simulator's clocks for fixed searches and a zip: `cargo bench -p pilota-tests --bench searches`.
//!
//! `WORK` may name the work folder of another build, to measure that. With `-- record [PROGRAM]` the
//! programs' profiles are recorded instead.

mod fixed;
mod training;
mod unpacking;

use pilota_tests::{Result, disk_folder, root};
use std::env;
use std::path::PathBuf;

fn main() -> Result {
    let words: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    if words.first().is_some_and(|word| word == "record") {
        let only = words.get(1).map(String::as_str);
        let files = unpacking::for_training(root(), &disk_folder());
        let unpack = |image: &[u8]| unpacking::unpacked(image, &files);
        return Ok(training::record(
            root(),
            &disk_folder(),
            only,
            tempfile::tempdir()?.path(),
            unpack,
        )?);
    }
    let work = env::var_os("WORK").map_or(disk_folder().with_file_name("work"), PathBuf::from);
    println!("| Program | Thousand clocks | Each search |\n|---|--:|---|");
    for searches in fixed::SEARCHES.chunk_by(|a, b| a.0 == b.0) {
        let name = searches[0].0;
        let clocks = |&search| fixed::clocks(search, &work.join(name), &disk_folder()) / 1000;
        let each: Vec<u64> = searches.iter().map(clocks).collect();
        println!("| {name} | {} | {each:?} |", each.iter().sum::<u64>());
    }
    let image = std::fs::read(work.join("unpack/unpack.com"))?;
    let clocks = unpacking::unpacked(&image, &unpacking::for_measuring(root())).clocks();
    println!("| unpack | {} | |", clocks / 1000);
    Ok(())
}
