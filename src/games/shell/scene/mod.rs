//! What a view says about its game, and all that a painter may know of it.
//!
//! A scene's geometry is the board's own: columns and rows of places, from the top left. How large
//! a place is, and what a piece looks like, is up to each painter.

mod arrows;
mod boards;
mod matchboxes;
mod panel;
mod place;
mod whole;

pub use arrows::nearest_spot;
pub use boards::{Chessboard, Colour, Field, Figure, Grid, Look, Pasture, Rack};
pub use matchboxes::{Counters, Matchbox, Matchboxes};
pub use panel::{Note, Shortcut, Standing};
pub use place::{MAX_LINES, MAX_PLACES, Marks, Piece, Place, Spot};
pub use whole::{Event, Label, Scene, mentions, text_of};
