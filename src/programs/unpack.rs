//! UNPACK.COM, which unpacks zips for the menu.
//!
//! Stack: 6144 bytes.
//! Recursion: 0 levels.
//! Fast: ::expand_codes, Crc::add, ::spread, ::copy_long.
//! Profile: unpack.profile.
#![no_std]

pilota::entry!(pilota_programs::unpack::run);
