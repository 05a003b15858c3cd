//! The game in hand as text: its start and its moves.

use super::rules::Rules;
use crate::games::{Reply, Side};
use pilota::base::{Text, parse};

/// Room for one move.
pub type MoveText = Text<160>;

/// The bytes that the moves of one game may take, with a blank after each.
pub(super) const MOVE_BYTES: usize = 4000;

/// The start, the moves played, and after them those that `redo` would play.
#[derive(Clone)]
pub struct Record {
    start: Text<120>,
    opener: Side,
    moves: Text<MOVE_BYTES>,
    played_bytes: usize,
    count: u16,
}

impl Record {
    pub(super) const NEW: Self = Self {
        start: Text::new(),
        opener: Side::First,
        moves: Text::new(),
        played_bytes: 0,
        count: 0,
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

    pub(super) fn begin(&mut self, rules: &impl Rules) {
        rules.write_start(self.start.clear());
        self.opener = rules.turn();
        self.moves.clear();
        (self.played_bytes, self.count) = (0, 0);
    }

    /// The move that was last taken back; empty if there is none.
    pub(super) fn next_move(&self) -> &[u8] {
        parse::word(self.moves.get(self.played_bytes..).unwrap_or_default()).0
    }

    #[inline(never)]
    pub(super) fn play(&mut self, rules: &mut impl Rules, typed: &[u8]) -> Reply {
        let mut listed = MoveText::new();
        check_in_play(rules)?;
        if self.played_bytes + listed.capacity() >= MOVE_BYTES {
            return Err("the game is too long to go on");
        }
        rules.play(typed, &mut listed)?;
        if self.next_move() != listed.as_bytes() {
            self.moves.truncate(self.played_bytes).add(&listed).push(b' ');
        }
        self.played_bytes += listed.len() + 1;
        self.count += 1;
        Ok(())
    }

    pub(super) fn undo(&mut self, rules: &mut impl Rules) -> Reply {
        let (_, moves) = self.moves().split_last().ok_or("there is no move to take back")?;
        self.played_bytes = moves.iter().rposition(|&byte| byte == b' ').map_or(0, |at| at + 1);
        self.count -= 1;
        if rules.take_back() { Ok(()) } else { self.replay(rules) }
    }

    /// Brings `rules` from this record's start to its position.
    #[inline(never)]
    pub fn replay(&self, rules: &mut impl Rules) -> Reply {
        rules.restart();
        let mut rest = self.moves();
        while !rest.is_empty() {
            let next;
            (next, rest) = parse::word(rest);
            rules.play(next, &mut Text::<0>::new())?;
        }
        Ok(())
    }
}

pub(super) fn check_in_play(rules: &impl Rules) -> Reply {
    rules.outcome().map_or(Ok(()), |_| Err("the game is over"))
}
