//! Compiles the conditions that end a game, once for each player named.

use super::Compiler;
use super::emit::{Context, Jumps};
use crate::games::zrf::code::*;
use crate::games::zrf::engine::Engine;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{ANYBODY, Feature, Ruleset, bit, event, result, role};

impl Compiler {
    /// `(win-condition (player...) goal)`, and likewise for loss, draw and count. The last may leave
    /// out its players.
    #[inline(never)]
    pub(super) fn condition(&mut self, engine: &mut Engine, name: u16) {
        let (rules, result) = (&mut engine.rules, (name - word::WIN_CONDITION) as u8);
        self.reader.item();
        let mut named = !rules.random;
        if result != result::COUNT || self.lists_players() {
            self.reader.enter();
            named = self.owners();
            self.reader.leave();
            self.reader.item();
        }
        let condition = self.allocate(rules, 2 + u16::from(rules.players));
        let (place, token, first_config) =
            (self.reader.place, self.reader.token, self.making.configs);
        self.making.events = 0;
        for player in (0..rules.players).filter(|&player| named & bit(player) != 0) {
            self.patch(rules, condition + 2 + u16::from(player), rules.pool_end);
            (self.reader.place, self.reader.token) = (place, token);
            self.making.twin = first_config;
            let context = Context { is_goal: true, player, result, named };
            let successes = self.test(rules, context, true, 0);
            self.emit(rules, END, 0);
            self.land(rules, successes);
            self.emit(rules, REACHED, 0);
        }
        let events = if self.making.events == 0 { event::TURN } else { self.making.events };
        self.patch(rules, condition + 1, u16::from_le_bytes([events, result]));
        rules.events |= events;
        if self.reader.next() {
            self.fault(Problem::Unexpected);
        }
        let mut last = rules.conditions;
        if last == 0 {
            rules.conditions = condition;
        } else if !self.reader.failed() {
            while let next @ 1.. = rules.pool.get(last) {
                last = next;
            }
            rules.pool.set(last, condition);
        }
    }

    /// Whether the item in hand is a list that begins with a player.
    fn lists_players(&mut self) -> bool {
        let (place, token) = (self.reader.place, self.reader.token);
        self.reader.is_list() && {
            self.reader.enter();
            let is_player = self.reader.next() && self.reader.meaning(Kind::Player) != 0;
            self.reader.leave();
            (self.reader.place, self.reader.token) = (place, token);
            is_player
        }
    }

    /// A goal other than `and`, `or` and `not`.
    #[inline(never)]
    pub(super) fn goal(
        &mut self,
        rules: &mut Ruleset,
        context: Context,
        is_list: bool,
        when: bool,
        jumps: Jumps,
    ) -> Jumps {
        let (name, owner, is_win) =
            (self.reader.token, bit(context.player), context.result == result::WIN);
        match name {
            word::STALEMATED | word::REPETITION => {}
            word::RELATIVE_CONFIG..=word::CAPTURED => self.require_list(is_list),
            _ => self.fault(Problem::Unsupported),
        }
        self.making.events |= match name {
            word::RELATIVE_CONFIG => event::LINE,
            word::ABSOLUTE_CONFIG => event::ARRIVAL,
            word::PIECES_REMAINING | word::TOTAL_PIECE_COUNT | word::CAPTURED => event::COUNT,
            _ => event::DEADLOCK,
        };
        match name {
            word::STALEMATED => {
                rules.note(Feature::Stalemates);
                if is_win {
                    rules.note(Feature::StuckWins);
                    rules.note(Feature::Giveaway);
                }
                self.emit_test(rules, STALEMATED, owner, when, jumps)
            }
            word::REPETITION => {
                rules.note(Feature::Repetition);
                self.emit_test(rules, REPEATED, 0, when, jumps)
            }
            word::RELATIVE_CONFIG => {
                let index = self.relative_config(rules, context);
                self.emit_test(rules, LINE, index, when, jumps)
            }
            word::ABSOLUTE_CONFIG => self.absolute_config(rules, context, when, jumps),
            word::PIECES_REMAINING | word::TOTAL_PIECE_COUNT => {
                let count = self.reader.number().cast_unsigned();
                let piece = if self.reader.next() { self.known(Kind::Piece) } else { 0 };
                let is_own = name == word::PIECES_REMAINING;
                if is_win && is_own && (count == 0 && piece == 0 || rules.players == 1) {
                    rules.note(Feature::Giveaway);
                }
                let jumps = self.emit_test(rules, REMAINING, piece, when, jumps);
                self.emit_word(rules, count);
                self.emit_word(rules, if is_own { owner } else { ANYBODY }.into());
                jumps
            }
            word::CHECKMATED => {
                rules.note(Feature::Royals);
                self.reader.item();
                while self.reader.token != 0 {
                    self.give_role(rules, context.player, role::ROYAL);
                }
                self.emit_test(rules, CHECKMATED, owner, when, jumps)
            }
            _ => {
                let mut decided = if when { jumps } else { 0 };
                self.reader.item();
                while self.reader.token != 0 {
                    let cell = self.give_role(rules, context.player, role::MISSED);
                    decided = self.emit_test(rules, CAPTURED, cell, true, decided);
                }
                self.conclude(rules, decided, when, jumps)
            }
        }
    }

    /// Gives a role to a player's piece in hand, takes the next item, and returns the cell.
    fn give_role(&mut self, rules: &mut Ruleset, player: u8, role: u8) -> u8 {
        let cell = rules.cell(player, self.known(Kind::Piece));
        rules.roles[usize::from(cell)] |= role;
        self.reader.next();
        cell
    }
}
