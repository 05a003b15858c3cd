//! Pilota's own programs: the menu and the games, on top of the library `pilota`.
//!
//! This is public only so that `src/programs` and the tests can reach it. None of it is promised.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(any(feature = "peek", feature = "zrf"))]
mod bitmap;
pub mod copies;
pub mod disks;
pub mod errand;
pub mod folders;
#[cfg(feature = "games")]
pub mod games;
#[cfg(feature = "menu")]
pub mod menu;
pub mod papers;
#[cfg(feature = "peek")]
pub mod peek;
#[cfg(feature = "unpack")]
pub mod unpack;
mod words;
