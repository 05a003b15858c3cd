//! The simulator's clocks for fixed searches: `cargo bench -p pilota-tests --bench searches`.
//!
//! `WORK` may name the work folder of another build, to measure that. With `-- record` the games'
//! profiles are recorded instead.

mod fixed;
mod training;

use pilota_tests::{Result, disk_folder, root};
use std::env;
use std::path::PathBuf;

fn main() -> Result {
    if env::args().any(|word| word == "record") {
        return Ok(training::record(root(), tempfile::tempdir()?.path())?);
    }
    let work = env::var_os("WORK").map_or(disk_folder().with_file_name("work"), PathBuf::from);
    println!("| Program | Thousand clocks | Each search |\n|---|--:|---|");
    for searches in fixed::SEARCHES.chunk_by(|a, b| a.0 == b.0) {
        let name = searches[0].0;
        let clocks = |&search| fixed::clocks(search, &work.join(name), &disk_folder()) / 1000;
        let each: Vec<u64> = searches.iter().map(clocks).collect();
        println!("| {name} | {} | {each:?} |", each.iter().sum::<u64>());
    }
    Ok(())
}
