//! The painter for graphics.
//!
//! It is a program of its own for each adapter, such as `BOARDS.CGA`, which all games share. A game
//! loads it as a [relay](pilota::dos::relay), goes on writing its panel and its boxes as cells, and
//! sends its scenes. So a game carries only [`send`], and no code for any adapter.

pub mod canvas;
mod order;
pub mod send;
#[cfg(feature = "boards")]
pub mod studio;
