//! The library: natively, and `dos` in the emulator too.

mod base;
mod decode;
mod devices;
mod dos;
mod native;
mod tool;
mod tools;
mod ui;
