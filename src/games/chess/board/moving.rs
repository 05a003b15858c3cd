//! Making and unmaking moves, with the hash and the score kept up to date.

use super::attacks::REACHES;
use super::pieces::*;
use super::position::*;
use crate::games::chess::engine::weights::{BISHOP_PAIR, NEIGHBOUR_FILES, PAWN_FILE};

const FORCES: [u8; 8] = [0, 0, 1, 1, 2, 4, 0, 0];
/// Both sides' [`State::force`] in a new game.
const FULL_FORCE: u8 = 24;

impl Board {
    /// Makes a generated move. If it leaves the king in check, changes nothing and returns `false`.
    #[inline(never)]
    pub fn make(&mut self, mv: Move) -> bool {
        if !mv.is_plain() {
            return self.make_rare(mv);
        }
        let (from, to) = (mv.from(), mv.plain_to());
        let (man, victim) = (self.at(from), self.at(to));
        self.set(from, 0);
        self.put(man, to);
        let (us, them) = (self.state.side, self.state.side ^ COLOURS);
        let threat = if self.is_check() || self.kind(man) == KING {
            self.attacker(self.king(us), them)
        } else {
            self.uncovered(self.king(us), from, them)
        };
        if threat != 0 {
            self.put(man, from);
            self.set(to, victim);
            return false;
        }
        self.state.side = them;
        (self.state.moved, self.state.taken) = (man, victim);
        self.state.passant = 0;
        self.state.quiet_plies = self.state.quiet_plies.wrapping_add(1);
        self.state.castling &= !self.rights[usize::from(man)];
        self.score_shift(man, from, to);
        self.turn_score();
        let king = self.king(them);
        self.state.checker = if self.ways(to, king) & self.reach(man) != 0 && self.sees(man, king) {
            man
        } else {
            self.uncovered(king, from, us)
        };
        if self.kind(man) == PAWN {
            self.note_pawn_move(mv);
        }
        if self.state.taken != 0 {
            self.take(self.state.taken);
        }
        true
    }

    /// Takes back the last move. `before` is the state in which it was made.
    #[inline(never)]
    pub fn unmake(&mut self, mv: Move, before: &State) {
        if !mv.is_plain() {
            return self.unmake_rare(mv, before);
        }
        let (from, to, victim) = (mv.from(), mv.plain_to(), self.state.taken);
        let man = self.at(to);
        self.put(man, from);
        self.put(victim, to);
        if victim != 0 {
            if self.kind(victim) == PAWN {
                *self.file(victim, to) += 1;
            }
            if self.kind(man) == PAWN {
                *self.file(man, to) -= 1;
                *self.file(man, from) += 1;
            }
        }
        self.state = *before;
    }

    /// Passes the turn, for the search. Restoring the state takes that back.
    pub fn pass(&mut self) {
        self.state.side ^= COLOURS;
        self.turn_score();
        (self.state.passant, self.state.quiet_plies, self.state.moved) = (0, 0, 0);
    }

    #[inline(always)]
    fn turn_score(&mut self) {
        (self.state.ending, self.state.middle) = (-self.state.ending, -self.state.middle);
    }

    #[inline(always)]
    pub(super) fn put(&mut self, man: Man, square: Square) {
        self.set(square, man);
        self.squares[usize::from(man)] = square;
    }

    #[inline(always)]
    fn file(&mut self, man: Man, square: Square) -> &mut u8 {
        &mut self.files[usize::from(man & COLOURS | square & 7) + 1]
    }

    #[inline(always)]
    fn score_shift(&mut self, man: Man, from: Square, to: Square) {
        let (old, new) = (self.placing(man, from), self.placing(man, to));
        self.state.key[0] ^= self.keys[0][old] ^ self.keys[0][new];
        self.state.key[1] ^= self.keys[1][old] ^ self.keys[1][new];
        self.state.ending += self.endings[new] - self.endings[old];
        self.state.middle += self.middles[new] - self.middles[old];
    }

    #[inline(never)]
    fn note_pawn_move(&mut self, mv: Move) {
        let (from, to) = (mv.from(), mv.plain_to());
        self.state.quiet_plies = 0;
        if to.wrapping_sub(0x20) >= 0x40 {
            self.state.advanced |= self.state.side ^ COLOURS;
        }
        if self.state.taken != 0 {
            self.count_pawn(self.at(to), from, -1);
            self.count_pawn(self.at(to), to, 1);
        } else if (from ^ to) & 0x10 == 0 {
            self.state.passant = (from + to) / 2;
        }
    }

    /// Adds a pawn to a file or, with a `change` of -1, removes it.
    #[inline(never)]
    fn count_pawn(&mut self, man: Man, square: Square, change: i8) {
        let left = usize::from(man & COLOURS | square & 7);
        let before = self.files[left + 1];
        self.files[left + 1] = before.wrapping_add_signed(change);
        if before == 0 || self.files[left + 1] == 0 {
            let mut worth = PAWN_FILE;
            if self.files[left] != 0 {
                worth += NEIGHBOUR_FILES;
            }
            if self.files[left + 2] != 0 {
                worth += NEIGHBOUR_FILES;
            }
            self.state.ending +=
                if (man & self.state.side != 0) == (before == 0) { worth } else { -worth };
        }
    }

    /// Takes a man of the side to move out of the list and the score, but not off his square.
    #[inline(never)]
    fn take(&mut self, man: Man) {
        self.state.quiet_plies = 0;
        self.state.castling &= !self.rights[usize::from(man)];
        self.account(man, -1);
        self.squares[usize::from(man)] = GONE;
    }

    /// Puts a new man on the board.
    #[inline(never)]
    pub(super) fn add(&mut self, man: Man, kind: Kind, square: Square) {
        self.define(man, kind);
        if man % SLOTS < KNIGHT_SLOTS && (kind != PAWN || seen_by(man & COLOURS, square) >= 0x60) {
            self.state.advanced |= man & COLOURS;
        }
        self.put(man, square);
        self.as_owner(man, &|board| board.account(man, 1));
    }

    /// Does `work` as if it were the turn of the side that `man` belongs to.
    #[inline(never)]
    fn as_owner(&mut self, man: Man, work: &impl Fn(&mut Self)) {
        let is_waiting = man & self.state.side == 0;
        let swap = |board: &mut Self| {
            if is_waiting {
                board.state.side ^= COLOURS;
                board.turn_score();
            }
        };
        swap(self);
        work(self);
        swap(self);
    }

    #[inline(never)]
    fn define(&mut self, man: Man, kind: Kind) {
        let (index, side) = (usize::from(man), man & COLOURS);
        self.kinds[index] = kind;
        self.reaches[index] = if kind == PAWN { side } else { REACHES[usize::from(kind & 7)] };
        self.placings[index] = first_placing(side, kind);
    }

    /// Enters a man of the side to move in the state or, with a `change` of -1, strikes him out.
    #[inline(always)]
    fn account(&mut self, man: Man, change: i8) {
        let square = self.square(man);
        let placing = self.placing(man, square);
        self.state.key[0] ^= self.keys[0][placing];
        self.state.key[1] ^= self.keys[1][placing];
        self.state.ending += self.endings[placing] * i16::from(change);
        self.state.middle += self.middles[placing] * i16::from(change);
        let side = usize::from(man >= BLACK);
        if self.kind(man) == PAWN {
            self.state.pawns[side] = self.state.pawns[side].wrapping_add_signed(change);
            return self.count_pawn(man, square, change);
        }
        let force = FORCES[usize::from(self.kind(man) & 7)] as i8 * change;
        self.state.force[side] = self.state.force[side].wrapping_add_signed(force);
        let force = (self.state.force[0] + self.state.force[1]).min(FULL_FORCE);
        self.state.phase = i16::from(force) * (i16::MAX / i16::from(FULL_FORCE));
        let is_in_bishop_slot = man & 0x0E == BISHOP_SLOTS;
        if is_in_bishop_slot && self.square(man ^ 1) != GONE {
            self.state.ending += i16::from(change) * BISHOP_PAIR;
        }
    }

    /// Scores the position anew, after a change to `endings` and `middles`.
    pub fn rescore(&mut self) {
        let State { key, phase, force, pawns, .. } = self.state;
        (self.state.ending, self.state.middle) = (0, 0);
        self.files.fill(0);
        let men = self.squares;
        self.squares.fill(GONE);
        for man in WHITE..BLACK + SLOTS {
            if men[usize::from(man)] != GONE {
                self.add(man, self.kind(man), men[usize::from(man)]);
            }
        }
        self.state = State { key, phase, force, pawns, ..self.state };
    }

    /// The second man's part in a compound move: the rook's, or a step back of the pawn to be taken.
    #[inline(never)]
    fn companion(&self, mv: Move, kind: Kind) -> Move {
        let (from, to) = (mv.from(), mv.to());
        match kind {
            PAWN => Move::plain(from & 0x70 | to & 7, to),
            _ if to > from => Move::plain(to + 1, to - 1),
            _ => Move::plain(to - 2, to + 1),
        }
    }

    #[inline(never)]
    fn shift(&mut self, from: Square, to: Square) {
        let man = self.at(from);
        self.set(from, 0);
        self.put(man, to);
        self.as_owner(man, &|board| board.score_shift(man, from, to));
    }

    #[inline(never)]
    fn make_rare(&mut self, mv: Move) -> bool {
        let before = self.state;
        let (man, plain) = (self.at(mv.from()), Move::plain(mv.from(), mv.to()));
        if mv.is_compound() {
            let companion = self.companion(mv, self.kind(man));
            let (from, to) = (companion.from(), companion.plain_to());
            if self.kind(man) == KING && self.attacker(to, before.side ^ COLOURS) != 0 {
                return false;
            }
            self.shift(from, to);
            // Two squares are vacated, so ask for the full test that follows a check.
            self.state.checker = man;
            if !self.make(plain) {
                self.shift(to, from);
                self.state = before;
                return false;
            }
        } else if self.make(plain) {
            self.as_owner(man, &|board| board.take(man));
            self.add(man, mv.promotion(), plain.plain_to());
        } else {
            return false;
        }
        self.state.checker = self.attacker(self.king(self.state.side), before.side);
        true
    }

    #[inline(never)]
    fn unmake_rare(&mut self, mv: Move, before: &State) {
        let man = self.at(mv.to());
        if !mv.is_compound() {
            self.define(man, PAWN);
            self.count_pawn(man, mv.to(), 1);
        }
        self.unmake(Move::plain(mv.from(), mv.to()), before);
        if mv.is_compound() {
            let companion = self.companion(mv, self.kind(man));
            self.shift(companion.plain_to(), companion.from());
            self.state = *before;
        }
    }
}
