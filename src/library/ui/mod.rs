//! A full-screen text interface: cells, windows, lists, line input and ready-made boxes.
//!
//! Open a [`Session`] first. Nothing remembers what is on the screen: after a box, draw again.

mod boxes;
mod draw;
mod edit;
mod input;
pub mod pixels;
mod rect;
mod selection;
mod session;
mod style;
mod wrap;

pub use crate::base::Key;
pub use boxes::{choose, confirm, dialog, help, message, prompt};
pub use draw::{cell, centred, field, fill, frame, paragraph, put, scroll, window};
pub use edit::edit_line;
pub use input::{
    hide_pointer, input_line, pointer, poll_key, use_joystick, wait_key, wait_key_for,
    watch_for_key,
};
pub use rect::Rect;
pub use selection::Selection;
pub use session::{Session, is_mono, rows, use_mono};
pub use style::{Color, Mono, Style};
pub use wrap::{wrap, wrap_words};
