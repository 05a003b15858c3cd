//! Tab-separated test data. Lines that begin with `#` are comments.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::{root, test_path};

/// The fields of one line.
pub type Row = Vec<String>;

/// The rows of a file in `tests/data`.
pub fn table(name: &str) -> Vec<Row> {
    rows(&test_path("data").join(name))
}

/// A file of other people's in `../shared/public`. Says so if it is absent. A test that needs one
/// is `#[ignore]`d, has `public` in its name, and fails without it.
pub fn public_file(name: &str) -> Option<PathBuf> {
    let path = root().join("../shared/public").join(name);
    if !path.exists() {
        // Unlike `eprintln!`, this is not captured, so a passing test shows it too.
        let _ = writeln!(std::io::stderr(), "../shared/public/{name} is not here");
    }
    path.exists().then_some(path)
}

/// The rows of a [`public_file`].
pub fn public_table(name: &str) -> Option<Vec<Row>> {
    public_file(name).map(|path| rows(&path))
}

fn rows(path: &Path) -> Vec<Row> {
    let text = std::fs::read_to_string(path);
    let text = text.unwrap_or_else(|cause| panic!("{}: {cause}", path.display()));
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let rows: Vec<Row> = lines.map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty(), "{} has no rows", path.display());
    rows
}
