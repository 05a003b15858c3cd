//! ZRF.COM: the reader, the language, our rules files, the computer and the program under DOS.

mod amoeba;
mod copies;
#[path = "../shell/dialogue.rs"]
mod dialogue;
mod famous;
mod faults;
mod files;
mod further;
mod fuzz;
mod language;
mod learning;
mod natives;
mod noughts;
mod pictures;
mod player;
mod program;
mod shipped;
mod text;
mod turns;
mod tutorial;
