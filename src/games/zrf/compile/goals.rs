//! Compiles win, loss and draw conditions, once for each player named.

use super::Compiler;
use super::emit::{Context, Jumps};
use crate::games::zrf::code::*;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::lines::{Element, MAX_CONFIGS, MAX_LENGTH, Watch, chains_from, needs_of};
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{BOTH, Condition, FIRST, NOT, Ruleset, SECOND, TYPE, seat};
use pilota::base::List;

impl Compiler<'_> {
    /// `(win-condition (player...) goal)`, and likewise for loss and draw.
    pub(super) fn condition(&mut self, rules: &mut Ruleset, name: u16) {
        self.reader.item();
        self.reader.enter();
        let sides = self.sides();
        self.reader.leave();
        self.reader.item();
        let (place, token) = (self.reader.place, self.reader.token);
        let mut condition = Condition { goals: [0; 2], verdicts: [0; 2], trigger: 0 };
        self.trigger = 0;
        let configs = self.configs;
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
            self.configs = configs;
            let successes = self.test(rules, Context { side, verdict, named: sides }, true, 0);
            self.emit(rules, END, 0);
            self.land(rules, successes);
            self.emit(rules, REACHED, 0);
        }
        condition.trigger = self.trigger;
        if self.reader.next() {
            self.fault(Problem::Unexpected);
        }
        let has_room = rules.conditions.push(condition);
        self.require_room(has_room);
    }

    /// A goal other than `and`, `or` and `not`.
    pub(super) fn goal(
        &mut self,
        rules: &mut Ruleset,
        context: Context,
        is_list: bool,
        when: bool,
        jumps: Jumps,
    ) -> Jumps {
        let Context { side, verdict, .. } = context;
        let name = self.reader.token;
        match name {
            word::STALEMATED | word::REPETITION => {
                let is_stalemate = name == word::STALEMATED;
                rules.is_giveaway |= is_stalemate && verdict == side;
                self.trigger |= Condition::AT_DEADLOCK;
                return self.emit_test(
                    rules,
                    DEADLOCK,
                    if is_stalemate { side } else { 0 },
                    when,
                    jumps,
                );
            }
            word::RELATIVE_CONFIG..=word::CAPTURED => self.require_list(is_list),
            _ => self.fault(Problem::Unsupported),
        }
        let is_line = name == word::RELATIVE_CONFIG;
        self.trigger |= if is_line { Condition::AT_LINE } else { Condition::ALWAYS };
        match name {
            word::RELATIVE_CONFIG => {
                if self.relative_config(rules, context).is_none() {
                    self.fault(Problem::TooMuch);
                }
                let index = 2 * self.configs + seat(side) as u8;
                self.configs += 1;
                self.emit_test(rules, LINE, index, when, jumps)
            }
            word::ABSOLUTE_CONFIG => self.absolute_config(rules, context, when, jumps),
            word::PIECES_REMAINING => {
                let count = self.reader.number().cast_unsigned();
                let piece = if self.reader.next() { self.known(Kind::Piece) } else { 0 };
                rules.is_giveaway |= (count, piece, verdict) == (0, 0, side);
                let jumps = self.emit_test(rules, REMAINING, piece | side, when, jumps);
                self.emit_word(rules, count);
                jumps
            }
            _ => {
                let mut decided = if when { jumps } else { 0 };
                self.reader.item();
                while self.reader.token != 0 {
                    let piece = self.known(Kind::Piece);
                    decided = self.emit_test(rules, CAPTURED, piece | side, true, decided);
                    self.reader.next();
                }
                self.conclude(rules, decided, when, jumps)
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
    /// Unless symmetry turns it, both players share its lines, which are made for the first.
    #[inline(never)]
    fn relative_config(&mut self, rules: &mut Ruleset, context: Context) -> Option<()> {
        let mut elements = List::<_, MAX_LENGTH>::new(Element { heads: 0, map: 0 });
        let (mut sides, mut goes_on) = (context.named, true);
        while goes_on {
            self.reader.item();
            let is_list = self.open_if_list();
            let pattern = self.pattern(FIRST, is_list);
            let mut direction = 0;
            goes_on = self.reader.next();
            if goes_on {
                let is_list = self.open_if_list();
                direction = self.known_direction(rules, is_list);
            }
            let start = |side: u8| rules.map_starts[usize::from(direction & 0x3F | side & SECOND)];
            if start(FIRST) != start(SECOND) {
                sides = context.side;
            }
            // The pattern waits in the place of its chains, until `sides` is known.
            let element = Element { heads: pattern.into(), map: start(context.side).into() };
            elements.push(element).then_some(())?;
        }
        (self.configs < MAX_CONFIGS).then_some(())?;
        if sides == BOTH && context.side == SECOND {
            return Some(());
        }
        let sign =
            if context.verdict == context.side { 1 } else { -i16::from(context.verdict != BOTH) };
        let (lines, mut needs) = (&mut rules.lines, 0);
        for element in elements.iter_mut() {
            let watch = Watch { pattern: element.heads as u8, sides, sign };
            needs += needs_of(watch.pattern, sides, 0);
            element.heads = lines.heads(watch, rules.squares, self.code_end)?;
        }
        let mut chains = [0; MAX_LENGTH];
        for start in 1..rules.squares + 1 {
            if let Some(chains) = chains_from(&rules.maps, &elements, start, &mut chains) {
                lines.add(&mut rules.pool, self.configs, needs, chains, self.code_end)?;
            }
        }
        Some(())
    }

    /// `(absolute-config pattern... (place...))`: each square, and some square of each zone, holds
    /// one of the patterns.
    #[inline(never)]
    fn absolute_config(
        &mut self,
        rules: &mut Ruleset,
        context: Context,
        when: bool,
        jumps: Jumps,
    ) -> Jumps {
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
            for square in 1..rules.squares + 1 {
                if square == only || rules.map(zone, square) & context.side != 0 {
                    for &pattern in patterns.iter() {
                        found = self.emit_test(rules, HOLDS, square, true, found);
                        self.emit_word(rules, pattern.into());
                        self.note_target(rules, square, pattern, context.verdict);
                    }
                }
            }
            failures = self.conclude(rules, found, false, failures);
            self.reader.next();
        }
        self.reader.leave();
        self.conclude(rules, failures, !when, jumps)
    }

    /// Tells the computer that a piece on this square helps to win.
    fn note_target(&mut self, rules: &mut Ruleset, square: u8, pattern: u8, verdict: u8) {
        if verdict != BOTH && pattern & !TYPE == verdict {
            rules.targets[usize::from(square)] |= verdict;
            rules.runners[usize::from(pattern)] = true;
        }
    }
}

fn is_qualifier(name: u16) -> bool {
    matches!(name, word::NOT | word::OPPONENT | word::ANY_OWNER)
}
