//! The search: can the mover reach a goal?
//!
//! No move is tried that lets the other side make four at once, so the mover never has one to make.
//! A change to what is searched changes the work that a proof takes; the book must then be made again.

use super::lines::{CELLS, RED, WIDTH, YELLOW};
use super::memory::{Finding, Memory};
use super::order::{History, Moves};
use super::position::{Danger, Position, Value, win_with};
use crate::games::search::Clock;

/// About a clock tick's worth on an XT.
const BRANCHINGS_PER_POLL: u8 = 16;
/// From so many plies before the goal on, it pays to try the follower's rules after every move
/// before searching any.
const LONG_WAY: i8 = 18;
/// With fewer plies to go, rating threats costs more than it saves.
const SHORT_WAY: i8 = 11;
/// Less than any value.
const NO_MOVE: Value = Value::MIN;

/// A search, with its memory, its clock and its allowance of work.
pub(super) struct Solver<'a, M> {
    memory: &'a mut M,
    /// The work that it may still do.
    pub allowance: u32,
    clock: &'a mut dyn Clock,
    history: History,
    /// What each side is after, and the most stones with which a four still counts.
    goals: [Value; 2],
    horizon: u8,
    /// Since the last poll.
    positions: u16,
    countdown: u8,
    is_stopped: bool,
    /// The stones of the last position that needed neither a search nor the memory.
    plain_stones: u8,
    /// The best move of the last position that had a choice.
    column: u8,
}

impl<'a, M: Memory> Solver<'a, M> {
    pub fn new(memory: &'a mut M, clock: &'a mut dyn Clock, allowance: u32) -> Self {
        Self {
            memory,
            allowance,
            clock,
            history: History::new(),
            goals: [0; 2],
            horizon: 0,
            positions: 0,
            countdown: BRANCHINGS_PER_POLL,
            is_stopped: false,
            plain_stones: 0,
            column: 0,
        }
    }

    /// A bound that tells whether the mover reaches `goal`; `None` if the time or the allowance ran
    /// out first. The mover must have a safe move, and no four to make.
    #[inline(never)]
    pub fn ask(&mut self, position: &Position, goal: Value) -> Option<Finding> {
        self.is_stopped = self.allowance == 0 || self.clock.must_stop(0);
        self.goals = if position.side() == RED { [goal, 1 - goal] } else { [1 - goal, goal] };
        self.horizon = CELLS + 1 - goal.max(1 - goal) as u8;
        let value = match (position.danger, position.side()) {
            _ if self.is_stopped => 0,
            (Danger::NONE, RED) => self.branch::<RED>(position),
            (Danger::NONE, _) => self.branch::<YELLOW>(position),
            (_, RED) => self.block::<RED>(&mut position.clone()),
            _ => self.block::<YELLOW>(&mut position.clone()),
        };
        let column = if position.danger == Danger::NONE { self.column } else { position.danger.0 };
        let finding = if value >= goal { Finding::at_least } else { Finding::at_most };
        (!self.is_stopped).then(|| finding(value, column))
    }

    /// The value for `SIDE` of its move to `child`, as [`search`](Self::search) bounds it.
    #[inline(always)]
    fn descend<const SIDE: usize>(&mut self, child: &mut Position) -> Value {
        -if SIDE == RED { self.search::<YELLOW>(child) } else { self.search::<RED>(child) }
    }

    /// At least the mover's goal and no more than the value, or else below the goal and no less.
    #[inline(always)]
    fn search<const SIDE: usize>(&mut self, position: &mut Position) -> Value {
        self.positions += 1;
        let (stones, goal) = (position.stones(), self.goals[SIDE]);
        if (position.danger != Danger::NONE || stones + 4 > self.horizon)
            && let Some(value) = self.hurry::<SIDE>(position)
        {
            return value;
        }
        match self.memory.find(position) {
            Some(known) if known.reaches(goal) || known.misses(goal) => return known.value,
            Some(_) => {}
            None => {
                let most = position.most_against_follower(SIDE);
                if most < goal {
                    self.plain_stones = stones;
                    return most;
                }
            }
        }
        self.branch::<SIDE>(position)
    }

    /// Settles a position in which the mover must block, or the goal is too near for a search.
    #[inline(always)]
    fn hurry<const SIDE: usize>(&mut self, position: &mut Position) -> Option<Value> {
        let stones = position.stones();
        if !position.has_safe_move(SIDE) {
            self.plain_stones = stones;
            return Some(-win_with(stones + 2));
        }
        if stones + 4 > self.horizon {
            let (most, goal) = (win_with(stones + 3), self.goals[SIDE]);
            if goal <= 0 {
                return Some(-win_with(stones + 4));
            } else if most < goal {
                return Some(most);
            }
        }
        (position.danger != Danger::NONE).then(|| self.block::<SIDE>(position))
    }

    /// The block is played in `position` itself, which the caller no longer needs.
    #[inline(never)]
    fn block<const SIDE: usize>(&mut self, position: &mut Position) -> Value {
        position.block::<SIDE>();
        self.descend::<SIDE>(position)
    }

    /// Searches a position in which the mover need not block.
    #[inline(never)]
    fn branch<const SIDE: usize>(&mut self, position: &Position) -> Value {
        self.countdown -= 1;
        if self.countdown == 0 {
            self.poll();
        }
        let (stones, mut moves) = (position.stones(), self.history.list::<SIDE>(position));
        let (mut best, way) = (Finding::at_most(NO_MOVE, 0), self.horizon as i8 - stones as i8);
        if way >= SHORT_WAY {
            moves.rate::<SIDE>(position);
            if way >= LONG_WAY
                && let Some(value) = self.try_following::<SIDE>(position, &moves)
            {
                return value;
            }
        } else if way < 5 && self.goals[SIDE] > 0 && leaves_two_columns(position, SIDE) {
            // Only the very quickest win would do, so a move that threatens nothing is no use.
            moves.rate::<SIDE>(position);
            moves.keep_urgent();
            best.value = win_with(stones + 5);
        }
        while let Some(column) = moves.take() {
            let mut child = *position;
            child.play::<SIDE>(column);
            self.plain_stones = 0;
            let value = self.descend::<SIDE>(&mut child);
            if self.is_stopped {
                return 0;
            }
            if value >= self.goals[SIDE] {
                if best.value != NO_MOVE {
                    self.history.learn(position, &moves, column);
                }
                return self.succeed::<SIDE>(position, Finding::at_least(value, column as u8));
            }
            if value > best.value {
                best = Finding::at_most(value, column as u8);
            }
        }
        if best.value == NO_MOVE {
            best.value = -win_with(stones + 2);
        }
        self.column = best.column();
        self.memory.store(position, best);
        best.value
    }

    #[inline(never)]
    fn try_following<const SIDE: usize>(
        &mut self,
        position: &Position,
        moves: &Moves,
    ) -> Option<Value> {
        for column in moves.left() {
            let mut child = *position;
            child.play::<SIDE>(column);
            self.positions += 1;
            let value = -child.most_against_follower(1 - SIDE);
            if value >= self.goals[SIDE] {
                self.plain_stones = child.stones();
                return Some(
                    self.succeed::<SIDE>(position, Finding::at_least(value, column as u8)),
                );
            }
        }
        None
    }

    #[inline(always)]
    fn succeed<const SIDE: usize>(&mut self, position: &Position, finding: Finding) -> Value {
        self.column = finding.column();
        if self.plain_stones == position.stones() + 1 {
            self.memory.store(position, finding);
        } else if !self.memory.store_step(position, SIDE, finding) {
            (self.allowance, self.is_stopped) = (0, true);
        }
        finding.value
    }

    #[inline(never)]
    fn poll(&mut self) {
        self.countdown = BRANCHINGS_PER_POLL;
        let positions = core::mem::take(&mut self.positions);
        let work = positions + u16::from(BRANCHINGS_PER_POLL);
        self.allowance = self.allowance.saturating_sub(work.into());
        self.is_stopped = self.clock.must_stop(positions) || self.allowance == 0;
    }
}

/// Whether the other side has a safe column left after any move that is not urgent.
#[inline(never)]
fn leaves_two_columns(position: &Position, side: usize) -> bool {
    (0..WIDTH.into()).filter(|&column| !position.is_mined(column, side)).nth(1).is_some()
}
