//! The few sounds of a game. They are short, so the game waits for them and hooks no interrupt.

use super::Shell;
use pilota::dos::speaker::{Note, Speaker};

/// What a move may sound like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A plain move.
    Move,
    /// A capture.
    Capture,
    /// The end of the game.
    End,
}

impl Sound {
    #[inline(always)]
    pub(super) fn tune(self) -> &'static [Note] {
        match self {
            Self::Move => MOVE,
            Self::Capture => CAPTURE,
            Self::End => END,
        }
    }
}

const MOVE: &[Note] = &[Note::new(587, 14)];
const CAPTURE: &[Note] = &[Note::new(784, 18), Note::new(392, 28)];
pub(super) const REFUSAL: &[Note] = &[Note::new(131, 70)];
const END: &[Note] = &[Note::new(523, 70), Note::new(659, 70), Note::new(784, 130)];

impl Shell<'_> {
    #[inline(never)]
    pub(super) fn sound(&self, tune: &[Note]) {
        if !self.is_quiet
            && let Some(mut speaker) = Speaker::open()
        {
            speaker.play(tune);
        }
    }
}
