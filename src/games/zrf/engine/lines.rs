//! Keeps count of every line of every `relative-config`, so that a turn costs only what it changes.
//!
//! A *line* is one place on the board where a config fits. In the pool it is a word with its
//! config and its *need*, then a link for each of its squares. The links chain all the lines that
//! want the same pattern on the same square. A link holds the line's address and, in its top four
//! bits, which of the line's links continues the chain.

use crate::base::List;
use crate::games::zrf::ruleset::{MAP_BYTES, NOT, POOL_WORDS, matches};

/// The most squares in a line.
pub const MAX_LENGTH: usize = 15;
/// The most configs, counting one for each player named.
pub const MAX_CONFIGS: usize = 64;

/// Links reach the top 4,096 words of the pool.
const BASE: usize = POOL_WORDS - 0x1000;
/// A need is the number of squares that do not match, plus this for each that holds another piece.
const BLOCKED: u8 = 16;

/// What a line is worth by its need.
const WORTH: [u8; 256] = {
    let mut worth = [0; 256];
    (worth[1], worth[2], worth[3], worth[4]) = (32, 8, 2, 1);
    worth
};

type Pool = [u16; POOL_WORDS];

/// The lines that want one pattern, and that are good for the same player.
#[derive(Clone, Copy)]
struct Watch {
    pattern: u8,
    /// 1 if they are good for the first player, -1 if for the second, else 0.
    sign: i8,
    /// The address of the chains' first links, by square.
    heads: usize,
}

/// The state of all lines.
pub struct Lines {
    /// How much nearer the first player is to a line than the second.
    pub promise: i16,
    /// The words of the pool in use.
    used: usize,
    watches: List<Watch, 32>,
    /// By config.
    complete: [u8; MAX_CONFIGS],
    /// The cells that the needs were counted for.
    seen: [u8; MAP_BYTES],
}

impl Lines {
    pub const EMPTY: Self = Self {
        promise: 0,
        used: 0,
        watches: List::new(Watch { pattern: 0, sign: 0, heads: 0 }),
        complete: [0; _],
        seen: [0; _],
    };

    /// Whether the game has any.
    pub fn exist(&self) -> bool {
        self.used != 0
    }

    /// The first address that code cannot use.
    pub fn floor(&self) -> usize {
        POOL_WORDS - self.used
    }

    /// Whether a line of this config is complete.
    pub fn is_complete(&self, config: u8) -> bool {
        self.complete[usize::from(config) % MAX_CONFIGS] != 0
    }

    /// Whether a complete line passes through `square`.
    #[cfg(target_arch = "msp430")]
    pub fn has_complete_line(&self, pool: &Pool, square: u8) -> bool {
        self.watches.iter().any(|watch| {
            let mut link = pool[watch.heads + usize::from(square)];
            while link != 0 && pool[line_of(link)] as u8 != 0 {
                link = pool[line_of(link) + usize::from(link >> 12)];
            }
            link != 0
        })
    }

    fn allocate(&mut self, words: usize, code_end: usize) -> Option<usize> {
        let address = self.floor().checked_sub(words).filter(|&at| at > code_end.max(BASE))?;
        self.used += words;
        Some(address)
    }

    /// Where the chains for `pattern` start, for [`add`](Self::add); `None` if there is no room.
    pub fn watch(&mut self, pattern: u8, sign: i8, squares: u8, code_end: usize) -> Option<usize> {
        let known =
            self.watches.iter().find(|watch| (watch.pattern, watch.sign) == (pattern, sign));
        if let Some(watch) = known {
            return Some(watch.heads);
        }
        let heads = self.allocate(usize::from(squares) + 1, code_end)?;
        self.watches.push(Watch { pattern, sign, heads }).then_some(heads)
    }

    /// Adds a line to the empty board, given the address of each square's chain.
    pub fn add(
        &mut self,
        pool: &mut Pool,
        config: u8,
        need: u8,
        chains: &[usize],
        code_end: usize,
    ) -> Option<()> {
        let line = self.allocate(chains.len() + 1, code_end)?;
        pool[line] = u16::from_le_bytes([need, config]);
        self.complete[usize::from(config) % MAX_CONFIGS] += u8::from(need == 0);
        let mut link = (line - BASE) as u16;
        for (slot, &chain) in (line + 1..).zip(chains) {
            link += 0x1000;
            pool[slot] = core::mem::replace(&mut pool[chain], link);
        }
        Some(())
    }

    /// Brings the needs up to date with `cells`.
    #[inline(never)]
    pub fn update(&mut self, pool: &mut Pool, cells: &[u8]) {
        let mut square = cells.len().min(MAP_BYTES);
        while square > 1 {
            square -= 1;
            if cells[square] != self.seen[square] {
                self.change(pool, square, cells[square]);
            }
        }
    }

    #[inline(never)]
    fn change(&mut self, pool: &mut Pool, square: usize, new: u8) {
        let old = core::mem::replace(&mut self.seen[square], new);
        for index in 0..self.watches.len() {
            let Watch { pattern, sign, heads } = self.watches[index];
            let change = need_of(pattern, new).wrapping_sub(need_of(pattern, old));
            if change != 0 {
                let gain = self.walk_chain(pool, pool[heads + square], change);
                self.promise = self.promise.wrapping_add(gain.wrapping_mul(sign.into()));
            }
        }
    }

    /// Changes the need of each line in a chain, and returns the worth that they gain.
    #[inline(never)]
    fn walk_chain(&mut self, pool: &mut Pool, mut link: u16, change: u8) -> i16 {
        let mut gain = 0;
        while link != 0 {
            let line = line_of(link);
            let [old, config] = pool[line].to_le_bytes();
            let new = old.wrapping_add(change);
            pool[line] = u16::from_le_bytes([new, config]);
            gain += i16::from(WORTH[usize::from(new)]) - i16::from(WORTH[usize::from(old)]);
            if old == 0 {
                self.complete[usize::from(config) % MAX_CONFIGS] -= 1;
            } else if new == 0 {
                self.complete[usize::from(config) % MAX_CONFIGS] += 1;
            }
            link = pool[line + usize::from(link >> 12)];
        }
        gain
    }
}

fn line_of(link: u16) -> usize {
    BASE + usize::from(link & 0x0FFF)
}

/// What a square adds to the need of a line that wants `pattern` there.
#[inline]
fn need_of(pattern: u8, cell: u8) -> u8 {
    match cell {
        0 => u8::from(pattern & NOT == 0),
        _ if matches(pattern, cell) => 0,
        _ => 1 + BLOCKED,
    }
}
