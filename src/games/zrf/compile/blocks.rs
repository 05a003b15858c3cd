//! Compiles move blocks.

use super::Compiler;
use super::emit::{Context, EXIT, Jumps};
use crate::games::zrf::code::*;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{ANY_TYPE, BOTH, FIRST, Ruleset, SECOND, TYPE};

/// The operation and the argument for each test word, in their order.
const TESTS: [[u8; 2]; 10] = [
    [CELL, BOTH | TYPE],
    [CELL, FIRST],
    [CELL, SECOND],
    [ON_BOARD, 0],
    [LAST_FROM, 0],
    [LAST_TO, 0],
    [POSITION, 0],
    [IN_ZONE, 0],
    [PIECE, 0],
    [FLAG, 0],
];

const IN_BLOCK: Context = Context { side: 0, verdict: 0, named: 0 };

impl Compiler<'_> {
    /// `(moves item...)` or `(drops item...)`, where an item is a block or `(move-type type)`.
    pub(super) fn blocks(&mut self, rules: &mut Ruleset, are_drops: bool) {
        let mut move_type = 0;
        while self.reader.next_list() {
            if self.reader.token == word::MOVE_TYPE {
                self.reader.item();
                move_type = self.declare(rules, Kind::MoveType);
            } else {
                self.block(rules, are_drops, move_type);
            }
            self.reader.close();
        }
    }

    /// A block, whose first item is in hand.
    fn block(&mut self, rules: &mut Ruleset, is_drop: bool, move_type: u8) {
        let firsts = if is_drop { &mut rules.drop_blocks } else { &mut rules.move_blocks };
        let mut link = &mut firsts[usize::from(self.piece & TYPE)];
        if *link != 0 {
            let mut last = usize::from(*link);
            while rules.pool[last] != 0 {
                last = rules.pool[last].into();
            }
            link = &mut rules.pool[last];
        }
        *link = self.code_end;
        self.emit_word(rules, 0);
        // Types that `move-priorities` leaves out come last.
        self.emit(rules, move_type, move_type.wrapping_sub(1).min(rules.priorities));
        self.emit_word(rules, self.reader.place.index);

        let (zone, square) = (self.reader.meaning(Kind::Zone), self.reader.meaning(Kind::Square));
        if is_drop && zone | square != 0 && self.reader.meaning(Kind::Direction) == 0 {
            let (test, place) = if zone != 0 { (IN_ZONE, zone) } else { (POSITION, square) };
            self.emit_test(rules, test, place, false, EXIT);
        } else {
            self.instruction(rules);
        }
        self.instructions(rules);
        self.emit(rules, END, 0);
    }

    /// The rest of a list, in which `else` has no place. With this and the two below inlined, only
    /// `instruction` recurses, and the code generator can still see that `self` never changes.
    #[inline(always)]
    fn instructions(&mut self, rules: &mut Ruleset) {
        while self.reader.next() {
            self.instruction(rules);
        }
    }

    fn instruction(&mut self, rules: &mut Ruleset) {
        let is_list = self.open_if_list();
        match self.reader.token {
            _ if !is_list && self.reader.meaning(Kind::Direction) != 0 => {
                self.go(rules, false, STEP)
            }
            word::VERIFY => _ = self.next_test(rules, is_list, EXIT),
            word::IF => self.branch(rules, is_list),
            word::WHILE => self.repeat(rules, is_list),
            word::SET_FLAG => self.set_flag(rules, is_list),
            word::ADD => self.add(rules, is_list, false),
            word::ADD_PARTIAL => self.add(rules, is_list, true),
            word::CASCADE => self.emit(rules, CASCADE, 0),
            word::CREATE => self.create(rules, is_list),
            name @ word::FROM..=word::CAPTURE => {
                self.look_at_argument(rules, is_list);
                if name == word::CAPTURE {
                    self.emit(rules, EDIT, 0);
                } else {
                    self.emit(rules, STORE, (name - word::FROM) as u8);
                }
            }
            word::BACK => self.recall(rules, word::MARK),
            word::GO => {
                self.require_list(is_list);
                let name = self.reader.item();
                self.recall(rules, name);
            }
            word::ELSE => self.fault(Problem::Unexpected),
            _ if self.reader.is_list() => {
                self.instruction(rules);
                self.instructions(rules);
            }
            _ => self.go(rules, is_list, STEP),
        }
        self.close_if(is_list);
    }

    /// A test that jumps if it fails.
    #[inline(never)]
    fn next_test(&mut self, rules: &mut Ruleset, is_list: bool, jumps: Jumps) -> Jumps {
        self.require_list(is_list);
        self.reader.item();
        self.test(rules, IN_BLOCK, false, jumps)
    }

    /// `(if test instruction... [else instruction...])`
    #[inline(always)]
    fn branch(&mut self, rules: &mut Ruleset, is_list: bool) {
        let mut skips = self.next_test(rules, is_list, 0);
        while self.reader.next() {
            if self.reader.token == word::ELSE {
                skips = self.conclude(rules, skips, false, 0);
                self.instructions(rules);
            } else {
                self.instruction(rules);
            }
        }
        self.land(rules, skips);
    }

    /// `(while test instruction...)`
    #[inline(always)]
    fn repeat(&mut self, rules: &mut Ruleset, is_list: bool) {
        let (start, token, motions) = (self.code_end, self.reader.place.index, self.motions);
        let exits = self.next_test(rules, is_list, 0);
        self.instructions(rules);
        if self.motions == motions {
            self.reader.error.raise(Problem::EndlessWhile, token);
        }
        self.emit_test(rules, LOOP, 0, true, start);
        self.emit(rules, END, 0);
        self.emit_word(rules, token);
        self.land(rules, exits);
    }

    /// `(set-flag flag test)`
    #[inline(never)]
    fn set_flag(&mut self, rules: &mut Ruleset, is_list: bool) {
        self.require_list(is_list);
        self.reader.item();
        let flag = self.declare(rules, Kind::Flag);
        let failures = self.next_test(rules, true, 0);
        self.emit(rules, SET_FLAG, 2 * flag + 1);
        let skip = self.conclude(rules, failures, false, 0);
        self.emit(rules, SET_FLAG, 2 * flag);
        self.land(rules, skip);
        self.motions += 1;
    }

    /// `add`, `(add piece...)`, `add-partial` or `(add-partial piece... [type])`
    #[inline(never)]
    fn add(&mut self, rules: &mut Ruleset, is_list: bool, is_partial: bool) {
        let then = self.code_end;
        if is_partial {
            self.emit(rules, THEN, ANY_TYPE);
        }
        let mut piece = 0;
        while self.argument(is_list) {
            if is_partial && self.reader.meaning(Kind::Piece) == 0 {
                let move_type = self.declare(rules, Kind::MoveType);
                self.patch(rules, then, u16::from_le_bytes([THEN, move_type]));
                break;
            } else if piece != 0 {
                self.emit(rules, OFFER, piece);
            }
            piece = self.known(Kind::Piece);
        }
        self.emit(rules, ADD, piece);
    }

    /// `(create [player] piece [place])`; without a piece, one like the block's own.
    #[inline(never)]
    fn create(&mut self, rules: &mut Ruleset, is_list: bool) {
        let (mut side, mut piece) = (BOTH, self.piece);
        while self.argument(is_list) {
            if self.reader.meaning(Kind::Piece) != 0 {
                piece = self.known(Kind::Piece);
            } else if self.reader.meaning(Kind::Player) != 0 {
                side = self.side();
            } else {
                self.look(rules);
                break;
            }
        }
        rules.creates = true;
        self.emit(rules, EDIT, side | piece);
    }

    fn recall(&mut self, rules: &mut Ruleset, name: u16) {
        if !(word::FROM..=word::MARK).contains(&name) {
            return self.fault(Problem::Unsupported);
        }
        self.emit(rules, RECALL, (name - word::FROM) as u8);
        self.motions += 1;
    }

    /// A direction, a square or `opposite` with its direction, for `STEP` or for `LOOK`.
    #[inline(never)]
    fn go(&mut self, rules: &mut Ruleset, is_list: bool, operation: u8) {
        let direction = self.direction(rules, is_list);
        self.motions += u16::from(operation == STEP);
        if direction != 0 {
            self.emit(rules, operation, direction);
        } else if self.reader.meaning(Kind::Square) != 0 {
            let square = self.known(Kind::Square);
            self.emit(rules, if operation == STEP { GOTO } else { LOOK_AT }, square);
        } else {
            self.fault(Problem::Unsupported);
        }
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
    fn look(&mut self, rules: &mut Ruleset) {
        let is_list = self.open_if_list();
        self.go(rules, is_list, LOOK);
        self.close_if(is_list);
    }

    fn look_at_argument(&mut self, rules: &mut Ruleset, is_list: bool) {
        if self.argument(is_list) {
            self.look(rules);
        }
    }

    /// A test of a move block, such as `empty?` or `(not-piece? piece [place])`.
    pub(super) fn move_test(
        &mut self,
        rules: &mut Ruleset,
        is_list: bool,
        when: bool,
        jumps: Jumps,
    ) -> Jumps {
        let name = self.reader.token;
        if name == word::TRUE || name == word::FALSE {
            return self.emit_test(rules, NEVER, 0, when != (name == word::TRUE), jumps);
        } else if !(word::EMPTY..=word::NOT_FLAG).contains(&name) {
            self.fault(Problem::Unsupported);
            return 0;
        }
        let [mut test, mut argument] = TESTS[usize::from(name - word::EMPTY) / 2];
        // A cell that has none of the bits is empty.
        let mut is_negated = ((name - word::EMPTY) % 2 == 1) != (name <= word::NOT_EMPTY);
        if name >= word::POSITION {
            self.require_list(is_list);
            self.reader.item();
            argument = match test {
                POSITION => self.known(Kind::Square),
                IN_ZONE => self.known(Kind::Zone),
                PIECE => self.known(Kind::Piece),
                _ => self.declare(rules, Kind::Flag),
            };
        }
        let before = self.code_end;
        self.look_at_argument(rules, is_list);
        if self.code_end == before && test == ON_BOARD {
            // The cursor always is.
            (test, is_negated) = (NEVER, !is_negated);
        }
        self.emit_test(rules, test, argument, when != is_negated, jumps)
    }
}
