//! Command lines as DOS users type them.

use super::parse;

/// One argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arg<'a> {
    /// `/NAME`, without its slash.
    Switch(&'a [u8]),
    /// Anything else, without its quotes.
    Word(&'a [u8]),
}

/// The arguments in a command line.
///
/// A slash starts a switch even without a blank before it (`GAME/TEXT`). `/SEED 5`, `/SEED:5` and
/// `/SEED=5` all give a switch and then a word.
#[derive(Clone)]
pub struct Args<'a>(&'a [u8]);

impl<'a> Args<'a> {
    /// The arguments in `line`.
    pub const fn new(line: &'a [u8]) -> Self {
        Self(line)
    }

    /// What has not been read yet, as it was typed.
    pub fn rest(&self) -> &'a [u8] {
        parse::trim(self.0)
    }
}

impl<'a> Iterator for Args<'a> {
    type Item = Arg<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Arg<'a>> {
        let line = self.rest();
        let (&first, after) = line.split_first()?;
        let line = if matches!(first, b'/' | b'"') { after } else { line };
        let end = line.iter().position(|&byte| match first {
            b'"' => byte == b'"',
            _ => byte <= b' ' || byte == b'/' || (first == b'/' && matches!(byte, b':' | b'=')),
        });
        let (text, rest) = line.split_at(end.unwrap_or(line.len()));
        self.0 = match rest {
            [b'"' | b':' | b'=', rest @ ..] => rest,
            _ => rest,
        };
        Some(if first == b'/' { Arg::Switch(text) } else { Arg::Word(text) })
    }
}
