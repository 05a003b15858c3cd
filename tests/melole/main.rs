//! MELOLE: its games, its learner and both of its faces.

mod commands;
#[path = "../shell/dialogue.rs"]
mod dialogue;
mod learning;
mod rules;

use pilota::games::melole::Melole;

/// A program as it starts.
fn fresh() -> Melole {
    let mut melole = Melole::NEW;
    melole.prepare();
    melole
}

/// The fields of each row of a table.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}
