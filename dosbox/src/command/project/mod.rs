//! Cargo projects. Cargo compiles the crates, and the toolchain goes on from there.

pub mod cargo;
mod compile;
mod diagnostics;
pub mod library;
mod program;
mod settings;
mod wrapper;

pub use compile::{Features, compile};
pub use program::{Choice, Project, program_name};
pub use wrapper::stand_in_for_rustc;
