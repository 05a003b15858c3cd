//! Graphics: natively against a model of plain pixels, and in the emulator against the native side.

mod adapters;
mod drawing;
mod model;
mod on_dos;
mod pictures;
mod scene;
