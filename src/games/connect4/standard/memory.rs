//! What the solver remembers of the positions that it has searched.

use super::position::{Position, Value};
use crate::games::search::Table;

const AT_LEAST: u8 = 8;
const KEPT: u8 = 0x80;
/// Added to a hash, this leads to the next row of a proof's table, and in the end to every slot.
const NEXT_SLOT: u16 = 65;

/// A bound on a position's value, and the move that came nearest to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The bound.
    pub value: Value,
    /// The column, and whether the bound is a lower one. It is below 16.
    pub note: u8,
}

impl Finding {
    /// The mover gets `value` or more by playing in `column`.
    #[inline(always)]
    pub const fn at_least(value: Value, column: u8) -> Self {
        Self { value, note: column | AT_LEAST }
    }

    /// The mover gets no more than `value`.
    #[inline(always)]
    pub const fn at_most(value: Value, column: u8) -> Self {
        Self { value, note: column }
    }

    /// The move.
    #[inline(always)]
    pub const fn column(self) -> u8 {
        self.note % 8
    }

    /// Whether the move is sure of `goal`.
    #[inline(always)]
    pub const fn reaches(self, goal: Value) -> bool {
        self.note & AT_LEAST != 0 && self.value >= goal
    }

    /// Whether no move reaches `goal`.
    #[inline(always)]
    pub const fn misses(self, goal: Value) -> bool {
        self.note & AT_LEAST == 0 && self.value < goal
    }
}

/// A store of findings. It may forget any, but must never give that of another position.
pub trait Memory {
    /// What is known about `position`.
    fn find(&self, position: &Position) -> Option<Finding>;

    /// Remembers a finding.
    fn store(&mut self, position: &Position, finding: Finding);

    /// Remembers a move of `side` that reached the goal, and that only a search could find again.
    /// `false` ends the search.
    fn store_step(&mut self, position: &Position, _side: usize, finding: Finding) -> bool {
        self.store(position, finding);
        true
    }
}

/// The XT's memory: a slot has the codes of six columns and a finding. The slot's place gives the
/// seventh code, so a match is certain.
///
/// While it holds a *proof*, the prover's steps are never overwritten, so that the game can be played
/// out from them. A step whose slot has another moves on to the next; it has the seventh code in
/// place of its value.
pub struct Notebook {
    table: Table,
    /// By side, whether its steps are being kept.
    provers: [bool; 2],
    /// What each step is sure of.
    goal: Value,
    steps: u16,
}

impl Notebook {
    /// The size of the table for a proof, 16 KB, and the least of any.
    pub const PROOF_ROWS: u16 = 1024;
    /// Beyond this the slots between the steps are too few.
    const MOST_STEPS: u16 = 1400;

    /// One without a table, which remembers nothing. All zero bytes.
    pub const NONE: Self = Self { table: Table::NONE, provers: [false; 2], goal: 0, steps: 0 };

    /// Empties it, and gives it as many of `most_rows` as free memory allows.
    /// Returns whether that is enough for a proof; otherwise it has no table.
    #[inline(never)]
    pub fn reset(&mut self, most_rows: u16) -> bool {
        (self.provers, self.steps) = ([false; 2], 0);
        self.table.reset_to_any_size(most_rows);
        if !self.has_table() {
            self.table = Table::NONE;
        }
        self.has_table()
    }

    /// Whether it can remember anything.
    pub fn has_table(&self) -> bool {
        self.table.rows() >= Self::PROOF_ROWS
    }

    /// Empties it for a proof that the mover in `position` reaches `goal`.
    pub fn begin_proof(&mut self, position: &Position, goal: Value) {
        self.reset(Self::PROOF_ROWS);
        (self.provers[position.side()], self.goal) = (true, goal);
    }

    /// Keeps the steps that it has, and adds no more.
    pub fn end_proof(&mut self) {
        self.provers = [false; 2];
    }

    /// The step that a proof has for `position`.
    #[inline(never)]
    pub(super) fn find_step(&self, position: &Position) -> Option<Finding> {
        let mut hash = position.hash;
        loop {
            let [key @ .., last] = self.table.read_slot(hash)?;
            let [note, last_code] = last.to_le_bytes();
            if note & KEPT == 0 {
                return None;
            }
            if key == words(position) && last_code == position.codes[6] {
                return Some(Finding::at_least(self.goal, note % 8));
            }
            hash = hash.wrapping_add(NEXT_SLOT);
        }
    }

    #[inline(never)]
    fn is_kept(&self, hash: u16) -> bool {
        self.table.read_slot(hash).is_some_and(|[.., last]| last as u8 & KEPT != 0)
    }

    #[inline(always)]
    fn write(&mut self, hash: u16, position: &Position, last: [u8; 2]) {
        let [first, second, third] = words(position);
        self.table.write_slot(hash, [first, second, third, u16::from_le_bytes(last)]);
    }

    #[inline(never)]
    fn keep(&mut self, position: &Position, column: u8) -> bool {
        let mut hash = position.hash;
        while self.is_kept(hash) {
            hash = hash.wrapping_add(NEXT_SLOT);
        }
        self.write(hash, position, [KEPT | column, position.codes[6]]);
        self.steps += 1;
        self.steps < Self::MOST_STEPS
    }
}

#[inline(always)]
fn words(position: &Position) -> [u16; 3] {
    let pairs = position.codes.as_chunks().0;
    [u16::from_le_bytes(pairs[0]), u16::from_le_bytes(pairs[1]), u16::from_le_bytes(pairs[2])]
}

impl Memory for Notebook {
    #[inline(always)]
    fn find(&self, position: &Position) -> Option<Finding> {
        let ([first, second, third, last], key) =
            (self.table.read_slot(position.hash)?, words(position));
        let [note, value] = last.to_le_bytes();
        if note & KEPT != 0 {
            return self.find_step(position);
        }
        (second == key[1] && first == key[0] && third == key[2])
            .then_some(Finding { value: value as Value, note })
    }

    #[inline(always)]
    fn store(&mut self, position: &Position, finding: Finding) {
        if self.steps == 0 || !self.is_kept(position.hash) {
            self.write(position.hash, position, [finding.note, finding.value as u8]);
        }
    }

    #[inline(always)]
    fn store_step(&mut self, position: &Position, side: usize, finding: Finding) -> bool {
        if self.provers[side] {
            return self.keep(position, finding.column());
        }
        self.store(position, finding);
        true
    }
}
