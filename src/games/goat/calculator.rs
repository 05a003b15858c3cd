//! Pobeditel, Mikhail Pukhov's goat for the B3-34 calculator, move for move and with its faults.
//!
//! It works on the numbers of squares alone, so its probes wrap round the edge of the board.

use super::position::Position;

/// What the calculator shows when it stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Display {
    /// The goat's square; zero for a resignation or a refusal; negative for a wolf that went back.
    Number(i16),
    /// ЕГГОГ: a square of 100 or more was looked at.
    Error,
}

/// The calculator's registers 1 to 7.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calculator {
    /// The four wolves and the goat, on whatever numbers the program has accepted.
    pub pieces: [i16; 5],
    /// The goat's previous step.
    pub last_step: i16,
    /// The goat's file less five, as of its last move.
    pub offset: i16,
}

/// The program stopped with an error, at a square of 100 or more.
struct Overflow;

impl Calculator {
    /// The registers for a position.
    pub fn new(position: &Position) -> Self {
        let mut pieces = [position.goat.into(); 5];
        pieces.iter_mut().zip(&position.wolves).for_each(|(piece, &wolf)| *piece = wolf.into());
        Self { pieces, last_step: position.last_step.into(), offset: pieces[4] % 10 - 5 }
    }

    /// `NUMBER ПП SQUARE С/П`, with `piece` one less than the number: the move, then the goat's.
    /// Neither the distance nor the direction is checked, and the fifth piece is the goat.
    pub fn enter(&mut self, piece: usize, square: i16) -> Display {
        if square >= 100 {
            return Display::Error;
        }
        if self.pieces.contains(&square) || (square > 0 && (square < 10 || square % 10 == 0)) {
            return Display::Number(0);
        }
        if square > self.pieces[piece] {
            return Display::Number(self.pieces[piece] - square);
        }
        self.pieces[piece] = square;
        self.run()
    }

    /// `В/О С/П`: the goat moves.
    pub fn run(&mut self) -> Display {
        match self.choose_step() {
            Ok(Some(step)) => self.take(step),
            Ok(None) => Display::Number(0),
            Err(Overflow) => Display::Error,
        }
    }

    /// Moves the goat.
    pub(super) fn take(&mut self, step: i16) -> Display {
        self.pieces[4] += step;
        (self.last_step, self.offset) = (step, self.pieces[4] % 10 - 5);
        Display::Number(self.pieces[4])
    }

    #[inline(never)]
    fn is_free(&self, step: i16) -> Result<bool, Overflow> {
        let square = self.pieces[4] + step;
        if square >= 100 {
            return Err(Overflow);
        }
        Ok(square > 10 && square % 10 != 0 && !self.pieces.contains(&square))
    }

    fn choose_step(&mut self) -> Result<Option<i16>, Overflow> {
        const ZIGZAG: usize = 0;
        const STRAIGHT_ON: usize = 1;
        const RETREAT: usize = 2;
        let (is_beside_centre, is_attacking) = (self.offset.abs() == 1, self.last_step > 0);
        if !is_attacking {
            // Forward, with the same drift. The register keeps this even if the goat resigns.
            self.last_step += 20;
        }
        let first = if is_attacking {
            ZIGZAG
        } else if self.offset == 0 && self.is_free(self.last_step)? {
            STRAIGHT_ON
        } else if (!is_beside_centre || self.is_free(40 - self.last_step)?) && self.is_free(20)? {
            ZIGZAG
        } else if self.is_free(2 * self.last_step)? {
            STRAIGHT_ON
        } else {
            self.last_step = 20 - self.last_step;
            if self.is_free(2 * self.last_step)? {
                STRAIGHT_ON
            } else if is_beside_centre {
                let to_centre = 10 - self.offset;
                return Ok(self.is_free(to_centre)?.then_some(to_centre));
            } else {
                RETREAT
            }
        };
        let forward = self.last_step;
        // On files 3 and 7 the only retreat is the way that it came.
        let drifting = if self.offset.abs() == 2 { -forward } else { forward - 20 };
        for &step in &[20 - forward, forward, drifting, -forward][first..] {
            if self.is_free(step)? {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }
}
