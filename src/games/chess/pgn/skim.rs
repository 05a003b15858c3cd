//! Passing over a game quickly.

use super::lexer::{Lexer, Section, Token};
use super::source::{CLASSES, is_in, stop};
use pilota::dos::search;

impl Lexer<'_, '_> {
    /// Passes over the rest of a game. Only what may end it is read as a token.
    #[inline(never)]
    pub fn skim(&mut self) {
        loop {
            if self.taken >= self.word.len() && self.open_comment == 0 {
                match self.section {
                    Section::Moves => self.source.at += harmless_moves(self.source.rest()),
                    Section::AfterResult => {}
                    _ => self.skim_tags(),
                }
            }
            if self.next() == Token::End {
                return;
            }
        }
    }

    /// Passes over lines that are whole tags.
    #[inline(never)]
    fn skim_tags(&mut self) {
        let mut rest = self.source.rest();
        loop {
            let (line, tail) = rest.split_at(search::position(rest, b'\n'));
            match (line, tail) {
                (
                    [b'[', name @ .., b'"', b']'] | [b'[', name @ .., b'"', b']', b'\r'],
                    [_, tail @ ..],
                ) => {
                    if matches!(name, [b'E', b'v', b'e', b'n', b't', b' ', ..])
                        && core::mem::replace(&mut self.has_event, true)
                    {
                        break;
                    }
                    (self.section, rest) = (Section::Tags, tail);
                }
                ([] | [b'\r'], [_, tail @ ..]) => rest = tail,
                _ => break,
            }
        }
        self.source.at += self.source.rest().len() - rest.len();
    }
}

/// How much of this movetext has whole words and comments, and nothing that could end the game.
#[inline(never)]
fn harmless_moves(text: &[u8]) -> usize {
    let mut rest = text;
    loop {
        rest = &rest[dull_bytes(rest)..];
        rest = match rest {
            [b'-', b'O' | b'a'..=b'h', tail @ ..] => tail,
            [b'{', ..] => match rest.get(search::position(rest, b'}') + 1..) {
                Some(tail) => tail,
                None => break,
            },
            _ => break,
        };
    }
    let passed = &text[..text.len() - rest.len()];
    passed.iter().rposition(|&byte| is_in(byte, stop::WORD)).map_or(0, |at| at + 1)
}

/// The number of bytes before the first that may end a game. Unrolled, it takes three instructions a byte.
#[inline(never)]
fn dull_bytes(text: &[u8]) -> usize {
    let mut rest = text;
    while let Some((group, tail)) = rest.split_first_chunk::<8>() {
        if group.iter().fold(0, |all, &byte| all | CLASSES[usize::from(byte)]) & stop::SKIM != 0 {
            break;
        }
        rest = tail;
    }
    while let [byte, tail @ ..] = rest
        && !is_in(*byte, stop::SKIM)
    {
        rest = tail;
    }
    text.len() - rest.len()
}
