//! Walks the lists of a file, expanding macros on the way.
//!
//! Nothing is copied: a macro call pushes a frame that reads the macro's body, and `$1` reads the
//! call's own tokens. After the first error every list seems to be at its end, so that callers
//! unwind with no error handling of their own.

use super::decoder::Source;
use super::scanner::Word;
use super::store::{CLOSE, DOLLAR, Field, Kind, OPEN, PARAMETER, STRING, SYMBOL, Store};
use super::{MAX_DEPTH, lexer};
use crate::base::{List, TextBuf, parse};
use crate::games::zrf::Far;
use crate::games::zrf::fault::{Fault, Problem};

/// The items that one game may expand to. It stops macros that multiply one another.
const FUEL: u16 = 24_000;
const FUEL_PER_CALL: u16 = 4;
const FRAMES: usize = MAX_DEPTH.next_power_of_two();

/// A token of the file, with what its `$n` stand for.
#[derive(Clone, Copy)]
pub struct Place {
    /// The token's index.
    pub index: u16,
    /// The frame of the macro call that it belongs to, or 0.
    call: u8,
}

/// A list or a macro body that is being read.
#[derive(Clone, Copy)]
struct Frame {
    next: Place,
    /// The name in a macro's call, which the arguments follow. For a list its index is 0.
    name: Place,
    /// The index of a list's first item.
    first: u16,
}

const START: Place = Place { index: 0, call: 0 };

/// A rules file in memory, and a place in it.
pub struct Reader<'a> {
    /// The item in hand: a word, a string or a list, or `CLOSE` at the end of a list.
    pub(crate) token: u16,
    pub(crate) place: Place,
    /// The first error.
    pub error: Fault,
    /// The variants passed so far that only part a menu.
    pub(crate) separators: u16,
    /// The number of the first `game` among the games and variants, and with separators counted.
    pub main_game: u16,
    pub(crate) main_form: u16,
    depth: u8,
    fuel: u16,
    /// The first few warnings.
    pub warnings: List<Fault, 8>,
    pub(crate) store: Store<'a>,
    frames: [Frame; FRAMES],
}

impl<'a> Reader<'a> {
    /// A reader that keeps its file in `far`, which must be zeroed.
    pub fn new(far: &'a mut Far) -> Self {
        Self {
            token: CLOSE,
            place: START,
            error: Fault::NONE,
            separators: 0,
            main_game: 0,
            main_form: 0,
            depth: 0,
            fuel: 0,
            warnings: List::new(Fault::NONE),
            store: Store::new(far),
            frames: [Frame { next: START, name: START, first: 0 }; FRAMES],
        }
    }

    pub(crate) fn read(&mut self, source: &mut dyn Source) {
        self.error = lexer::read(&mut self.store, source);
    }

    /// Goes back to the top of the file.
    pub fn rewind(&mut self) {
        (self.depth, self.fuel, self.separators) = (0, FUEL, 0);
        self.frames[0].next = START;
    }

    /// Records an error, or a warning, about the item in hand.
    #[inline(never)]
    pub(crate) fn fault(&mut self, problem: Problem) {
        let fault = Fault { problem, token: self.place.index };
        if fault.is_error() {
            self.error.raise(problem, fault.token);
        } else if !self.failed() && !self.warnings.contains(&fault) {
            self.warnings.push(fault);
        }
    }

    /// Whether there has been an error.
    pub fn failed(&self) -> bool {
        self.error.problem != Problem::None
    }

    fn frame(&mut self, number: u8) -> &mut Frame {
        &mut self.frames[usize::from(number) % FRAMES]
    }

    fn burn(&mut self, fuel: u16) {
        self.fuel = self.fuel.saturating_sub(fuel);
        if self.fuel == 0 {
            self.fault(Problem::TooMuch);
        }
    }

    /// Takes the next item of the list in hand. Returns `false` at the list's end.
    #[inline(never)]
    pub(crate) fn next(&mut self) -> bool {
        while !self.failed() {
            let Frame { next, name, .. } = *self.frame(self.depth);
            self.place = next;
            self.token = self.store.token(next.index);
            if self.token == CLOSE {
                if name.index == 0 {
                    return false;
                }
                self.depth -= 1;
                continue;
            }
            self.frame(self.depth).next.index = after(next.index, self.token);
            self.burn(1);
            if self.token <= SYMBOL || self.substitute() && !self.call_macro() {
                return true;
            }
        }
        self.token = CLOSE;
        false
    }

    /// Puts arguments in the place of `$n`. Returns `false` if there is no such argument.
    fn substitute(&mut self) -> bool {
        while self.token & !SYMBOL == PARAMETER {
            let Some(argument) = self.argument(self.place.call, self.token & SYMBOL) else {
                self.fault(Problem::MissingArgument);
                return false;
            };
            self.take(argument);
        }
        if self.token & !SYMBOL == DOLLAR {
            let mut word = Word::new();
            self.spell(&mut word);
            self.token = self.intern(&word);
        }
        true
    }

    fn take(&mut self, place: Place) {
        (self.place, self.token) = (place, self.store.token(place.index));
    }

    fn argument(&mut self, call: u8, number: u16) -> Option<Place> {
        let mut place = self.frame(call).name;
        let mut token = if call == 0 { CLOSE } else { SYMBOL };
        for _ in 0..number {
            if token != CLOSE {
                place.index = after(place.index, token);
                token = self.store.token(place.index);
            }
        }
        (token != CLOSE && number != 0).then_some(place)
    }

    /// Starts on the macro that the item in hand calls, if it is such a list.
    fn call_macro(&mut self) -> bool {
        if !self.is_list() {
            return false;
        }
        let list = self.place;
        let name = Place { index: list.index + 1, ..list };
        self.take(name);
        self.substitute();
        let body = if self.token > SYMBOL { 0 } else { self.store.field(self.token, Field::Macro) };
        if body == 0 {
            self.take(list);
            return false;
        }
        self.burn(FUEL_PER_CALL);
        self.push(Frame { next: Place { index: body, call: self.depth + 1 }, name, first: 0 });
        true
    }

    fn push(&mut self, frame: Frame) {
        if usize::from(self.depth) < MAX_DEPTH {
            self.depth += 1;
            *self.frame(self.depth) = frame;
            return;
        }
        // A macro may well be among its own arguments, but one call is never open twice.
        for inner in (1..self.depth).rev() {
            let name = self.frame(inner).name.index;
            if name != 0 && (1..inner).any(|outer| self.frame(outer).name.index == name) {
                self.error.raise(Problem::Recursive, name);
            }
        }
        self.fault(Problem::TooDeep);
    }

    pub(crate) fn is_list(&self) -> bool {
        self.token & OPEN != 0
    }

    pub(crate) fn is_string(&self) -> bool {
        self.token & !SYMBOL == STRING
    }

    /// Goes into the item in hand, which must be a list.
    #[inline(never)]
    pub(crate) fn enter(&mut self) {
        if !self.is_list() {
            self.fault(Problem::ExpectedList);
        }
        let first = self.place.index + 1;
        self.push(Frame { next: Place { index: first, ..self.place }, name: START, first });
    }

    /// Reads the list that was entered last again, from its second item.
    #[inline(never)]
    pub(crate) fn restart_list(&mut self) {
        self.end_macros();
        let list = self.frame(self.depth);
        list.next.index = list.first;
        self.next();
    }

    fn end_macros(&mut self) {
        while self.frame(self.depth).name.index != 0 {
            self.depth -= 1;
        }
    }

    /// Goes into the next item, a list, and takes its first item. Returns `false` if there is none.
    #[inline(never)]
    pub(crate) fn next_list(&mut self) -> bool {
        if self.next() {
            self.enter();
            self.item();
        }
        self.token != CLOSE
    }

    /// Leaves the list that was entered last, skipping the rest of it.
    #[inline(never)]
    pub(crate) fn leave(&mut self) {
        self.end_macros();
        self.depth = self.depth.saturating_sub(1);
    }

    /// Leaves a list in which nothing should be left.
    #[inline(never)]
    pub(crate) fn close(&mut self) {
        if self.next() {
            self.fault(Problem::Unexpected);
        }
        self.leave();
    }

    /// Takes the next item, which must be there, and returns its token.
    #[inline(never)]
    pub(crate) fn item(&mut self) -> u16 {
        if !self.next() {
            self.fault(Problem::Unexpected);
        }
        self.token
    }

    /// Appends the spelling of the word or string in hand, with arguments pasted in.
    pub(crate) fn spell(&mut self, text: &mut TextBuf) {
        self.paste(self.place.call, self.token, text);
    }

    fn paste(&mut self, call: u8, token: u16, text: &mut TextBuf) {
        self.burn(1);
        if token & OPEN != 0 || self.failed() {
            return;
        } else if token & PARAMETER != 0 {
            match self.argument(call, token & SYMBOL) {
                Some(place) => self.paste(place.call, self.store.token(place.index), text),
                None => _ = text.push(b'$').number(token & SYMBOL),
            }
            return;
        }
        let mut at = self.store.field(token, Field::Spelling);
        let end = at + self.store.field(token, Field::Length);
        while at < end {
            let letter = self.store.pool_byte(at);
            at += 1;
            if letter == b'$'
                && at < end
                && let digit @ b'1'..=b'9' = self.store.pool_byte(at)
            {
                self.paste(call, PARAMETER | u16::from(digit - b'0'), text);
                at += 1;
            } else {
                text.push(letter);
            }
        }
    }

    /// The symbol for a word that was put together.
    pub(crate) fn intern(&mut self, word: &TextBuf) -> u16 {
        let symbol = self.store.intern(word);
        if word.overflowed() {
            self.fault(Problem::LongWord);
        } else if self.store.full {
            self.fault(Problem::TooLarge);
        }
        symbol
    }

    /// Appends the next item, which must be a string.
    pub(crate) fn string(&mut self, text: &mut TextBuf) {
        self.next();
        if !self.is_string() {
            self.fault(Problem::ExpectedString);
        }
        self.spell(text);
    }

    /// The next item, which must be a whole number. Beyond 32,767 it counts as that.
    #[inline(never)]
    pub(crate) fn number(&mut self) -> i16 {
        let mut word = Word::new();
        self.next();
        self.spell(&mut word);
        let (sign, digits) = match &word[..] {
            [b'-', digits @ ..] => (-1, digits),
            [b'+', digits @ ..] | digits => (1, digits),
        };
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            self.fault(Problem::ExpectedNumber);
        }
        sign * parse::number(digits).and_then(|size| size.try_into().ok()).unwrap_or(i16::MAX)
    }

    /// The number of the thing of this kind that the item in hand names, or 0.
    pub(crate) fn meaning(&self, kind: Kind) -> u8 {
        self.store.meaning(self.token, kind)
    }

    /// Makes the item in hand, which must be a word, name a thing.
    pub(crate) fn set_meaning(&mut self, kind: Kind, meaning: u8) {
        if !(1..=SYMBOL).contains(&self.token) {
            return self.fault(Problem::ExpectedName);
        }
        self.store.set_meaning(self.token, kind, meaning);
    }
}

/// The index of the item after the one at `index`, whose token is `token`.
fn after(index: u16, token: u16) -> u16 {
    1 + if token & OPEN != 0 { token & !OPEN } else { index }
}
