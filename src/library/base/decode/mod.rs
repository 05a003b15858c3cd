//! From a file's bytes to text.
//!
//! A file is UTF-16, or else each of its lines is UTF-8 or code page 437. A [`Decoder`] splits any
//! of them into *stored text*: a line's bytes as they stand, or UTF-8 in place of UTF-16, so that
//! nothing is lost yet. [`to_cp437`] makes of that what the screen can show.
//! [`Reader::read_line`](crate::dos::Reader::read_line) does both, and is all that most programs
//! need. One that seeks in a file uses its [`Encoding`], and one that edits it its [`Form`].

mod encoding;
mod form;
mod nearest;
mod stream;
mod utf8;

pub use encoding::{Encoding, is_padding};
pub use form::{
    Encoder, Form, after_blanks, after_line_end, is_line_end, push_cp437_as_utf8, take_cell,
};
pub use nearest::{is_invisible, nearest, push_nearest, to_cp437};
pub use stream::{Decoder, Piece, Stop};
pub use utf8::{is_utf8, take_utf8, to_utf8};
