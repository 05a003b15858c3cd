//! Reading and writing the INI, natively.

mod commands;
mod guessing;
mod reading;
mod saving;

use std::cell::RefCell;

use pilota::base::cp437;
use pilota::dos::File;
use pilota_programs::menu::catalog::Catalog;
use pilota_programs::menu::entry::{Entry, FIELDS};
use pilota_programs::menu::groups::Groups;
use pilota_programs::menu::indexer::{self, Findings};
use pilota_programs::menu::problem::Problem;
use pilota_programs::menu::record::Record;
use pilota_programs::menu::syntax::Field;

/// The values of an entry that are not empty.
type Values = Vec<(Field, String)>;

struct Menu {
    catalog: RefCell<Catalog>,
    problems: Vec<(u32, Problem)>,
}

struct BadLines(Vec<(u32, Problem)>, Groups);

impl Findings for BadLines {
    fn entry(&mut self, _: &mut Record, _: u32, _: u32) -> bool {
        true
    }

    fn groups(&mut self) -> &mut Groups {
        &mut self.1
    }

    fn problem(&mut self, line: u32, problem: Problem) {
        self.0.push((line, problem));
    }
}

impl Menu {
    fn read(bytes: impl AsRef<[u8]>) -> Self {
        let (mut catalog, mut bad_lines) = (Catalog::empty(), BadLines(Vec::new(), Groups::NONE));
        let saved = tempfile::NamedTempFile::new().expect("a scratch file");
        std::fs::write(&saved, bytes).expect("room for it");
        let mut file =
            File::open(saved.path().as_os_str().as_encoded_bytes()).expect("it is there");
        catalog.document.load(&mut file, &mut |_, _, _| Ok(())).expect("it can be read");
        catalog.index_in_memory(&mut |_, _, _| Ok(())).expect("its records fit");
        catalog.settings.read(&catalog.document);
        indexer::read(&catalog.document, catalog.document.begin(), &mut bad_lines);
        Self { catalog: RefCell::new(catalog), problems: bad_lines.0 }
    }

    fn count(&self) -> u16 {
        self.catalog.borrow().count()
    }

    fn record(&self, number: u16) -> Record {
        *self.catalog.borrow_mut().record(number)
    }

    fn entry(&self, number: u16) -> Entry {
        let mut entry = Entry::EMPTY;
        self.catalog.borrow_mut().read(number, &mut entry);
        entry
    }

    fn value(&self, number: u16, field: Field) -> String {
        decode(self.entry(number).text(field))
    }

    fn entries(&self) -> Vec<Values> {
        (0..self.count()).map(|number| values(&self.entry(number))).collect()
    }

    /// The titles as the list shows them, from the index.
    fn titles(&self) -> Vec<String> {
        (0..self.count()).map(|number| decode(self.record(number).title())).collect()
    }
}

fn values(entry: &Entry) -> Values {
    let all = FIELDS.iter().map(|&field| (field, decode(entry.text(field))));
    all.filter(|(_, value)| !value.is_empty()).collect()
}

fn decode(text: &[u8]) -> String {
    text.iter().map(|&byte| cp437::to_char(byte)).collect()
}

fn encode(text: &str) -> Vec<u8> {
    text.chars().map(|character| cp437::from_char(character).expect("in code page 437")).collect()
}

/// Some text without blanks at its ends, rich in the characters that mean something in an INI.
fn random_text(random: &mut fastrand::Rng, characters: &str) -> String {
    let characters: Vec<char> = characters.chars().collect();
    let middle: String =
        (0..random.usize(..12)).map(|_| characters[random.usize(..characters.len())]).collect();
    format!("{}{}", middle.trim(), random.alphanumeric())
}

fn random_entry(random: &mut fastrand::Rng) -> Values {
    let mut values = vec![(Field::Title, random_text(random, "aB [=%>é"))];
    for &field in &FIELDS[1..] {
        let value = match field {
            Field::Key => random.alphanumeric().to_string(),
            Field::Swap | Field::Pause | Field::Loadfix | Field::Choose | Field::Favourite => {
                ["yes", "no"][random.usize(..2)].into()
            }
            Field::Year => random.u16(1980..2030).to_string(),
            Field::Group => ["Giochi", "Città", "A;B"][random.usize(..3)].into(),
            _ => random_text(random, "aB ;#=:[]/\\%1<ñ"),
        };
        if field == Field::Run || random.bool() {
            values.push((field, value));
        }
    }
    values
}

/// Writes entries in one of the many ways that people and their editors do.
fn untidy_file(random: &mut fastrand::Rng, entries: &[Values]) -> Vec<u8> {
    let mut pick = |choices: &[&'static str]| choices[random.usize(..choices.len())];
    let mut lines = vec![pick(&["", "My own menu", "; a menu"]).to_owned()];
    for (field, value) in entries.iter().flatten() {
        lines.extend([pick(&["-", "-", "", " \t", "; run = [no]", "  # no"])].map(String::from));
        let [a, b, c, d] = [(); 4].map(|()| pick(&["", "", " ", "\t", "  "]));
        let quote = pick(&["", "", "\"", "'"]);
        let key = decode(field.name());
        let key = if pick(&["", "upper"]).is_empty() { key } else { key.to_uppercase() };
        lines.push(match field {
            Field::Title => format!("{a}[{b}{value}{c}]{d}{}", pick(&["", "; [why]", "#"])),
            _ => format!("{a}{key}{b}={c}{quote}{value}{quote}{d}"),
        });
    }
    let ending = pick(&["\r\n", "\n", "\r", "mixed"]);
    let mut text = String::new();
    for line in lines.iter().filter(|line| *line != "-") {
        text += line;
        text += if ending == "mixed" { pick(&["\r\n", "\n", "\r"]) } else { ending };
    }
    let text = text.trim_end().to_owned() + pick(&["", "\r\n", "\x1A", "\r\n\x1A\x1A"]);
    match pick(&["437", "UTF-8", "marked", "UTF-16", "big-endian"]) {
        "437" => encode(&text),
        "UTF-8" => text.into_bytes(),
        "UTF-16" => utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
        "big-endian" => utf16(&text, u16::to_be_bytes),
        _ => format!("\u{FEFF}{text}").into_bytes(),
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
