//! The menu: its INI natively, and PILOTA.COM in the emulator.

mod dos;
mod ini;
