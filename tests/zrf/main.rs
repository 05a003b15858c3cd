//! ZRF.COM: the reader, the language, our rules files, the computer and the program under DOS.

mod amoeba;
#[path = "../shell/dialogue.rs"]
mod dialogue;
mod faults;
mod files;
mod fuzz;
mod language;
mod noughts;
mod player;
mod shipped;
mod text;
mod turns;
