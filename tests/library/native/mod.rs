//! The native side of `dos`, and `ui` on top of it. Each test's thread has a PC of its own.

pub mod console;
pub mod files;
mod machine;
mod screen;
