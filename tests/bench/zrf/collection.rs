//! How many of other people's rules files load and play.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use pilota::base::Random;

use crate::census::Levels;
use crate::files::{describe, load, random_game};

const GAMES: usize = 20;
const MOST_TURNS: usize = 300;

/// Tries each distinct simple two-player file under `folder`, and says what stops those that fail.
pub fn run(folder: &Path) {
    let (levels, mut seen) = (Levels::new(), HashSet::new());
    // By level: the files tried, and those that play.
    let mut tallies = [(0, 0); 3];
    for path in rules_files(folder) {
        let text = fs::read(&path).expect("a readable file");
        let Some(level) = levels.of_simple_game(&text).filter(|_| seen.insert(text.clone())) else {
            continue;
        };
        let (tried, playing) = &mut tallies[usize::from(level.max(2) - 2)];
        *tried += 1;
        match try_file(&text) {
            Ok(()) => *playing += 1,
            Err(report) => {
                let error = report.iter().find(|line| line.contains("error: ")).expect("an error");
                let name = path.file_name().unwrap_or_default().display();
                println!("level {level}: {name}{}", error.trim_start_matches("G.ZRF"));
            }
        }
    }
    println!("\n| Words needed | Files | Load and play {GAMES} random games |\n|---|---|---|");
    for (name, (tried, playing)) in ["Levels 1 and 2", "Level 3", "More"].iter().zip(tallies) {
        println!("| {name} | {tried} | {playing} |");
    }
}

fn rules_files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        let is_rules = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zrf"));
        return is_rules.then(|| path.to_owned()).into_iter().collect();
    };
    let mut paths: Vec<_> =
        entries.flatten().flat_map(|entry| rules_files(&entry.path())).collect();
    paths.sort();
    paths
}

/// Plays the random games, or returns the report of a fault.
fn try_file(text: &[u8]) -> Result<(), Vec<String>> {
    let loaded = load(text, None);
    let mut game = loaded.game.ok_or(loaded.report)?;
    let mut random = Random::new(1);
    for _ in 0..GAMES {
        random_game(&mut game, &mut random, MOST_TURNS).map_err(|fault| describe(text, fault))?;
    }
    Ok(())
}
