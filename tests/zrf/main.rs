//! ZRF.COM: the reader, the language, our rules files, the computer and the program under DOS.

mod amoeba;
#[path = "../shell/dialogue.rs"]
mod dialogue;
mod faults;
mod files;
mod fuzz;
mod language;
mod natives;
mod noughts;
mod player;
mod program;
mod shipped;
mod text;
mod turns;
mod tutorial;
