//! What a list says of a file's games.

use super::index::Index;
use super::lexer::{Lexer, Token};
use super::words::Part;
use crate::games::chess::sheet::write_value;
use pilota::base::{Text, TextBuf, parse};
use pilota::dos::search;

/// The games in one page of a list.
pub const PAGE: u8 = 16;

crate::keywords! {
    pub enum Column { White = "White", Black = "Black", Result = "Result", Event = "Event", Date = "Date" }
}

/// A game as it is listed.
pub struct Summary {
    values: [Text<60>; Column::ALL.len()],
    /// Its first moves, if it names no players and no result.
    moves: Text<44>,
    has_players: bool,
}

impl Summary {
    pub const BLANK: Self =
        Self { values: [Text::new(); _], moves: Text::new(), has_players: false };

    pub fn value(&self, column: Column) -> &[u8] {
        &self.values[column as usize]
    }

    pub fn first_moves(&self) -> &[u8] {
        &self.moves
    }

    /// Reads game `number`, which `lexer` is at, and goes on to its end.
    #[inline(never)]
    pub fn read(&mut self, lexer: &mut Lexer, index: &mut Index, number: u16) {
        *self = Self::BLANK;
        while !(lexer.skim_tags(Some(&mut |tag| self.take_plain_tag(tag))) && self.has_players) {
            match lexer.next() {
                Token::End => return index.note_end(lexer, number),
                Token::Tag => {
                    if let Some(column) = Column::find(parse::word(&lexer.text[1..]).0) {
                        write_value(&lexer.text, self.renew(column));
                    }
                }
                Token::Fen => _ = self.moves.add("  ").add(lexer.text.truncate(24)),
                Token::Part(_) | Token::Open if self.has_players || self.moves.len() >= 30 => break,
                Token::Part(Part::Move) => _ = self.moves.push(b' ').add(&lexer.text),
                _ => {}
            }
        }
        index.pass(lexer, number);
    }

    fn renew(&mut self, column: Column) -> &mut TextBuf {
        self.has_players |= !matches!(column, Column::Event | Column::Date);
        self.values[column as usize].clear()
    }

    /// Takes a line that ends like a tag, unless it needs the lexer's care.
    #[inline(never)]
    fn take_plain_tag(&mut self, line: &[u8]) -> bool {
        let (name, rest) = line.split_at(search::position(line, b'"'));
        let [_, value @ .., _, _] = rest else { return false };
        let column = match name {
            _ if search::position(value, b'"') < value.len() => return false,
            [_, b'W', b'h', b'i', b't', b'e', b' '] => Column::White,
            [_, b'B', b'l', b'a', b'c', b'k', b' '] => Column::Black,
            [_, b'R', b'e', b's', b'u', b'l', b't', b' '] => Column::Result,
            [_, b'E', b'v', b'e', b'n', b't', b' '] => Column::Event,
            [_, b'D', b'a', b't', b'e', b' '] => Column::Date,
            // Any other name in the usual case is no column's.
            [_, b'A'..=b'Z', b'a'..=b'z', .., b'!'..=b'z', b' '] | [_, b'E', b'C', ..] => {
                return true;
            }
            _ => return false,
        };
        if value.iter().all(|&byte| byte < 0x80 && byte != b'\\') {
            self.renew(column).add(value);
        } else {
            write_value(line, self.renew(column));
        }
        true
    }

    /// Appends its number, players and result.
    #[inline(never)]
    pub fn write(&self, number: u16, out: &mut TextBuf) {
        out.number(number).push(b'.').add(&self.moves);
        for (value, lead) in self.values.iter().zip(["  ", " - ", "  "]) {
            if !value.is_empty() {
                out.add(lead).add(value.get(..24).unwrap_or(value));
            }
        }
    }
}
