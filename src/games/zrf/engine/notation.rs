//! Turns as text.
//!
//! A drop is its square and a move is `a1-b2`. Where that is not enough, `=Q` names the piece that
//! arrives and `/2` counts among the parts that still look alike. Commas join the parts of a turn.

use super::Engine;
use super::part::{FROM, PIECE, TO};
use crate::games::Reply;
use pilota::base::{Text, TextBuf};

impl Engine {
    /// Appends the name of a legal part.
    #[inline(never)]
    pub(crate) fn write_part(&self, at: u16, text: &mut TextBuf) {
        self.write_squares(at, text);
        self.write_distinction(at, text);
    }

    fn write_squares(&self, at: u16, text: &mut TextBuf) {
        let (header, names) = (self.header(at), &self.rules.names);
        if header[FROM] != 0 {
            text.add(names.square(header[FROM])).push(b'-');
        }
        text.add(if header[TO] == 0 { &b"pass"[..] } else { names.square(header[TO]) });
    }

    fn write_distinction(&self, at: u16, text: &mut TextBuf) {
        let own = self.header(at);
        let (mut names_piece, mut number) = (false, 1);
        for other in self.parts() {
            let header = self.header(other);
            if (header[FROM], header[TO]) == (own[FROM], own[TO]) {
                names_piece |= header[PIECE] != own[PIECE];
                number += u16::from(header[PIECE] == own[PIECE] && other < at);
            }
        }
        if names_piece && own[PIECE] != 0 && own[PIECE] != self.cells[usize::from(own[FROM])] {
            text.push(b'=').push(self.rules.names.letter(own[PIECE]));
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
        } else if !self.is_implied() && self.header(at)[TO] != 0 {
            self.write_part(at, text.push(b','));
        }
        self.play(at)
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
            let fault = core::mem::replace(&mut self.fault, super::Fault::NONE);
            self.take_back();
            self.fault = fault;
            break;
        }
        while self.trail.len() > root {
            self.unplay();
        }
        Err(refusal)
    }

    /// The legal part with which `typed` begins, and the text after its comma.
    #[inline(never)]
    fn find_part<'a>(&self, typed: &'a [u8], is_exact: bool) -> Option<(u16, &'a [u8])> {
        let mut name = Text::<40>::new();
        self.parts().find_map(|at| {
            self.write_squares(at, name.clear());
            strip_name(typed, &name, is_exact)?;
            self.write_distinction(at, &mut name);
            match strip_name(typed, &name, is_exact)? {
                [b',', rest @ ..] | rest @ [] => Some((at, pilota::base::parse::trim(rest))),
                _ => None,
            }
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
