//! Write DOS programs for the 8086 in `no_std` Rust.
#![no_std]
#![deny(missing_docs, unsafe_code)]

pub mod base;
#[allow(unsafe_code)]
pub mod dos;
pub mod ui;

/// Where Cargo has these sources, for Pilota's own build.
#[doc(hidden)]
pub const FOLDER: Option<&str> = option_env!("CARGO_MANIFEST_DIR");
