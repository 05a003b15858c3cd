//! A full-screen text interface: cells, windows, lists, line input and ready-made boxes.
//!
//! Open a `Session` first. Nothing remembers what is on the screen: after a box, draw again.

mod edit;
mod rect;
mod selection;
mod style;
mod wrap;

pub use crate::base::Key;
pub use edit::edit_line;
pub use rect::Rect;
pub use selection::Selection;
pub use style::{Color, Mono, Style};
pub use wrap::{wrap, wrap_words};

#[cfg(target_arch = "msp430")]
mod boxes;
#[cfg(target_arch = "msp430")]
mod draw;
#[cfg(target_arch = "msp430")]
mod input;
#[cfg(target_arch = "msp430")]
mod session;

#[cfg(target_arch = "msp430")]
pub use {
    boxes::{choose, confirm, dialog, help, message, prompt},
    draw::{cell, centred, field, fill, frame, paragraph, put, scroll, window},
    input::{hide_pointer, input_line, pointer, poll_key, wait_key, wait_key_for},
    session::{Session, is_mono, rows, use_mono},
};
