//! The library: `base` and the logic of `ui` natively, `dos` in the emulator.

mod base;
mod decode;
mod dos;
mod ui;
