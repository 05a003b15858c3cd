//! The kinds of board that every painter can draw. [`Grid`] suits any game.

use super::MAX_PLACES;
use crate::games::Side;
use pilota::base::Text;

/// An upright rack that discs fall into. Row 0 lies above it and holds the spots, which are legal
/// while their column is open.
#[derive(Default)]
pub struct Rack;

/// A field of 7 x 7 discs. The spots are the entries, in the columns and rows round it.
#[derive(Default)]
pub struct Field;

/// 8 x 8 squares. The kinds of piece run from 1, a pawn, to 6, a king. A ninth column is a tray of
/// 12 pieces to choose from, where the chosen one is picked.
#[derive(Default)]
pub struct Chessboard;

impl Chessboard {
    /// The column of the tray.
    pub const TRAY: u8 = 8;
}

/// 9 x 9 squares, of which those of the corners' colour are played on. The first side is a goat,
/// and the second are wolves.
#[derive(Default)]
pub struct Pasture {
    /// A sentence and a lesser one, to stand under the board.
    pub captions: [&'static [u8]; 2],
}

crate::keywords! {
    /// The colour of a side's pieces.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Colour { White = "white", Black = "black", Red = "red", Yellow = "yellow", Green = "green" }
}

/// Squares anywhere among up to 17 columns and 22 rows, with pieces that letters tell apart.
pub struct Grid {
    /// The colours of the sides. They differ.
    pub colours: [Colour; 2],
    /// The side that is the lighter where there are no colours.
    pub light_side: Side,
    /// The letter of each side's kinds of piece, which are numbered from 0.
    pub letters: [[u8; 32]; 2],
    /// Whether the labels of its column and row name each square. If not, `names` do.
    pub has_labels: bool,
    /// The name of each place.
    pub names: [Text<3>; MAX_PLACES],
}

impl Default for Grid {
    #[inline(always)]
    fn default() -> Self {
        Self {
            colours: [Colour::White, Colour::Red],
            light_side: Side::First,
            letters: [[0; _]; _],
            has_labels: false,
            names: [Text::new(); _],
        }
    }
}
