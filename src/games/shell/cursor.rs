//! The cursor on the board.

use super::View;
use pilota::base::Key;
use pilota::cp437;
use pilota::dos::video;
use pilota::ui::Rect;

/// The spot that Enter would choose, and the two cells that its marks hide.
pub(super) struct Cursor {
    pub(super) spot: u8,
    hidden: [u16; 2],
}

impl Cursor {
    pub(super) const NEW: Self = Self { spot: 0, hidden: [0; 2] };

    /// Draws the marks, or puts back what they hid.
    #[inline(never)]
    pub(super) fn show(&mut self, view: &impl View, is_shown: bool) {
        if self.spot >= view.spot_count() {
            return;
        }
        let area = view.spot(self.spot);
        let (mut x, y) = (area.x, area.y + (area.height - 1) / 2);
        for (hidden, &mark) in self.hidden.iter_mut().zip(cp437!("►◄")) {
            let mut cell = *hidden;
            if is_shown {
                *hidden = video::read(x, y);
                let background = (*hidden >> 8) as u8 & 0x70;
                cell = u16::from_le_bytes([
                    mark,
                    if background == 0x70 { 0x70 } else { background | 0x0F },
                ]);
            }
            video::write(x, y, 1, cell, &[]);
            if area.width < 2 {
                break;
            }
            x += area.width - 1;
        }
    }

    /// Goes to the nearest spot in an arrow's direction, if there is one.
    #[inline(never)]
    pub(super) fn follow(&mut self, view: &impl View, key: Key) {
        let (from_x, from_y) = centre(view, self.spot);
        let mut least = i16::MAX;
        for spot in 0..view.spot_count() {
            let (x, y) = centre(view, spot);
            let (right, down) = (x - from_x, y - from_y);
            let (ahead, aside) = match key {
                Key::RIGHT => (right, down),
                Key::LEFT => (-right, -down),
                Key::DOWN => (down, -right),
                _ => (-down, right),
            };
            // Where only diagonal neighbours are near, each arrow takes a different one.
            let distance = 2 * ahead + aside.abs() + i16::from(aside > 0);
            if ahead > 0 && distance < least {
                (least, self.spot) = (distance, spot);
            }
        }
    }
}

/// The middle of a spot, in units that are as wide as they are high.
#[inline(never)]
fn centre(view: &impl View, spot: u8) -> (i16, i16) {
    let Rect { x, y, width, height } = view.spot(spot);
    (i16::from(2 * x + width), 2 * i16::from(2 * y + height))
}
