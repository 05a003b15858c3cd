//! The learner: it draws a match for each part of its turns, and throws matches away when it loses.

use super::boxes::{Boxes, Key};
use crate::games::Tally;
use crate::games::matchboxes;
use crate::games::zrf::engine::{DRAW, Engine};
use crate::games::zrf::limits::bit;
use pilota::base::{List, Random, TextBuf};

/// A position in which a part was played.
#[derive(Clone, Copy)]
pub struct Node {
    key: Key,
    moves: u16,
    plies: u16,
    chooser: u8,
}

type Step = matchboxes::Step<Node, u16>;

/// The latest steps of a game. Blame seldom reaches back further.
pub type Steps = List<Step, 32>;

const BLANK: Step = Step {
    node: Node { key: [0; 2], moves: 0, plies: 0, chooser: 0 },
    edge: 0,
    was_drawn: false,
    by_learner: false,
};

/// What has been learnt about the game in hand, and how that went.
pub struct Learner {
    pub boxes: Boxes,
    /// The games that it has not lost.
    pub tally: Tally,
    pub steps: Steps,
    /// Whether the turn that is played next is one that it chose.
    is_drawing: bool,
    /// Whether the boxes differ from their file.
    pub is_unsaved: bool,
    /// Whether it has said that the boxes are too few.
    pub has_complained: bool,
}

/// Whether a game with this verdict is lost for the player with this owner bit.
pub fn is_lost(verdict: u8, owner: u8) -> bool {
    verdict != 0 && verdict != DRAW && verdict != owner
}

impl Learner {
    pub const NEW: Self = Self {
        boxes: Boxes::NONE,
        tally: Tally::NONE,
        steps: List::new(BLANK),
        is_drawing: false,
        is_unsaved: false,
        has_complained: false,
    };

    /// Refills every box.
    #[inline(never)]
    pub fn forget(&mut self) {
        (self.boxes, self.tally) = (Boxes::NONE, Tally::NONE);
        (self.is_unsaved, self.has_complained) = (false, false);
        self.begin_game();
    }

    pub fn begin_game(&mut self) {
        self.steps.clear();
        self.is_drawing = false;
    }

    /// Whether it has had a part in this game.
    pub fn is_playing(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Drops the steps of turns that were taken back.
    fn rewind(&mut self, plies: u16) {
        let kept = self.steps.iter().take_while(|step| step.node.plies < plies).count();
        self.steps.truncate(kept);
    }

    #[inline(never)]
    fn add_step(&mut self, step: Step) {
        if self.steps.is_full() {
            self.steps.copy_within(1.., 0);
            self.steps.pop();
        }
        self.steps.push(step);
    }

    /// Draws a match, and returns its number in the list. A proved one is always drawn, and from an
    /// empty box any move is played.
    #[inline(never)]
    pub fn draw(&mut self, engine: &Engine, random: &mut Random) -> u16 {
        let (key, moves, state) = (engine.key(), engine.part_count(), &engine.state);
        let drawn = self.boxes.proved(key).filter(|&number| number < moves).or_else(|| {
            let mut matches = self.boxes.matches(key, moves);
            let left = matches.clone().count() as u16;
            matches.nth(random.below(left).into())
        });
        let edge = drawn.unwrap_or_else(|| random.below(moves));
        let node = Node { key, moves, plies: state.plies, chooser: state.chooser };
        self.add_step(Step { node, edge, was_drawn: drawn.is_some(), by_learner: true });
        edge
    }

    /// Appends a turn to `text`.
    #[inline(never)]
    pub fn draw_turn(&mut self, engine: &mut Engine, random: &mut Random, text: &mut TextBuf) {
        engine.tidy();
        engine.sift();
        self.rewind(engine.state.plies);
        let root = engine.trail.len();
        while {
            let number = self.draw(engine, random);
            engine.play_and_write(engine.nth_part(number), text)
        } {}
        engine.return_to(root);
        self.is_drawing = true;
    }

    /// Follows a turn of the game in hand.
    pub fn follow(&mut self, engine: &Engine) {
        let Some(before) = engine.trail.last() else { return };
        if !core::mem::take(&mut self.is_drawing) {
            self.rewind(before.plies);
            let node = Node { plies: before.plies, chooser: before.chooser, ..BLANK.node };
            self.add_step(Step { node, ..BLANK });
        }
    }

    /// Counts the game that has ended, for each seat in which it played, and learns from a loss.
    /// Returns whether there was one.
    #[inline(never)]
    pub fn finish_game(&mut self, verdict: u8, players: u8) -> bool {
        let (mut has_lost, Self { boxes, steps, tally, .. }) = (false, self);
        for player in 0..players {
            let own = steps.iter().rev().filter(|step| step.node.chooser == player);
            if !own.clone().any(|step| step.by_learner) {
                continue;
            }
            let is_lost = is_lost(verdict, bit(player));
            tally.add(!is_lost);
            if is_lost {
                matchboxes::learn(own, |&Step { node, edge, .. }| {
                    boxes.throw(node.key, edge);
                    boxes.matches(node.key, node.moves).next().is_none()
                });
            }
            has_lost |= is_lost;
        }
        has_lost
    }
}
