//! Passes a scene to whichever painter has the screen.

use super::graphics::send::{self, Sent};
use super::scene::{Scene, Spot};
use super::text::look::{BOARD_HEIGHT, BOARD_WIDTH};
use super::text::{HasArt, Painter};
use pilota::base::Key;
use pilota::dos::relay;
use pilota::dos::video::COLUMNS;
use pilota::ui::{self, Rect, Style};

/// The painter for text. The one for graphics keeps its state itself.
pub(super) struct Painters<B: HasArt>(Painter<B>);

impl<B: HasArt + Sent> Painters<B> {
    pub const NEW: Self = Self(Painter::NEW);
    pub const LEGEND_ROWS: u8 = Painter::<B>::LEGEND_ROWS;

    pub fn clear(&self) {
        if relay::is_on() {
            send::clear();
        } else {
            ui::fill(&Rect::new(0, 0, COLUMNS, ui::rows()), b' ', Style::PLAIN);
        }
    }

    pub fn clear_board(&self) {
        if relay::is_on() {
            send::clear_board();
        } else {
            ui::fill(&Rect::new(0, 0, BOARD_WIDTH, BOARD_HEIGHT), b' ', Style::PLAIN);
        }
    }

    pub fn paint(&mut self, scene: &Scene<B>, is_blank: bool, is_fresh: bool) {
        if relay::is_on() {
            send::paint(scene, is_blank, is_fresh);
        } else {
            self.0.paint(scene, is_blank, is_fresh);
        }
    }

    /// The spot that the latest press or release of the mouse's button, in this cell, chooses.
    #[inline(never)]
    pub fn spot_at(&self, cell: (u8, u8)) -> Option<Spot> {
        if relay::is_on() { send::spot_clicked() } else { self.0.spot_at(cell) }
    }

    #[inline(never)]
    pub fn show_cursor(&mut self, spot: Spot, is_shown: bool) {
        if relay::is_on() {
            send::show_cursor(spot, is_shown);
        } else {
            self.0.show_cursor(spot, is_shown);
        }
    }

    pub fn neighbour(&self, from: Spot, arrow: Key) -> Spot {
        if relay::is_on() { send::neighbour(from, arrow) } else { self.0.neighbour(from, arrow) }
    }
}
