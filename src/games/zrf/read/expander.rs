//! Walks the lists of a file, expanding macros on the way.
//!
//! Nothing is copied: a macro call pushes a frame that reads the macro's body, and `$1` reads the
//! call's own tokens. After the first error every list seems to be at its end, so that callers
//! unwind with no error handling of their own.

use super::lexer::{self, MAX_DEPTH};
use super::scanner::Word;
use super::store::{CLOSE, DOLLAR, Field, Kind, OPEN, PARAMETER, STRING, SYMBOL, Store};
use super::weight;
use crate::games::zrf::contents::Contents;
use crate::games::zrf::fault::{Fault, Problem};
use crate::games::zrf::progress::Progress;
use crate::games::zrf::sources::Source;
use pilota::base::{TextBuf, parse};
use pilota::dos::FarBlock;

/// Items are counted in so many at a time.
const ROUND: i16 = 250;
/// The rounds that one pass over a game may take without making code. Macros that multiply one
/// another use them up.
const IDLE_ROUNDS: u16 = 100;
/// Every so many rounds the macros are weighed, which finds most of those much sooner.
const SUSPECT_ROUNDS: u16 = 10;
/// The most arguments that tell two readings of a list apart.
pub const IDENTITY_WORDS: usize = 7;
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
pub struct Reader {
    /// The item in hand: a word, a string or a list, or `CLOSE` at the end of a list.
    pub(crate) token: u16,
    pub(crate) place: Place,
    /// The first error.
    pub error: Fault,
    /// The variants passed so far that only part a menu.
    pub(crate) separators: u16,
    /// The number of the first `game` among the games and variants, with separators counted.
    pub(crate) main_form: u16,
    /// The item after it.
    ahead: Place,
    depth: u8,
    fuel: i16,
    rounds: u16,
    /// The first item of the form that was weighed last.
    weighed: u16,
    /// The rounds since the compiler last made something.
    pub(crate) idle_rounds: u16,
    pub(crate) progress: Progress,
    /// What is known of the file so far.
    pub contents: Contents,
    pub(crate) store: Store,
    frames: [Frame; FRAMES],
}

impl Reader {
    /// A reader that keeps its file in `far`.
    pub(crate) fn new(far: FarBlock, progress: Progress) -> Self {
        Self {
            token: CLOSE,
            place: START,
            error: Fault::NONE,
            separators: 0,
            main_form: 0,
            ahead: START,
            depth: 0,
            fuel: 0,
            rounds: 0,
            weighed: 0,
            idle_rounds: 0,
            progress,
            contents: Contents::NONE,
            store: Store::new(far),
            frames: [Frame { after: START, head: START }; FRAMES],
        }
    }

    pub(crate) fn read(&mut self, source: &mut dyn Source) {
        self.error =
            lexer::read(&mut self.store, &mut self.contents.includes, source, &mut self.progress);
    }

    /// Goes back to the top of the file.
    pub fn rewind(&mut self) {
        (self.depth, self.idle_rounds, self.separators) = (0, 0, 0);
        self.ahead = START;
    }

    /// Records an error, or a warning, about the item in hand.
    #[inline(never)]
    pub(crate) fn fault(&mut self, problem: Problem) {
        let fault = Fault { problem, token: self.place.index };
        if fault.is_error() {
            self.error.raise(problem, fault.token);
        } else if !self.failed() && !self.contents.warnings.contains(&fault) {
            self.contents.warnings.push(fault);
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
            self.end_round();
        }
    }

    #[cold]
    #[inline(never)]
    fn end_round(&mut self) {
        (self.fuel, self.idle_rounds) = (ROUND, self.idle_rounds + 1);
        self.rounds = self.rounds.saturating_add(1);
        // Frame 1 is the game that is being read.
        let head = self.frames[1].head.index;
        let is_hopeless = self.rounds.is_multiple_of(SUSPECT_ROUNDS)
            && self.depth > 2
            && core::mem::replace(&mut self.weighed, head) != head
            && weight::is_too_heavy(&self.store, head);
        if is_hopeless || self.idle_rounds > IDLE_ROUNDS {
            self.fault(Problem::TooMuch);
        } else if !self.progress.goes_on(
            "Compiling the rules: ",
            self.rounds / 4,
            " thousand words",
        ) {
            self.error.raise(Problem::Stopped, Fault::NOWHERE);
        }
    }

    /// What makes the list in hand expand as it does: its index, and the arguments of the macro that
    /// it is in. `None` if those are too many, or not all plain words.
    #[inline(never)]
    pub(crate) fn identity(&mut self) -> Option<[u16; IDENTITY_WORDS]> {
        let (mut identity, place, token) = ([0; IDENTITY_WORDS], self.place, self.token);
        identity[0] = place.index;
        let (mut number, mut is_plain) = (1, true);
        while is_plain && let Some(argument) = self.argument(place.call, number) {
            self.take(argument);
            is_plain =
                self.resolve() && self.token <= SYMBOL && usize::from(number) < IDENTITY_WORDS;
            identity[usize::from(number) % IDENTITY_WORDS] = self.token;
            number += 1;
        }
        (self.place, self.token) = (place, token);
        is_plain.then_some(identity)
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

    /// Like [`resolve`](Self::resolve), where the lack of an argument is a fault.
    fn substitute(&mut self) -> bool {
        self.resolve() || {
            self.fault(if self.place.call == 0 {
                Problem::MissingArgument
            } else {
                Problem::LeftOut
            });
            false
        }
    }

    /// Puts arguments in the place of `$n`. Returns `false` if there is no such argument.
    #[inline(never)]
    fn resolve(&mut self) -> bool {
        while self.token & !SYMBOL == PARAMETER {
            let Some(argument) = self.argument(self.place.call, self.token & SYMBOL) else {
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
                // In a text it may be a price.
                None if call == 0 => _ = text.push(b'$').number(token & SYMBOL),
                None => {}
            }
            return;
        }
        let mut at = self.store.field(token, Field::Spelling);
        let end = at + self.store.length(token);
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
        if word.is_empty() {
            self.fault(Problem::ExpectedName);
            return CLOSE;
        }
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
        if self.require_word() {
            self.store.set_meaning(self.token, kind, meaning);
        }
    }

    /// The square that the item in hand names, or 0.
    #[inline(never)]
    pub(crate) fn square(&self) -> u16 {
        if self.token > SYMBOL { 0 } else { self.store.field(self.token, Field::Extent) }
    }

    /// Makes the item in hand, which must be a word, name a square.
    pub(crate) fn set_square(&mut self, square: u16) {
        if self.require_word() {
            self.store.set_field(self.token, Field::Extent, square);
        }
    }

    #[inline(never)]
    fn require_word(&mut self) -> bool {
        let is_word = (1..=SYMBOL).contains(&self.token) && !self.failed();
        if !is_word {
            self.fault(Problem::ExpectedName);
        }
        is_word
    }
}

/// The index of the item after the one at `index`, whose token is `token`.
fn after(index: u16, token: u16) -> u16 {
    1 + if token & OPEN != 0 { token & !OPEN } else { index }
}
