//! Changes the pieces as a part says, and changes them back.
//!
//! Each change leaves two words on the stack: what was changed, and what it held. A square's cell
//! is named by the square, and its attributes and the tallies by the numbers after all squares.

use super::Engine;
use super::part::{Entry, HEADER, LAND, LIFT, SPAWN};
use crate::games::zrf::code::{CAPTURE, CHANGE_OWNER, CHANGE_TYPE, FLIP};
use crate::games::zrf::fault::{Fault, Problem};
use crate::games::zrf::ruleset::{Cell, EMPTY, Feature, SQUARES, Square, bit, event, role, slot};

const ATTRIBUTES: u16 = SQUARES as u16;
const TALLIES: u16 = 2 * SQUARES as u16;
/// Among the tallies, where the pieces that were taken begin.
pub const TAKEN: usize = 256;

impl Engine {
    /// Empties the board and the reserves.
    #[inline(never)]
    pub(crate) fn clear_board(&mut self) {
        let end = usize::from(self.rules.squares) + 1;
        self.cells[..end].fill(0);
        self.attributes[..end].fill(0);
        self.owners[1..end].fill(EMPTY);
        self.counts.fill(0);
        self.tallies.fill(0);
        self.rules.lines.touch_all();
        if self.salts[0] == 0 {
            // The step has a full period, and the mixing is one to one.
            let mut seed = 0u16;
            for salt in &mut self.salts[..end.max(256)] {
                seed = seed.wrapping_mul(0x6255).wrapping_add(0x3619);
                *salt = seed ^ seed >> 8;
            }
        }
    }

    /// Puts the pieces where the game starts.
    pub(super) fn set_up(&mut self) {
        self.clear_board();
        for square in 1..=self.rules.squares {
            if let cell @ 1.. = self.rules.pool.get(self.rules.setup + square) as Cell {
                self.land(square, cell, self.fresh_attributes(cell));
                self.state.top = 0;
            }
        }
        for cell in 1..=self.rules.last_cell() {
            self.tallies[usize::from(cell)] =
                self.rules.pool.get(self.rules.reserves + u16::from(cell));
        }
    }

    /// Changes the pieces by the part at `at`, after keeping the state for [`unplay`](Self::unplay).
    #[inline(never)]
    pub(super) fn apply(&mut self, at: u16) {
        let part = self.part(at);
        self.state.played = at;
        self.trail.push(self.state);
        if self.state.parts == 0 && self.state.plies != 0 {
            self.state.events = event::TURN;
        }
        if !self.stack.reserve(self.state.top + 4 * part.size) {
            self.fault.raise(Problem::ManyMoves, Fault::NOWHERE);
        } else if !part.is_plain() {
            self.apply_entries(at + HEADER, at + part.size);
        } else if part.cell != 0 {
            let attributes = self.carried(part.from, part.cell);
            self.lift(part.from, part.cell);
            self.land(part.to, part.cell, attributes);
        }
        let state = &mut self.state;
        state.list = state.top;
        if part.to != 0 || state.parts == 0 {
            (state.last_from, state.last_to) = (part.from, part.to);
        }
    }

    /// All pieces are lifted, then put down, and then come the edits: files rely on `capture add`
    /// to remove the very piece that moves.
    #[inline(never)]
    fn apply_entries(&mut self, first: u16, end: u16) {
        for pass in [LIFT, LAND, SPAWN] {
            let mut at = first;
            while at < end {
                let entry = self.entry(at);
                if entry.action.min(SPAWN) == pass {
                    match entry.action {
                        LIFT => self.lift(entry.square, entry.value),
                        LAND | SPAWN => self.land(entry.square, entry.value, entry.attributes),
                        _ => self.edit(entry, first, end),
                    }
                }
                at += 2;
            }
        }
        self.state.events |= event::COUNT;
    }

    #[inline(never)]
    fn edit(&mut self, entry: Entry, first: u16, end: u16) {
        let Entry { action, mut square, value, .. } = entry;
        let (old, rules) = (self.cells[slot(square)], &self.rules);
        let piece = rules.types[usize::from(old)];
        match action {
            CAPTURE => self.land(square, 0, 0),
            FLIP | CHANGE_OWNER | CHANGE_TYPE if old == 0 => {}
            FLIP => self.put(square, rules.cell((rules.player_of(old) + 1) % rules.players, piece)),
            CHANGE_OWNER => self.put(square, rules.cell(self.state.mover, piece)),
            CHANGE_TYPE if piece != value => {
                let new = old - piece + value;
                self.put(square, new);
                self.set_attributes(square, self.fresh_attributes(new));
            }
            CHANGE_TYPE => {}
            _ => {
                // An attribute that was set on a square which is left goes with the piece.
                let is_its_lift =
                    |&at: &u16| self.entry(at).action == LIFT && self.entry(at).square == square;
                if old == 0
                    && let Some(lift) = (first..end).step_by(2).find(is_its_lift)
                {
                    square = self.entry(lift + 2).square;
                }
                let (attribute, own) = (bit(value / 2), self.attributes[slot(square)]);
                if self.cells[slot(square)] != 0 {
                    self.set_attributes(
                        square,
                        if value % 2 == 1 { own | attribute } else { own & !attribute },
                    );
                }
            }
        }
    }

    pub(super) fn fresh_attributes(&self, cell: Cell) -> u8 {
        self.rules.attributes[usize::from(self.rules.types[usize::from(cell)])]
    }

    /// The attributes of the piece from `from` once it has become `cell`.
    #[inline(always)]
    pub(super) fn carried(&self, from: Square, cell: Cell) -> u8 {
        if self.cells[slot(from)] == cell {
            self.attributes[slot(from)]
        } else {
            self.fresh_attributes(cell)
        }
    }

    /// Takes off the board the piece that is to become `cell`, or for square 0 from the reserve.
    #[inline(always)]
    fn lift(&mut self, square: Square, cell: Cell) {
        if self.cells[slot(square)] != cell {
            self.exchange(square, cell);
        }
        if square != 0 {
            self.put(square, 0);
            if self.attributes[slot(square)] != 0 {
                self.set_attributes(square, 0);
            }
        }
    }

    /// What a drop or a promotion does to the reserves.
    #[inline(never)]
    fn exchange(&mut self, square: Square, cell: Cell) {
        self.state.events |= event::COUNT;
        if square == 0 {
            self.change_reserve(cell, -1);
            self.note_change_for_good();
        } else if self.rules.has(Feature::RecycledPromotions) {
            self.change_reserve(self.cells[slot(square)], 1);
        }
    }

    /// Puts `cell` on a square, and takes what stood there.
    #[inline(never)]
    fn land(&mut self, square: Square, cell: Cell, attributes: u8) {
        let old = self.cells[slot(square)];
        if old != 0 {
            self.take(old);
        }
        self.put(square, cell);
        if self.attributes[slot(square)] != attributes {
            self.set_attributes(square, attributes);
        }
    }

    #[inline(never)]
    fn take(&mut self, cell: Cell) {
        self.state.captures = self.state.captures.wrapping_add(1);
        self.state.events |= event::COUNT;
        if self.rules.roles[usize::from(cell)] & role::MISSED != 0 {
            self.set_tally(TAKEN + usize::from(cell), 1);
        }
        if self.rules.has(Feature::RecycledCaptures) {
            self.change_reserve(cell, 1);
        } else if !self.rules.has(Feature::Creation) {
            self.note_change_for_good();
        }
    }

    /// No earlier position can come again. The end of the turn brings the count to 0.
    fn note_change_for_good(&mut self) {
        if !self.rules.has(Feature::RecycledCaptures) {
            self.state.quiet = u8::MAX;
        }
    }

    fn change_reserve(&mut self, cell: Cell, change: i16) {
        let count = self.tallies[usize::from(cell)];
        self.set_tally(cell.into(), count.wrapping_add_signed(change));
        let worth = self.signed(cell, self.rules.values[usize::from(cell)].cast_signed());
        self.state.score = self.state.score.wrapping_add(worth.wrapping_mul(change));
    }

    #[inline(never)]
    fn set_tally(&mut self, index: usize, count: u16) {
        let old = core::mem::replace(&mut self.tallies[index % 512], count);
        self.remember(TALLIES + index as u16, old);
        let salt = !self.salts[index % 256];
        self.stir(salt, self.salts[usize::from(old as u8)]);
        self.stir(salt, self.salts[usize::from(count as u8)]);
    }

    #[inline(never)]
    fn set_attributes(&mut self, square: Square, attributes: u8) {
        let old = core::mem::replace(&mut self.attributes[slot(square)], attributes);
        self.remember(ATTRIBUTES + square, old.into());
        for set in [old, attributes].into_iter().filter(|&set| set != 0) {
            self.stir(self.salts[slot(square)], !self.salts[usize::from(set)].swap_bytes());
        }
    }

    /// Replaces a square's cell.
    #[inline(never)]
    fn put(&mut self, square: Square, new: Cell) {
        let old = self.replace(square, new);
        self.remember(square, old.into());
        let salt = self.salts[slot(square)];
        if old != 0 {
            self.stir(salt, self.salts[usize::from(old)].swap_bytes());
            self.state.score = self.state.score.wrapping_sub(self.worth(old, square));
        }
        if new != 0 {
            self.stir(salt, self.salts[usize::from(new)].swap_bytes());
            self.state.score = self.state.score.wrapping_add(self.worth(new, square));
            if self.rules.targets[slot(square)] & self.rules.owners[usize::from(new)] != 0 {
                self.state.events |= event::ARRIVAL;
            }
        }
    }

    /// The same without a trace. Returns the old cell.
    #[inline(always)]
    pub(crate) fn replace(&mut self, square: Square, new: Cell) -> Cell {
        let old = core::mem::replace(&mut self.cells[slot(square)], new);
        self.owners[slot(square)] = self.rules.owners[usize::from(new)];
        self.counts[usize::from(new)] = self.counts[usize::from(new)].wrapping_add(1);
        self.counts[usize::from(old)] = self.counts[usize::from(old)].wrapping_sub(1);
        self.rules.lines.touch(square);
        old
    }

    #[inline(always)]
    fn remember(&mut self, what: u16, old: u16) {
        self.stack.store_all(self.state.top, [what, old]);
        self.state.top += 2;
    }

    /// Adds a product to the hash, or takes it away. The carries keep sums of such apart.
    #[inline(always)]
    fn stir(&mut self, one: u16, other: u16) {
        let product = u32::from(one) * u32::from(other);
        self.state.key[0] ^= product as u16;
        self.state.key[1] ^= (product >> 16) as u16;
    }

    /// What a piece on a square is worth to its owner.
    #[inline(always)]
    pub(crate) fn own_worth(&self, cell: Cell, square: Square) -> i16 {
        let (rules, cell) = (&self.rules, usize::from(cell));
        rules.values[cell].wrapping_add(rules.pool.fetch(rules.shapes[cell] + square)).cast_signed()
    }

    /// The same to the favoured player.
    #[inline(always)]
    pub(crate) fn worth(&self, cell: Cell, square: Square) -> i16 {
        self.signed(cell, self.own_worth(cell, square))
    }

    /// What is worth so much to a cell's owner, to the favoured player.
    #[inline(always)]
    pub(crate) fn signed(&self, cell: Cell, worth: i16) -> i16 {
        if self.rules.owners[usize::from(cell)] == self.favoured {
            worth
        } else {
            worth.wrapping_neg()
        }
    }

    /// Makes the scores those of the player who is to choose.
    #[inline(never)]
    pub(crate) fn favour_chooser(&mut self) {
        self.favoured = bit(self.state.chooser);
        self.update_lines();
        let lines = &mut self.rules.lines;
        if core::mem::replace(&mut lines.favoured, self.favoured) != self.favoured {
            lines.promise = if self.rules.players == 2 { lines.promise.wrapping_neg() } else { 0 };
        }
        let mut score = 0i16;
        for square in 1..=self.rules.squares {
            if let cell @ 1.. = self.cells[slot(square)] {
                score = score.wrapping_add(self.worth(cell, square));
            }
        }
        // Reserves count by how they have changed: some are all but endless.
        for cell in 1..=self.rules.last_cell() {
            let (index, start) =
                (usize::from(cell), self.rules.pool.get(self.rules.reserves + u16::from(cell)));
            let worth =
                self.rules.values[index].wrapping_mul(self.tallies[index].wrapping_sub(start));
            score = score.wrapping_add(self.signed(cell, worth.cast_signed()));
        }
        self.state.score = score;
    }

    /// Takes back the last part played.
    #[inline(never)]
    pub(crate) fn unplay(&mut self) {
        let mut at = self.state.list;
        let Some(state) = self.trail.pop() else { return };
        self.state = state;
        while at > self.state.top {
            at -= 2;
            match self.stack.fetch_all(at) {
                [square @ ..ATTRIBUTES, cell] => _ = self.replace(square, cell as Cell),
                [square @ ..TALLIES, old] => self.attributes[slot(square)] = old as u8,
                [index, count] => self.tallies[slot(index)] = count,
            }
        }
    }
}
