//! Plays a compiled game: the position, its legal moves and its end.
//!
//! A turn is one or more *parts*. Parts are records on a stack of words, and are named by their
//! place in it. [`Engine::play`] and [`Engine::unplay`] walk the tree of parts.

mod answers;
mod attacks;
mod blocks;
mod board;
mod draft;
mod drafting;
mod goals;
mod list;
mod moves;
mod notation;
pub(super) mod part;
pub(super) mod snapshot;
mod state;
mod turns;

use super::fault::{Fault, Problem};
use super::memory::Words;
use super::ruleset::{Cell, Ruleset, SQUARES};
use draft::Draft;
use pilota::base::List;
pub use state::{DRAW, NOBODY, State};

/// The most parts in one turn.
pub const MAX_PARTS: u8 = 24;
/// The most parts that can be played and not yet taken back.
pub const TRAIL: usize = 66;
/// How many positions are remembered for repetition.
const HISTORY: usize = 128;

/// The lists of parts, and what undoes those played.
pub type Stack = Words<2048, 32_000>;

/// A game in progress. Before it is loaded it is all zero bytes.
pub struct Engine {
    pub(super) state: State,
    /// What the rules did wrong while they ran. From then on there are no moves.
    pub fault: Fault,
    /// The verdict, or 0. Kept only by whole turns of the game.
    pub(super) verdict: u8,
    /// Repetition is looked for up to this turn.
    pub(super) exact_until: u16,
    /// After this turn lists may keep twins, and moves into check where the rules allow that.
    pub(super) careful_until: u16,
    /// The owner bit of the player whom the score favours.
    pub(super) favoured: u8,
    /// If not 0, the list of the only squares to drop on where a block names none.
    pub(super) focus: u16,
    /// Whether a plain move is listed only if it captures, promotes or reaches a target.
    is_choosy: bool,
    /// The player whose blocks run, where that player's maps start, and the companies.
    runner: u8,
    runner_maps: usize,
    companies: [u8; 8],
    draft: Draft,
    attacks: answers::Attacks,
    /// By square: the cell, its owner bit, and its attributes.
    pub(super) cells: [Cell; SQUARES],
    owners: [u8; SQUARES],
    pub(super) attributes: [u8; SQUARES],
    /// By cell, the pieces on the board.
    pub(super) counts: [u16; 256],
    /// By cell, the pieces in reserve; and from 256 on, those that were taken and are missed.
    pub(super) tallies: [u16; 512],
    /// Random words for the hash, all different.
    salts: [u16; SQUARES],
    /// The states before the parts played.
    pub(super) trail: List<State, TRAIL>,
    history: [[u16; 2]; HISTORY],
    pub(super) stack: Stack,
    pub(super) rules: Ruleset,
}

impl Engine {
    /// No game.
    pub const EMPTY: Self = Self {
        state: State::BLANK,
        fault: Fault::NONE,
        verdict: 0,
        exact_until: 0,
        careful_until: 0,
        favoured: 0,
        focus: 0,
        is_choosy: false,
        runner: 0,
        runner_maps: 0,
        companies: [0; _],
        draft: Draft::EMPTY,
        attacks: answers::Attacks::NONE,
        cells: [0; _],
        owners: [0; _],
        attributes: [0; _],
        counts: [0; _],
        tallies: [0; _],
        salts: [0; _],
        trail: List::new(State::BLANK),
        history: [[0; 2]; _],
        stack: Stack::EMPTY,
        rules: Ruleset::EMPTY,
    };

    /// Makes room for other rules, if there were any.
    #[inline(never)]
    pub(super) fn forget_game(&mut self) {
        if self.rules.pool_end != 0 {
            (self.rules.papers.block, self.rules.pool.spill.0, self.stack.spill.0) =
                (None, None, None);
            // Assigning it would first build it on the stack, to drop the old one after.
            core::mem::forget(core::mem::replace(self, Self::EMPTY));
        }
    }

    #[inline(always)]
    fn is_careful(&self) -> bool {
        self.state.plies <= self.careful_until
    }

    /// Whether the rules have gone wrong while running.
    #[inline(always)]
    pub fn has_failed(&self) -> bool {
        self.fault.problem != Problem::None
    }
}
