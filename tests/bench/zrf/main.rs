//! ZRF.COM's figures. See docs/zrf.md.

mod census;
mod collection;
#[path = "../../zrf/files.rs"]
mod files;

use std::path::Path;

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["collection", folder] => collection::run(Path::new(folder)),
        _ => eprintln!("usage: cargo bench --bench zrf -- [collection FOLDER]"),
    }
}
