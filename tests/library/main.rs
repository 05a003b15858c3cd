//! The library: `base` and the logic of `ui` natively, `dos` in the emulator.

mod base;
mod dos;
mod ui;
