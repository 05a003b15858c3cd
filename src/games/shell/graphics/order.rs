//! What a game says to its painter. A scene goes in parts, and `PAINT` ends it.

use pilota::dos::relay::kind::FIRST_OWN;

/// The painter's first answer. It changes whenever the orders do.
pub const GREETING: u16 = 0xB003;

/// The index says whether to use no colours. The answer says whether there are none.
pub const OPEN: u8 = FIRST_OWN;
/// Blanks the screen, or only the board if the index says so.
pub const CLEAR: u8 = FIRST_OWN + 1;
/// Begins a scene. The index is its [`Kind`]; the value is its columns, rows and spots; the bytes are
/// its labels.
pub const SCENE: u8 = FIRST_OWN + 2;
/// The bytes are further places.
pub const PLACES: u8 = FIRST_OWN + 3;
/// The name of a side, by its index, or from [`FIRST_CAPTION`] a caption.
pub const WORDS: u8 = FIRST_OWN + 4;
/// The bytes are a grid's look with this index. The value says whether the grid has labels, whether
/// the game draws it, and whether it has stones alone.
pub const LOOK: u8 = FIRST_OWN + 5;
/// The value is a place of a grid and its site, and the bytes are its name.
pub const SITE: u8 = FIRST_OWN + 6;
/// The value is the count, what is left, what was just taken, and the winner plus one. The bytes
/// are the piles.
pub const COUNTERS: u8 = FIRST_OWN + 7;
/// A further matchbox: the value is what it holds, has thrown, has drawn and has left; the bytes are
/// its pawns.
pub const MATCHBOX: u8 = FIRST_OWN + 8;
/// The index is a tally's scale, the value its games and wins, and the bytes its bars.
pub const TALLY: u8 = FIRST_OWN + 9;
/// The index says whether the screen is blank. The value is an [`Act`] and its two numbers.
pub const PAINT: u8 = FIRST_OWN + 10;
/// The value is a spot, and the index says whether the cursor shows on it.
pub const SPOT_CURSOR: u8 = FIRST_OWN + 11;
/// Which spot lies next to that of the value, for the arrow key in its upper half?
pub const NEIGHBOUR: u8 = FIRST_OWN + 12;
/// On which spot did the mouse's button last go down or up? [`NO_SPOT`] for none.
pub const SPOT_CLICKED: u8 = FIRST_OWN + 13;
/// Asks for what the index names: [`SIZE`], [`GRAIN`], or else the colour of that ink.
pub const MEASURE: u8 = FIRST_OWN + 14;
/// The value is a line's first byte, its bytes and its number. The bytes are its planes.
pub const PIXELS: u8 = FIRST_OWN + 15;
/// The value is a place that the game has drawn over, and the bytes are its area.
pub const AREA: u8 = FIRST_OWN + 16;

pub const FIRST_CAPTION: u8 = 2;
pub const NO_SPOT: u16 = u16::MAX;
/// The width and height of the board's part of the screen.
pub const SIZE: u8 = 16;
/// The width and height of what looks square, the planes, and whether there are only two tones.
pub const GRAIN: u8 = 17;

crate::keywords! {
    /// The kinds of board.
    #[allow(missing_docs, reason = "they are the scene's")]
    pub enum Kind {
        Rack = "rack", Field = "field", Chessboard = "chessboard", Pasture = "pasture",
        Grid = "grid", Matchboxes = "matchboxes",
    }
}

crate::keywords! {
    /// What to show happening. `Move` is whatever the scene's changes suggest.
    pub enum Act { Nothing = "nothing", Move = "move", Fall = "fall", Push = "push", Draw = "draw" }
}
