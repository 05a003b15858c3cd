//! Keeps count of every line of every `relative-config`, so that a turn costs only what it changes.
//!
//! A *line* is one place on the board where a config fits. In the pool it is its config's number,
//! a word with each player's *need*, and a link for each of its squares. The links chain all the
//! lines that want the same pattern on the same square. A link holds the address of the needs and,
//! in its top four bits, which of the line's links continues the chain.

use super::cell::{BOTH, FIRST, MAP_BYTES, MAX_SQUARES, NOT, POOL_WORDS, SECOND, matches};
use pilota::base::List;

/// The most squares in a line.
pub const MAX_LENGTH: usize = 15;
/// The most configs.
pub const MAX_CONFIGS: u8 = 64;

/// Links reach the top 4,096 words of the pool.
const BASE: usize = POOL_WORDS - 0x1000;
/// A need is the number of squares that do not match, plus this for each that holds another piece.
const BLOCKED: u8 = 16;
const TOUCHED: usize = 32;

/// What a line is worth by its need.
const WORTH: [u8; 256] = {
    let mut worth = [0; 256];
    (worth[1], worth[2], worth[3], worth[4]) = (32, 8, 2, 1);
    worth
};

type Pool = [u16; POOL_WORDS];

/// What the lines of one set of chains have in common.
#[derive(Clone, Copy, PartialEq)]
pub struct Watch {
    /// As the first player sees it.
    pub pattern: u8,
    /// The owner bits of the players for whom they count.
    pub sides: u8,
    /// 1 if they win, -1 if they lose, and 0 if they draw.
    pub sign: i16,
}

/// One square of a config.
#[derive(Clone, Copy)]
pub struct Element {
    /// Where the chains for its pattern start.
    pub heads: usize,
    /// Where the map that leads to the next square starts.
    pub map: usize,
}

/// The state of all lines.
pub struct Lines {
    /// How much nearer the first player is to a line than the second.
    pub promise: i16,
    /// The complete lines, in all and by config and player.
    pub complete_in_all: u16,
    complete: [u8; 2 * MAX_CONFIGS as usize],
    /// The words of the pool in use.
    used: usize,
    /// Each with the address of its chains' first links, by square.
    watches: List<(Watch, usize), 24>,
    /// The cells that the needs were counted for.
    seen: [u8; MAP_BYTES],
    /// The squares that may differ from those. If there are too many, all may.
    touched: [u8; TOUCHED],
    touched_count: u8,
}

impl Lines {
    pub const EMPTY: Self = Self {
        promise: 0,
        complete_in_all: 0,
        complete: [0; _],
        used: 0,
        watches: List::new((Watch { pattern: 0, sides: 0, sign: 0 }, 0)),
        seen: [0; _],
        touched: [0; _],
        touched_count: 0,
    };

    /// Whether the game has any.
    pub fn exist(&self) -> bool {
        self.used != 0
    }

    /// The first address that code cannot use.
    pub fn floor(&self) -> usize {
        POOL_WORDS.saturating_sub(self.used)
    }

    /// Whether a line is complete, given twice its config's number plus the player's.
    pub fn is_complete(&self, index: u8) -> bool {
        self.complete[usize::from(index % (2 * MAX_CONFIGS))] != 0
    }

    /// Whether a complete line passes through `square`.
    pub fn has_complete_line(&self, pool: &Pool, square: u8) -> bool {
        self.watches.iter().any(|(_, heads)| {
            let mut link = pool[heads + usize::from(square)];
            while link != 0 && !is_met(pool[line_of(link)]) {
                link = pool[line_of(link) + usize::from(link >> 12)];
            }
            link != 0
        })
    }

    #[inline(never)]
    fn allocate(&mut self, words: usize, code_end: u16) -> Option<usize> {
        self.used += words;
        let address = self.floor();
        (address > BASE && address > code_end.into()).then_some(address)
    }

    /// Where the chains of a watch start, for an [`Element`]; `None` if there is no room.
    pub fn heads(&mut self, watch: Watch, squares: u8, code_end: u16) -> Option<usize> {
        if let Some(known) = self.watches.iter().find(|known| known.0 == watch) {
            return Some(known.1);
        }
        let heads = self.allocate(usize::from(squares) + 1, code_end)?;
        self.watches.push((watch, heads)).then_some(heads)
    }

    /// Adds a line to the empty board, given the address of each square's chain.
    #[inline(never)]
    pub fn add(
        &mut self,
        pool: &mut Pool,
        config: u8,
        needs: u16,
        chains: &[usize],
        code_end: u16,
    ) -> Option<()> {
        let line = self.allocate(chains.len() + 2, code_end)? + 1;
        (pool[line - 1], pool[line]) = (config.into(), needs);
        if is_met(needs) {
            self.count_complete(config, needs, 1);
        }
        let mut link = (line - BASE) as u16;
        for (slot, &chain) in (line + 1..).zip(chains) {
            link += 0x1000;
            pool[slot] = core::mem::replace(&mut pool[chain], link);
        }
        Some(())
    }

    #[inline(never)]
    fn count_complete(&mut self, config: u8, needs: u16, change: i8) {
        for (player, need) in (0..).zip(needs.to_le_bytes()) {
            if need == 0 {
                let count = &mut self.complete[usize::from(config % MAX_CONFIGS * 2 + player)];
                *count = count.wrapping_add_signed(change);
                self.complete_in_all = self.complete_in_all.wrapping_add_signed(change.into());
            }
        }
    }

    /// Notes that a square's cell has changed.
    #[inline]
    pub fn touch(&mut self, square: u8) {
        if let Some(slot) = self.touched.get_mut(usize::from(self.touched_count)) {
            *slot = square;
            self.touched_count += u8::from(square != 0);
        }
    }

    /// Notes that any cell may have changed.
    pub fn touch_all(&mut self) {
        self.touched_count = TOUCHED as u8;
    }

    /// Brings the needs up to date with `cells`.
    #[inline(never)]
    pub fn update(&mut self, pool: &mut Pool, cells: &[u8; 256]) {
        let count = core::mem::take(&mut self.touched_count);
        let is_all = usize::from(count) == TOUCHED;
        for index in 0..if is_all { MAX_SQUARES } else { count } {
            let square =
                if is_all { index + 1 } else { self.touched[usize::from(index) % TOUCHED] };
            let square = usize::from(square);
            if cells[square] != self.seen[square] {
                self.change(pool, square, cells[square]);
            }
        }
    }

    #[inline(never)]
    fn change(&mut self, pool: &mut Pool, square: usize, new: u8) {
        let old = core::mem::replace(&mut self.seen[square], new);
        for index in 0..self.watches.len() {
            let (Watch { pattern, sides, sign }, heads) = self.watches[index];
            let change = needs_of(pattern, sides, new).wrapping_sub(needs_of(pattern, sides, old));
            let gain = self.walk_chain(pool, pool[heads + square], change);
            self.promise = self.promise.wrapping_add(gain.wrapping_mul(sign));
        }
    }

    /// Changes the needs of each line in a chain, and returns what the first player gains by it.
    #[inline(never)]
    fn walk_chain(&mut self, pool: &mut Pool, mut link: u16, change: u16) -> i16 {
        let mut gain = 0;
        while link != 0 {
            let line = line_of(link);
            let old = pool[line];
            let new = old.wrapping_add(change);
            pool[line] = new;
            gain += i16::from(worth(new).wrapping_sub(worth(old)).cast_signed());
            if is_met(old) || is_met(new) {
                self.count_complete(pool[line - 1] as u8, old, -1);
                self.count_complete(pool[line - 1] as u8, new, 1);
            }
            link = pool[line + usize::from(link >> 12)];
        }
        gain
    }
}

/// The addresses of the chains that a line from `square` would join, if it stays on the board.
#[inline(never)]
pub fn chains_from<'a>(
    maps: &[u8],
    elements: &[Element],
    mut square: u8,
    chains: &'a mut [usize; MAX_LENGTH],
) -> Option<&'a [usize]> {
    for (chain, element) in chains.iter_mut().zip(elements) {
        if square == 0 {
            return None;
        }
        *chain = element.heads + usize::from(square);
        square = maps[element.map + usize::from(square)];
    }
    chains.get(..elements.len())
}

/// What a square adds to the needs of a line that wants `pattern` there.
/// For a player whom it does not concern they stay as they are, and are never met.
#[inline(never)]
pub fn needs_of(pattern: u8, sides: u8, cell: u8) -> u16 {
    let need = |side: u8, seen_as: u8| match cell {
        _ if sides & side == 0 => 1,
        0 => u8::from(pattern & NOT == 0),
        _ if matches(pattern, seen_as) => 0,
        _ => 1 + BLOCKED,
    };
    u16::from_le_bytes([need(FIRST, cell), need(SECOND, cell ^ BOTH)])
}

fn line_of(link: u16) -> usize {
    BASE + usize::from(link & 0x0FFF)
}

fn is_met(needs: u16) -> bool {
    let [first, second] = needs.to_le_bytes();
    first == 0 || second == 0
}

fn worth(needs: u16) -> u8 {
    let [first, second] = needs.to_le_bytes();
    WORTH[usize::from(first)].wrapping_sub(WORTH[usize::from(second)])
}
