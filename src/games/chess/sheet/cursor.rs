//! A game, and the place in it that is on the board.

use super::tree::{Id, NONE, ROOT, Tree};
use super::verdict::Verdict;
use crate::games::chess::rules::notation::{self, Spelling};
use crate::games::chess::rules::*;
use crate::games::{Outcome, Reply, Side};
use pilota::base::Text;

/// The plies of the longest line.
const MAX_PLIES: u16 = 4000;

/// A game.
pub struct Sheet {
    /// Its moves and notes.
    pub tree: Tree,
    /// Where it began.
    pub start: Position,
    /// The position after `node`.
    pub position: Position,
    /// The last move that is on the board.
    pub node: Id,
    /// The nodes from the root to it.
    pub plies: u16,
    /// The result that a file gave, and the node that it stood behind.
    pub recorded: (Option<Outcome>, Id),
    /// Whether the file said that there is none, and whether it had a FEN.
    pub is_left_open: bool,
    #[allow(missing_docs)]
    pub has_fen: bool,
}

impl Sheet {
    /// All zero bytes but for the result. It is usable after [`begin`](Self::begin).
    pub const BLANK: Self = Self {
        tree: Tree::NONE,
        start: Position::BLANK,
        position: Position::BLANK,
        node: ROOT,
        plies: 0,
        recorded: (Some(Outcome::Win(Side::First)), ROOT),
        is_left_open: false,
        has_fen: false,
    };

    /// Takes `setup` as the start. There must be no moves yet; a refusal changes nothing.
    #[inline(never)]
    pub fn begin(&mut self, setup: &Setup) -> Reply {
        let mut start = Position::BLANK;
        start.set(setup)?;
        (self.start, self.recorded) = (start, (None, ROOT));
        (self.is_left_open, self.has_fen) = (false, false);
        self.rewind();
        Ok(())
    }

    /// Whether it began as a new game does.
    #[inline(never)]
    pub fn is_from_opening(&self) -> bool {
        let mut fen = Text::<100>::new();
        self.start.write(&mut fen);
        fen.as_bytes() == START.as_bytes()
    }

    /// Goes to the start.
    #[inline(never)]
    pub fn rewind(&mut self) {
        self.position.clone_from(&self.start);
        (self.node, self.plies) = (ROOT, 0);
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        if self.position.side == WHITE { Side::First } else { Side::Second }
    }

    /// Whether and why the game is over here.
    pub fn verdict(&self) -> Verdict {
        self.tree.verdict(self.node)
    }

    /// Goes to a node that follows this one, unless it is [`NONE`].
    #[inline(never)]
    pub fn enter(&mut self, node: Id) -> bool {
        if node == NONE {
            return false;
        }
        if self.tree.mv(node) != Move::NONE {
            self.position.play(self.tree.mv(node));
        }
        self.tree.set_withdrawn(node, false);
        (self.node, self.plies) = (node, self.plies + 1);
        true
    }

    /// Goes to the move that was taken back here, or else to the main one.
    pub fn forward(&mut self) -> bool {
        self.enter(self.tree.find(self.node, None)) || self.enter(self.tree.next(self.node))
    }

    /// Goes to the move before.
    #[inline(never)]
    pub fn back(&mut self) -> bool {
        if self.node == ROOT {
            return false;
        }
        if self.tree.mv(self.node) != Move::NONE {
            self.position.take_back(self.tree.mv(self.node), self.tree.undo(self.node));
        }
        (self.node, self.plies) = (self.tree.parent(self.node), self.plies - 1);
        true
    }

    /// Takes the last move back, so that another can have its place.
    pub fn withdraw(&mut self) -> bool {
        self.tree.set_withdrawn(self.node, self.node != ROOT);
        self.back()
    }

    /// Adds a legal move, or [`Move::NONE`] for an end off the board, and goes there.
    #[inline(never)]
    pub fn add(&mut self, mv: Move) -> Reply {
        if self.plies >= MAX_PLIES {
            return Err("the game is too long to go on");
        }
        let mut how = (Spelling(0), Undo([0; _]));
        if mv != Move::NONE {
            how = notation::play(&mut self.position, mv);
        }
        let node = self.tree.add(self.node, mv, how);
        if node.is_err() && mv != Move::NONE {
            self.position.take_back(mv, how.1);
        }
        (self.node, self.plies) = (node?, self.plies + 1);
        Ok(())
    }

    /// Plays a legal move, which the game may have already.
    #[inline(never)]
    pub fn play(&mut self, mv: Move) -> Reply {
        if !self.enter(self.tree.find(self.node, Some(mv))) {
            self.add(mv)?;
            self.judge();
        }
        Ok(())
    }

    /// Works out whether the game is over here, and notes it.
    #[inline(never)]
    pub fn judge(&mut self) {
        let position = &mut self.position;
        let verdict = match position.can_move() {
            false if position.is_check() => Verdict::Checkmate,
            false => Verdict::Stalemate,
            _ if position.lacks_mating_material(COLOURS) => Verdict::NoMaterial,
            _ if position.quiet_plies >= 100 => Verdict::FiftyMoves,
            _ if self.repetitions() >= 2 => Verdict::Repetition,
            _ => Verdict::InPlay,
        };
        self.tree.set_verdict(self.node, verdict);
    }

    /// How often this position has stood before.
    fn repetitions(&self) -> u8 {
        let (mut earlier, mut node, mut count) = (self.position.clone(), self.node, 0);
        while node != ROOT && earlier.quiet_plies > 0 {
            earlier.take_back(self.tree.mv(node), self.tree.undo(node));
            node = self.tree.parent(node);
            count += u8::from(
                (earlier.side, earlier.castling) == (self.position.side, self.position.castling)
                    && earlier.has_pieces_of(&self.position)
                    && !earlier.has_passant(),
            );
        }
        count
    }

    /// The result of the main line.
    #[inline(never)]
    pub fn outcome(&self) -> Option<Outcome> {
        let (mut node, mut side) = (ROOT, self.start.side);
        while self.tree.next(node) != NONE {
            node = self.tree.next(node);
            side ^= if self.tree.mv(node) == Move::NONE { 0 } else { COLOURS };
        }
        let turn = if side == WHITE { Side::First } else { Side::Second };
        if node == self.recorded.1 && (self.recorded.0.is_some() || self.is_left_open) {
            return self.recorded.0;
        }
        self.tree.verdict(node).outcome(turn)
    }
}
