//! Answers a game as a mouse driver would in text, and draws the arrow.

use super::easel::Easel;
use super::skin::Skin;
use pilota::dos::mouse::Button;
use pilota::dos::relay::ROWS;
use pilota::ui::pixels::Pointer;

/// Functions of a driver.
const SHOW: u8 = 1;
const HIDE: u8 = 2;
const PRESSES: u8 = 5;
const RELEASES: u8 = 6;

pub struct Mouse<S: Skin> {
    pointer: Option<Pointer<S::Mode>>,
    is_wanted: bool,
    /// Where a button last went down or up.
    pub clicked: (i16, i16),
}

impl<S: Skin> Mouse<S> {
    pub fn start(easel: &Easel<S>) -> Self {
        Self { pointer: Pointer::start(&easel.canvas), is_wanted: false, clicked: (0, 0) }
    }

    /// Takes the arrow away until the game next asks where it is.
    pub fn lift(&mut self, easel: &mut Easel<S>) {
        if let Some(pointer) = &mut self.pointer {
            pointer.hide(&mut easel.canvas);
        }
    }

    /// Returns a column, a row, and the number of presses or the buttons that are down.
    pub fn serve(&mut self, easel: &mut Easel<S>, function: u8, button: u8) -> [u8; 4] {
        let Some(pointer) = &mut self.pointer else { return [0; 4] };
        if matches!(function, SHOW | HIDE) {
            self.is_wanted = function == SHOW;
        }
        if self.is_wanted {
            pointer.show(&mut easel.canvas);
        } else {
            pointer.hide(&mut easel.canvas);
        }
        let button = if button == 0 { Button::Left } else { Button::Right };
        let ((x, y), count) = match function {
            PRESSES | RELEASES => {
                let place = if function == PRESSES {
                    pointer.pressed(button)
                } else {
                    pointer.released(button)
                };
                let Some(place) = place else { return [0; 4] };
                self.clicked = place;
                (place, 1)
            }
            _ => (pointer.position(), pointer.is_down(Button::Left).into()),
        };
        let row = (1..ROWS).take_while(|&row| S::row_top(row) <= y).count();
        [((x - Easel::<S>::TEXT_LEFT).max(0) >> 3) as u8, row as u8, count, 0]
    }
}
