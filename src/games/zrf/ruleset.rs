//! A compiled game.
//!
//! Squares, directions, zones, piece types and move types are numbered from 1, so that 0 is "none"
//! and a step off the board leads to square 0. A *cell* is a piece type with its owner's bit.

use super::layout::Layout;
use super::lines::Lines;
use pilota::base::{List, Text};

/// The most squares.
pub const MAX_SQUARES: u8 = 144;
/// The most directions and zones together.
pub const MAX_MAPS: u8 = 40;
/// The most piece types: each gets a letter.
pub const MAX_PIECES: u8 = 26;

/// The bits of a cell that hold the piece type.
pub const TYPE: u8 = 0x1F;
/// The owner bit of the first player.
pub const FIRST: u8 = 0x20;
/// The owner bit of the second player.
pub const SECOND: u8 = 0x40;
/// Both owner bits. As a verdict it is a draw.
pub const BOTH: u8 = FIRST | SECOND;
/// Set in a *pattern*, otherwise a cell with one or both owner bits, that matches all else.
pub const NOT: u8 = 0x80;

/// In the place of a move type: any.
pub const ANY_TYPE: u8 = 0xFF;

/// The bytes of one map.
pub const MAP_BYTES: usize = MAX_SQUARES as usize + 1;
/// The words that code and lines share.
pub const POOL_WORDS: usize = 5120;

/// Whether `cell` is what `pattern` asks for.
pub fn matches(pattern: u8, cell: u8) -> bool {
    ((pattern ^ cell) & TYPE == 0 && pattern & cell & BOTH != 0) != (pattern & NOT != 0)
}

/// 0 for the first player's owner bit, 1 for the second's.
pub fn seat(side: u8) -> usize {
    usize::from(side == SECOND)
}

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

/// What things are called.
pub struct Names {
    pub title: Text<60>,
    pub description: Text<2000>,
    /// The players, in lower case.
    pub players: [Text<16>; 2],
    /// The letter of each piece type.
    pub letters: [u8; 32],
    /// Where each square's name ends in `squares`.
    pub square_ends: [u16; MAP_BYTES],
    pub squares: Text<900>,
    /// A line for each piece type: its letter, its name and its help.
    pub legend: Text<700>,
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
        names: Names {
            title: Text::new(),
            description: Text::new(),
            players: [Text::new(); 2],
            letters: [0; _],
            square_ends: [0; _],
            squares: Text::new(),
            legend: Text::new(),
        },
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

impl Names {
    /// The name of a square.
    #[inline(never)]
    pub fn square(&self, square: u8) -> &[u8] {
        let end = |square: u8| usize::from(self.square_ends[usize::from(square)]);
        self.squares.get(end(square - 1)..end(square)).unwrap_or_default()
    }

    /// The letter of a cell's piece type, in capitals.
    pub fn letter(&self, cell: u8) -> u8 {
        self.letters[usize::from(cell & TYPE)]
    }
}
