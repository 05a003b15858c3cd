//! Compiles the players and their order.

use super::Compiler;
use crate::games::zrf::fault::{Fault, Problem};
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{ANY_TYPE, Feature, Ruleset, bit};

impl Compiler {
    /// `(players name...)`
    pub(super) fn players(&mut self, rules: &mut Ruleset) {
        while self.reader.next() {
            let player = self.declare(Kind::Player);
            if player <= rules.players {
                self.fault(Problem::Twice);
            }
            rules.players = player;
            let start = rules.player_names.len();
            self.reader.spell(&mut rules.player_names);
            for letter in &mut rules.player_names[start..] {
                *letter = if *letter == b'|' { b'/' } else { letter.to_ascii_lowercase() };
            }
            // A question mark makes a player move at random.
            if rules.player_names.get(start) == Some(&b'?') {
                rules.random |= bit(player - 1);
            }
            let has_room = !rules.player_names.push(b'|').overflowed();
            self.require_room(has_room);
        }
    }

    /// `(turn-order turn... [repeat turn...])`, where a turn is `player` or
    /// `(player [other-player] [type])`.
    pub(super) fn turn_order(&mut self, rules: &mut Ruleset) {
        while self.reader.next() {
            if self.reader.token == word::REPEAT {
                rules.repeat_from = rules.turn_count;
                self.reader.item();
            }
            let is_list = self.open_if_list();
            let chooser = self.known_player();
            let (mut mover, mut move_type) = (chooser, ANY_TYPE);
            let mut goes_on = self.argument(is_list);
            if goes_on && self.reader.meaning(Kind::Player) != 0 {
                mover = self.known_player();
                goes_on = self.reader.next();
            }
            if goes_on {
                move_type = self.declare(Kind::MoveType);
            }
            self.close_if(is_list);
            self.add_turn(rules, [chooser, mover, move_type]);
        }
    }

    fn add_turn(&mut self, rules: &mut Ruleset, turn: [u8; 3]) {
        match rules.turns.get_mut(usize::from(rules.turn_count)) {
            Some(free) => (*free, rules.turn_count) = (turn, rules.turn_count + 1),
            None => self.fault(Problem::Many),
        }
    }

    /// Works out who sits where, who never moves and who can win.
    pub(super) fn settle_players(&mut self, rules: &mut Ruleset) {
        for player in 0..if rules.turn_count == 0 { rules.players } else { 0 } {
            self.add_turn(rules, [player, player, ANY_TYPE]);
        }
        let (all, mut choosers, mut is_alternating) = (bit(rules.players) - 1, 0, true);
        for &[chooser, mover, move_type] in &rules.turns[..rules.turn_count.into()] {
            is_alternating &=
                choosers & bit(chooser) == 0 && chooser == mover && move_type == ANY_TYPE;
            if (choosers | rules.random) & bit(chooser) == 0 {
                rules.seats[usize::from(rules.seat_count)] = chooser;
                rules.seat_count += 1;
            }
            choosers |= bit(chooser);
        }
        rules.neutral = all & !choosers;
        let is_duel = rules.players == 2 && rules.random == 0;
        rules.rivals = if is_duel { all } else { choosers & !rules.random };
        if rules.seat_count == 0 {
            self.reader.error.raise(Problem::NoChooser, Fault::NOWHERE);
        }
        let is_simple = rules.priorities == 0
            && !rules.has(Feature::PartialMoves)
            && !rules.has(Feature::MaximalCaptures)
            && !rules.has(Feature::Passing)
            && !rules.has(Feature::ForcedPassing);
        let takes_turns =
            is_duel && is_alternating && rules.turn_count == 2 && rules.repeat_from == 0;
        if rules.has(Feature::Royals) && takes_turns && is_simple {
            rules.note(Feature::LateChecks);
        }
        // A puzzle may be walked round in until it is solved.
        if rules.seat_count > 1 || is_duel {
            rules.note(Feature::Repetition);
        }
    }
}
