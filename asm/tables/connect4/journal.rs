//! The results and moves that have been found, kept in a file so that the work can be stopped and resumed.

use crate::line::{Key, Line};
use pilota_programs::games::connect4::standard::Value;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Each line of the file is the moves, a colon, the column to play if one was chosen, a blank, and
/// the result.
pub struct Journal {
    file: File,
    /// The columns are for upright lines.
    notes: HashMap<Key, (Option<u8>, Value)>,
}

impl Journal {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::options().append(true).create(true).open(path)?;
        let text = fs::read_to_string(path)?;
        // A run that was stopped may have left half a line.
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        file.set_len(whole.len() as u64)?;
        let read = |(index, text)| {
            let fault = format!("{}, line {}: this is no entry", path.display(), index + 1);
            parse(text).ok_or(io::Error::other(fault))
        };
        Ok(Self { file, notes: whole.lines().enumerate().map(read).collect::<io::Result<_>>()? })
    }

    pub fn result(&self, line: &Line) -> Option<Value> {
        Some(self.notes.get(&line.key())?.1)
    }

    pub fn column(&self, line: &Line) -> Option<u8> {
        Some(line.turn(self.notes.get(&line.key())?.0?))
    }

    pub fn note(&mut self, line: &Line, column: Option<u8>, result: Value) -> io::Result<()> {
        self.notes.insert(line.key(), (column.map(|column| line.turn(column)), result));
        let column = column.map_or(String::new(), |column| (column + 1).to_string());
        self.file.write_all(format!("{line}:{column} {result}\n").as_bytes())
    }
}

fn parse(text: &str) -> Option<(Key, (Option<u8>, Value))> {
    let (moves, rest) = text.split_once(':')?;
    let (column, result) = rest.split_once(' ')?;
    let columns = |digits: &str| -> Option<Vec<u8>> {
        digits.bytes().map(|digit| matches!(digit, b'1'..=b'7').then(|| digit - b'1')).collect()
    };
    let line = Line::new(columns(moves)?);
    let column = columns(column)?.first().map(|&column| line.turn(column));
    Some((line.key(), (column, result.parse().ok()?)))
}
