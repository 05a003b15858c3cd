//! Spawn, as a library and as SPAWN.COM, against a zoo of badly behaved children.

mod article;
mod claims;
mod coming_back;
mod command;
mod disk_errors;
mod real_dos;
mod rig;
mod screen;
mod starting;
mod swapping;
