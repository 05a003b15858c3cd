//! Knows what the board on the screen shows, and draws only what a new scene changes.

use super::{Art, HasArt};
use crate::games::shell::scene::{MAX_PLACES, Place, Scene, Spot, nearest_spot};
use pilota::base::Key;
use pilota::cp437;
use pilota::dos::video;
use pilota::ui::Rect;

/// The board on the screen, with its cursor.
pub struct Painter<B: HasArt> {
    art: B::Art,
    shown: [Place; MAX_PLACES],
    spots: Spot,
    /// The two cells that the cursor's marks hide.
    hidden: [u16; 2],
}

/// Stands for a place that has been drawn over: no board has such a column.
const SPOILT: Place = Place { column: u8::MAX, ..Place::BLANK };

impl<B: HasArt> Painter<B> {
    /// All zero bytes, for a static.
    pub const NEW: Self =
        Self { art: B::Art::NEW, shown: [Place::BLANK; _], spots: 0, hidden: [0; 2] };

    pub(in crate::games::shell) const LEGEND_ROWS: u8 = B::Art::LEGEND_ROWS;

    /// Brings the board up to date. It `is_blank` the first time, and after anything else has been
    /// drawn in its place. Only an event that `is_fresh` is shown happening.
    pub fn paint(&mut self, scene: &Scene<B>, is_blank: bool, is_fresh: bool) {
        if is_blank {
            self.art.lay_out(scene);
        }
        if is_fresh {
            self.art.animate(scene, |index| self.shown[index] = SPOILT);
        }
        for index in 0..scene.places.len() {
            let (place, shown) = (&scene.places[index], &mut self.shown[index]);
            if is_blank || shown != place {
                *shown = *place;
                self.art.draw_place(scene, index, place);
            }
        }
        self.art.finish(scene);
        self.spots = scene.spots;
    }

    /// Where a spot of the last scene lies.
    #[inline(never)]
    pub fn area(&self, spot: Spot) -> Rect {
        self.art.area(&self.shown[usize::from(spot)])
    }

    /// The spot that a click on a cell chooses.
    pub fn spot_at(&self, cell: (u8, u8)) -> Option<Spot> {
        (0..self.spots).find(|&spot| self.art.reach(&self.shown[usize::from(spot)]).contains(cell))
    }

    /// Draws the cursor's marks on a spot, or puts back what they hid.
    #[inline(never)]
    pub fn show_cursor(&mut self, spot: Spot, is_shown: bool) {
        if spot >= self.spots {
            return;
        }
        let area = self.area(spot);
        let (mut x, y) = (area.x, area.y + (area.height - 1) / 2);
        for (hidden, &mark) in self.hidden.iter_mut().zip(cp437!("►◄")) {
            let mut cell = *hidden;
            if is_shown {
                *hidden = video::read(x, y);
                let background = (*hidden >> 8) as u8 & 0x70;
                let attribute = if background == 0x70 { 0x70 } else { background | 0x0F };
                cell = u16::from_le_bytes([mark, attribute]);
            }
            video::write(x, y, 1, cell, &[]);
            if area.width < 2 {
                break;
            }
            x += area.width - 1;
        }
    }

    /// The nearest spot in an arrow's direction, or `from` if there is none.
    #[inline(never)]
    pub fn neighbour(&self, from: Spot, arrow: Key) -> Spot {
        nearest_spot(self.spots, from, arrow, |spot| self.centre(spot))
    }

    /// The middle of a spot, in units that are as wide as they are high.
    #[inline(never)]
    fn centre(&self, spot: Spot) -> (i16, i16) {
        let Rect { x, y, width, height } = self.area(spot);
        (i16::from(2 * x + width), 2 * i16::from(2 * y + height))
    }
}
