//! The commands for study and for files of many games. Their code is in the overlay, `CHESS.OVL`.

mod analysis;
mod append;
mod browse;
mod collection;
mod lines;
mod menu;
mod pages;
mod review;

pub(super) use menu::Study;
