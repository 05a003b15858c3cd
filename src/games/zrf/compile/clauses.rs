//! The smaller clauses of a game: texts, options, players, pieces and the set-up.

use super::Compiler;
use crate::games::shell::scene::Figure;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{ANY_TYPE, Passing, Ruleset, TYPE, Turn};
use pilota::base::{Text, TextBuf};

impl Compiler<'_> {
    /// `(description "text")`
    pub(super) fn description(&mut self, rules: &mut Ruleset) {
        let text = rules.names.description.clear();
        self.reader.string(text);
        flow(text);
    }

    /// `(players name name)`
    pub(super) fn players(&mut self, rules: &mut Ruleset) {
        for player in 0..2 {
            let name = rules.names.players[player].clear();
            self.reader.next();
            self.reader.spell(name);
            name.make_ascii_lowercase();
            // A question mark makes a player move at random.
            if matches!(name.first(), None | Some(b'?')) {
                self.fault(Problem::TwoPlayers);
            }
            self.declare(rules, Kind::Player);
        }
        if self.reader.next() || self.declared[Kind::Player as usize] != 2 {
            self.fault(Problem::TwoPlayers);
        }
    }

    /// `(move-priorities type...)`. No move type is known yet, so these get the lowest numbers.
    pub(super) fn move_priorities(&mut self, rules: &mut Ruleset) {
        while self.reader.next() {
            rules.priorities = self.declare(rules, Kind::MoveType).max(rules.priorities);
        }
    }

    /// `(option "name" value)`
    pub(super) fn named_option(&mut self, rules: &mut Ruleset) {
        let mut text = Text::<40>::new();
        self.reader.string(&mut text);
        for letter in text.iter_mut() {
            *letter = if *letter == b' ' { b'-' } else { letter.to_ascii_lowercase() };
        }
        match if text.overflowed() { 0 } else { self.reader.intern(&text) } {
            name @ word::PASS_TURN..=word::INCLUDE_OFF_PIECES if self.claims(name) => {
                self.option(rules, name);
            }
            word::PASS_TURN..=word::TRANSLATE => {}
            _ => self.fault(Problem::UnknownOption),
        }
    }

    /// The value of an option that changes the rules.
    pub(super) fn option(&mut self, rules: &mut Ruleset, name: u16) {
        let place = self.reader.place;
        let value = self.reader.item();
        let is_on = value != word::FALSE;
        match (name, value) {
            (word::PASS_TURN, word::FORCED) => rules.passing = Passing::Forced,
            (word::PASS_TURN, word::TRUE) => rules.passing = Passing::Always,
            (word::PASS_TURN, word::FALSE) => rules.passing = Passing::Never,
            (word::PASS_PARTIAL, word::TRUE | word::FALSE) => rules.may_pass_partial = is_on,
            (word::MAXIMAL_CAPTURES, word::TRUE | word::FALSE | word::TWO) => {
                rules.maximal_captures = is_on;
                if value == word::TWO {
                    self.fault(Problem::TieBreak);
                }
            }
            (_, word::FALSE) => {}
            (_, word::TRUE) => self.reader.error.raise(Problem::Unsupported, place.index),
            _ => self.fault(Problem::Unexpected),
        }
    }

    /// `(turn-order turn... [repeat turn...])`, where a turn is `player` or `(player type)`.
    pub(super) fn turn_order(&mut self, rules: &mut Ruleset) {
        while self.reader.next() {
            if self.reader.token == word::REPEAT {
                rules.repeat_from = rules.turns.len() as u8;
                self.reader.item();
            }
            let is_list = self.open_if_list();
            let mut turn = Turn { side: self.side(), move_type: ANY_TYPE };
            if self.argument(is_list) {
                if self.reader.meaning(Kind::Player) != 0 {
                    self.fault(Problem::Unexpected);
                }
                turn.move_type = self.declare(rules, Kind::MoveType);
            }
            self.close_if(is_list);
            let has_room = rules.turns.push(turn);
            self.require_room(has_room);
        }
    }

    /// `(board-setup (player (piece square... [off count])...)...)`
    pub(super) fn board_setup(&mut self, rules: &mut Ruleset) {
        while self.reader.next_list() {
            let side = self.side();
            while self.reader.next_list() {
                let cell = self.known(Kind::Piece) | side;
                while self.reader.next() {
                    if self.reader.token == word::OFF {
                        let Ok(count) = self.reader.number().try_into() else {
                            return self.fault(Problem::Unexpected);
                        };
                        rules.reserves[usize::from(cell)] = count;
                    } else {
                        let square = self.known(Kind::Square);
                        rules.setup[usize::from(square)] = cell;
                    }
                }
                self.reader.leave();
            }
            self.reader.leave();
        }
    }

    /// Declares the type that a `piece` names, and returns it.
    fn declare_piece(&mut self, rules: &mut Ruleset, name: &mut TextBuf) -> u8 {
        let mut piece = 0;
        while piece == 0 && self.reader.next_list() {
            if self.reader.token == word::NAME {
                self.reader.item();
                piece = self.declare(rules, Kind::Piece);
                self.reader.spell(name);
            }
            self.reader.leave();
        }
        if piece == 0 {
            self.fault(Problem::Nameless);
        }
        piece
    }

    /// `(piece (name name) ...)`, for the name alone. It gets the first of its letters that is free.
    pub(super) fn piece_name(&mut self, rules: &mut Ruleset) {
        let mut name = Text::<{ 60 + 26 }>::new();
        let piece = self.declare_piece(rules, &mut name);
        if piece > rules.pieces {
            rules.pieces = piece;
            let letters = &mut rules.names.letters;
            name.add("ABCDEFGHIJKLMNOPQRSTUVWXYZ").make_ascii_uppercase();
            let is_free = |letter: &&u8| letter.is_ascii_uppercase() && !letters.contains(letter);
            letters[usize::from(piece & TYPE)] = *name.iter().find(is_free).unwrap_or(&b'?');
        }
    }

    /// `(piece (name name) (help "text") (drops block...) (moves block...))`
    pub(super) fn piece(&mut self, rules: &mut Ruleset) {
        let mut line = Text::<120>::new();
        let piece = self.declare_piece(rules, &mut line);
        let is_compiled = core::mem::replace(&mut self.compiled[usize::from(piece & TYPE)], true);
        if is_compiled {
            return;
        }
        rules.names.figures[usize::from(piece & TYPE)] =
            Figure::find(&line).unwrap_or(Figure::Lettered);
        self.piece = piece;
        self.reader.restart_list();
        while self.reader.next_list() {
            match self.reader.token {
                word::DROPS => self.blocks(rules, true),
                word::MOVES => self.blocks(rules, false),
                word::HELP => self.reader.string(line.add(": ")),
                word::NAME | word::DESCRIPTION | word::DUMMY => {}
                _ => self.reader.skip_cosmetic(),
            }
            self.reader.leave();
        }
        flow(&mut line);
        let names = &mut rules.names;
        let letter = names.letter(piece);
        names.legend.push(letter).add("  ").add(&line).push(b'\n');
    }
}

/// Makes running text of a string: its line ends are blanks, and its backslashes line ends.
#[inline(never)]
fn flow(text: &mut TextBuf) {
    let mut kept = 0;
    let mut previous = b'\n';
    for at in 0..text.len() {
        let letter = match text[at] {
            b'\\' => b'\n',
            letter => letter.max(b' '),
        };
        if letter != b' ' || previous > b' ' {
            text[kept] = letter;
            (kept, previous) = (kept + 1, letter);
        }
    }
    text.truncate(kept);
}
