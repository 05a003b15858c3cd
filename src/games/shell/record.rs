//! The game in hand as text: its start and its moves.

use super::rules::Rules;
use crate::games::{Outcome, Reply, Side};
use pilota::base::{Text, parse};

/// Room for one move.
pub type MoveText = Text<160>;

/// The bytes that the moves of one game may take, with a blank after each.
pub(super) const MOVE_BYTES: usize = 4000;

pub(super) const GAME_OVER: &str = "the game is over";
pub(super) const NONE_BEFORE: &str = "there is no move to take back";

/// The move that gives a game up, unless the rules have one of that name.
const RESIGN: &[u8] = b"resign";

/// The start, the moves played, and after them those that `redo` would play.
#[derive(Clone)]
pub struct Record {
    start: Text<120>,
    opener: Side,
    moves: Text<MOVE_BYTES>,
    played_bytes: usize,
    count: u16,
    /// The last move is a resignation, of which the rules know nothing.
    has_resigned: bool,
}

impl Record {
    pub(super) const NEW: Self = Self {
        start: Text::new(),
        opener: Side::First,
        moves: Text::new(),
        played_bytes: 0,
        count: 0,
        has_resigned: false,
    };

    /// What [`Rules::write_start`] wrote when the game began.
    pub fn start(&self) -> &[u8] {
        &self.start
    }

    /// The side that moved first.
    pub fn opener(&self) -> Side {
        self.opener
    }

    /// The moves played, each followed by a blank.
    pub fn moves(&self) -> &[u8] {
        self.moves.get(..self.played_bytes).unwrap_or_default()
    }

    /// The number of moves played.
    pub fn count(&self) -> u16 {
        self.count
    }

    /// The moves that were made on the board: all but a resignation.
    pub fn board_moves(&self) -> &[u8] {
        let length = self.played_bytes - if self.has_resigned { RESIGN.len() + 1 } else { 0 };
        self.moves.get(..length).unwrap_or_default()
    }

    pub(super) fn has_resigned(&self) -> bool {
        self.has_resigned
    }

    /// How the game ended, if it has: by its `rules`, or because the side to move gave up.
    #[inline(never)]
    pub fn outcome(&self, rules: &impl Rules) -> Option<Outcome> {
        if self.has_resigned { Some(Outcome::Win(rules.turn().other())) } else { rules.outcome() }
    }

    /// Refuses if the game is over.
    pub fn check_in_play(&self, rules: &impl Rules) -> Reply {
        self.outcome(rules).map_or(Ok(()), |_| Err(GAME_OVER))
    }

    pub(super) fn begin(&mut self, rules: &impl Rules) {
        rules.write_start(self.start.clear());
        self.opener = rules.opener();
        self.moves.clear();
        self.rewind();
    }

    /// Takes back every move. The rules must be restarted too.
    pub(super) fn rewind(&mut self) {
        (self.played_bytes, self.count, self.has_resigned) = (0, 0, false);
    }

    /// The move that was last taken back; empty if there is none.
    pub(super) fn next_move(&self) -> &[u8] {
        parse::word(self.moves.get(self.played_bytes..).unwrap_or_default()).0
    }

    /// Catches up with rules that keep their moves.
    #[inline(never)]
    pub(super) fn follow(&mut self, rules: &impl Rules) {
        self.count = rules.write_moves(self.moves.clear());
        self.played_bytes = self.moves.len();
    }

    #[inline(never)]
    pub(super) fn play<R: Rules>(&mut self, rules: &mut R, typed: &[u8]) -> Reply {
        let mut listed = MoveText::new();
        self.check_in_play(rules)?;
        if R::KEEPS_MOVES {
            return rules.play(typed, &mut listed).map(|()| self.follow(rules));
        }
        if self.played_bytes + listed.capacity() >= MOVE_BYTES {
            return Err("the game is too long to go on");
        }
        if let Err(reason) = rules.play(typed, &mut listed) {
            if !parse::same(typed, RESIGN) {
                return Err(reason);
            }
            self.has_resigned = true;
            listed.set(RESIGN);
        }
        if self.next_move() != listed.as_bytes() {
            self.moves.truncate(self.played_bytes).add(&listed).push(b' ');
        }
        self.played_bytes += listed.len() + 1;
        self.count += 1;
        Ok(())
    }

    pub(super) fn undo(&mut self, rules: &mut impl Rules) -> Reply {
        let (_, moves) = self.moves().split_last().ok_or(NONE_BEFORE)?;
        self.played_bytes = moves.iter().rposition(|&byte| byte == b' ').map_or(0, |at| at + 1);
        self.count -= 1;
        let is_done = core::mem::take(&mut self.has_resigned) || rules.take_back();
        if is_done { Ok(()) } else { self.replay(rules) }
    }

    /// Brings `rules` from this record's start to its position.
    #[inline(never)]
    pub fn replay(&self, rules: &mut impl Rules) -> Reply {
        rules.restart();
        let mut rest = self.board_moves();
        while !rest.is_empty() {
            let next;
            (next, rest) = parse::word(rest);
            rules.play(next, &mut Text::<0>::new())?;
        }
        Ok(())
    }
}
