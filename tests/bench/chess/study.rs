//! The real CHESS.COM on DOSBox-X's XT profile: its files, and its keys while it ponders.

use cozy_chess::{Board, util};
use pilota_tests::{Profile, Result, Session, disk};

const GAMES: usize = 240;
const MOVES: usize = 40;
const KEYS: u32 = 60;
const BOTTOM_ROW: usize = 24;

/// A random game, dressed like one from a database.
fn game(number: usize, random: &mut fastrand::Rng) -> String {
    let (mut board, mut words) = (Board::default(), Vec::new());
    for ply in 0..MOVES * 2 {
        let mut moves = Vec::new();
        board.generate_moves(|set| {
            moves.extend(set);
            false
        });
        let Some(mv) = random.choice(moves) else { return game(number, random) };
        let count = if ply % 2 == 0 { format!("{}. ", ply / 2 + 1) } else { String::new() };
        words.push(format!("{count}{}", util::display_san_move(&board, mv)));
        board.play(mv);
    }
    let lines: Vec<_> = words.chunks(12).map(|line| line.join(" ")).collect();
    format!(
        "[Event \"City championship\"]\n[Site \"Harbour Town\"]\n[Date \"1987.11.01\"]\n\
        [Round \"{number}\"]\n[White \"Player {number}\"]\n[Black \"Opponent {number}\"]\n\
        [Result \"1/2-1/2\"]\n[WhiteElo \"2100\"]\n[BlackElo \"2050\"]\n[ECO \"A00\"]\n\n\
        {} 1/2-1/2\n\n",
        lines.join("\n")
    )
}

/// The seconds that a typed command takes, which must bring this `answer`.
fn time(pc: &mut Session, command: &str, answer: &str) -> Result<f64> {
    pc.type_text(&format!("{command}\n"))?;
    let seconds = pc.response_seconds()?;
    assert!(
        pc.screen().contains(answer) && !pc.screen().contains("error"),
        "{}",
        pc.screen().text()
    );
    Ok(seconds)
}

pub fn print_files() -> Result {
    let (drive, mut random) = (disk()?, fastrand::Rng::with_seed(1));
    let games: Vec<String> = (1..=GAMES).map(|number| game(number, &mut random)).collect();
    drive.write_text("ONE.PGN", &games[0])?;
    drive.write_text("ALL.PGN", &games.concat())?;
    let kilobytes = drive.read("ALL.PGN")?.len() as f64 / 1024.0;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("CHESS /TEXT")?;
    println!("A game of {MOVES} moves: {:.2} s", time(&mut pc, "load ONE", "loaded ONE")?);
    time(&mut pc, "stats", "depth")?;
    let last = format!("load ALL {GAMES}");
    let (first, again) = (time(&mut pc, &last, "loaded ALL")?, time(&mut pc, &last, "loaded ALL")?);
    println!(
        "The last game of {kilobytes:.0} KB: {first:.2} s, then {again:.2} s; {:.0} KB a second",
        kilobytes / (first - again)
    );
    println!("A search of it: {:.1} s", time(&mut pc, "find ALL opponent 239", "239.")?);
    Ok(())
}

/// Prints how long a key waits to be shown, at moments all through the thinking on the player's time.
pub fn print_keys() -> Result {
    let drive = disk()?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("CHESS /PLAIN")?;
    pc.type_text(&format!("position {}\ngo\n", crate::on_xt::MIDDLE_GAMES[4]))?;
    pc.wait_for("Thinking")?;
    pc.wait_for("Your move")?;
    let mut waits = Vec::new();
    for key in 0..KEYS {
        let (before, struck) = (pc.run_for(1.1)?.row(BOTTOM_ROW), pc.seconds());
        pc.strike(if key % 2 == 0 { "a" } else { "Backspace" })?;
        while pc.screen().row(BOTTOM_ROW) == before {
            pc.run_for(0.01)?;
        }
        waits.push(pc.seconds() - struck);
    }
    pc.type_text("stats\n")?;
    println!("{}", pc.screen().row(BOTTOM_ROW).trim());
    waits.sort_by(f64::total_cmp);
    let [median, most] = [waits.len() / 2, waits.len() - 1].map(|index| waits[index]);
    println!("A key while it ponders is shown within {median:.2} s, and {most:.2} s at worst");
    Ok(())
}
