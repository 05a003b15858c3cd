//! The kinds of board that every painter can draw. [`Grid`] suits any game.

use super::Piece;
use super::{MAX_PLACES, Place};
use pilota::cp437;

/// An upright rack that discs fall into. Row 0 lies above it and holds the spots, which are legal
/// while their column is open. The last places lie under it, one for each column, and hold verdicts.
#[derive(Default)]
pub struct Rack;

impl Rack {
    /// The piece for a verdict that is not known.
    pub const UNKNOWN: Piece = Piece::numbered(1);

    /// The piece for a `result` of 1, 0 or -1.
    pub const fn verdict(result: i8) -> Piece {
        Piece::numbered((result + 3) as u8)
    }

    /// What such a piece says, in up to `room` characters.
    pub fn words(verdict: Piece, room: u8) -> &'static [u8] {
        const WORDS: [&str; 5] = ["", "?", "loss", "draw", "win"];
        let word = WORDS.get(verdict.number()).unwrap_or(&"").as_bytes();
        word.get(..1).filter(|_| room < 4).unwrap_or(word)
    }
}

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
    pub enum Colour {
        White = "white", Black = "black", Red = "red", Yellow = "yellow", Green = "green",
        Blue = "blue", Cyan = "cyan",
    }
}

crate::keywords! {
    /// A piece of the stock, by a name that rules files use.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Figure {
        Lettered = "?",
        Pawn = "pawn", Knight = "knight", Bishop = "bishop", Rook = "rook", Queen = "queen",
        King = "king", Man = "man", Crowned = "crowned", Stone = "stone", Cross = "cross",
        Ring = "ring", Goat = "goat", Wolf = "wolf", Checker = "checker", Disc = "disc",
        Disk = "disk",
    }
}

/// What a piece on a [`Grid`] looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// Its letter.
    pub letter: u8,
    /// If not 0, what tells its owner where there are no colours.
    pub badge: u8,
    /// What it is drawn as.
    pub figure: Figure,
    /// Its owner's colour.
    pub colour: Colour,
    /// Which of four inks its letter has, and any of the constants below.
    pub traits: u8,
}

impl Look {
    /// The bits of the ink.
    pub const INK: u8 = 3;
    /// Where there are no colours, it is the lighter.
    pub const LIGHT: u8 = 4;
    /// It is the game's only kind, so graphics need no letter.
    pub const ALONE: u8 = 8;
    /// The game draws it itself.
    pub const PICTURED: u8 = 16;

    /// All zero bytes.
    pub const NONE: Self =
        Self { letter: 0, badge: 0, figure: Figure::Lettered, colour: Colour::White, traits: 0 };

    /// Whether it has one of these traits.
    pub const fn has(&self, traits: u8) -> bool {
        self.traits & traits != 0
    }
}

/// Squares anywhere among up to 24 columns and 22 rows, with [numbered](super::Piece::numbered) pieces.
pub struct Grid {
    /// The look of each piece, by its number.
    pub looks: [Look; 256],
    /// The highest number.
    pub last_look: u8,
    /// Where each place really lies, across and down, in any unit that is the same for both.
    pub sites: [[u8; 2]; MAX_PLACES],
    /// Whether the labels of its column and row name each square. If not, `names` do.
    pub has_labels: bool,
    /// Whether the game draws the board itself in graphics.
    pub is_pictured: bool,
    /// The name of each place, or its start, filled up with blanks.
    pub names: [[u8; 3]; MAX_PLACES],
}

impl Default for Grid {
    #[inline(always)]
    fn default() -> Self {
        Self {
            looks: [Look::NONE; _],
            last_look: 0,
            sites: [[0; _]; _],
            has_labels: false,
            is_pictured: false,
            names: [[0; _]; _],
        }
    }
}
