//! The game shell.

mod commands;
mod dialogue;
mod files;
mod nim;
mod on_dos;
mod sticks;
mod thinking;
