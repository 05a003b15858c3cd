//! Evens and hexapawn as the shell sees them.

use core::ops::Range;

use super::graph::{self, FIRST_HEXAPAWN, HEXAPAWN_START, MAX_COUNT, NODES, Node};
use super::hexapawn::{self, Board, Move};
use super::{Bout, Learner, Mover};
use crate::games::search::{Clock, Level};
use crate::games::shell::{Player, Rules};
use crate::games::{Outcome, Reply, Side, Tally};
use pilota::base::{Random, Text, TextBuf, parse};

/// The counters of the 1987 program.
pub(super) const USUAL_COUNT: u8 = 11;

/// The level at which the computer plays from the matchboxes.
pub(super) const LEARNER_LEVEL: u8 = 2;

/// A series of games against a teacher, beside the game in hand.
pub(super) struct Training {
    /// The games wanted; 0 while there is no training.
    pub(super) games: u16,
    pub(super) played: u16,
    pub(super) losses: u16,
    pub(super) teacher: Mover,
    pub(super) bout: Bout,
}

impl Training {
    const NONE: Self =
        Self { games: 0, played: 0, losses: 0, teacher: Mover::Random, bout: Bout::NEW };
}

crate::keywords! {
    /// The words that begin a start.
    enum Start { Hexapawn = "hexapawn", Evens = "evens", Count = "count" }
}

/// The whole program: the game in hand, the matchboxes and how they have fared.
pub struct Melole {
    /// The matchboxes.
    pub learner: Learner,
    pub(super) bout: Bout,
    pub(super) start: Node,
    /// The counters of evens, remembered while hexapawn is played.
    pub(super) count: u8,
    pub(super) tally: Tally,
    /// Where the learner sits, or last sat.
    pub(super) seat: Side,
    pub(super) is_frozen: bool,
    pub(super) is_unbeatable: bool,
    /// Whether the boxes of evens, and of hexapawn, differ from their file.
    pub(super) unsaved: [bool; 2],
    /// The move about to be played comes from the matchboxes.
    pub(super) is_drawing: bool,
    pub(super) is_classic: bool,
    pub(super) training: Training,
}

impl Melole {
    /// All zero bytes, until [`prepare`](Self::prepare).
    pub const NEW: Self = Self {
        learner: Learner::NEW,
        bout: Bout::NEW,
        start: 0,
        count: 0,
        tally: Tally::NONE,
        seat: Side::First,
        is_frozen: false,
        is_unbeatable: false,
        unsaved: [false; 2],
        is_drawing: false,
        is_classic: false,
        training: Training::NONE,
    };

    /// Fills the boxes and lays out 11 counters.
    pub fn prepare(&mut self) -> &mut Self {
        self.learner.prepare();
        self.count = USUAL_COUNT;
        self.start = graph::evens(USUAL_COUNT, 0);
        self.restart();
        self
    }

    pub(super) fn is_hexapawn(&self) -> bool {
        self.start >= FIRST_HEXAPAWN
    }

    pub(super) fn counters_left(&self) -> u8 {
        if graph::is_over(self.bout.node) { 0 } else { graph::counters_left(self.bout.node) }
    }

    /// The boxes of the game in hand.
    #[inline(never)]
    pub(super) fn nodes(&self) -> Range<Node> {
        if self.is_hexapawn() { FIRST_HEXAPAWN..NODES } else { 0..2 * self.count }
    }

    /// Works out whether the learner can still be beaten in its seat.
    #[inline(never)]
    pub(super) fn review(&mut self) {
        self.is_unbeatable = self.learner.is_unbeatable(self.start, self.seat);
    }

    /// Whether the learner can be beaten in its seat, now or ever.
    #[inline(never)]
    pub(super) fn verdict(&self) -> &'static [u8] {
        if self.is_unbeatable {
            b"is unbeatable"
        } else if self.learner.winning_seat(self.start) == self.seat {
            b"can still be beaten"
        } else {
            b"can never be unbeatable"
        }
    }

    /// Hexapawn's board as it is on the table, and the last move. The box may show the mirror image.
    #[inline(never)]
    pub(super) fn pawns(&self) -> (Board, Option<Move>) {
        let (mut board, mut last) = (Board::START, None);
        for step in self.bout.steps.iter() {
            let played = move_on(board, step.node, step.edge);
            board = board.after(hexapawn::position(step.node).turn, played);
            last = Some(played);
        }
        (board, last)
    }

    /// Appends a legal move of the present position.
    #[inline(never)]
    pub(super) fn write_move(&self, edge: u8, out: &mut TextBuf) {
        if self.is_hexapawn() {
            move_on(self.pawns().0, self.bout.node, edge).write(out);
        } else {
            out.push(b'1' + edge);
        }
    }
}

/// The move `edge` of the box `node`, turned to fit `board`.
#[inline(never)]
pub(super) fn move_on(board: Board, node: Node, edge: u8) -> Move {
    let position = hexapawn::position(node);
    let as_boxed = position.moves[usize::from(edge % 4)];
    if position.board == board { as_boxed } else { as_boxed.mirrored() }
}

fn count_paths(node: Node, depth: u8, clock: &mut dyn Clock) -> u32 {
    if depth == 0 || clock.must_stop(1) {
        return 1;
    }
    (0..graph::move_count(node))
        .map(|edge| count_paths(graph::next(node, edge), depth - 1, clock))
        .sum()
}

impl Rules for Melole {
    fn turn(&self) -> Side {
        self.bout.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.bout.winner().map(Outcome::Win)
    }

    #[inline(never)]
    fn side_name(&self, side: Side) -> &[u8] {
        match (self.is_hexapawn(), side) {
            (false, Side::First) => b"first",
            (false, Side::Second) => b"second",
            (true, Side::First) => b"white",
            (true, Side::Second) => b"black",
        }
    }

    fn play(&mut self, typed: &[u8], listed: &mut TextBuf) -> Reply {
        for edge in 0..graph::move_count(self.bout.node) {
            let mut legal = Text::<4>::new();
            self.write_move(edge, &mut legal);
            if parse::same(&legal, typed) {
                listed.add(&legal);
                self.bout.play(edge);
                return Ok(());
            }
        }
        Err(match (self.is_hexapawn(), typed) {
            (false, [b'2' | b'3']) => "there are not so many counters left",
            (false, _) => "take 1, 2 or 3, or type help for the commands",
            (true, [_, b'1'..=b'3', _, b'1'..=b'3']) => {
                "a pawn of yours must step ahead to an empty square or capture diagonally"
            }
            (true, _) => "give a move such as a1a2, or type help for the commands",
        })
    }

    fn restart(&mut self) {
        self.bout.begin(self.start);
        self.learner.thrown = [0; 256];
    }

    fn take_back(&mut self) -> bool {
        self.bout.steps.pop().map(|step| self.bout.node = step.node).is_some()
    }

    fn write_start(&self, out: &mut TextBuf) {
        if self.is_hexapawn() {
            out.add("hexapawn");
        } else {
            out.add("evens ").number(self.count.into());
        }
    }

    fn read_start(&mut self, text: &[u8]) -> Reply {
        let (name, count) = parse::word(text);
        self.start = match Start::find(name) {
            Some(Start::Hexapawn) if count.is_empty() => HEXAPAWN_START,
            Some(Start::Evens) if count.is_empty() => graph::evens(self.count, 0),
            Some(Start::Evens | Start::Count) => {
                let is_allowed =
                    |count: &u16| count % 2 == 1 && (3..=MAX_COUNT.into()).contains(count);
                let count = parse::number(count).filter(is_allowed);
                self.count = count.ok_or("the count must be odd, from 3 to 99")? as u8;
                graph::evens(self.count, 0)
            }
            _ => return Err("the games are evens COUNT and hexapawn"),
        };
        self.restart();
        Ok(())
    }

    fn perft(&mut self, depth: u8, clock: &mut dyn Clock) -> u32 {
        count_paths(self.bout.node, depth, clock)
    }
}

impl Player for Melole {
    const LEVELS: &'static [Level] = &[
        Level { name: "Random", ticks: 0 },
        Level { name: "MELOLE", ticks: 0 },
        Level { name: "Perfect", ticks: 0 },
    ];
    const ABOUT_LEVELS: &'static str = "Any move will do; for a first game|\
        Learns from each game that it loses|Never makes a mistake";
    const FIRST_LEVEL: u8 = LEARNER_LEVEL;

    fn choose(
        &mut self,
        level: u8,
        _: &mut dyn Clock,
        random: &mut Random,
        best: &mut TextBuf,
    ) -> Reply {
        let mover = match level {
            1 => Mover::Random,
            LEARNER_LEVEL => Mover::Learner,
            _ => Mover::Perfect,
        };
        self.is_drawing = mover == Mover::Learner;
        self.write_move(self.learner.choose(mover, self.bout.node, random), best);
        Ok(())
    }
}
