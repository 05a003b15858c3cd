//! Compiles win, loss and draw conditions, once for each player named.

use super::Compiler;
use super::emit::{Context, Jumps};
use crate::base::List;
use crate::games::zrf::code::*;
use crate::games::zrf::engine::{MAX_CONFIGS, MAX_LENGTH};
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{BOTH, Condition, FIRST, NOT, SECOND, TYPE, seat};

/// One square of a `relative-config`.
#[derive(Clone, Copy)]
struct Element {
    /// Where the chains for its pattern start.
    heads: usize,
    /// The direction to the next square, after symmetry.
    direction: u8,
}

impl Compiler<'_, '_> {
    /// `(win-condition (player...) goal)`, and likewise for loss and draw.
    pub(super) fn condition(&mut self, name: u16) {
        self.reader.item();
        self.reader.enter();
        let sides = self.sides();
        self.reader.leave();
        self.reader.item();
        let (place, token) = (self.reader.place, self.reader.token);
        let mut condition = Condition { goals: [0; 2], verdicts: [0; 2], is_rare: false };
        for side in [FIRST, SECOND] {
            if sides & side == 0 {
                continue;
            }
            let verdict = match name {
                word::WIN_CONDITION => side,
                word::LOSS_CONDITION => side ^ BOTH,
                _ => BOTH,
            };
            (condition.goals[seat(side)], condition.verdicts[seat(side)]) =
                (self.code_end, verdict);
            (self.reader.place, self.reader.token) = (place, token);
            let successes = self.test(Context { side, verdict }, true, 0);
            self.emit(END, 0);
            self.land(successes);
            self.emit(REACHED, 0);
        }
        condition.is_rare = token == word::STALEMATED || token == word::REPETITION;
        if self.reader.next() {
            self.fault(Problem::Unexpected);
        }
        let has_room = self.rules.conditions.push(condition);
        self.require_room(has_room);
    }

    /// A goal other than `and`, `or` and `not`.
    pub(super) fn goal(
        &mut self,
        context: Context,
        is_list: bool,
        when: bool,
        jumps: Jumps,
    ) -> Jumps {
        let Context { side, verdict } = context;
        let name = self.reader.token;
        match name {
            word::STALEMATED | word::REPETITION => {
                let is_stalemate = name == word::STALEMATED;
                self.rules.is_giveaway |= is_stalemate && verdict == side;
                let test = if is_stalemate { STALEMATED } else { REPETITION };
                return self.emit_test(test, side, when, jumps);
            }
            word::RELATIVE_CONFIG..=word::CAPTURED => self.require_list(is_list),
            _ => self.fault(Problem::Unsupported),
        }
        match name {
            word::RELATIVE_CONFIG => {
                if self.relative_config(context).is_none() {
                    self.fault(Problem::TooMuch);
                }
                self.configs += 1;
                self.emit_test(LINE, self.configs - 1, when, jumps)
            }
            word::ABSOLUTE_CONFIG => self.absolute_config(context, when, jumps),
            word::PIECES_REMAINING => {
                let count = self.reader.number().cast_unsigned();
                let piece = if self.reader.next() { self.known(Kind::Piece) } else { 0 };
                self.rules.is_giveaway |= (count, piece, verdict) == (0, 0, side);
                let jumps = self.emit_test(REMAINING, piece | side, when, jumps);
                self.emit_word(count);
                jumps
            }
            _ => {
                let mut decided = if when { jumps } else { 0 };
                self.reader.item();
                while self.reader.token != 0 {
                    let piece = self.known(Kind::Piece);
                    decided = self.emit_test(CAPTURED, piece | side, true, decided);
                    self.reader.next();
                }
                self.conclude(decided, when, jumps)
            }
        }
    }

    /// `piece`, `(opponent piece)`, `(any-owner piece)` or `(not pattern)`, whose first word is in
    /// hand. Closes the list.
    fn pattern(&mut self, side: u8, is_list: bool) -> u8 {
        let name = self.reader.token;
        if !is_list {
            return self.known(Kind::Piece) | side;
        } else if !is_qualifier(name) {
            self.fault(Problem::Unsupported);
        }
        self.reader.item();
        let is_list = self.open_if_list();
        let pattern =
            self.pattern(if name == word::OPPONENT { side ^ BOTH } else { side }, is_list);
        self.reader.close();
        match name {
            word::NOT => pattern ^ NOT,
            word::ANY_OWNER => pattern | BOTH,
            _ => pattern,
        }
    }

    /// `(relative-config pattern [direction pattern]...)`; `None` if its lines do not fit.
    #[inline(never)]
    fn relative_config(&mut self, context: Context) -> Option<()> {
        let sign = i8::from(context.verdict == FIRST) - i8::from(context.verdict == SECOND);
        let code_end = usize::from(self.code_end);
        let mut elements = List::<_, MAX_LENGTH>::new(Element { heads: 0, direction: 0 });
        let (mut need, mut goes_on) = (0, true);
        while goes_on {
            self.reader.item();
            let is_list = self.open_if_list();
            let pattern = self.pattern(context.side, is_list);
            need += u8::from(pattern & NOT == 0);
            let heads = self.lines.watch(pattern, sign, self.rules.squares, code_end)?;
            let mut direction = 0;
            goes_on = self.reader.next();
            if goes_on {
                let is_list = self.open_if_list();
                direction = self.known_direction(is_list) | context.side & SECOND;
            }
            elements.push(Element { heads, direction }).then_some(())?;
        }
        (usize::from(self.configs) < MAX_CONFIGS).then_some(())?;
        let mut chains = [0; MAX_LENGTH];
        'starts: for start in 1..self.rules.squares + 1 {
            let mut square = start;
            for (chain, element) in chains.iter_mut().zip(elements.iter()) {
                if square == 0 {
                    continue 'starts;
                }
                *chain = element.heads + usize::from(square);
                square = self.rules.map(element.direction, square);
            }
            let chains = &chains[..elements.len()];
            self.lines.add(&mut self.rules.pool, self.configs, need, chains, code_end)?;
        }
        Some(())
    }

    /// `(absolute-config pattern... (place...))`: each square, and some square of each zone, holds
    /// one of the patterns.
    #[inline(never)]
    fn absolute_config(&mut self, context: Context, when: bool, jumps: Jumps) -> Jumps {
        let mut patterns = List::<u8, 32>::new(0);
        loop {
            self.reader.item();
            let is_list = self.open_if_list();
            if is_list && !patterns.is_empty() && !is_qualifier(self.reader.token) {
                break;
            }
            let has_room = patterns.push(self.pattern(context.side, is_list));
            self.require_room(has_room);
            if self.reader.failed() {
                return 0;
            }
        }
        let mut failures = if when { 0 } else { jumps };
        while self.reader.token != 0 {
            let zone = self.reader.meaning(Kind::Zone);
            let only = if zone == 0 { self.known(Kind::Square) } else { 0 };
            let mut found = 0;
            for square in 1..self.rules.squares + 1 {
                if square == only || self.rules.map(zone, square) & context.side != 0 {
                    for &pattern in patterns.iter() {
                        found = self.emit_test(HOLDS, square, true, found);
                        self.emit_word(pattern.into());
                        self.note_target(square, pattern, context.verdict);
                    }
                }
            }
            failures = self.conclude(found, false, failures);
            self.reader.next();
        }
        self.reader.leave();
        self.conclude(failures, !when, jumps)
    }

    /// Tells the computer that a piece on this square helps to win.
    fn note_target(&mut self, square: u8, pattern: u8, verdict: u8) {
        if verdict != BOTH && pattern & !TYPE == verdict {
            self.rules.targets[usize::from(square)] |= verdict;
            self.rules.runners[usize::from(pattern)] = true;
        }
    }
}

fn is_qualifier(name: u16) -> bool {
    matches!(name, word::NOT | word::OPPONENT | word::ANY_OWNER)
}
