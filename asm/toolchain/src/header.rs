//! The settings in a source's opening comment. A line that merely begins like one is prose.

use crate::error::Result;
use crate::files::read;
use crate::job::Job;

/// Before any word but "bytes", a smaller number counts something else: "Stack: 8 registers".
const LEAST_BARE_STACK: u16 = 256;

impl Job {
    /// Takes what the source's opening comment declares: `//! Stack: 4096 bytes.`,
    /// `//! Recursion: 20 levels.`, `//! Fast: games::chess::search, games::chess::board.`,
    /// `//! Profile: chess.profile.` and `//! Assembly: timer.asm.`
    pub fn with_header(mut self) -> Result<Self> {
        let text = String::from_utf8_lossy(&read(&self.source)?).into_owned();
        let lines = text.trim_start_matches('\u{FEFF}').lines();
        for (key, value) in lines.filter_map(|line| line.strip_prefix("//! ")?.split_once(": ")) {
            let value = value.trim();
            match key {
                "Stack" => {
                    let is_size = |&(bytes, unit): &(u16, &str)| {
                        bytes >= LEAST_BARE_STACK || unit.is_empty() || unit.starts_with("byte")
                    };
                    let size = self.amount(key, value)?.filter(is_size);
                    self.stack = size.map_or(self.stack, |(bytes, _)| bytes);
                }
                "Recursion" => {
                    let levels = self.amount(key, value)?.map(|(levels, _)| levels);
                    self.recursion = levels.or(self.recursion);
                }
                "Fast" => self.fast.extend(paths(value).into_iter().map(String::from)),
                "Assembly" => {
                    let files = files(value, &[".asm", ".nasm", ".s"]).into_iter();
                    self.assembly.extend(files.map(|name| self.source.with_file_name(name)));
                }
                "Profile" => match files(value, &[".profile"])[..] {
                    [] => {}
                    [name] => self.profile = Some(self.source.with_file_name(name)),
                    _ => return Err(self.fail(format!("`Profile:` names one file, not `{value}`"))),
                },
                _ => {}
            }
        }
        Ok(self)
    }

    /// Takes what only Pilota's own programs can say: `//! Overlay: ::merge, ::defer.` and
    /// `//! Shallow: 42 levels in solver::.`
    pub(crate) fn with_own_lines(mut self) -> Result<Self> {
        let text = String::from_utf8_lossy(&read(&self.source)?).into_owned();
        let lists = text.lines().filter_map(|line| line.strip_prefix("//! Overlay: "));
        self.overlay.extend(lists.flat_map(paths).map(String::from));
        let shallow = |line: &str| {
            let (levels, part) = line.strip_prefix("//! Shallow: ")?.split_once(" levels in ")?;
            Some((levels.parse().ok()?, part.trim_end_matches('.').to_owned()))
        };
        self.shallow.extend(text.lines().filter_map(shallow));
        Ok(self)
    }

    /// The number that `value` begins with, and the word after it. What is meant as a number but
    /// is not written as we read them is an error.
    fn amount<'a>(&self, key: &str, value: &'a str) -> Result<Option<(u16, &'a str)>> {
        let mut words = value.split_whitespace();
        let first = words.next().unwrap_or("");
        let number = first.trim_end_matches(['.', ',', ';']);
        let unit = words.next().filter(|_| number == first).unwrap_or("");
        let unsigned = number.trim_start_matches(['-', '+']).to_ascii_lowercase();
        let suffix = unsigned.trim_start_matches(|c: char| c.is_ascii_digit() || ",._".contains(c));
        let is_kilo = |word: &str| {
            ["k", "kb", "kib"].contains(&word.trim_end_matches(['.', ',']).to_lowercase().as_str())
        };
        let is_number = suffix.is_empty() || is_kilo(suffix) || unsigned.starts_with("0x");
        if !is_number || !unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            return Ok(None);
        }
        match number.parse() {
            Ok(number) if !is_kilo(unit) => Ok(Some((number, unit))),
            _ => Err(self.fail(format!(
                "`{key}:` needs a number below 65536, in plain digits, not `{value}`"
            ))),
        }
    }
}

/// The items of a list like "`a`, b.".
fn items(list: &str) -> impl Iterator<Item = &str> {
    list.trim_end_matches('.').split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// Parts of functions' paths; none if the list is a sentence, which plain words in a row give away.
fn paths(list: &str) -> Vec<&str> {
    let is_code = |word: &str| word.contains([':', '_', '`']);
    let is_paths = |item: &str| !item.contains(' ') || item.split_whitespace().all(is_code);
    let words = list.split([',', ' ', '.', '`']).filter(|word| !word.is_empty());
    if items(list).all(is_paths) { words.collect() } else { Vec::new() }
}

/// Names of files with these endings; none if the list holds anything else.
fn files<'a>(list: &'a str, endings: &[&str]) -> Vec<&'a str> {
    let is_file = |item: &str| {
        let name = item.trim_matches('`').to_ascii_lowercase();
        (item.starts_with('`') || !item.contains(' '))
            && endings.iter().any(|ending| name.ends_with(ending))
    };
    let names = items(list).map(|item| item.trim_matches('`'));
    if items(list).all(is_file) { names.collect() } else { Vec::new() }
}
