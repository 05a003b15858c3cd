//! The matchboxes: one for each position, with a match for each move not yet found to lose.

use super::graph::{self, FIRST_HEXAPAWN, LOST, MAX_COUNT, Moves, NODES, Node, WON};
use crate::games::{Side, matchboxes};
use pilota::base::{List, Random};

/// Who chose a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// Any legal move.
    Random,
    /// A match from the box, or the first legal move if the box is empty.
    Learner,
    /// Any winning move, or any legal one if none wins.
    Perfect,
}

/// A move that was played.
pub type Step = matchboxes::Step<Node, u8>;

/// One game, as the path that it has taken.
pub struct Bout {
    /// The present position.
    pub node: Node,
    /// The moves so far.
    pub steps: List<Step, { MAX_COUNT as usize }>,
}

impl Bout {
    /// No game yet; all zero bytes.
    pub const NEW: Self = Self {
        node: 0,
        steps: List::new(Step { node: 0, edge: 0, was_drawn: false, by_learner: false }),
    };

    /// Begins a game at `start`.
    pub fn begin(&mut self, start: Node) {
        self.node = start;
        self.steps.clear();
    }

    /// Plays a legal move.
    #[inline(never)]
    pub fn play(&mut self, edge: u8) {
        self.steps.push(Step { node: self.node, edge, was_drawn: false, by_learner: false });
        self.node = graph::next(self.node, edge);
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        if self.steps.len().is_multiple_of(2) { Side::First } else { Side::Second }
    }

    /// The winner, once there is one.
    #[inline(never)]
    pub fn winner(&self) -> Option<Side> {
        match self.node {
            WON => Some(self.turn()),
            LOST => Some(self.turn().other()),
            _ => None,
        }
    }

    /// The counters that `side` has taken in a game of evens.
    #[inline(never)]
    pub fn pile(&self, side: Side) -> u8 {
        let mut piles = [0; 2];
        for (index, step) in self.steps.iter().enumerate() {
            piles[index % 2] += step.edge + 1;
        }
        piles[side.index()]
    }
}

/// The matchboxes of both games, and the solution that its teachers play from.
pub struct Learner {
    /// The matches in each box.
    pub boxes: [Moves; 256],
    /// The matches thrown away after the last game.
    pub thrown: [Moves; 256],
    /// The moves that keep the win.
    pub winning: [Moves; 256],
}

impl Learner {
    /// Not yet [`prepared`](Self::prepare); all zero bytes.
    pub const NEW: Self = Self { boxes: [0; 256], thrown: [0; 256], winning: [0; 256] };

    /// Solves both games and fills every box.
    pub fn prepare(&mut self) {
        graph::solve(&mut self.winning);
        self.refill(0..NODES);
    }

    /// Puts every match back into the boxes `nodes`.
    #[inline(never)]
    pub fn refill(&mut self, nodes: core::ops::Range<Node>) {
        for node in nodes {
            self.boxes[usize::from(node)] = graph::fresh(node);
        }
        self.thrown = [0; 256];
    }

    /// The move that `mover` makes at `node`.
    #[inline(never)]
    pub fn choose(&self, mover: Mover, node: Node, random: &mut Random) -> u8 {
        let moves = match mover {
            Mover::Learner => self.boxes[usize::from(node)].max(1),
            Mover::Perfect if self.winning[usize::from(node)] != 0 => {
                self.winning[usize::from(node)]
            }
            _ => graph::legal(node),
        };
        // Trying two more bits until they name an allowed move is uniform, and needs no division.
        loop {
            let mut bits = random.word();
            for _ in 0..8 {
                if moves & [1, 2, 4, 8][usize::from(bits % 4)] != 0 {
                    return bits as u8 % 4;
                }
                bits /= 4;
            }
        }
    }

    /// Notes that the last move of `bout` was the learner's.
    #[inline(never)]
    pub fn claim(&self, bout: &mut Bout) {
        if let Some(step) = bout.steps.last_mut() {
            step.by_learner = true;
            step.was_drawn = self.boxes[usize::from(step.node)] != 0;
        }
    }

    /// Lets `mover` play the next move of `bout`, and returns it.
    #[inline(never)]
    pub fn take_turn(&self, mover: Mover, bout: &mut Bout, random: &mut Random) -> u8 {
        let edge = self.choose(mover, bout.node, random);
        bout.play(edge);
        if mover == Mover::Learner {
            self.claim(bout);
        }
        edge
    }

    /// Plays a whole game from `start` with the learner in `seat`, and returns the winner.
    pub fn spar(
        &self,
        start: Node,
        seat: Side,
        teacher: Mover,
        bout: &mut Bout,
        random: &mut Random,
    ) -> Side {
        bout.begin(start);
        loop {
            self.take_turn(
                if bout.turn() == seat { Mover::Learner } else { teacher },
                bout,
                random,
            );
            if let Some(winner) = bout.winner() {
                return winner;
            }
        }
    }

    /// [Learns](matchboxes::learn) from a finished game, and returns the earliest step that it came
    /// to. Unless `may_change`, it only finds that step.
    #[inline(never)]
    pub fn learn(&mut self, bout: &Bout, may_change: bool) -> Option<Step> {
        let loser = bout.winner()?.other();
        let own =
            bout.steps.iter().enumerate().rev().filter(|(index, _)| index % 2 == loser.index());
        let throw = |step: &Step| {
            let node = usize::from(step.node);
            if may_change {
                self.thrown[node] = self.boxes[node] & 1 << step.edge;
                self.boxes[node] ^= self.thrown[node];
            }
            self.boxes[node] == 0
        };
        matchboxes::learn(own.map(|(_, step)| step), throw).copied()
    }

    /// The side that wins from `start` with best play.
    pub fn winning_seat(&self, start: Node) -> Side {
        if self.winning[usize::from(start)] != 0 { Side::First } else { Side::Second }
    }

    /// Whether the learner in `seat` wins every game from `start`, whatever it draws and meets.
    #[inline(never)]
    pub fn is_unbeatable(&self, start: Node, seat: Side) -> bool {
        let first = if start < FIRST_HEXAPAWN { 0 } else { FIRST_HEXAPAWN };
        // Non-zero where the learner may yet lose: with itself, and with its opponent, to move.
        let (mut own_risks, mut other_risks) = ([0; 256], [0; 256]);
        own_risks[usize::from(LOST)] = 1;
        other_risks[usize::from(WON)] = 1;
        for node in first..start + 1 {
            let at = usize::from(node);
            own_risks[at] = self.boxes[at].max(1) & !graph::moves_to_zero(node, &other_risks);
            other_risks[at] = graph::legal(node) & !graph::moves_to_zero(node, &own_risks);
        }
        (if seat == Side::First { &own_risks } else { &other_risks })[usize::from(start)] == 0
    }
}
