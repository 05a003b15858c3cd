//! Wolves and goat on nine by nine, with the 1987 calculator program Pobeditel and perfect play.

pub mod board;
pub mod calculator;
mod calculator_view;
mod classic;
mod commands;
mod game;
mod layout;
mod players;
pub mod position;
pub mod table;
mod view;

pub use game::Goat;
pub use view::GoatView;
