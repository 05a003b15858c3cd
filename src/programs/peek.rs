//! PEEK.COM, which shows a program's texts and its picture.
//!
//! Stack: 4096 bytes.
//! Recursion: 0 levels.
//! Fast: ::pack_plane, ::resample, ::read_runs, ::spread_bits, Terminal::feed.
#![no_std]

pilota::entry!(pilota_programs::peek::run);
