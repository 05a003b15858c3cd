//! A compiled game.

pub use super::cell::*;
use super::layout::Layout;
use super::lines::Lines;
use super::names::Names;
use pilota::base::List;

/// A win, loss or draw condition.
#[derive(Clone, Copy)]
pub struct Condition {
    /// The address of the goal as each player sees it. For one who is not named it is 0, an `END`.
    pub goals: [u16; 2],
    /// The verdict if that player reaches it.
    pub verdicts: [u8; 2],
    /// The events at which it is worth testing.
    pub trigger: u8,
}

impl Condition {
    /// After every turn.
    pub const ALWAYS: u8 = 1;
    /// When there is no move, or the position is repeated.
    pub const AT_DEADLOCK: u8 = 2;
    /// When some line is complete.
    pub const AT_LINE: u8 = 4;
}

/// One entry of the turn order.
#[derive(Clone, Copy)]
pub struct Turn {
    /// The owner bit of the player.
    pub side: u8,
    /// The move type allowed.
    pub move_type: u8,
}

/// When a player may pass.
#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    Never,
    Always,
    Forced,
}

/// The rules of one game. Before it is compiled it is all zero bytes.
pub struct Ruleset {
    pub squares: u8,
    pub pieces: u8,
    /// The number of move types in `move-priorities`. They have the lowest numbers.
    pub priorities: u8,
    pub passing: Passing,
    pub may_pass_partial: bool,
    pub maximal_captures: bool,
    /// Whether pieces can come from nowhere, so that a capture can be undone.
    pub creates: bool,
    /// Whether the aim is to be rid of pieces.
    pub is_giveaway: bool,
    /// Where the turn order starts again.
    pub repeat_from: u8,
    pub turns: List<Turn, 64>,
    pub conditions: List<Condition, 32>,
    /// The first `moves` block of each piece type.
    pub move_blocks: [u16; 32],
    /// The first `drops` block of each piece type.
    pub drop_blocks: [u16; 32],
    /// Where a map starts in `maps`; with `SECOND` added to its number, after symmetry.
    pub map_starts: [u16; 128],
    /// For each direction the square that it leads to, and for each zone the owner bits.
    pub maps: [u8; MAP_BYTES * (MAX_MAPS as usize + 1)],
    /// Code from the bottom, and the lines of `relative-config` from the top.
    pub pool: [u16; POOL_WORDS],
    /// The cells at the start.
    pub setup: [u8; MAP_BYTES],
    /// The pieces off the board at the start, by cell.
    pub reserves: [u16; 96],
    /// The directions among the maps.
    pub directions: List<u8, { MAX_MAPS as usize }>,
    /// For each square the owner bits of those who win by bringing a runner there.
    pub targets: [u8; MAP_BYTES],
    /// By cell, whether it is such a runner.
    pub runners: [bool; 96],
    pub lines: Lines,
    pub layout: Layout,
    pub names: Names,
}

impl Ruleset {
    /// No game.
    pub const EMPTY: Self = Self {
        squares: 0,
        pieces: 0,
        priorities: 0,
        passing: Passing::Never,
        may_pass_partial: false,
        maximal_captures: false,
        creates: false,
        is_giveaway: false,
        repeat_from: 0,
        turns: List::new(Turn { side: 0, move_type: 0 }),
        conditions: List::new(Condition { goals: [0; 2], verdicts: [0; 2], trigger: 0 }),
        move_blocks: [0; _],
        drop_blocks: [0; _],
        map_starts: [0; _],
        maps: [0; _],
        pool: [0; _],
        setup: [0; _],
        reserves: [0; _],
        directions: List::new(0),
        targets: [0; _],
        runners: [false; _],
        lines: Lines::EMPTY,
        layout: Layout::EMPTY,
        names: Names::EMPTY,
    };

    /// Makes each map stand for its own links.
    pub fn prepare_maps(&mut self) {
        for map in 0..MAX_MAPS + 1 {
            self.turn(map, map);
            self.turn(map | SECOND, map);
        }
    }

    /// Makes `map`, which may have `SECOND` added, stand for the links of `meant`.
    #[inline(never)]
    pub fn turn(&mut self, map: u8, meant: u8) {
        self.map_starts[usize::from(map & 0x7F)] = u16::from(meant) * MAP_BYTES as u16;
    }

    /// The entry for `square` in a map as it was declared, before symmetry.
    #[inline(never)]
    pub fn entry(&mut self, map: u8, square: u8) -> &mut u8 {
        &mut self.maps[usize::from(map) * MAP_BYTES + usize::from(square)]
    }

    /// The entry for `square` in a map, whose number may have `SECOND` added.
    #[inline]
    pub fn map(&self, map: u8, square: u8) -> u8 {
        self.maps[usize::from(self.map_starts[usize::from(map & 0x7F)]) + usize::from(square)]
    }
}
