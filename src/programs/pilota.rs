//! PILOTA.COM, the menu.
//!
//! Stack: 4096 bytes.
//! Recursion: 0 levels.
//! Fast: Catalog::index, Lines::advance, Lines::parse, encoding::clean, View::search.
#![no_std]

pilota::entry!(pilota::menu::run);
