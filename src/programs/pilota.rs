//! PILOTA.COM, the menu.
//!
//! Stack: 4096 bytes.
//! Recursion: 0 levels.
//! Fast: ::skim, ::file, ::list_all, ::list_where, ::draw_entry, ::overwrite, ::is_plain, ::advance.
#![no_std]

pilota::entry!(pilota_programs::menu::run);
