//! Walks the lists of a file, expanding macros on the way.
//!
//! Nothing is copied: a macro call pushes a frame that reads the macro's body, and `$1` reads the
//! call's own tokens. After the first error every list seems to be at its end, so that callers
//! unwind with no error handling of their own.

use super::input::Source;
use super::lexer::{self, MAX_DEPTH};
use super::scanner::Word;
use super::store::{CLOSE, DOLLAR, Field, Kind, OPEN, PARAMETER, STRING, SYMBOL, Store};
use crate::games::zrf::fault::{Fault, Problem};
use pilota::base::{List, TextBuf, parse};
use pilota::dos::FarBlock;

/// The items that one game may expand to. It stops macros that multiply one another.
const FUEL: i16 = 24_000;
const FUEL_PER_CALL: i16 = 4;
const FRAMES: usize = MAX_DEPTH;

/// A token of the file, with what its `$n` stand for.
#[derive(Clone, Copy)]
pub struct Place {
    /// The token's index.
    pub index: u16,
    /// The frame of the macro call that it belongs to, or 0.
    call: u8,
    /// In a frame's head: whether it is a macro's.
    is_call: bool,
}

/// A list or a macro body that is being read.
#[derive(Clone, Copy)]
struct Frame {
    /// Where to go on once it is left.
    after: Place,
    /// The name in a macro's call, which the arguments follow; or a list's first item.
    head: Place,
}

const START: Place = Place { index: 0, call: 0, is_call: false };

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
    /// The item after it.
    ahead: Place,
    depth: u8,
    fuel: i16,
    /// The first few warnings.
    pub warnings: List<Fault, 8>,
    pub(crate) store: Store<'a>,
    frames: [Frame; FRAMES],
}

impl<'a> Reader<'a> {
    /// A reader that keeps its file in `far`, which must be zeroed.
    pub fn new(far: &'a mut FarBlock) -> Self {
        Self {
            token: CLOSE,
            place: START,
            error: Fault::NONE,
            separators: 0,
            main_game: 0,
            main_form: 0,
            ahead: START,
            depth: 0,
            fuel: 0,
            warnings: List::new(Fault::NONE),
            store: Store::new(far),
            frames: [Frame { after: START, head: START }; FRAMES],
        }
    }

    pub(crate) fn read(&mut self, source: &mut dyn Source) {
        self.error = lexer::read(&mut self.store, source);
    }

    /// Goes back to the top of the file.
    pub fn rewind(&mut self) {
        (self.depth, self.fuel, self.separators) = (0, FUEL, 0);
        self.ahead = START;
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

    fn burn(&mut self, fuel: i16) {
        self.fuel = self.fuel.wrapping_sub(fuel);
        if self.fuel < 0 {
            self.fault(Problem::TooMuch);
        }
    }

    /// Takes the next item of the list in hand. Returns `false` at the list's end.
    #[inline(never)]
    pub(crate) fn next(&mut self) -> bool {
        while !self.failed() {
            (self.place, self.token) = (self.ahead, self.store.inlined_token(self.ahead.index));
            if self.token == CLOSE {
                if !self.frame(self.depth).head.is_call {
                    return false;
                }
                self.pop();
                continue;
            }
            self.ahead.index = after(self.ahead.index, self.token);
            self.burn(1);
            if self.token <= SYMBOL || self.is_plain() {
                return true;
            }
        }
        self.token = CLOSE;
        false
    }

    /// Resolves the item in hand. Returns `false` if it calls a macro, which is then begun.
    #[inline(never)]
    fn is_plain(&mut self) -> bool {
        if !self.is_list() && !self.substitute() {
            return false;
        } else if !self.is_list() {
            return true;
        }
        let (list, token) = (self.place, self.token);
        let head = Place { index: list.index + 1, is_call: true, ..list };
        self.take(head);
        if self.token > SYMBOL {
            self.substitute();
        }
        let body = if self.token > SYMBOL { 0 } else { self.store.field(self.token, Field::Macro) };
        if body == 0 {
            (self.place, self.token) = (list, token);
            return true;
        }
        self.burn(FUEL_PER_CALL);
        self.push(head);
        self.ahead = Place { index: body, call: self.depth, is_call: false };
        false
    }

    /// Puts arguments in the place of `$n`. Returns `false` if there is no such argument.
    #[inline(never)]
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
        let mut place = self.frame(call).head;
        let mut token = if call == 0 { CLOSE } else { SYMBOL };
        for _ in 0..number {
            if token != CLOSE {
                place.index = after(place.index, token);
                token = self.store.token(place.index);
            }
        }
        (token != CLOSE && number != 0).then_some(place)
    }

    #[inline(never)]
    fn push(&mut self, head: Place) {
        if usize::from(self.depth) + 1 == FRAMES {
            return self.overflow();
        }
        self.depth += 1;
        *self.frame(self.depth) = Frame { after: self.ahead, head };
    }

    /// A macro may well be among its own arguments, but one call is never open twice.
    #[inline(never)]
    fn overflow(&mut self) {
        for inner in (1..self.depth).rev() {
            let head = self.frame(inner).head;
            if head.is_call && (1..inner).any(|outer| self.frame(outer).head.index == head.index) {
                self.error.raise(Problem::Recursive, head.index);
            }
        }
        self.fault(Problem::TooDeep);
    }

    #[inline(never)]
    fn pop(&mut self) {
        self.ahead = self.frame(self.depth).after;
        self.depth = self.depth.saturating_sub(1);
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
        let head = Place { index: self.place.index + 1, is_call: false, ..self.place };
        self.push(head);
        self.ahead = head;
    }

    /// Reads the list that was entered last again, from its second item.
    #[inline(never)]
    pub(crate) fn restart_list(&mut self) {
        self.ahead = self.innermost_list();
        self.next();
    }

    /// Ends the macros that are open within the list entered last, and returns its first item.
    fn innermost_list(&mut self) -> Place {
        while self.frame(self.depth).head.is_call {
            self.depth -= 1;
        }
        self.frame(self.depth).head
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
        self.innermost_list();
        self.pop();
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
