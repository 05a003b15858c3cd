//! AMOEBA.COM on the XT profile. Name parts to run only those: `wins`, `match`.

#[path = "../connect4/console.rs"]
mod console;
#[path = "../../shell/dialogue.rs"]
mod dialogue;

use console::{Console, Tally, Times, is_wanted};
use pilota_programs::games::amoeba::Amoeba;
use pilota_programs::games::amoeba::board::{Board, Entry, entries};
use pilota_programs::games::amoeba::notation::{name, parse_entry};
use pilota_programs::games::{Outcome, Side};
use pilota_tests::{Result, table};

fn main() -> Result {
    if is_wanted("wins") {
        find_wins(&["1", "3"], 5)?;
        find_wins(&["5"], 120)?;
        find_wins(&["7"], 600)?;
    }
    if is_wanted("match") {
        play_match()?;
    }
    Ok(())
}

/// A search that finds its win is the same natively, so that is where its positions are counted.
fn find_wins(plies: &[&str], limit: u32) -> Result {
    let (mut found, mut times, mut nodes) = (0, Times::default(), 0);
    for row in table("amoeba-positions.tsv").iter().filter(|row| plies.contains(&&*row[5])) {
        let commands = [format!("position {}", row[0]), format!("think {limit}")];
        let mut console = Console::start("AMOEBA")?;
        console.ask(&commands[0])?;
        let (answer, seconds) = console.ask(&commands[1])?;
        found += u32::from(row[6].contains(&answer[0]["best ".len()..]));
        times.0.push(seconds);
        let (mut game, mut desk) = (Box::new(Amoeba::BLANK), dialogue::Desk::default());
        game.prepare();
        desk.nodes_per_tick = 1000;
        desk.converse(&mut *game, commands.join("\n"));
        nodes += desk.nodes;
    }
    let (count, rate) = (times.0.len(), nodes as f64 / times.total());
    println!("think {limit}, wins of {} plies: {found} of {count}; {times}", plies.join(" or "));
    println!("  {nodes} positions, {rate:.0} a second");
    Ok(())
}

/// The value of each move to a plain search: sooner wins are higher, later losses less low.
fn values(board: &mut Board, depth: i8) -> Vec<(i8, Entry)> {
    let (before, mover) = (board.position.clone(), board.side());
    let open: Vec<Entry> = entries().filter(|&entry| board.is_open(entry)).collect();
    let value = |entry| {
        board.push(entry);
        let value = match board.outcome() {
            Some(Outcome::Win(side)) if side == mover => depth,
            Some(Outcome::Win(_)) => -depth,
            None if depth > 1 => {
                -values(board, depth - 1).into_iter().max().map_or(0, |best| best.0)
            }
            _ => 0,
        };
        board.position.clone_from(&before);
        (value, entry)
    };
    open.into_iter().map(value).collect()
}

/// Level Strong in the .COM against a native 3-ply search that picks among its best moves by
/// chance. Each of 50 openings of four random pushes is played from both sides.
fn play_match() -> Result {
    let mut console = Console::start("AMOEBA")?;
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut board, mut tally, mut times) = (Board::BLANK, Tally::default(), Times::default());
    for _ in 0..50 {
        let opening = [(); 4].map(|()| rng.choice(Vec::from_iter(entries())).unwrap());
        for (strong, strongs_name) in [(Side::First, "white"), (Side::Second, "black")] {
            console.ask("reset")?;
            board.set_up(&[[0; 7]; 2], Side::First);
            loop {
                let given = opening.get(usize::from(board.stones())).copied();
                let (answer, entry) = if given.is_none() && board.side() == strong {
                    let (answer, seconds) = console.ask("go")?;
                    times.0.push(seconds);
                    let entry = parse_entry(&answer[0].as_bytes()["move ".len()..]).unwrap();
                    (answer, entry)
                } else {
                    let entry = given.unwrap_or_else(|| {
                        let mut values = values(&mut board, 3);
                        rng.shuffle(&mut values);
                        values.into_iter().max_by_key(|&(value, _)| value).unwrap().1
                    });
                    console.ask("force")?;
                    (console.ask(&String::from_utf8_lossy(&name(entry)))?.0, entry)
                };
                board.push(entry);
                if tally.count(&answer, strongs_name) {
                    break;
                }
            }
        }
    }
    println!("Strong against a plain 3-ply search: {tally}\n  Strong: {times}");
    Ok(())
}
