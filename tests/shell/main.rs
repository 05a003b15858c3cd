//! The game shell.

mod commands;
mod dialogue;
mod files;
mod graphics;
mod newcomers;
mod nim;
mod on_dos;
mod painter;
mod replacing;
mod scenes;
mod sitting;
mod sticks;
mod studio;
mod thinking;
