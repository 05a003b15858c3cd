//! Says which crates fill a segment.

use crate::elf::Piece;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

const CRATES_SHOWN: usize = 8;
const CONSTANT: &str = "rust.constant";
/// More than any chain of constants that point to one another.
const LONGEST_CHAIN: usize = 16;

/// A table of the crates that own most of `pieces`. The first of `crates` is the program's own.
pub(crate) fn largest(pieces: &[Piece], crates: &[String], assembly: &str) -> String {
    let users = users_of_constants(assembly);
    let mut by_crate = BTreeMap::<&str, (u32, &Piece, &str)>::new();
    for piece in pieces {
        let chain = std::iter::successors(Some(piece.label), |label| users.get(label).copied());
        let label = chain.take(LONGEST_CHAIN).last().unwrap_or(piece.label);
        let part = by_crate.entry(owner(label, crates)).or_insert((0, piece, label));
        part.0 += piece.bytes;
        if piece.bytes > part.1.bytes {
            (part.1, part.2) = (piece, label);
        }
    }
    let mut parts: Vec<_> = by_crate.into_iter().collect();
    parts.sort_by_key(|(_, (bytes, ..))| Reverse(*bytes));
    let mut table = format!("\n{:>7}  {:20}  {}", "bytes", "crate", "its largest part");
    for (name, (bytes, piece, label)) in parts.into_iter().take(CRATES_SHOWN) {
        let what = if piece.label == label { "" } else { "a constant in " };
        table +=
            &format!("\n{bytes:7}  {name:20}  {what}{}, {}", path(label).join("::"), piece.bytes);
    }
    table
}

/// A constant has no name, so it counts for the first function or variable that mentions it.
fn users_of_constants(assembly: &str) -> HashMap<&str, &str> {
    let (mut users, mut current) = (HashMap::new(), "");
    for line in assembly.lines() {
        if line.starts_with(' ') {
            let words = line.split([' ', ',', '[', ']', '+', '-', ':']);
            for constant in words.filter(|word| word.starts_with(CONSTANT) && *word != current) {
                users.entry(constant).or_insert(current);
            }
        } else if let Some(label) = line.strip_suffix(':').filter(|it| !it.starts_with("..@")) {
            current = label.trim_start_matches('$');
        }
    }
    users
}

fn owner<'a>(label: &str, crates: &'a [String]) -> &'a str {
    let known = || crates.iter().map(String::as_str).chain(["core", "alloc"]);
    let named = path(label).into_iter().find_map(|part| known().find(|&name| name == part));
    match label.split('~').next().unwrap_or(label) {
        "main" => known().next(),
        "fixed.frames" => Some("(local variables)"),
        _ if !label.contains('.') => Some("(assembly, exports)"),
        _ => named,
    }
    .unwrap_or("(shared)")
}

/// The parts of a label's Rust path. A static's is still mangled: `_ZN4core3fmt17h...E`.
pub(crate) fn path(label: &str) -> Vec<&str> {
    let label = label.split('~').next().unwrap_or(label);
    let Some(mut rest) = label.strip_prefix("rust._ZN").or(label.strip_prefix("_ZN")) else {
        return label.trim_start_matches("rust.").split('.').collect();
    };
    let mut parts = Vec::new();
    while let Some((part, after)) = rest
        .find(|letter: char| !letter.is_ascii_digit())
        .and_then(|digits| rest[digits..].split_at_checked(rest[..digits].parse().ok()?))
    {
        parts.push(part);
        rest = after;
    }
    // The last is a hash.
    parts.truncate(parts.len().saturating_sub(1).max(1));
    parts
}
