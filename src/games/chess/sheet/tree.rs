//! Moves and notes in far memory. A move is a *node* of one row; a note takes as many as it needs.

use super::verdict::Verdict;
use crate::games::Reply;
use crate::games::chess::rules::notation::Spelling;
use crate::games::chess::rules::{Move, Undo};
use pilota::base::{FarMemory, List, TextBuf};
use pilota::dos::FarBlock;

/// The row of a node or a note.
pub type Id = u16;
/// The node of the start, before any move.
pub const ROOT: Id = 0;
/// The end of a list.
pub const NONE: Id = 0;

pub const NO_MEMORY: &str = "there is not enough memory for this game";

/// A longer comment takes several notes.
pub const LONGEST_NOTE: usize = 800;
/// A note as it stands in PGN: a tag, a comment or a glyph.
pub type Note = List<u8, LONGEST_NOTE>;

/// Where a note is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Before its move. The root's are the tags.
    Before,
    After,
    /// Right behind the note before, as the rest of its comment.
    Joined,
}

/// The words of a node.
#[derive(Clone, Copy)]
enum Field {
    /// The first of its notes. A note has the next one here.
    Notes,
    /// [`Move::NONE`] for an end off the board, such as resigning. A note has its place here.
    Move,
    /// A note has its length here, and then its text.
    Parent,
    /// The first of the moves that follow.
    Next,
    /// The next of the moves that could have been played instead.
    Sibling,
    Undo,
    MoreUndo,
    /// The spelling, the verdict and the flags.
    Signs,
}

const TEXT_OFFSET: u16 = 6;
const VERDICT: u16 = 0x0F00;
/// The move was taken back, and the next one played in its position takes its place.
const WITHDRAWN: u16 = 0x1000;
/// The move came from a file, so it is never dropped.
const KEPT: u16 = 0x2000;

/// The rows that a game gets beyond those in use.
const SPARE_ROWS: u16 = 200;

pub struct Tree {
    memory: Option<FarBlock>,
    used: u16,
}

impl Tree {
    pub const NONE: Self = Self { memory: None, used: 0 };

    /// Makes it a root alone. With `wants_all` it takes all free memory, until it is
    /// [trimmed](Self::trim).
    #[inline(never)]
    pub fn reset(&mut self, wants_all: bool) -> Reply {
        if self.memory.is_none() {
            let rows = FarBlock::largest().min(if wants_all { u16::MAX } else { SPARE_ROWS });
            self.memory = FarBlock::allocate_uncleared(rows).ok();
        }
        self.used = 0;
        self.allocate(1).map(drop)
    }

    /// Gives back the memory that it will not soon need.
    #[inline(never)]
    pub fn trim(&mut self) {
        if let Some(memory) = &mut self.memory {
            memory.shrink(self.used.saturating_add(SPARE_ROWS).min(memory.rows()));
        }
    }

    /// Whether a move and a short note might not fit.
    pub fn is_full(&self) -> bool {
        self.memory.as_ref().map_or(0, FarBlock::rows) < self.used.saturating_add(8)
    }

    /// Moves to a larger block, if there is one.
    #[inline(never)]
    pub fn grow(&mut self) {
        let larger = FarBlock::allocate_uncleared(self.used.saturating_add(SPARE_ROWS));
        if let (Some(old), Ok(mut new)) = (&self.memory, larger) {
            let mut bytes = [0; 16];
            for row in 0..self.used {
                old.read(row, 0, &mut bytes);
                new.write(row, 0, &bytes);
            }
            self.memory = Some(new);
        }
    }

    /// So many rows, of which the first is zero.
    #[inline(never)]
    fn allocate(&mut self, rows: u16) -> Result<Id, &'static str> {
        let memory = self.memory.as_mut().filter(|memory| memory.rows() - self.used >= rows);
        memory.ok_or(NO_MEMORY)?.write(self.used, 0, &[0; 16]);
        self.used += rows;
        Ok(self.used - rows)
    }

    #[inline(never)]
    fn get(&self, id: Id, field: Field) -> u16 {
        self.memory.as_ref().map_or(0, |memory| memory.row_word(id, field as u8))
    }

    #[inline(never)]
    fn set(&mut self, id: Id, field: Field, value: u16) {
        if let Some(memory) = &mut self.memory {
            memory.set_row_word(id, field as u8, value);
        }
    }

    pub fn mv(&self, node: Id) -> Move {
        Move(self.get(node, Field::Move))
    }

    pub fn parent(&self, node: Id) -> Id {
        self.get(node, Field::Parent)
    }

    #[inline(never)]
    pub fn undo(&self, node: Id) -> Undo {
        let [[a, b], [c, d]] =
            [Field::Undo, Field::MoreUndo].map(|it| self.get(node, it).to_le_bytes());
        Undo([a, b, c, d])
    }

    pub fn spelling(&self, node: Id) -> Spelling {
        Spelling(self.get(node, Field::Signs) as u8)
    }

    #[inline(never)]
    pub fn verdict(&self, node: Id) -> Verdict {
        let index = (self.get(node, Field::Signs) & VERDICT) >> 8;
        Verdict::ALL.get(usize::from(index)).copied().unwrap_or(Verdict::InPlay)
    }

    #[inline(never)]
    fn mark(&mut self, node: Id, mask: u16, signs: u16) {
        self.set(node, Field::Signs, self.get(node, Field::Signs) & !mask | signs);
    }

    pub fn set_verdict(&mut self, node: Id, verdict: Verdict) {
        self.mark(node, VERDICT, (verdict as u16) << 8);
    }

    pub fn set_withdrawn(&mut self, node: Id, is_withdrawn: bool) {
        self.mark(node, WITHDRAWN, if is_withdrawn { WITHDRAWN } else { 0 });
    }

    pub fn keep(&mut self, node: Id) {
        self.mark(node, KEPT, KEPT);
    }

    /// Appends a node's move in standard algebraic notation.
    #[inline(never)]
    pub fn write(&self, node: Id, out: &mut TextBuf) {
        match (self.mv(node), self.verdict(node)) {
            (Move::NONE, Verdict::Resigned) => _ = out.add("resign"),
            (Move::NONE, Verdict::Agreed) => _ = out.add("draw"),
            (Move::NONE, _) => _ = out.add("time"),
            (mv, _) => self.spelling(node).write(mv, out),
        }
    }

    /// The main move after a node.
    #[inline(never)]
    pub fn next(&self, node: Id) -> Id {
        self.standing(self.get(node, Field::Next))
    }

    /// The next alternative to a node's move.
    #[inline(never)]
    pub fn sibling(&self, node: Id) -> Id {
        self.standing(self.get(node, Field::Sibling))
    }

    /// The first from `node` on that is part of the game.
    #[inline(never)]
    fn standing(&self, mut node: Id) -> Id {
        while node != NONE && self.get(node, Field::Signs) & (WITHDRAWN | KEPT) == WITHDRAWN {
            node = self.get(node, Field::Sibling);
        }
        node
    }

    /// Among the moves after `parent`, the first that is `mv`, or without one the first that was
    /// taken back. Also gives the word that links to it, or that ends the list.
    #[inline(never)]
    fn seek(&self, parent: Id, mv: Option<Move>) -> (Id, (Id, Field)) {
        let mut link = (parent, Field::Next);
        loop {
            let node = self.get(link.0, link.1);
            let is_withdrawn = self.get(node, Field::Signs) & WITHDRAWN != 0;
            if node == NONE || mv.map_or(is_withdrawn, |mv| self.mv(node) == mv) {
                return (node, link);
            }
            link = (node, Field::Sibling);
        }
    }

    /// The node after `parent` that has this move; without one, the node that was taken back.
    pub fn find(&self, parent: Id, mv: Option<Move>) -> Id {
        self.seek(parent, mv).0
    }

    /// Adds a move after `parent`: in the place of one that was taken back, or else as the last.
    #[inline(never)]
    pub fn add(&mut self, parent: Id, mv: Move, how: (Spelling, Undo)) -> Result<Id, &'static str> {
        let (node, (Spelling(spelling), Undo([a, b, c, d]))) = (self.allocate(1)?, how);
        let (mut displaced, (owner, link)) = self.seek(parent, None);
        if displaced != NONE && self.get(displaced, Field::Signs) & KEPT == 0 {
            displaced = self.get(displaced, Field::Sibling);
        }
        if displaced != NONE {
            self.set_withdrawn(displaced, false);
        }
        self.set(owner, link, node);
        let [notes, mv, parent, next, sibling] =
            [NONE, mv.0, parent, NONE, displaced].map(u16::to_le_bytes);
        let row = [notes, mv, parent, next, sibling, [a, b], [c, d], [spelling, 0]];
        if let Some(memory) = &mut self.memory {
            memory.write(node, 0, row.as_flattened());
        }
        Ok(node)
    }

    /// An empty list of notes, which [`attach`](Self::attach) can give to a node later.
    pub fn add_loose_end(&mut self) -> Result<Id, &'static str> {
        self.allocate(1)
    }

    /// Adds a note to those of a node, or of a loose end.
    #[inline(never)]
    pub fn add_note(&mut self, node: Id, place: Place, text: &[u8]) -> Reply {
        let note = self.allocate((text.len() as u16 + TEXT_OFFSET).div_ceil(16))?;
        self.set(note, Field::Move, place as u16);
        self.set(note, Field::Parent, text.len() as u16);
        if let Some(memory) = &mut self.memory {
            memory.write(note, TEXT_OFFSET, text);
        }
        self.append(node, note);
        Ok(())
    }

    #[inline(never)]
    fn append(&mut self, mut last: Id, notes: Id) {
        while self.next_note(last) != NONE {
            last = self.next_note(last);
        }
        self.set(last, Field::Notes, notes);
    }

    /// Moves the notes of a loose end to a node, where they stand in this `place`.
    #[inline(never)]
    pub fn attach(&mut self, loose_end: Id, node: Id, place: Place) {
        let mut note = self.next_note(loose_end);
        if note == NONE {
            return;
        }
        while note != NONE {
            if self.get(note, Field::Move) != Place::Joined as u16 {
                self.set(note, Field::Move, place as u16);
            }
            note = self.next_note(note);
        }
        self.append(node, self.next_note(loose_end));
        self.set(loose_end, Field::Notes, NONE);
    }

    /// The first note of a node, or the one after a note.
    pub fn next_note(&self, id: Id) -> Id {
        self.get(id, Field::Notes)
    }

    /// Reads the note that [`next_note`](Self::next_note) gives, and moves `id` on to it.
    #[inline(never)]
    pub fn read_note(&self, id: &mut Id, text: &mut Note) -> Option<Place> {
        *id = Some(self.next_note(*id)).filter(|&note| note != NONE)?;
        text.set_len(self.get(*id, Field::Parent).into());
        self.memory.as_ref()?.read(*id, TEXT_OFFSET, text);
        [Place::Before, Place::After, Place::Joined]
            .get(usize::from(self.get(*id, Field::Move)))
            .copied()
    }
}
