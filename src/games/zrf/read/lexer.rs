//! Reads a whole file into the store, pairing its parentheses and noting its macros. The tokens of an
//! included file follow those of its `include`.

use super::input::END;
use super::scanner::{Lexeme, Scanner, Word};
use super::store::{CLOSE, DOLLAR, Field, OPEN, PARAMETER, STRING, SYMBOL, Store};
use super::word;
use crate::games::zrf::fault::{Fault, Problem};
use crate::games::zrf::progress::Progress;
use crate::games::zrf::sources::{Includes, MAX_INCLUDES, Source, write_beside};
use pilota::base::{List, parse, path};
use pilota::dos::Path;

/// The most bytes of a file and all that it includes.
const MAX_BYTES: u32 = 200 * 1024;

/// The deepest nesting of lists and macro calls together.
pub const MAX_DEPTH: usize = 64;

/// Longer strings are cut here: it is more than the help text holds.
const MAX_STRING: u16 = 2400;
/// Once a file has so many letters, descriptions are cut here instead, to leave room for its rules.
const CROWDED: u16 = 20_000;
const SHORT_STRING: u16 = 200;

/// A file that is being read.
#[derive(Clone, Copy)]
struct Level {
    /// Its number among the includes.
    file: u8,
    /// The lists that were open where it began.
    depth: u8,
    size: u32,
    /// Where it goes on after the file that it includes, and with which character.
    offset: u32,
    character: u8,
}

struct Lexer<'a> {
    store: &'a mut Store,
    includes: &'a mut Includes,
    scanner: Scanner<'a>,
    level: Level,
    outer: List<Level, MAX_INCLUDES>,
    bytes: u32,
    /// The innermost `(`. Until a list is closed, that holds the index of the `(` around it.
    open: u16,
    depth: u8,
}

/// Fills `store` from `source`. The tokens end with one more `)`, as if the file were a list.
pub fn read(
    store: &mut Store,
    includes: &mut Includes,
    source: &mut dyn Source,
    progress: &mut Progress,
) -> Fault {
    let Some(size) = source.open(b"") else { return of_the_file(Problem::Unreadable) };
    if size > MAX_BYTES {
        return of_the_file(Problem::TooLarge);
    }
    store.learn_language();
    let level = Level { file: 0, depth: 0, size, offset: 0, character: 0 };
    let (scanner, outer) = (Scanner::new(source), List::new(level));
    let mut lexer =
        Lexer { store, includes, scanner, level, outer, bytes: size, open: 0, depth: 0 };
    lexer.scanner.input.seek(0);
    let fault = lexer.tokenize(progress).err().unwrap_or(Fault::NONE);
    // An `include` is then a macro for nothing.
    let end = lexer.store.tokens;
    lexer.store.set_field(word::INCLUDE, Field::Macro, end);
    lexer.store.push_token(CLOSE);
    lexer.store.shrink();
    if lexer.scanner.input.failed {
        of_the_file(Problem::Unreadable)
    } else if lexer.store.full {
        of_the_file(Problem::TooLarge)
    } else {
        fault
    }
}

fn of_the_file(problem: Problem) -> Fault {
    Fault { problem, token: Fault::NOWHERE }
}

impl Lexer<'_> {
    fn tokenize(&mut self, progress: &mut Progress) -> Result<(), Fault> {
        while !self.store.full {
            let index = self.store.tokens;
            let here = |problem| Err(Fault { problem, token: index });
            if index as u8 == 0 && !progress.goes_on("Reading the rules: ", index, " words") {
                return Err(of_the_file(Problem::Stopped));
            }
            let token = match self.scanner.next() {
                Lexeme::End if self.depth > self.level.depth => {
                    return Err(Fault { problem: Problem::OpenList, token: self.open });
                }
                Lexeme::End if self.end_file() => continue,
                Lexeme::End => break,
                Lexeme::Binary if self.level.file != 0 => return here(Problem::NotText),
                Lexeme::Binary => return Err(of_the_file(Problem::NotText)),
                Lexeme::Open if usize::from(self.depth) == MAX_DEPTH => {
                    return here(Problem::TooDeep);
                }
                Lexeme::Open => {
                    self.depth += 1;
                    OPEN | core::mem::replace(&mut self.open, index)
                }
                Lexeme::Close if self.depth == self.level.depth => word::SPARE_CLOSE,
                Lexeme::Close => {
                    self.close_list()?;
                    continue;
                }
                Lexeme::Word if self.scanner.word.overflowed() => return here(Problem::LongWord),
                Lexeme::Word if self.scanner.has_dollar => {
                    dollar_token(self.store, &self.scanner.word)
                }
                Lexeme::Word => self.store.intern(&self.scanner.word),
                Lexeme::String => {
                    let has_head = self.open + 1 < index;
                    let limit = match if has_head { self.store.token(self.open + 1) } else { 0 } {
                        head if word::is_skipped(head) => 0,
                        word::DESCRIPTION | word::HELP if self.store.letters() > CROWDED => {
                            SHORT_STRING
                        }
                        _ => MAX_STRING,
                    };
                    let Some(symbol) = string(self.store, &mut self.scanner, limit) else {
                        return here(Problem::OpenString);
                    };
                    STRING | symbol
                }
            };
            self.store.push_token(token);
        }
        Ok(())
    }

    fn close_list(&mut self) -> Result<(), Fault> {
        let (store, open) = (&mut *self.store, self.open);
        self.open = store.token(open) & !OPEN;
        store.set_token(open, OPEN | store.tokens);
        store.push_token(CLOSE);
        self.depth -= 1;
        match store.token(open + 1) {
            word::DEFINE if self.depth == 0 => {
                let name = store.token(open + 2);
                if !(1..=SYMBOL).contains(&name) {
                    return Err(Fault { problem: Problem::ExpectedName, token: open + 2 });
                }
                store.set_field(name, Field::Macro, open + 3);
                Ok(())
            }
            word::INCLUDE if !store.full => {
                let name = store.token(open + 2);
                self.include(name).map_err(|problem| Fault { problem, token: open + 2 })
            }
            _ => Ok(()),
        }
    }

    /// Goes on in the file that the string `token` names.
    #[inline(never)]
    fn include(&mut self, token: u16) -> Result<(), Problem> {
        if token & !SYMBOL != STRING {
            return Err(Problem::ExpectedString);
        }
        let (mut written, mut name) = (Path::new(), Path::new());
        let start = self.store.field(token, Field::Spelling);
        for at in start..start + self.store.length(token) {
            written.push(self.store.pool_byte(at));
        }
        write_beside(self.includes.name(self.level.file), &written, &mut name);
        let input = &mut self.scanner.input;
        (self.level.offset, self.level.character) = (input.offset(), input.current);
        let is_name = !written.is_empty() && !written.overflowed() && !name.contains(&b'|');
        let size = input.source.open(&name).filter(|_| is_name).ok_or(Problem::NoInclude)?;
        let has_room = self.outer.push(self.level);
        // A path can be spelled in many ways, so its end and the size have to do.
        let is_this = |level: &Level| {
            let own =
                if level.file == 0 { input.source.name() } else { self.includes.name(level.file) };
            level.size == size && parse::same(path::file_name(own), path::file_name(&name))
        };
        self.bytes = self.bytes.saturating_add(size);
        if self.outer.iter().any(is_this) {
            return Err(Problem::Circular);
        } else if self.bytes > MAX_BYTES {
            return Err(Problem::TooLarge);
        } else if !has_room
            || self.includes.names.add(&name).push(b'|').overflowed()
            || !self.includes.spans.push([self.store.tokens, Fault::NOWHERE])
        {
            return Err(Problem::ManyFiles);
        }
        let file = self.includes.spans.len() as u8;
        self.level = Level { file, depth: self.depth, size, offset: 0, character: 0 };
        input.seek(0);
        Ok(())
    }

    /// Goes back to the file that included this one, and returns whether there is one.
    #[inline(never)]
    fn end_file(&mut self) -> bool {
        let Some(outer) = self.outer.pop() else { return false };
        self.includes.spans[usize::from(self.level.file - 1)][1] = self.store.tokens;
        self.level = outer;
        let input = &mut self.scanner.input;
        input.failed |= input.source.open(self.includes.name(outer.file)).is_none();
        input.resume(outer.offset, outer.character);
        true
    }
}

/// Reads about `limit` letters of a string into a symbol; for none that is 0. `None` if it is never closed.
fn string(store: &mut Store, scanner: &mut Scanner, limit: u16) -> Option<u16> {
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
        if length < limit {
            store.spell(&piece);
            length += piece.len() as u16;
        }
        if is_closed {
            return Some(if limit != 0 { store.new_string(length) } else { 0 });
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
