//! Compiles move blocks.

use super::emit::{Context, EXIT, Jumps};
use super::routines::{Identity, SEEN};
use super::{Compiler, tables};
use crate::games::zrf::code::*;
use crate::games::zrf::engine::Engine;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{ANY_TYPE, Feature, Ruleset, UNTYPED, role};

/// Code is shared only once the pool holds so many words, since finding it takes time.
const SHARING_FROM: u16 = 3000;
/// The fewest words that are worth a call.
const SHORTEST_ROUTINE: u16 = 12;

impl Compiler {
    /// `(moves item...)` or `(drops item...)`, where an item is a block or `(move-type type)`.
    #[inline(never)]
    pub(super) fn blocks(&mut self, engine: &mut Engine, are_drops: bool) {
        let mut move_type = UNTYPED;
        while self.reader.next() {
            let identity = self.identity(&engine.rules, true);
            let mut address = identity.map_or(0, |identity| self.routines.find(&identity));
            if address == 0 {
                self.reader.enter();
                if self.reader.item() == word::MOVE_TYPE {
                    self.reader.item();
                    move_type = self.declare(Kind::MoveType);
                } else {
                    address = self.block(&mut engine.rules, are_drops);
                }
                self.reader.close();
                // The start of a block means something else among drops.
                if let Some(identity) = identity.filter(|_| !are_drops) {
                    self.routines.keep(&identity, address);
                }
            }
            if address != 0 {
                let note = if are_drops { tables::DROP } else { tables::MOVE };
                self.note(&mut engine.stack, u16::from_le_bytes([note, self.making.piece]));
                self.note(&mut engine.stack, move_type.into());
                self.note(&mut engine.stack, address);
                (self.making.has_blocks, self.reader.idle_rounds) = (true, 0);
            }
        }
    }

    /// That of the list in hand, if its code may be shared. A list that is a whole block differs
    /// from the same among instructions.
    #[inline(always)]
    fn identity(&mut self, rules: &Ruleset, is_block: bool) -> Option<Identity> {
        if rules.pool_end < SHARING_FROM || !self.reader.is_list() {
            return None;
        }
        let mut identity = self.reader.identity()?;
        identity[0] |= u16::from(is_block) << 15;
        Some(identity)
    }

    /// A block, whose first item is in hand. Returns its address.
    fn block(&mut self, rules: &mut Ruleset, is_drop: bool) -> u16 {
        let before = core::mem::replace(&mut rules.last_block, rules.pool_end);
        self.emit_word(rules, before);
        self.emit_word(rules, self.reader.place.index);
        let (address, zone) = (rules.pool_end, self.reader.meaning(Kind::Zone));
        if !is_drop || self.reader.meaning(Kind::Direction) != 0 {
            self.instruction(rules);
        } else if zone != 0 {
            self.emit_test(rules, IN_ZONE, zone, false, EXIT);
        } else if self.reader.square() != 0 {
            self.aim(rules);
            self.emit_test(rules, IS_AIM, 0, false, EXIT);
        } else {
            self.instruction(rules);
        }
        self.instructions(rules);
        self.emit(rules, END, 0);
        address
    }

    /// The rest of a list, in which `else` has no place. With this and those below inlined, only
    /// `instruction` recurses, and the code generator can still see that `self` never changes.
    #[inline(always)]
    fn instructions(&mut self, rules: &mut Ruleset) {
        while self.reader.next() {
            self.instruction(rules);
        }
    }

    /// The instruction in hand. A long list that comes for the second time becomes a routine.
    fn instruction(&mut self, rules: &mut Ruleset) {
        let (place, start) = (self.reader.place, rules.pool_end);
        let found = if start < SHARING_FROM { 0 } else { self.begin_routine(rules) };
        if found > SEEN {
            return;
        }
        let is_list = self.open_if_list();
        match self.reader.token {
            _ if !is_list && self.reader.meaning(Kind::Direction) != 0 => self.go(rules, false),
            word::IF => self.branch(rules, is_list),
            word::WHILE => self.repeat(rules, is_list),
            _ if self.reader.is_list() => {
                self.instruction(rules);
                self.instructions(rules);
            }
            _ => self.simple_instruction(rules, is_list),
        }
        self.close_if(is_list);
        if start >= SHARING_FROM
            && is_list
            && (found == SEEN || rules.pool_end - start >= SHORTEST_ROUTINE)
        {
            (self.reader.place, self.reader.token) = (place, self.reader.store.token(place.index));
            self.end_routine(rules, start, found == SEEN);
        }
    }

    /// Calls the routine for the list in hand if there is one, or begins one if the list was
    /// [`SEEN`]. Returns what was kept for the list.
    #[inline(never)]
    fn begin_routine(&mut self, rules: &mut Ruleset) -> u16 {
        let found = self.identity(rules, false).map_or(0, |identity| self.routines.find(&identity));
        if found != 0 {
            self.emit(rules, if found == SEEN { JUMP } else { CALL }, 0);
            self.emit_word(rules, if found == SEEN { 0 } else { found });
            self.making.motions = self.making.motions.wrapping_add(1);
        }
        found
    }

    /// Keeps the list in hand, whose code begins at `start`.
    #[inline(never)]
    fn end_routine(&mut self, rules: &mut Ruleset, start: u16, is_routine: bool) {
        if is_routine {
            self.emit(rules, RETURN, 0);
            self.land(rules, start + 1);
            self.emit(rules, CALL, 0);
            self.emit_word(rules, start + 2);
        }
        if let Some(identity) = self.identity(rules, false) {
            self.routines.keep(&identity, if is_routine { start + 2 } else { SEEN });
        }
    }

    /// One that has no others within it.
    #[inline(never)]
    fn simple_instruction(&mut self, rules: &mut Ruleset, is_list: bool) {
        match self.reader.token {
            word::VERIFY => _ = self.next_test(rules, is_list, EXIT),
            name @ word::SET_FLAG..=word::SET_ATTRIBUTE => self.set(rules, is_list, name),
            name @ word::ADD..=word::ADD_COPY_PARTIAL => self.add(rules, is_list, name - word::ADD),
            word::CASCADE => self.emit(rules, CASCADE, 0),
            word::CREATE => self.create(rules, is_list),
            name @ word::FROM..=word::MARK => {
                self.look_at_argument(rules, is_list);
                self.emit(rules, STORE, (name - word::FROM) as u8);
                self.making.motions = self.making.motions.wrapping_add(1);
            }
            name @ word::CAPTURE..=word::CHANGE_TYPE => self.edit(rules, is_list, name),
            word::BACK => self.recall(rules, word::MARK),
            word::GO => {
                self.require_list(is_list);
                let name = self.reader.item();
                self.recall(rules, name);
            }
            word::ELSE => self.fault(Problem::Unexpected),
            _ => self.go(rules, is_list),
        }
    }

    /// A test that jumps if it fails.
    #[inline(never)]
    fn next_test(&mut self, rules: &mut Ruleset, is_list: bool, jumps: Jumps) -> Jumps {
        self.require_list(is_list);
        self.reader.item();
        self.test_in_block(rules, jumps)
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
        let (start, token, motions) =
            (rules.pool_end, self.reader.place.index, self.making.motions);
        let exits = self.next_test(rules, is_list, 0);
        self.instructions(rules);
        if self.making.motions == motions {
            self.reader.error.raise(Problem::EndlessWhile, token);
        }
        self.end_loop(rules, start, exits, token);
    }

    /// The commonest loops become one instruction.
    #[inline(never)]
    fn end_loop(&mut self, rules: &mut Ruleset, start: u16, exits: Jumps, token: u16) {
        const HELD_OR_ON: u8 = IS_HELD | JUMPS;
        let code = |offset: u16| rules.pool.get(start + offset).to_le_bytes();
        let slide = match rules.pool_end - start {
            length @ 3..=4 => match (code(0), code(1), code(2), code(length - 1)) {
                _ if exits == 0 => None,
                ([BRANCH, ends], _, _, [STEP, way]) if length == 3 => {
                    Some([ends ^ OTHERS, way, PASSING])
                }
                ([BRANCH, ends], _, [ADD, 0], [STEP, way]) => Some([ends ^ OTHERS, way, ADDING]),
                ([LOOK, ahead], [HELD_OR_ON, company], _, [STEP, way]) if ahead == way => {
                    Some([company, way, PEERING])
                }
                _ => None,
            },
            _ => None,
        };
        if let Some([company, direction, manner]) = slide {
            rules.pool_end = start;
            self.emit(rules, SLIDE, company);
            self.emit(rules, direction, manner);
            return self.emit_word(rules, token);
        }
        self.emit(rules, LOOP, 0);
        self.emit_word(rules, start);
        self.emit_word(rules, token);
        self.land(rules, exits);
    }

    /// `(set-flag flag test)`, and `(set-position-flag flag test [place])` and the same for an attribute.
    #[inline(never)]
    fn set(&mut self, rules: &mut Ruleset, is_list: bool, name: u16) {
        let (kind, operation) = match name {
            word::SET_FLAG => (Kind::Flag, SET_FLAG),
            word::SET_POSITION_FLAG => (Kind::PositionFlag, SET_POSITION_FLAG),
            _ => (Kind::Attribute, SET_ATTRIBUTE),
        };
        self.require_list(is_list);
        self.reader.item();
        let cleared = 2 * (self.declare(kind) - 1);
        let value = self.reader.item();
        let is_constant = matches!(value, word::TRUE | word::FALSE);
        let failures = if is_constant { 0 } else { self.test_in_block(rules, 0) };
        let has_place = kind != Kind::Flag && self.reader.next();
        let place = (self.reader.place, self.reader.token);
        let emit_setting = |compiler: &mut Self, rules: &mut Ruleset, argument: u8| {
            if has_place {
                (compiler.reader.place, compiler.reader.token) = place;
                compiler.look(rules);
            }
            compiler.emit(rules, operation, argument);
        };
        emit_setting(self, rules, cleared + u8::from(value != word::FALSE));
        if !is_constant {
            let skip = self.conclude(rules, failures, false, 0);
            emit_setting(self, rules, cleared);
            self.land(rules, skip);
        }
        if kind == Kind::Attribute {
            rules.note(Feature::Attributes);
        } else {
            self.making.motions = self.making.motions.wrapping_add(1);
        }
    }

    /// `add` or `(add piece...)`; with bit 0 of `manner` it is partial and may end in a move type,
    /// and with bit 1 it is a copy.
    #[inline(never)]
    fn add(&mut self, rules: &mut Ruleset, is_list: bool, manner: u16) {
        let (then, is_partial) = (rules.pool_end, manner & 1 != 0);
        if is_partial {
            self.emit(rules, THEN, ANY_TYPE);
            rules.note(Feature::PartialMoves);
        }
        if manner & 2 != 0 {
            self.emit(rules, COPY, 0);
            rules.note(Feature::Creation);
        }
        let mut piece = 0;
        while self.argument(is_list) {
            if is_partial && self.reader.meaning(Kind::Piece) == 0 {
                let move_type = self.declare(Kind::MoveType);
                self.patch(rules, then, u16::from_le_bytes([THEN, move_type]));
                break;
            } else if piece != 0 {
                self.emit(rules, OFFER, piece);
            }
            piece = self.known(Kind::Piece);
            rules.roles[usize::from(self.making.piece)] |= role::RISING;
        }
        self.emit(rules, ADD, piece);
    }

    /// `(create [player] [piece] [place])`; without a piece, one like the block's own.
    #[inline(never)]
    fn create(&mut self, rules: &mut Ruleset, is_list: bool) {
        let mut piece = 0;
        while self.argument(is_list) {
            if piece == 0 && self.reader.meaning(Kind::Piece) != 0 {
                piece = self.known(Kind::Piece);
            } else if let player @ 1.. = self.reader.meaning(Kind::Player) {
                self.emit(rules, FOR_PLAYER, player);
            } else {
                self.look(rules);
                break;
            }
        }
        rules.note(Feature::Creation);
        self.emit(rules, CREATE, piece);
    }

    /// `capture`, `flip` or `change-owner`, each alone or with a place; `(change-type piece [place])`.
    fn edit(&mut self, rules: &mut Ruleset, is_list: bool, name: u16) {
        let mut piece = 0;
        if name == word::CHANGE_TYPE {
            self.require_list(is_list);
            piece = self.next_known(Kind::Piece);
        } else if name != word::CAPTURE {
            rules.note(Feature::Turncoats);
        }
        self.look_at_argument(rules, is_list);
        self.emit(rules, CAPTURE + (name - word::CAPTURE) as u8, piece);
    }

    fn recall(&mut self, rules: &mut Ruleset, name: u16) {
        match name {
            word::FROM..=word::MARK => {}
            word::PREVIOUS_FROM | word::PREVIOUS_TO => rules.note(Feature::Hindsight),
            _ => return self.fault(Problem::Unsupported),
        }
        self.emit(rules, RECALL, (name - word::FROM) as u8);
        self.making.motions = self.making.motions.wrapping_add(1);
    }

    /// Moves the cursor to the place that the word in hand begins.
    #[inline(never)]
    fn go(&mut self, rules: &mut Ruleset, is_list: bool) {
        if !self.emit_place(rules, is_list, STEP) {
            self.emit(rules, GOTO, 0);
        }
        self.making.motions = self.making.motions.wrapping_add(1);
    }

    /// The test in hand, which jumps if it fails.
    #[inline(never)]
    fn test_in_block(&mut self, rules: &mut Ruleset, jumps: Jumps) -> Jumps {
        self.test(rules, Context::BLOCK, false, jumps)
    }
}
