//! Compiles `relative-config` and `absolute-config`.

use super::Compiler;
use super::emit::{Context, Jumps};
use super::watches::Config;
use crate::games::zrf::code::HOLDS;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::lines::{MAX_CONFIGS, MAX_LENGTH};
use crate::games::zrf::papers::Tag;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{ANYBODY, EMPTY, Ruleset, bit, event, result, slot};
use pilota::base::List;

/// The owner bits of the first two players, who may share their lines.
const PAIR: u8 = 0b11;

impl Compiler {
    /// `piece`, `(opponent piece)`, `(any-owner piece)` or `(not pattern)`, whose first word is in
    /// hand. Closes the list. Returns the type and the owner bits, with `EMPTY` for "anything else".
    fn pattern(&mut self, owners: u8, is_list: bool) -> [u8; 2] {
        let name = self.reader.token;
        if !is_list {
            return [self.known(Kind::Piece), owners];
        } else if !is_qualifier(name) {
            self.fault(Problem::Unsupported);
        }
        self.reader.item();
        let is_list = self.open_if_list();
        let inner = if name == word::OPPONENT { owners ^ ANYBODY } else { owners };
        let [piece, owners] = self.pattern(inner, is_list);
        self.reader.close();
        match name {
            word::NOT => [piece, owners ^ EMPTY],
            word::ANY_OWNER => [piece, owners | ANYBODY],
            _ => [piece, owners],
        }
    }

    /// `(relative-config pattern [direction pattern]...)`. Returns its index among the counts of
    /// complete lines. Unless symmetry turns it, the first two players share their lines.
    #[inline(never)]
    pub(super) fn relative_config(&mut self, rules: &mut Ruleset, context: Context) -> u8 {
        let mut elements = List::<[u8; 4], MAX_LENGTH>::new([0; 4]);
        let player = context.player;
        let (mut is_shared, mut goes_on) = (context.named == PAIR && rules.players == 2, true);
        while goes_on {
            self.reader.item();
            let is_list = self.open_if_list();
            let [piece, owners] = self.pattern(bit(player), is_list);
            let mut direction = 0;
            goes_on = self.reader.next();
            if goes_on {
                let is_list = self.open_if_list();
                direction = self.known_direction(rules, is_list);
            }
            is_shared &= rules.map(0, direction) == rules.map(1, direction);
            let [low, high] = rules.map(player, direction).to_le_bytes();
            if !elements.push([piece, owners, low, high]) {
                self.fault(Problem::TooMuch);
            }
        }
        // The second player's configs come in the same order as the first's.
        let twin = self.making.twin;
        self.making.twin = twin.wrapping_add(1);
        if is_shared && player == 1 {
            return twin.wrapping_mul(2) + 1;
        }
        let sign = match context.result {
            result::WIN => 1,
            result::LOSS => -1,
            _ => 0,
        };
        self.require_room(usize::from(self.making.configs) < MAX_CONFIGS);
        let config = Config { owner: bit(player), is_shared, sign };
        let mut paper = List::<[u8; 4], { MAX_LENGTH + 1 }>::new([0; 4]);
        paper.push(config.to_bytes());
        elements.iter().for_each(|&element| _ = paper.push(element));
        let number = self.making.configs % MAX_CONFIGS as u8;
        self.file(rules, Tag::Config, number, paper.as_flattened());
        self.making.configs = number + 1;
        2 * number
    }

    /// `(absolute-config pattern... (place...))`: each square, and some square of each zone, holds
    /// one of the patterns.
    #[inline(never)]
    pub(super) fn absolute_config(
        &mut self,
        rules: &mut Ruleset,
        context: Context,
        when: bool,
        jumps: Jumps,
    ) -> Jumps {
        let (mut patterns, owner) = (List::<[u8; 2], 64>::new([0; 2]), bit(context.player));
        loop {
            self.reader.item();
            let is_list = self.open_if_list();
            if is_list && !patterns.is_empty() && !is_qualifier(self.reader.token) {
                break;
            }
            let has_room = patterns.push(self.pattern(owner, is_list));
            self.require_room(has_room);
            if self.reader.failed() {
                return 0;
            }
        }
        let (mut failures, mut places) = (if when { 0 } else { jumps }, 0u8);
        while self.reader.token != 0 {
            let (place, zone_bit) = match self.reader.meaning(Kind::Zone) {
                0 => (self.known_square(), 0),
                zone => (rules.map(0, zone), owner),
            };
            let mut found = 0;
            places = places.saturating_add(1);
            for &[piece, owners] in patterns.iter() {
                found = self.emit_test(rules, HOLDS, piece, true, found);
                self.emit_word(rules, place);
                self.emit_word(rules, u16::from_le_bytes([owners, zone_bit]));
                self.note_targets(rules, place, zone_bit, owners);
                // The computer is told where its pieces help to win.
                if context.result == result::WIN && owners & (owner | EMPTY) == owner {
                    let [low, high] = place.to_le_bytes();
                    let cell = rules.cell(context.player, piece);
                    self.file(rules, Tag::Aim, cell, &[low, high, zone_bit, places]);
                }
            }
            failures = self.conclude(rules, found, false, failures);
            self.reader.next();
        }
        self.reader.leave();
        self.conclude(rules, failures, !when, jumps)
    }

    fn note_targets(&mut self, rules: &mut Ruleset, place: u16, zone_bit: u8, owners: u8) {
        if owners & EMPTY != 0 {
            self.making.events |= event::TURN;
        }
        for square in if zone_bit == 0 { place..place + 1 } else { 1..rules.squares + 1 } {
            if zone_bit == 0 || rules.pool.get(place + square) as u8 & zone_bit != 0 {
                rules.targets[slot(square)] |= if owners & EMPTY == 0 { owners } else { EMPTY };
            }
        }
    }
}

fn is_qualifier(name: u16) -> bool {
    matches!(name, word::NOT | word::OPPONENT | word::ANY_OWNER)
}
