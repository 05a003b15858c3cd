//! Reads a whole file into the store, pairing its parentheses and noting its macros.

use super::input::{END, Source};
use super::scanner::{Lexeme, Scanner, Word};
use super::store::{CLOSE, DOLLAR, Field, OPEN, PARAMETER, STRING, SYMBOL, Store};
use super::word;
use crate::games::zrf::fault::{Fault, Problem};
use pilota::base::parse;

/// The longest file, in bytes.
const MAX_FILE: u32 = 200 * 1024;

/// The deepest nesting of lists and macro calls together.
pub const MAX_DEPTH: usize = 64;

/// Longer strings are cut here: it is more than the help text holds.
const MAX_STRING: u16 = 2400;

/// Fills `store` from `source`. The tokens end with one more `)`, as if the file were a list.
pub fn read(store: &mut Store, source: &mut dyn Source) -> Fault {
    let of_the_file = |problem| Fault { problem, token: Fault::NOWHERE };
    if source.size() > MAX_FILE {
        return of_the_file(Problem::TooLarge);
    }
    store.learn_language();
    let mut scanner = Scanner::new(source);
    scanner.input.seek(0);
    let fault = tokenize(store, &mut scanner);
    store.push_token(CLOSE);
    if scanner.input.failed {
        of_the_file(Problem::Unreadable)
    } else if store.full {
        of_the_file(Problem::TooLarge)
    } else {
        fault
    }
}

fn tokenize(store: &mut Store, scanner: &mut Scanner) -> Fault {
    // Until a list is closed, its `(` holds the index of the `(` around it.
    let (mut open, mut depth) = (0, 0);
    while !store.full {
        let index = store.tokens;
        let here = |problem| Fault { problem, token: index };
        let token = match scanner.next() {
            Lexeme::End if depth > 0 => return Fault { problem: Problem::OpenList, token: open },
            Lexeme::End => break,
            Lexeme::Binary => return Fault { problem: Problem::NotText, token: Fault::NOWHERE },
            Lexeme::Open if depth == MAX_DEPTH => return here(Problem::TooDeep),
            Lexeme::Open => {
                depth += 1;
                OPEN | core::mem::replace(&mut open, index)
            }
            Lexeme::Close if depth == 0 => word::SPARE_CLOSE,
            Lexeme::Close => {
                let outer = store.token(open) & !OPEN;
                store.set_token(open, OPEN | index);
                depth -= 1;
                if depth == 0 && store.token(open + 1) == word::DEFINE {
                    let name = store.token(open + 2);
                    if !(1..=SYMBOL).contains(&name) {
                        return Fault { problem: Problem::ExpectedName, token: open + 2 };
                    }
                    store.set_field(name, Field::Macro, open + 3);
                }
                open = outer;
                CLOSE
            }
            Lexeme::Word if scanner.word.overflowed() => return here(Problem::LongWord),
            Lexeme::Word if scanner.has_dollar => dollar_token(store, &scanner.word),
            Lexeme::Word => store.intern(&scanner.word),
            Lexeme::String => {
                let is_wanted = !word::is_cosmetic(store.token(open + 1));
                let Some(symbol) = string(store, scanner, is_wanted) else {
                    return here(Problem::OpenString);
                };
                STRING | symbol
            }
        };
        store.push_token(token);
    }
    Fault::NONE
}

/// Reads a string into a symbol, or 0 if it is not wanted. `None` if it is never closed.
fn string(store: &mut Store, scanner: &mut Scanner, is_wanted: bool) -> Option<u16> {
    let mut length = 0;
    loop {
        let mut piece = Word::new();
        let mut is_closed = false;
        while !is_closed && piece.len() < piece.capacity() {
            match scanner.string_character() {
                Some(END) => return None,
                Some(letter) => scanner.input.append(letter, &mut piece),
                None => is_closed = true,
            }
        }
        if is_wanted && length < MAX_STRING {
            store.spell(&piece);
            length += piece.len() as u16;
        }
        if is_closed {
            return Some(if is_wanted { store.new_symbol(length, 0) } else { 0 });
        }
    }
}

fn dollar_token(store: &mut Store, word: &[u8]) -> u16 {
    if let [b'$', digits @ ..] = word
        && let Some(number @ 1..=SYMBOL) = parse::number(digits)
    {
        return PARAMETER | number;
    }
    store.intern(word) | DOLLAR
}
