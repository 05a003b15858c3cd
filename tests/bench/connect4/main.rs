//! CONNECT4.COM on the XT profile. Name parts to run only those: `solve`, `think`, `speed`,
//! `match`, `perfect`, and `hard` and `hardest` for the sets that an XT cannot finish.

mod console;
#[path = "../../shell/dialogue.rs"]
mod dialogue;
mod perfect;

use console::{Console, Tally, Times, is_wanted};
use pilota_programs::games::connect4::Connect4;
use pilota_tests::{Result, Row, public_table};

/// Strong's time for a move.
const MOVE_SECONDS: f64 = 5.0;

/// As the tests that walk the book's trees print them.
const LONGEST_PROOFS: &[&str] = &["4443447522", "23224334634"];

fn main() -> Result {
    if is_wanted("solve") {
        solve("l3r1", 10)?;
        solve("l2r1", 20)?;
        solve("l1r1", 40)?;
    }
    if is_wanted("think") {
        think("l2r1", 10)?;
    }
    if is_wanted("speed") {
        speed()?;
    }
    if is_wanted("match") {
        play_match(8, 8)?;
        play_match(7, 6)?;
    }
    if is_wanted("hard") {
        solve("l2r2", 60)?;
        think("l2r2", 10)?;
    }
    if is_wanted("hardest") {
        solve("l1r2", 60)?;
    }
    if is_wanted("perfect") {
        perfect::time_proofs(LONGEST_PROOFS)?;
        for (stones, games) in [(0, 24), (1, 24), (3, 24)] {
            perfect::play(stones, games)?;
        }
    }
    Ok(())
}

/// Each position of a set, with the first line of an answer.
type Answers = Vec<(Row, String)>;

/// What `command` answers in each position, and how long it takes.
fn ask_about(set: &str, command: &str) -> Result<Option<(Answers, Times)>> {
    let Some(rows) = public_table(&format!("connect4-{set}.tsv")) else { return Ok(None) };
    let mut console = Console::start("CONNECT4")?;
    console.ask("size 7 6")?;
    let (mut answers, mut times) = (Vec::new(), Times::default());
    for row in rows {
        console.ask(&format!("position {}", row[0]))?;
        let (mut answer, seconds) = console.ask(command)?;
        answers.push((row, answer.remove(0)));
        times.0.push(seconds);
    }
    Ok(Some((answers, times)))
}

fn solve(set: &str, seconds: u32) -> Result {
    let Some((answers, times)) = ask_about(set, &format!("solve {seconds}"))? else {
        return Ok(());
    };
    let right = answers.iter().filter(|(row, said)| *said == format!("score {}", row[1])).count();
    let wrong = answers.iter().filter(|(_, said)| said != "unsolved").count() - right;
    println!("solve {seconds}, {set}: {right} of {} solved, {wrong} wrong; {times}", answers.len());
    Ok(())
}

fn think(set: &str, seconds: u32) -> Result {
    let Some((answers, times)) = ask_about(set, &format!("think {seconds}"))? else {
        return Ok(());
    };
    let kept = answers.iter().filter(|(row, said)| row[3].contains(&said["best ".len()..])).count();
    println!("think {seconds}, {set}: {kept} of {} keep the exact score; {times}", answers.len());
    Ok(())
}

/// The search is the same natively, so that is where its positions are counted.
fn speed() -> Result {
    for (size, moves) in
        [("4 4", ""), ("5 4", "33"), ("7 6", "421721714475"), ("7 6", "72412712147423217")]
    {
        let commands = [format!("size {size}"), format!("position {moves}"), "solve 3000".into()];
        let (mut game, mut desk) = (Box::new(Connect4::BLANK), dialogue::Desk::default());
        game.prepare();
        let expected = desk.converse(&mut *game, commands.join("\n"));
        let mut console = Console::start("CONNECT4")?;
        console.ask(&commands[0])?;
        // This loads the overlay.
        console.ask("solve 0")?;
        console.ask(&commands[1])?;
        let (answer, seconds) = console.ask(&commands[2])?;
        assert_eq!(answer, expected);
        let (nodes, rate) = (desk.nodes, desk.nodes as f64 / seconds);
        println!(
            "size {size}, position {moves:?}: {nodes} positions in {seconds:.1} s, {rate:.0} a second"
        );
    }
    Ok(())
}

/// Strong against Classic, both in the .COM.
fn play_match(width: u8, height: u8) -> Result {
    let mut console = Console::start("CONNECT4")?;
    console.ask(&format!("size {width} {height}"))?;
    let mut deep = 2;
    loop {
        let (_, [_, times]) = play_games(&mut console, width, deep + 1, 2)?;
        println!("{width} x {height}, Classic at depth {}: {times}", deep + 1);
        if times.mean() > MOVE_SECONDS {
            break;
        }
        deep += 1;
    }
    let (tally, [strong, classic]) = play_games(&mut console, width, deep, 50)?;
    println!("{width} x {height}, Strong against Classic at depth {deep}: {tally}");
    println!("  Strong: {strong}\n  Classic: {classic}");
    Ok(())
}

/// Four random stones. Some such openings are a quick win for whoever gets the right side, which
/// tells nothing about the players; those are drawn again.
fn open_game(console: &mut Console, width: u8, rng: &mut fastrand::Rng) -> Result<String> {
    loop {
        let opening: String = (0..4).map(|_| rng.u8(1..=width).to_string()).collect();
        console.ask(&format!("position {opening}"))?;
        if console.ask("solve 1")?.0 == ["unsolved"] {
            return Ok(opening);
        }
    }
}

/// Plays each of some openings from both sides. Returns Strong's results,
/// and the times of Strong and of Classic.
fn play_games(
    console: &mut Console,
    width: u8,
    deep: u8,
    openings: u32,
) -> Result<(Tally, [Times; 2])> {
    console.ask(&format!("set win_deep {deep}"))?;
    console.ask(&format!("set nolose_deep {deep}"))?;
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut tally, mut times) = (Tally::default(), [Times::default(), Times::default()]);
    for _ in 0..openings {
        let opening = open_game(console, width, &mut rng)?;
        for (opener, strongs_side) in ["red", "yellow"].into_iter().enumerate() {
            console.ask(&format!("position {opening}"))?;
            for player in [0, 1].into_iter().cycle().skip(opener) {
                console.ask(["level strong", "level classic"][player])?;
                let (answer, seconds) = console.ask("go")?;
                times[player].0.push(seconds);
                if tally.count(&answer, strongs_side) {
                    break;
                }
            }
        }
    }
    Ok((tally, times))
}
