//! Compiles move blocks.

use super::Compiler;
use super::emit::{Context, EXIT, Jumps};
use crate::games::zrf::code::*;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{ANY_TYPE, BOTH, TYPE};

const IN_BLOCK: Context = Context { side: 0, verdict: 0 };

impl Compiler<'_, '_> {
    /// `(moves item...)` or `(drops item...)`, where an item is a block or `(move-type type)`.
    pub(super) fn blocks(&mut self, are_drops: bool) {
        let mut move_type = 0;
        while self.reader.next_list() {
            if self.reader.token == word::MOVE_TYPE {
                self.reader.item();
                move_type = self.declare(Kind::MoveType);
            } else {
                self.block(are_drops, move_type);
            }
            self.reader.close();
        }
    }

    /// A block, whose first item is in hand.
    fn block(&mut self, is_drop: bool, move_type: u8) {
        let rules = &mut *self.rules;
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
        self.emit_word(0);
        // Types that `move-priorities` leaves out come last.
        self.emit(move_type, move_type.wrapping_sub(1).min(self.rules.priorities));
        self.emit_word(self.reader.place.index);

        let (zone, square) = (self.reader.meaning(Kind::Zone), self.reader.meaning(Kind::Square));
        if is_drop && zone | square != 0 && self.reader.meaning(Kind::Direction) == 0 {
            let (test, place) = if zone != 0 { (IN_ZONE, zone) } else { (POSITION, square) };
            self.emit_test(test, place, false, EXIT);
        } else {
            self.instruction();
        }
        self.instructions();
        self.emit(END, 0);
    }

    /// The rest of a list, in which `else` has no place.
    fn instructions(&mut self) {
        while self.reader.next() {
            self.instruction();
        }
    }

    fn instruction(&mut self) {
        let is_list = self.open_if_list();
        match self.reader.token {
            _ if !is_list && self.reader.meaning(Kind::Direction) != 0 => self.go(false, STEP),
            word::VERIFY => _ = self.next_test(is_list, EXIT),
            word::IF => self.branch(is_list),
            word::WHILE => self.repeat(is_list),
            word::SET_FLAG => self.set_flag(is_list),
            word::ADD => self.add(is_list, false),
            word::ADD_PARTIAL => self.add(is_list, true),
            word::CASCADE => self.emit(CASCADE, 0),
            word::CREATE => self.create(is_list),
            name @ word::FROM..=word::CAPTURE => {
                self.look_at_argument(is_list);
                if name == word::CAPTURE {
                    self.emit(EDIT, 0);
                } else {
                    self.emit(STORE, (name - word::FROM) as u8);
                }
            }
            word::BACK => self.recall(word::MARK),
            word::GO => {
                self.require_list(is_list);
                let name = self.reader.item();
                self.recall(name);
            }
            word::ELSE => self.fault(Problem::Unexpected),
            _ if self.reader.is_list() => {
                self.instruction();
                self.instructions();
            }
            _ => self.go(is_list, STEP),
        }
        self.close_if(is_list);
    }

    /// A test that jumps if it fails.
    #[inline(never)]
    fn next_test(&mut self, is_list: bool, jumps: Jumps) -> Jumps {
        self.require_list(is_list);
        self.reader.item();
        self.test(IN_BLOCK, false, jumps)
    }

    /// `(if test instruction... [else instruction...])`
    fn branch(&mut self, is_list: bool) {
        let mut skips = self.next_test(is_list, 0);
        while self.reader.next() {
            if self.reader.token == word::ELSE {
                skips = self.conclude(skips, false, 0);
                self.instructions();
            } else {
                self.instruction();
            }
        }
        self.land(skips);
    }

    /// `(while test instruction...)`
    fn repeat(&mut self, is_list: bool) {
        let (start, token, motions) = (self.code_end, self.reader.place.index, self.motions);
        let exits = self.next_test(is_list, 0);
        self.instructions();
        if self.motions == motions {
            self.reader.error.raise(Problem::EndlessWhile, token);
        }
        self.emit_test(LOOP, 0, false, start);
        self.emit_word(token);
        self.land(exits);
    }

    /// `(set-flag flag test)`
    #[inline(never)]
    fn set_flag(&mut self, is_list: bool) {
        self.require_list(is_list);
        self.reader.item();
        let flag = self.declare(Kind::Flag);
        let failures = self.next_test(true, 0);
        self.emit(RAISE, flag);
        let skip = self.conclude(failures, false, 0);
        self.emit(LOWER, flag);
        self.land(skip);
        self.motions += 1;
    }

    /// `add`, `(add piece...)`, `add-partial` or `(add-partial piece... [type])`
    #[inline(never)]
    fn add(&mut self, is_list: bool, is_partial: bool) {
        let then = self.code_end;
        if is_partial {
            self.emit(THEN, ANY_TYPE);
        }
        let mut piece = 0;
        while self.argument(is_list) {
            if is_partial && self.reader.meaning(Kind::Piece) == 0 {
                let move_type = self.declare(Kind::MoveType);
                self.patch(then, u16::from_le_bytes([THEN, move_type]));
                break;
            } else if piece != 0 {
                self.emit(OFFER, piece);
            }
            piece = self.known(Kind::Piece);
        }
        self.emit(ADD, piece);
    }

    /// `(create [player] piece [place])`; without a piece, one like the block's own.
    #[inline(never)]
    fn create(&mut self, is_list: bool) {
        let (mut side, mut piece) = (BOTH, self.piece);
        while self.argument(is_list) {
            if self.reader.meaning(Kind::Piece) != 0 {
                piece = self.known(Kind::Piece);
            } else if self.reader.meaning(Kind::Player) != 0 {
                side = self.side();
            } else {
                self.look();
                break;
            }
        }
        self.rules.creates = true;
        self.emit(EDIT, side | piece);
    }

    fn recall(&mut self, name: u16) {
        if !(word::FROM..=word::MARK).contains(&name) {
            return self.fault(Problem::Unsupported);
        }
        self.emit(RECALL, (name - word::FROM) as u8);
        self.motions += 1;
    }

    /// A direction, a square or `opposite` with its direction, for `STEP` or for `LOOK`.
    #[inline(never)]
    fn go(&mut self, is_list: bool, operation: u8) {
        let direction = self.direction(is_list);
        self.motions += u16::from(operation == STEP);
        if direction != 0 {
            self.emit(operation, direction);
        } else if self.reader.meaning(Kind::Square) != 0 {
            let square = self.known(Kind::Square);
            self.emit(if operation == STEP { GOTO } else { LOOK_AT }, square);
        } else {
            self.fault(Problem::Unsupported);
        }
    }

    /// The direction that the word in hand names or begins, or 0.
    pub(super) fn direction(&mut self, is_list: bool) -> u8 {
        if is_list && self.reader.token == word::OPPOSITE {
            self.reader.item();
            let is_list = self.open_if_list();
            let direction = self.known_direction(is_list);
            return self.opposite(direction);
        }
        self.reader.meaning(Kind::Direction)
    }

    /// Like [`direction`](Self::direction), where nothing else will do; closes the list.
    pub(super) fn known_direction(&mut self, is_list: bool) -> u8 {
        let direction = self.direction(is_list);
        if direction == 0 {
            self.fault(Problem::NoDirection);
        }
        self.close_if(is_list);
        direction
    }

    /// Has the next instruction look at the place in hand.
    #[inline(never)]
    fn look(&mut self) {
        let is_list = self.open_if_list();
        self.go(is_list, LOOK);
        self.close_if(is_list);
    }

    fn look_at_argument(&mut self, is_list: bool) {
        if self.argument(is_list) {
            self.look();
        }
    }

    /// A test of a move block, such as `empty?` or `(not-piece? piece [place])`.
    pub(super) fn move_test(&mut self, is_list: bool, when: bool, jumps: Jumps) -> Jumps {
        let name = self.reader.token;
        if name == word::TRUE || name == word::FALSE {
            return self.emit_test(NEVER, 0, when != (name == word::TRUE), jumps);
        } else if !(word::EMPTY..=word::NOT_FLAG).contains(&name) {
            self.fault(Problem::Unsupported);
            return 0;
        }
        let number = (name - word::EMPTY) as u8;
        let test = EMPTY + number / 2;
        let mut argument = 0;
        if test >= POSITION {
            self.require_list(is_list);
            self.reader.item();
            argument = match test {
                POSITION => self.known(Kind::Square),
                IN_ZONE => self.known(Kind::Zone),
                PIECE => self.known(Kind::Piece),
                _ => self.declare(Kind::Flag),
            };
        }
        self.look_at_argument(is_list);
        self.emit_test(test, argument, when != (number % 2 == 1), jumps)
    }
}
