//! The kinds of board that every painter can draw. [`Grid`] suits any game.

use super::{MAX_PLACES, Place};
use crate::games::Side;
use pilota::base::Text;
use pilota::cp437;

/// An upright rack that discs fall into. Row 0 lies above it and holds the spots, which are legal
/// while their column is open.
#[derive(Default)]
pub struct Rack;

/// A field of 7 x 7 discs. The spots are the entries, in the columns and rows round it.
#[derive(Default)]
pub struct Field;

impl Field {
    /// Its columns and rows, without the entries.
    pub const SIZE: u8 = 7;

    /// The arrow for the way that an entry pushes, and that way in columns and rows.
    #[inline(never)]
    pub fn push_from(entry: &Place) -> (u8, i8, i8) {
        match (entry.column, entry.row) {
            (0, _) => (cp437!("→")[0], 1, 0),
            (column, _) if column > Self::SIZE => (cp437!("←")[0], -1, 0),
            (_, 0) => (cp437!("↓")[0], 0, 1),
            _ => (cp437!("↑")[0], 0, -1),
        }
    }
}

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

crate::keywords! {
    /// A piece of the stock, by a name that rules files use.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Figure {
        Lettered = "?",
        Pawn = "pawn", Knight = "knight", Bishop = "bishop", Rook = "rook", Queen = "queen",
        King = "king", Man = "man", Checker = "checker", Stone = "stone", Disc = "disc",
        Disk = "disk", Goat = "goat", Wolf = "wolf",
    }
}

/// Squares anywhere among up to 17 columns and 22 rows, with pieces that letters tell apart.
pub struct Grid {
    /// The colours of the sides. They differ.
    pub colours: [Colour; 2],
    /// The side that is the lighter where there are no colours.
    pub light_side: Side,
    /// The letter of each side's kinds of piece, which are numbered from 0.
    pub letters: [[u8; 32]; 2],
    /// What each kind of piece is called.
    pub figures: [Figure; 32],
    /// Where each place really lies, across and down, in any unit that is the same for both.
    pub sites: [[u8; 2]; MAX_PLACES],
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
            figures: [Figure::Lettered; _],
            sites: [[0; _]; _],
            has_labels: false,
            names: [Text::new(); _],
        }
    }
}
