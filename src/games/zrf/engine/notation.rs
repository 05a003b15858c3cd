//! Turns as text.
//!
//! A drop is its square and a move is `a1-b2`. Where that is not enough, `=Q` names the piece that
//! arrives and `/2` counts among the parts that still look alike. Commas join the parts of a turn.

use super::Engine;
use super::part::Part;
use crate::games::Reply;
use crate::games::zrf::fault::Fault;
use crate::games::zrf::papers::Site;
use crate::games::zrf::ruleset::{Cell, slot};
use pilota::base::{Random, Text, TextBuf, parse};

type Name = Text<164>;

impl Engine {
    /// Appends the name of a legal part.
    #[inline(never)]
    pub(crate) fn write_part(&self, at: u16, text: &mut TextBuf) {
        self.write_squares(at, text);
        self.write_distinction(at, text);
    }

    #[inline(never)]
    pub(crate) fn write_squares(&self, at: u16, text: &mut TextBuf) {
        let Part { from, to, .. } = self.header(at);
        if from != 0 {
            self.rules.write_square(from, text);
            text.push(b'-');
        }
        match to {
            0 => _ = text.add("pass"),
            _ => self.rules.write_square(to, text),
        }
    }

    #[inline(never)]
    fn write_distinction(&self, at: u16, text: &mut TextBuf) {
        let (own, rules) = (self.header(at), &self.rules);
        let is_changed = |cell: Cell| cell != 0 && cell != self.cells[slot(own.from)];
        // What the name says of the piece. Beyond 26 types letters come more than once.
        let letter = |cell: Cell| {
            if is_changed(cell) {
                rules.letters[usize::from(rules.types[usize::from(cell)])]
            } else {
                0
            }
        };
        let (mut names_piece, mut number) = (false, 1);
        for other in self.parts().filter(|&other| self.stack.fetch(other + 2) == own.to) {
            let part = self.header(other);
            if part.from == own.from {
                names_piece |= letter(part.cell) != letter(own.cell);
                number += u16::from(letter(part.cell) == letter(own.cell) && other < at);
            }
        }
        if names_piece && is_changed(own.cell) {
            text.push(b'=').push(letter(own.cell));
        }
        if number > 1 {
            text.push(b'/').number(number);
        }
    }

    /// Whether the next part goes without saying, as the one thing that can follow a drop.
    pub(crate) fn is_implied(&self) -> bool {
        self.state.last_from == 0 && self.is_forced()
    }

    /// Plays a part and appends it to the turn in `text`, unless it is a pass that ends the turn.
    /// Returns whether the turn goes on.
    #[inline(never)]
    pub(crate) fn play_and_write(&mut self, at: u16, text: &mut TextBuf) -> bool {
        if self.state.parts == 0 {
            self.write_part(at, text);
        } else if !self.is_implied() && self.header(at).to != 0 {
            self.write_part(at, text.push(b','));
        }
        self.play(at)
    }

    /// Plays a turn of random parts, and appends it to `text`. Returns where it began in the trail.
    #[inline(never)]
    fn try_at_random(&mut self, random: &mut Random, text: &mut TextBuf) -> usize {
        self.tidy();
        self.sift();
        let root = self.trail.len();
        while self.play_and_write(self.nth_part(random.below(self.part_count())), text) {}
        root
    }

    /// Plays such a turn in the game, which must not be over.
    #[inline(never)]
    pub(crate) fn play_at_random(&mut self, random: &mut Random, text: &mut TextBuf) {
        let root = self.try_at_random(random, text);
        self.commit(root);
    }

    /// Only appends one.
    pub(crate) fn write_random_turn(&mut self, random: &mut Random, text: &mut TextBuf) {
        let root = self.try_at_random(random, text);
        self.return_to(root);
        self.fault = Fault::NONE;
    }

    /// Plays the turn `typed` in the game, and appends its usual spelling to `listed`.
    /// A refusal changes nothing but [`fault`](Self::fault).
    pub(crate) fn play_typed(&mut self, mut typed: &[u8], listed: &mut TextBuf) -> Reply {
        self.tidy();
        let root = self.trail.len();
        let mut refusal = "that is not a legal move; moves lists them";
        loop {
            let at = match self.find_part(typed, true).or_else(|| self.find_part(typed, false)) {
                Some((at, rest)) => {
                    typed = rest;
                    at
                }
                None if self.is_forced() && !(typed.is_empty() && self.state.parts == 0) => {
                    self.state.list
                }
                None if typed.is_empty() && self.state.parts != 0 => {
                    refusal = "the turn goes on: add its next part after a comma";
                    let Some((pass, _)) = self.find_part(b"pass", true) else { break };
                    pass
                }
                None => break,
            };
            if self.play_and_write(at, listed) {
                continue;
            } else if !typed.is_empty() {
                break;
            }
            self.commit(root);
            if !self.has_failed() {
                return Ok(());
            }
            let fault = core::mem::replace(&mut self.fault, Fault::NONE);
            self.take_back();
            self.fault = fault;
            break;
        }
        self.return_to(root);
        Err(refusal)
    }

    /// Whether `typed` begins with a legal part.
    pub(crate) fn names_a_part(&mut self, typed: &[u8]) -> bool {
        self.find_part(typed, false).is_some()
    }

    /// The legal part with which `typed` begins, and the text after its comma.
    #[inline(never)]
    fn find_part<'a>(&mut self, typed: &'a [u8], is_exact: bool) -> Option<(u16, &'a [u8])> {
        let (mut name, mut at) = (Name::new(), self.state.list);
        while at < self.state.top {
            let part = self.header(at);
            if self.may_begin(typed, &part) {
                self.write_squares(at, name.clear());
                // What stays on its square may be named by that alone.
                if !is_exact
                    && part.from == part.to
                    && part.to != 0
                    && strip_name(typed, &name, false).is_none()
                {
                    let half = name.len() / 2;
                    name.truncate(half);
                }
                if strip_name(typed, &name, is_exact).is_some() {
                    // Its twins come after it, so each is counted only once it is known to be legal.
                    if self.state.is_unsifted && !self.is_safe(at) {
                        self.strike(at);
                        self.sweep();
                        continue;
                    }
                    self.write_distinction(at, &mut name);
                    if let Some([b',', rest @ ..] | rest @ []) = strip_name(typed, &name, is_exact)
                    {
                        return Some((at, parse::trim(rest)));
                    }
                }
            }
            at += part.size;
        }
        None
    }

    /// A quick look at the first letter, which rules out most parts.
    fn may_begin(&self, typed: &[u8], part: &Part) -> bool {
        let square = if part.from == 0 { part.to } else { part.from };
        square == 0
            || typed.first().is_some_and(|first| {
                (self.rules.site(square, Site::BYTES) as u8 ^ first) & !0x20 == 0
            })
    }
}

/// What follows `name` in `typed`. Unless `is_exact`, case does not count, and a dash may also be
/// left out or typed as a blank or an `x`.
#[inline(never)]
fn strip_name<'a>(mut typed: &'a [u8], name: &[u8], is_exact: bool) -> Option<&'a [u8]> {
    for &letter in name {
        let (&first, rest) = typed.split_first()?;
        if first == letter || !is_exact && first.eq_ignore_ascii_case(&letter) {
            typed = rest;
        } else if is_exact || letter != b'-' {
            return None;
        } else if matches!(first, b' ' | b'x' | b'X') {
            typed = rest;
        }
    }
    Some(typed)
}
