//! The real program on the XT profile, timed by the guest's clock.

use pilota_programs::games::amoeba::board::{Board, Entry, entries};
use pilota_programs::games::amoeba::notation;
use pilota_programs::games::{Outcome, Side};
use pilota_tests::{Drive, Profile, Result, disk, table};

use crate::files::{SHIPPED, listing};
use crate::noughts;

/// The turns that lead to a position, and the right answers there.
type Task = (String, Vec<String>);

/// The disk, with the lesson's listings if they are there, and the names of those.
fn disk_with_listings() -> Result<(Drive, Vec<&'static str>)> {
    let (drive, mut names) = (disk()?, Vec::new());
    for (source, name) in [("tol-short", "SHORT"), ("tol-long", "LONG")] {
        if let Some(text) = listing(source) {
            drive.write(&format!("{name}.ZRF"), text)?;
            names.push(name);
        }
    }
    Ok((drive, names))
}

/// From Enter until the program wants a line, or has drawn the board and wants a key.
pub fn load() -> Result {
    let (drive, listings) = disk_with_listings()?;
    for name in listings.into_iter().chain(SHIPPED) {
        let mut pc = drive.start(Profile::XtCga)?;
        let copy = drive.file(&format!("{name}.ZRC"));
        _ = std::fs::remove_file(&copy);
        let first = pc.pipe(&format!("ZRF {name} /TEXT"), "")?.seconds;
        assert!(copy.exists(), "{name} has no compiled copy");
        let again = pc.pipe(&format!("ZRF {name} /TEXT"), "")?.seconds;
        pc.run(&format!("ZRF {name} /VARIANT 1"))?;
        let drawn = pc.response_seconds()?;
        println!("{name}: {first:.2} s at first, then {again:.2}; {drawn:.2} with the board");
        pc.wait_for("Your move")?;
    }
    Ok(())
}

/// The pushes with which the mover wins at once.
fn winning_pushes(board: &mut Board) -> Vec<Entry> {
    let win = Some(Outcome::Win(board.side()));
    pushes_where(board, |board| board.outcome() == win)
}

/// The pushes after which the opponent has not won, and cannot at once.
fn safe_pushes(board: &mut Board) -> Vec<Entry> {
    pushes_where(board, |board| board.outcome().is_none() && winning_pushes(board).is_empty())
}

fn pushes_where(board: &mut Board, holds: impl Fn(&mut Board) -> bool) -> Vec<Entry> {
    let before = board.position.clone();
    let mut pushes: Vec<Entry> = entries().filter(|&entry| board.is_open(entry)).collect();
    pushes.retain(|&entry| {
        board.push(entry);
        let does_hold = holds(board);
        board.position.clone_from(&before);
        does_hold
    });
    pushes
}

/// Wins to take and losses to block, wherever the recorded games have them.
pub fn tactics() -> Result {
    let (drive, listings) = disk_with_listings()?;
    let name = listings.first().unwrap_or(&"AMOEBA");
    let (mut referee, mut tasks) = (Board::BLANK, [Vec::new(), Vec::new()]);
    let games = [("amoeba-positions.tsv", 7), ("amoeba-games.tsv", 1)];
    let games =
        games.map(|(file, column)| table(file).into_iter().map(move |mut row| row.remove(column)));
    for game in games.into_iter().flatten() {
        let turns: Vec<_> = game.split(',').collect();
        referee.set_up(&[[0; 7]; 2], Side::First);
        for (played, turn) in turns.iter().enumerate() {
            referee.push(notation::parse_entry(turn.as_bytes()).expect("an entry"));
            if referee.outcome().is_some() {
                break;
            }
            let wins = winning_pushes(&mut referee);
            let is_block = wins.is_empty();
            let sound = if is_block { safe_pushes(&mut referee) } else { wins };
            // With few right answers, a guess is unlikely to pass.
            if (1..=7).contains(&sound.len()) {
                let name = |&entry| String::from_utf8_lossy(&notation::name(entry)).into_owned();
                let sound: Vec<String> = sound.iter().map(name).collect();
                tasks[usize::from(is_block)].push((turns[..=played].join(" "), sound));
            }
        }
    }
    for (kind, tasks) in ["wins taken", "losses blocked"].iter().zip(tasks) {
        let solved = count_right(&drive, name, 30, &tasks)?;
        println!("{name}, think 30: {solved} of {} {kind}", tasks.len());
    }
    Ok(())
}

/// Every position of noughts and crosses, at five seconds.
pub fn noughts() -> Result {
    let positions = noughts::positions().into_iter();
    let tasks: Vec<Task> = positions.map(|it| (it.turns.join(" "), it.perfect)).collect();
    let right = count_right(&disk()?, "NOUGHTS", 5, &tasks)?;
    println!("NOUGHTS, think 5: a perfect move in {right} of {} positions", tasks.len());
    Ok(())
}

/// Asks for a move in each position, and names those where it is wrong.
fn count_right(drive: &Drive, name: &str, seconds: u32, tasks: &[Task]) -> Result<usize> {
    let mut pc = drive.start(Profile::XtCga)?;
    pc.set_timeout(20_000.0);
    let input = tasks.iter().map(|(turns, _)| format!("position {turns}\nthink {seconds}\n"));
    let output = pc.pipe(&format!("ZRF {name} /TEXT /SEED 1"), &input.collect::<String>())?;
    let is_right = |&(line, (turns, right)): &(&str, &Task)| {
        let is_right = right.iter().any(|turn| line.strip_prefix("best ") == Some(turn));
        if !is_right {
            eprintln!("after {turns}: {line}, not one of {right:?}");
        }
        is_right
    };
    Ok(output.text.lines().zip(tasks).filter(is_right).count())
}
