//! The menu: its INI and its screen natively, and PILOTA.COM in the emulator.

mod dos;
mod ini;
mod native;
