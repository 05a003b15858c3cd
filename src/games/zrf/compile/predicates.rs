//! Compiles the tests of move blocks, and the places that they look at.

use super::Compiler;
use super::emit::Jumps;
use crate::games::zrf::code::*;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{ANY_TYPE, Feature, Ruleset};

/// The operation and the argument for each test word, in their order.
const TESTS: [[u8; 2]; 17] = [
    [IS_HELD, VACANT],
    [IS_HELD, FRIENDS],
    [IS_HELD, ENEMIES],
    [IS_HELD, NEUTRALS],
    [ON_BOARD, 0],
    [LAST_FROM, 0],
    [LAST_TO, 0],
    [IS_MARKED, 0],
    [IS_GOAL, 0],
    [BESIDE_ENEMY, 0],
    [ATTACKED, ENEMIES],
    [ATTACKED, FRIENDS],
    [IS_AIM, 0],
    [IN_ZONE, 0],
    [PIECE, 0],
    [FLAG, 0],
    [POSITION_FLAG, 0],
];

impl Compiler {
    /// A test of a move block, such as `empty?`, `(not-piece? piece [place])` or an attribute.
    #[inline(never)]
    pub(super) fn move_test(
        &mut self,
        rules: &mut Ruleset,
        is_list: bool,
        mut when: bool,
        jumps: Jumps,
    ) -> Jumps {
        let name = self.reader.token;
        let [test, mut argument] = match name {
            word::TRUE | word::FALSE => {
                return self.emit_test(rules, NEVER, 0, when != (name == word::TRUE), jumps);
            }
            word::EMPTY..=word::NOT_POSITION_FLAG => {
                when ^= (name - word::EMPTY) % 2 == 1;
                TESTS[usize::from(name - word::EMPTY) / 2]
            }
            _ => match self.reader.meaning(Kind::Attribute) {
                0 => {
                    self.fault(Problem::Unsupported);
                    return 0;
                }
                attribute => [ATTRIBUTE, attribute - 1],
            },
        };
        if (word::POSITION..=word::NOT_POSITION_FLAG).contains(&name) {
            self.require_list(is_list);
            self.reader.item();
            match test {
                IS_AIM => self.aim(rules),
                IN_ZONE => argument = self.known(Kind::Zone),
                PIECE => argument = self.known(Kind::Piece),
                FLAG => argument = self.declare(Kind::Flag) - 1,
                _ => argument = self.declare(Kind::PositionFlag) - 1,
            }
        } else if test == LAST_FROM || test == LAST_TO {
            rules.note(Feature::Hindsight);
        }
        let mut has_place = self.argument(is_list);
        if test == ATTACKED {
            let is_type = has_place
                && !self.reader.is_list()
                && self.reader.meaning(Kind::Direction) == 0
                && self.reader.square() == 0;
            let move_type = if is_type { self.declare(Kind::MoveType) } else { ANY_TYPE };
            has_place = if is_type { self.reader.next() } else { has_place };
            argument = self.question(rules, [argument, move_type]);
        }
        if has_place {
            self.look(rules);
        } else if test == ON_BOARD {
            // The cursor always is.
            return self.emit_test(rules, NEVER, 0, !when, jumps);
        } else if test == IS_HELD {
            return self.emit_company_test(
                rules,
                if when { argument } else { argument ^ OTHERS },
                jumps,
            );
        }
        self.emit_test(rules, test, argument, when, jumps)
    }

    /// The number of a question about attacks.
    fn question(&mut self, rules: &mut Ruleset, question: [u8; 2]) -> u8 {
        let found = rules.questions.iter().position(|&own| own == question || own == [0; 2]);
        self.require_room(found.is_some());
        rules.questions[found.unwrap_or(0)] = question;
        found.unwrap_or(0) as u8
    }

    /// Makes the square in hand the one that the next `IS_AIM` asks for.
    #[inline(never)]
    pub(super) fn aim(&mut self, rules: &mut Ruleset) {
        let square = self.known_square();
        self.emit(rules, AIM, 0);
        self.emit_word(rules, square);
    }

    /// Emits `operation` for a direction or for `opposite` with its direction, and `LOOK_AT` for a
    /// square. Returns whether it was a direction.
    #[inline(never)]
    pub(super) fn emit_place(&mut self, rules: &mut Ruleset, is_list: bool, operation: u8) -> bool {
        let direction = self.direction(rules, is_list);
        if direction != 0 {
            self.emit(rules, operation, direction);
        } else if self.reader.square() != 0 {
            // A square that was killed is off the board.
            let square = self.square_or_killed();
            self.emit(rules, LOOK_AT, 0);
            self.emit_word(rules, square);
        } else {
            self.fault(Problem::Unsupported);
        }
        direction != 0
    }

    /// The direction that the word in hand names, or begins with `opposite`; otherwise 0.
    #[inline(never)]
    fn direction(&mut self, rules: &mut Ruleset, is_list: bool) -> u8 {
        // The outermost list is the caller's to close.
        let (mut turns, mut is_list) = (0u8, is_list);
        while is_list && self.reader.token == word::OPPOSITE {
            turns += 1;
            self.reader.item();
            is_list = self.open_if_list();
        }
        if turns == 0 {
            return self.reader.meaning(Kind::Direction);
        }
        let direction = self.known(Kind::Direction);
        for _ in 1..turns + u8::from(is_list) {
            self.reader.close();
        }
        if turns % 2 == 1 { self.opposite(rules, direction) } else { direction }
    }

    /// Like [`direction`](Self::direction), where nothing else will do; closes the list.
    pub(super) fn known_direction(&mut self, rules: &mut Ruleset, is_list: bool) -> u8 {
        let direction = self.direction(rules, is_list);
        if direction == 0 {
            self.fault(Problem::NoDirection);
        }
        self.close_if(is_list);
        direction
    }

    /// Has the next instruction look at the place in hand.
    #[inline(never)]
    pub(super) fn look(&mut self, rules: &mut Ruleset) {
        let is_list = self.open_if_list();
        self.emit_place(rules, is_list, LOOK);
        self.close_if(is_list);
    }

    #[inline(never)]
    pub(super) fn look_at_argument(&mut self, rules: &mut Ruleset, is_list: bool) {
        if self.argument(is_list) {
            self.look(rules);
        }
    }
}
