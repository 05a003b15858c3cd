//! The real program on the XT profile, timed by the guest's clock.

use pilota::games::shell::{Outcome, Rules};
use pilota::games::zrf::Zrf;
use pilota_tests::{Drive, Profile, Result, disk, table};

use crate::files::{SHIPPED, game, listing, moves, play};
use crate::noughts;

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

/// From Enter until the board is drawn and the program wants a key.
pub fn load() -> Result {
    let (drive, listings) = disk_with_listings()?;
    for name in listings.into_iter().chain(SHIPPED) {
        let mut pc = drive.start(Profile::XtCga)?;
        let text = pc.pipe(&format!("ZRF {name} /TEXT"), "")?.seconds;
        pc.run(&format!("ZRF {name} /VARIANT 1"))?;
        println!("{name} loads in {:.2} s, or {text:.2} with /TEXT", pc.response_seconds()?);
        pc.wait_for("Your move")?;
    }
    Ok(())
}

/// The turns after which the mover has won, or else those after which the opponent cannot at once.
fn sound_turns(game: &mut Zrf) -> (bool, Vec<String>) {
    fn ending(game: &mut Zrf, outcome: Outcome) -> Vec<String> {
        let mut turns = moves(game);
        turns.retain(|turn| after(game, turn, |game| game.outcome() == Some(outcome)));
        turns
    }
    fn after(game: &mut Zrf, turn: &str, holds: impl Fn(&mut Zrf) -> bool) -> bool {
        play(game, [turn]);
        (holds(game), game.take_back()).0
    }
    let (win, loss) = (Outcome::Win(game.turn()), Outcome::Win(game.turn().other()));
    let (wins, mut safe) = (ending(game, win), moves(game));
    let is_safe = |game: &mut Zrf| game.outcome() != Some(loss) && ending(game, loss).is_empty();
    safe.retain(|turn| after(game, turn, is_safe));
    if wins.is_empty() { (false, safe) } else { (true, wins) }
}

/// Wins to take and losses to block, from the games that lead to the table's positions.
pub fn tactics() -> Result {
    let (drive, listings) = disk_with_listings()?;
    let name = listings.first().unwrap_or(&"AMOEBA");
    let mut referee = game(drive.read(&format!("{name}.ZRF"))?);
    let mut tasks = [Vec::new(), Vec::new()];
    for row in table("amoeba-positions.tsv") {
        let turns: Vec<_> = row[7].split(',').collect();
        referee.restart();
        for (played, &turn) in turns.iter().enumerate() {
            play(&mut *referee, [turn]);
            let (is_win, sound) = sound_turns(&mut referee);
            if is_win || (1..=7).contains(&sound.len()) && moves(&mut referee).len() > 14 {
                tasks[usize::from(!is_win)].push((turns[..=played].join(" "), sound));
            }
        }
    }
    for (kind, tasks) in ["wins taken", "losses blocked"].iter().zip(tasks) {
        for seconds in [5, 30] {
            let tasks = &tasks[..tasks.len().min(20)];
            let input =
                tasks.iter().map(|(turns, _)| format!("position {turns}\nthink {seconds}\n"));
            let solved = count_right(&drive, name, input, tasks.iter().map(|task| &task.1))?;
            println!("{name}, think {seconds}: {solved} of {} {kind}", tasks.len());
        }
    }
    Ok(())
}

/// Every position of noughts and crosses, at five seconds.
pub fn noughts() -> Result {
    let positions = noughts::positions();
    let input = positions.iter().map(|it| format!("position {}\nthink 5\n", it.turns.join(" ")));
    let right = count_right(&disk()?, "NOUGHTS", input, positions.iter().map(|it| &it.perfect))?;
    println!("NOUGHTS, think 5: a perfect move in {right} of {} positions", positions.len());
    Ok(())
}

fn count_right<'a>(
    drive: &Drive,
    name: &str,
    input: impl Iterator<Item = String>,
    right: impl Iterator<Item = &'a Vec<String>>,
) -> Result<usize> {
    let mut pc = drive.start(Profile::XtCga)?;
    pc.set_timeout(20_000.0);
    let output = pc.pipe(&format!("ZRF {name} /TEXT /SEED 1"), &input.collect::<String>())?;
    let is_right = |(line, right): &(&str, &Vec<String>)| {
        right.iter().any(|turn| line.strip_prefix("best ") == Some(turn))
    };
    Ok(output.text.lines().zip(right).filter(is_right).count())
}
