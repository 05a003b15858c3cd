//! A position, its moves, and both as text.

use super::board::{self, DEN, GOAL, STEPS, Square, Wolves};
use crate::games::search::Clock;
use crate::games::{OnOff, Side};
use pilota::base::{List, Text, TextBuf, parse};

/// The goat opens.
pub const GOAT: Side = Side::First;
/// The wolves answer.
pub const WOLVES: Side = Side::Second;

/// A step, or with both squares zero the wolves' pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The square left.
    pub from: Square,
    /// The square reached.
    pub to: Square,
}

impl Move {
    /// The wolves stay where they are.
    pub const PASS: Self = Self { from: 0, to: 0 };
}

/// Two steps for each wolf, and the pass.
pub type Moves = List<Move, 9>;

/// The pieces, whose turn it is, and the rule in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Where the wolves stand.
    pub wolves: Wolves,
    /// Where the goat stands.
    pub goat: Square,
    /// The goat's previous step, which is all that Pobeditel remembers.
    pub last_step: i8,
    /// [`GOAT`] or [`WOLVES`].
    pub turn: Side,
    /// Whether the wolves may pass.
    pub may_pass: bool,
}

impl Position {
    /// A new game with the goat on `goat`.
    pub const fn opening(goat: Square, may_pass: bool) -> Self {
        Self { wolves: DEN, goat, last_step: 11, turn: GOAT, may_pass }
    }

    /// Whether a wolf stands on `square`.
    #[inline(never)]
    pub fn has_wolf(&self, square: Square) -> bool {
        let [a, b, c, d] = self.wolves;
        a == square || b == square || c == square || d == square
    }

    /// Whether a goat on `square` would have no step.
    pub fn traps(&self, square: Square) -> bool {
        STEPS.iter().all(|&step| board::step(square, step).is_none_or(|to| self.has_wolf(to)))
    }

    /// The legal moves; none once the goat has arrived.
    #[inline(never)]
    pub fn moves(&self) -> Moves {
        let mut moves = Moves::new(Move::PASS);
        if self.goat >= GOAL {
            return moves;
        }
        let (pieces, steps) = match self.turn {
            GOAT => (core::slice::from_ref(&self.goat), &STEPS[..]),
            WOLVES => (&self.wolves[..], &STEPS[2..]),
        };
        for &from in pieces {
            for &step in steps {
                if let Some(to) = board::step(from, step)
                    && to != self.goat
                    && !self.has_wolf(to)
                {
                    moves.push(Move { from, to });
                }
            }
        }
        if self.turn == WOLVES && self.may_pass {
            moves.push(Move::PASS);
        }
        moves
    }

    /// The position after a legal move.
    #[inline(never)]
    pub fn after(&self, Move { from, to }: Move) -> Self {
        let mut next = Self { turn: self.turn.other(), ..*self };
        if self.turn == GOAT {
            (next.goat, next.last_step) = (to, to.wrapping_sub(from) as i8);
        } else if let Some(wolf) = next.wolves.iter_mut().find(|wolf| **wolf == from) {
            *wolf = to;
        }
        next
    }

    /// The winner, if the goat has arrived or the side to move is stuck.
    #[inline(never)]
    pub fn winner(&self) -> Option<Side> {
        self.moves().is_empty().then(|| if self.goat >= GOAL { GOAT } else { self.turn.other() })
    }

    /// Counts lines of `depth` moves. Repetition does not end a line.
    pub fn perft(&self, depth: u8, clock: &mut dyn Clock) -> u32 {
        let moves = self.moves();
        match depth {
            0 => 1,
            1 => moves.len() as u32,
            _ if clock.must_stop(1) => 0,
            _ => moves.iter().fold(0, |count: u32, &next| {
                count.saturating_add(self.after(next).perft(depth - 1, clock))
            }),
        }
    }

    /// Reads `64`, `93-84`, `93 84`, `9384` or `pass`. The target alone will do if it is clear.
    pub fn read_move(&self, typed: &[u8]) -> Result<Move, &'static str> {
        if parse::same(typed, b"pass") {
            return match (self.turn, self.may_pass) {
                (GOAT, _) => Err("the goat may not pass"),
                (_, false) => Err("the wolves may not pass in this game"),
                _ => Ok(Move::PASS),
            };
        }
        let number = |text| parse::number(parse::trim(text)).filter(|n| matches!(n, 11..=99));
        let (from, to) = match typed {
            [_, _] => (Some(0), typed),
            [_, _, rest @ ..] => {
                let rest = parse::trim(rest);
                (number(&typed[..2]), rest.strip_prefix(b"-").unwrap_or(rest))
            }
            _ => (None, typed),
        };
        let (Some(from), Some(to)) = (from, number(to)) else {
            return Err("type a move such as 64, 93-84 or pass; help lists the commands");
        };
        self.find_move(from as Square, to as Square)
    }

    /// The legal step to `to`, from `from` unless that is zero.
    pub fn find_move(&self, from: Square, to: Square) -> Result<Move, &'static str> {
        let mut found = None;
        for &legal in self.moves().iter() {
            if legal.to == to && (from == 0 || from == legal.from) && found.replace(legal).is_some()
            {
                return Err("two wolves can go there: say which");
            }
        }
        found.ok_or(match self.turn {
            GOAT if from != 0 && from != self.goat => "it is the goat's turn",
            WOLVES if from != 0 && !self.has_wolf(from) => "no wolf stands on the first square",
            _ if to == self.goat || self.has_wolf(to) => "that square is taken",
            GOAT => "the goat goes one step diagonally",
            WOLVES => "a wolf goes one step diagonally, down the board",
        })
    }

    /// Appends a move of the side to move.
    #[inline(never)]
    pub fn write_move(&self, played: Move, out: &mut TextBuf) {
        if played == Move::PASS {
            out.add("pass");
            return;
        }
        if self.turn == WOLVES {
            out.number(played.from.into()).push(b'-');
        }
        out.number(played.to.into());
    }

    /// Reads `[pass on|off] WOLF WOLF WOLF WOLF GOAT goat|wolves [LAST STEP]`.
    pub fn read(text: &[u8], mut may_pass: bool) -> Result<Self, &'static str> {
        const FORM: &str = "give four wolves, the goat and the mover, as in 91 93 97 99 55 goat";
        let mut words = Words(text);
        let mut word = words.next();
        if parse::same(word, b"pass") {
            may_pass = read_rule(words.next())?;
            word = words.next();
        }
        let mut squares = [0; 5];
        for i in 0..squares.len() {
            let square = u8::try_from(parse::number(word).ok_or(FORM)?).unwrap_or(0);
            if !board::is_playing(square) {
                return Err("pieces stand on 11 to 99, on squares whose digits have an even sum");
            }
            if squares.contains(&square) {
                return Err("two pieces stand on one square");
            }
            (squares[i], word) = (square, words.next());
        }
        let turn = [GOAT, WOLVES].into_iter().find(|&side| parse::same(word, side_name(side)));
        let turn = turn.ok_or(FORM)?;
        let [wolves @ .., goat] = squares;
        Ok(Self { wolves, goat, last_step: read_last_step(words.0)?, turn, may_pass })
    }

    /// Appends what [`read`](Self::read) reads.
    pub fn write(&self, out: &mut TextBuf) {
        out.add(if self.may_pass { "pass on " } else { "pass off " });
        for &square in self.wolves.iter().chain([&self.goat]) {
            out.number(square.into()).push(b' ');
        }
        out.add(side_name(self.turn)).push(b' ').signed(self.last_step.into());
    }
}

/// `goat` or `wolves`.
pub fn side_name(side: Side) -> &'static [u8] {
    if side == GOAT { b"goat" } else { b"wolves" }
}

/// Whether `on` or `off` lets the wolves pass.
pub(super) fn read_rule(word: &[u8]) -> Result<bool, &'static str> {
    Ok(OnOff::find(word).ok_or("say pass on or pass off")? == OnOff::On)
}

/// The goat's previous step; 11 if none is given.
#[inline(never)]
pub(super) fn read_last_step(word: &[u8]) -> Result<i8, &'static str> {
    let is_meant = |step: &&i8| parse::same(word, Text::<3>::new().signed((**step).into()));
    let step = if word.is_empty() { Some(&11) } else { STEPS.iter().find(is_meant) };
    step.copied().ok_or("the goat's previous step is 9, 11, -9 or -11")
}

/// The words of a line, and then empty ones.
struct Words<'a>(&'a [u8]);

impl<'a> Words<'a> {
    #[inline(never)]
    fn next(&mut self) -> &'a [u8] {
        let word;
        (word, self.0) = parse::word(self.0);
        word
    }
}
