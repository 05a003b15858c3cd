//! Wolves and goat on nine by nine, with the 1987 calculator program Pobeditel and perfect play.

pub mod board;
pub mod calculator;
#[cfg(target_arch = "msp430")]
mod calculator_view;
mod classic;
mod commands;
mod game;
mod layout;
mod players;
pub mod position;
pub mod table;
#[cfg(target_arch = "msp430")]
mod view;

pub use game::Goat;
