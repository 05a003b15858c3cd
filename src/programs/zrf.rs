//! ZRF.COM: plays games that are defined in rules files.
//!
//! Fast: Engine>::run, Engine>::act, Engine::make, Engine::unplay, Engine::swap, zrf::lines, search::pick, Reader::next, Scanner::, Reader::is_plain, Reader::enter, Reader::push, Reader::pop, Reader::argument, Store::, Decoder::advance, Layout::arrange.
//! Stack: 8704 bytes.
//! Recursion: 72 levels.
#![no_std]

pilota::entry!(pilota_programs::games::zrf::run);
