//! Reads a whole file into the store, pairing its parentheses and noting its macros.

use super::decoder::{END, Source};
use super::scanner::{Lexeme, Scanner};
use super::store::{CLOSE, DOLLAR, Field, OPEN, PARAMETER, STRING, SYMBOL, Store};
use super::{MAX_DEPTH, MAX_FILE, word};
use crate::base::parse;
use crate::games::zrf::fault::{Fault, Problem};

/// Longer strings are cut here: it is more than the help text holds.
const MAX_STRING: u16 = 3000;

/// Fills `store` from `source`. The tokens end with one more `)`, as if the file were a list.
pub fn read(store: &mut Store, source: &mut dyn Source) -> Fault {
    let of_the_file = |problem| Fault { problem, token: Fault::NOWHERE };
    if source.size() > MAX_FILE {
        return of_the_file(Problem::TooLarge);
    }
    let mut known = word::ALL.as_bytes();
    while let Some((word, rest)) = parse::split(known, b' ') {
        store.intern(word);
        known = rest;
    }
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
            Lexeme::Word => word_token(store, &scanner.word),
            Lexeme::String => {
                let wanted = !word::is_cosmetic(store.token(open + 1));
                let mut length = 0;
                while let Some(letter) = scanner.string_character() {
                    if letter == END {
                        return here(Problem::OpenString);
                    } else if wanted && length < MAX_STRING {
                        store.spell(letter);
                        length += 1;
                    }
                }
                STRING | if wanted { store.new_symbol(length) } else { 0 }
            }
        };
        store.push_token(token);
    }
    Fault::NONE
}

fn word_token(store: &mut Store, word: &[u8]) -> u16 {
    if let [b'$', digits @ ..] = word
        && let Some(number @ 1..=SYMBOL) = parse::number(digits)
    {
        return PARAMETER | number;
    }
    store.intern(word) | if parse::split(word, b'$').is_some() { DOLLAR } else { 0 }
}
