//! Splits a script line into words.

use std::collections::VecDeque;
use std::str::FromStr;

use crate::{Error, Result, fail};

struct Word {
    text: String,
    quoted: bool,
}

/// The words of one line that have not been used yet.
pub struct Words(VecDeque<Word>);

impl Words {
    /// A word runs to the next blank, or is in double quotes; there `""` stands for one quote.
    /// An unquoted word that begins with `#` begins a comment.
    pub fn split(line: &str) -> Result<Self> {
        let mut words = VecDeque::new();
        let mut rest = line.trim_start();
        while !rest.is_empty() && !rest.starts_with('#') {
            let quoted = rest.starts_with('"');
            let mut parts = Vec::new();
            while let Some(inside) = rest.strip_prefix('"') {
                let Some((part, after)) = inside.split_once('"') else {
                    fail!("the closing quote is missing");
                };
                parts.push(part);
                rest = after;
            }
            if !quoted {
                let (word, after) =
                    rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
                parts.push(word);
                rest = after;
            }
            words.push_back(Word { text: parts.join("\""), quoted });
            rest = rest.trim_start();
        }
        Ok(Self(words))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn next_is_quoted(&self) -> bool {
        self.0.front().is_some_and(|word| word.quoted)
    }

    /// Takes the next word if it is `keyword`, unquoted.
    pub fn keyword(&mut self, keyword: &str) -> bool {
        let matches = |word: &Word| !word.quoted && word.text.eq_ignore_ascii_case(keyword);
        self.0.front().is_some_and(matches) && self.0.pop_front().is_some()
    }

    /// Takes the next word; `what` names it if it is missing.
    pub fn word(&mut self, what: &str) -> Result<String> {
        let word = self.0.pop_front().ok_or_else(|| Error::new(format!("{what} is missing")))?;
        Ok(word.text)
    }

    pub fn optional(&mut self) -> Option<String> {
        self.0.pop_front().map(|word| word.text)
    }

    /// Takes a word that must be in quotes.
    pub fn text(&mut self) -> Result<String> {
        match self.0.pop_front() {
            Some(Word { text, quoted: true }) => Ok(text),
            Some(Word { text, .. }) => fail!("expected text in double quotes, not {text}"),
            None => fail!("text in double quotes is missing"),
        }
    }

    pub fn number<T: FromStr>(&mut self, what: &str) -> Result<T> {
        let word = self.word(what)?;
        word.parse().map_err(|_| Error::new(format!("expected {what}, not '{word}'")))
    }

    /// Takes every remaining word with `take`.
    pub fn all<T>(&mut self, mut take: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        std::iter::from_fn(|| (!self.is_empty()).then(|| take(self))).collect()
    }

    pub fn finish(mut self) -> Result {
        match self.optional() {
            Some(word) => fail!("'{word}' is one word too many"),
            None => Ok(()),
        }
    }
}
