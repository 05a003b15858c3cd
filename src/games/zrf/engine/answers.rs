//! The questions about attacks that blocks have asked, and their answers.

use crate::games::zrf::ruleset::{SQUARES, Square, bit, slot};

/// What is known about attacks in one position.
pub struct Attacks {
    /// Whether the blocks run for an answer. They are then told that nothing is attacked.
    pub is_probing: bool,
    /// Whether `answers` are of this position.
    pub is_known: bool,
    /// The square of a question that waits, or 0; and its number.
    pub asked: Square,
    pub question: u8,
    /// By square: for each question a bit that it is answered, and four higher the answer.
    pub answers: [u8; SQUARES],
}

impl Attacks {
    pub const NONE: Self =
        Self { is_probing: false, is_known: false, asked: 0, question: 0, answers: [0; _] };

    /// The answer, if it is known.
    pub fn ask(&mut self, question: u8, square: Square) -> bool {
        let answers =
            if self.is_known && !self.is_probing { self.answers[slot(square)] } else { 0 };
        if answers & bit(question) == 0 && self.asked == 0 && !self.is_probing {
            (self.asked, self.question) = (square, question);
        }
        answers & bit(question + 4) != 0
    }
}
