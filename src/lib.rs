//! Write DOS programs for the 8086 in `no_std` Rust.
//!
//! [`dos`], [`ui`] and [`base`] are the library. The hidden modules are Pilota's own programs.
#![no_std]
#![deny(unsafe_code)]

pub mod base;
#[cfg(target_arch = "msp430")]
#[allow(unsafe_code)]
pub mod dos;
pub mod ui;

#[cfg(feature = "games")]
#[doc(hidden)]
pub mod games;
#[cfg(feature = "menu")]
#[doc(hidden)]
pub mod menu;
