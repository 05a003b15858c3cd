//! Sorts rules files by what they rest on, with a reader that shares nothing with the program's.

use std::fs;
use std::path::Path;

/// The options that Zillions has. Any other switches on some JavaScript of Dagaz's.
const OPTIONS: [&str; 16] = [
    "animate captures",
    "animate drops",
    "discard cascades",
    "highlight goals",
    "include off-pieces",
    "maximal captures",
    "pass partial",
    "pass turn",
    "prevent flipping",
    "progressive levels",
    "recycle captures",
    "recycle promotions",
    "selection screen",
    "show moves list",
    "silent ? moves",
    "smart moves",
];

/// What a file rests on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Basis {
    /// Its own text.
    Complete,
    /// It has an option or an attribute that Zillions lacks, or no end condition.
    JavaScript,
    /// It has an `engine` line.
    PlugIn,
}

/// The words, strings and parentheses of a file, and of those that it includes.
fn tokens(path: &Path) -> Vec<String> {
    let text = fs::read(path).unwrap_or_default();
    let (mut found, mut rest) = (Vec::<String>::new(), &text[..]);
    while let Some((&first, after)) = rest.split_first() {
        let until = |ends: &[u8]| after.iter().take_while(|byte| !ends.contains(byte)).count() + 1;
        let length = match first {
            b';' => until(b"\n"),
            b'"' => (until(b"\"") + 1).min(rest.len()),
            b'(' | b')' | ..=b' ' => 1,
            _ => until(b"() \t\r\n\";"),
        };
        let token = String::from_utf8_lossy(&rest[..length]).trim_matches('"').to_owned();
        if found.last().is_some_and(|last| last == "include") && first == b'"' {
            found.extend(tokens(&path.with_file_name(token)));
        } else if first != b';' && first > b' ' {
            found.push(token);
        }
        rest = &rest[length..];
    }
    found
}

pub fn basis_of(path: &Path) -> Basis {
    let tokens = tokens(path);
    let clauses = || tokens.windows(4).filter(|words| words[0] == "(");
    let is_foreign = |words: &[String]| match words[1].as_str() {
        "option" => !OPTIONS.contains(&words[2].to_lowercase().as_str()),
        "attribute" => {
            !["true", "false"].contains(&words[3].as_str()) && !words[3].starts_with('$')
        }
        _ => false,
    };
    if clauses().any(|words| words[1] == "engine") {
        Basis::PlugIn
    } else if clauses().any(is_foreign) || !clauses().any(|words| words[1].ends_with("-condition"))
    {
        Basis::JavaScript
    } else {
        Basis::Complete
    }
}
