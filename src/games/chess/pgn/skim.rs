//! Passing over a game quickly.

use super::lexer::{Lexer, Section, Token};
use super::source::{CLASSES, is_in, stop};
use pilota::dos::search;

/// Is shown a line that ends like a tag, and says whether it has dealt with it.
type TagTaker<'a> = &'a mut dyn FnMut(&[u8]) -> bool;

impl Lexer<'_, '_> {
    /// Passes over the rest of a game. Only what is unusual is read as a token.
    #[inline(never)]
    pub fn skim(&mut self) {
        loop {
            if self.taken >= self.word.len() && self.open_comment == 0 {
                self.skim_tags(None);
                if self.section == Section::Moves {
                    let rest = self.source.rest();
                    let harmless = harmless_moves(rest);
                    let ending = plain_ending(&rest[harmless..]);
                    self.source.at += harmless + ending.unwrap_or(0);
                    if ending.is_some() {
                        self.end_game();
                        return;
                    }
                }
            }
            if self.next() == Token::End {
                return;
            }
        }
    }

    /// Like [`find_game`](Self::find_game), but quicker in the usual case.
    #[inline(always)]
    pub fn reach_game(&mut self) -> bool {
        matches!(self.source.rest(), [b'[', b'E', b'v', b'e', b'n', b't', b' ', b'"', ..])
            || self.find_game()
    }

    /// Among a game's tags, passes over the lines that are whole ones, as long as `take` agrees.
    /// Returns whether the moves then begin.
    #[inline(never)]
    pub fn skim_tags(&mut self, mut take: Option<TagTaker>) -> bool {
        if !matches!(self.section, Section::BetweenGames | Section::Tags) {
            return false;
        }
        let mut rest = self.source.rest();
        loop {
            rest = match rest {
                [b'\r' | b'\n', tail @ ..] => tail,
                [b'[', ..] => {
                    let (line, tail) = rest.split_at(search::position(rest, b'\n'));
                    let tag = if let [tag @ .., b'\r'] = line { tag } else { line };
                    let is_event = matches!(tag, [_, b'E', b'v', b'e', b'n', b't', b' ', ..]);
                    if !matches!((tag, tail), ([.., b'"', b']'], [_, ..]))
                        || is_event && self.has_event
                        || take.as_mut().is_some_and(|take| !take(tag))
                    {
                        break;
                    }
                    (self.section, self.has_event) = (Section::Tags, self.has_event | is_event);
                    &tail[1..]
                }
                [b'1', b'.', ..] => {
                    self.section = Section::Moves;
                    break;
                }
                _ => break,
            };
        }
        self.source.at += self.source.rest().len() - rest.len();
        self.section == Section::Moves
    }
}

/// The length of a usual result and the blanks behind it, if the next game's tags follow.
#[inline(never)]
fn plain_ending(text: &[u8]) -> Option<usize> {
    let mut rest = match text {
        [b'1', b'-', b'0', rest @ ..] | [b'0', b'-', b'1', rest @ ..] | [b'*', rest @ ..] => rest,
        [b'1', b'/', b'2', b'-', b'1', b'/', b'2', rest @ ..] => rest,
        _ => return None,
    };
    while let [b' ' | b'\r' | b'\n', tail @ ..] = rest {
        rest = tail;
    }
    matches!(rest, [b'[', ..]).then_some(text.len() - rest.len())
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
        let class = |index: usize| CLASSES[usize::from(group[index])];
        let classes =
            class(0) | class(1) | class(2) | class(3) | class(4) | class(5) | class(6) | class(7);
        if classes & stop::SKIM != 0 {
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
