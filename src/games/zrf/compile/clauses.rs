//! The smaller clauses of a game: texts, options, sounds and the set-up.

use super::Compiler;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::papers::Tag;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{Feature, Ruleset};
use pilota::base::{Text, TextBuf};
use pilota::dos::Path;

impl Compiler {
    /// `(description "text")`
    #[inline(never)]
    pub(super) fn description(&mut self, rules: &mut Ruleset) {
        let mut text = Text::<2000>::new();
        self.reader.string(&mut text);
        flow(&mut text);
        self.file(rules, Tag::Description, 0, &text);
    }

    /// The string that comes next, as the name of the picture of a cell, or for 0 of the board.
    #[inline(never)]
    pub(super) fn picture(&mut self, rules: &mut Ruleset, cell: u8) {
        let mut name = Path::new();
        self.reader.spell(&mut name);
        self.file(rules, Tag::Picture, cell, &name);
    }

    /// `(move-sound "file")` and the like. No file means silence.
    pub(super) fn sound(&mut self, rules: &mut Ruleset, name: u16) {
        let is_silent = self.reader.next()
            && self.reader.is_string()
            && self.reader.store.length(self.reader.token) == 0;
        let feature = Feature::SilentMove as usize + usize::from(name - word::MOVE_SOUND);
        rules.features[feature] = is_silent.into();
    }

    /// `(move-priorities type...)`. No move type is known yet, so these get the lowest numbers.
    pub(super) fn move_priorities(&mut self, rules: &mut Ruleset) {
        while self.reader.next() {
            rules.priorities = self.declare(Kind::MoveType).max(rules.priorities);
        }
    }

    /// `(option "name" value)`
    pub(super) fn named_option(&mut self, rules: &mut Ruleset) {
        let mut text = Text::<40>::new();
        self.reader.string(&mut text);
        for letter in text.iter_mut() {
            *letter = if *letter == b' ' { b'-' } else { letter.to_ascii_lowercase() };
        }
        match if text.overflowed() || text.is_empty() { 0 } else { self.reader.intern(&text) } {
            name @ word::PASS_TURN..=word::INCLUDE_OFF_PIECES if self.claims(name) => {
                self.option(rules, name);
            }
            word::PASS_TURN..=word::TRANSLATE => {}
            _ => self.fault(Problem::UnknownOption),
        }
    }

    /// The value of an option that changes the rules.
    #[inline(never)]
    pub(super) fn option(&mut self, rules: &mut Ruleset, name: u16) {
        let mut value = self.reader.item();
        if name == word::PASS_TURN {
            let is_forced = matches!(value, word::FORCED | word::TWO);
            rules.features[Feature::ForcedPassing as usize] = is_forced.into();
            value = if is_forced { word::FALSE } else { value };
        }
        match (name, value) {
            (_, word::TRUE | word::FALSE) => {}
            (word::MAXIMAL_CAPTURES, word::TWO) => self.fault(Problem::TieBreak),
            _ => self.fault(Problem::Unexpected),
        }
        rules.features[usize::from(name - word::PASS_TURN)] = (value != word::FALSE).into();
    }

    /// `(board-setup (player (piece square... [off count])...)...)`
    pub(super) fn board_setup(&mut self, rules: &mut Ruleset) {
        while self.reader.next_list() {
            let player = self.known_player();
            while self.reader.next_list() {
                let cell = u16::from(rules.cell(player, self.known(Kind::Piece)));
                while self.reader.next() {
                    if self.reader.token == word::OFF {
                        let Ok(count) = self.reader.number().try_into() else {
                            return self.fault(Problem::Unexpected);
                        };
                        rules.pool.set(rules.reserves + cell, count);
                    } else {
                        rules.pool.set(rules.setup + self.known_square(), cell);
                    }
                }
                self.reader.leave();
            }
            self.reader.leave();
        }
    }
}

/// Makes running text of a string: its line ends are blanks, and its backslashes line ends.
#[inline(never)]
pub fn flow(text: &mut TextBuf) {
    let (mut kept, mut previous, letters) = (0, b'\n', &mut text[..]);
    for at in 0..letters.len() {
        let letter = match letters[at] {
            b'\\' => b'\n',
            letter => letter.max(b' '),
        };
        if letter != b' ' || previous > b' ' {
            letters[kept] = letter;
            (kept, previous) = (kept + 1, letter);
        }
    }
    text.truncate(kept);
}
