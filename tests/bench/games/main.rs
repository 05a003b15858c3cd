//! How fast MELOLE trains and the game shell answers on an XT, and how many lessons MELOLE needs.

#[path = "../../shell/sticks.rs"]
mod sticks;

use pilota::base::Random;
use pilota_programs::games::melole::{Bout, Learner, Mover, graph};
use pilota_tests::{Profile, Result, disk};

const TRIALS: u16 = 2000;

fn main() -> Result {
    println!("The smallest game, shell and library included: {} bytes\n", sticks::build()?.len());
    println!("| On an XT with CGA | XT seconds |\n|---|---|");
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("MELOLE /SEED 1")?;
    pc.wait_for("Your move")?;
    for (what, typed, key) in [
        ("Move the cursor", "force\nreset\n", "Right"),
        ("Play a move and redraw", "", "Enter"),
        ("Undo", "", "F9"),
        ("New game", "", "F4"),
        ("Train 1,000 games of 11, random opponent", "train 1000 random first", "Enter"),
        ("Train 1,000 games of 11, perfect opponent", "forget\nytrain 1000 perfect", "Enter"),
        ("Train 1,000 games of 11 as second", "forget\nytrain 1000 perfect second", "Enter"),
        ("Train 1,000 games of hexapawn", "hexapawn\ntrain 1000", "Enter"),
        ("Train 1,000 games of 99, perfect opponent", "count 99\ntrain 1000 perfect", "Enter"),
    ] {
        pc.type_text(typed)?;
        pc.wait_idle()?;
        pc.press(key)?;
        println!("| {what} | {:.2} |", pc.response_seconds()?);
        assert_eq!(
            pc.screen().contains("trained: 1000"),
            typed.contains("train"),
            "{}",
            pc.screen().text()
        );
    }

    println!("\n| Until unbeatable | Opponent | Losses | Games |\n|---|---|---|---|");
    for (game, start) in [("11 counters", graph::evens(11, 0)), ("Hexapawn", graph::HEXAPAWN_START)]
    {
        for teacher in [Mover::Perfect, Mover::Random] {
            let (losses, games) = (0..TRIALS).map(|seed| lessons(start, teacher, seed)).unzip();
            println!("| {game} | {teacher:?} | {} | {} |", spread(losses), spread(games));
        }
    }
    Ok(())
}

/// The losses and the games that make a new learner unbeatable in the winning seat.
fn lessons(start: graph::Node, teacher: Mover, seed: u16) -> (u32, u32) {
    let (mut learner, mut bout, mut random) = (Learner::NEW, Bout::NEW, Random::new(seed));
    learner.prepare();
    let seat = learner.winning_seat(start);
    let (mut losses, mut games) = (0, 0);
    while !learner.is_unbeatable(start, seat) {
        losses += u32::from(learner.spar(start, seat, teacher, &mut bout, &mut random) != seat);
        learner.learn(&bout, true);
        games += 1;
    }
    (losses, games)
}

/// The median, the 95th percentile and the worst.
fn spread(mut counts: Vec<u32>) -> String {
    counts.sort_unstable();
    [50, 95, 100].map(|percent| counts[(counts.len() - 1) * percent / 100].to_string()).join(" / ")
}
