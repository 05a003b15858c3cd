//! How many of other people's rules files load and play.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use pilota::base::Random;
use pilota_programs::games::zrf::Disk;

use crate::census::basis_of;
use crate::files::{describe_in, load_from, random_game};

const GAMES: usize = 20;
const MOST_TURNS: usize = 300;
/// A file whose first game takes the host longer is of no use on a PC, and counts as a failure.
const MOST_TIME: Duration = Duration::from_secs(2);

/// Tries the main game of each distinct file under `folder`, and says what stops those that fail.
pub fn run(folder: &Path) {
    let (mut seen, mut tallies) = (HashSet::new(), BTreeMap::new());
    for path in rules_files(&folder.canonicalize().expect("a folder")) {
        if !seen.insert(fs::read(&path).expect("a readable file")) {
            continue;
        }
        let basis = basis_of(&path);
        let (tried, playing, moving) = tallies.entry(basis).or_insert((0, 0, 0));
        *tried += 1;
        match try_file(&path) {
            Ok(turns) => (*playing, *moving) = (*playing + 1, *moving + u32::from(turns > GAMES)),
            Err(report) => {
                let error = report.iter().find(|line| line.contains("error: ")).expect("an error");
                println!("{basis:?}: {error}");
            }
        }
    }
    println!("\n| Rests on | Files | Load and play {GAMES} random games | Of more than one turn |");
    println!("|---|---|---|---|");
    for (basis, (tried, playing, moving)) in tallies {
        println!("| {basis:?} | {tried} | {playing} | {moving} |");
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

/// Plays the random games and counts their turns, or returns the report of a fault.
fn try_file(path: &Path) -> Result<usize, Vec<String>> {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    // The library takes paths of DOS's length.
    let folder = path.parent().expect("a folder").as_os_str().as_encoded_bytes();
    pilota::dos::set_directory(folder).expect("a folder to enter");
    let mut disk = Disk::new(name, name);
    let loaded = load_from(&mut disk, None);
    let mut game = loaded.game.ok_or(loaded.report)?;
    let (mut random, mut turns) = (Random::new(1), 0);
    let start = Instant::now();
    for number in 0..GAMES {
        if number == 1 && start.elapsed() > MOST_TIME {
            return Err(vec![format!("{}: error: too slow", path.display())]);
        }
        let played = random_game(&mut game, &mut random, MOST_TURNS);
        turns += played.map_err(|fault| describe_in(&mut disk, &loaded.includes, fault))?.len();
    }
    Ok(turns)
}
