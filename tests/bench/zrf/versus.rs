//! Matches of the real ZRF.COM against another, each at its level of 5 XT seconds a move.

use std::path::Path;

use pilota::base::{Random, Text};
use pilota_programs::games::shell::Rules;
use pilota_programs::games::zrf::Zrf;
use pilota_programs::games::{Outcome, Side};
use pilota_tests::{Drive, Profile, Result, Session, disk, disk_folder};

use crate::files::{game, play, shipped};

/// The random turns that begin each pair of games, and the turns after which a game is drawn.
const OPENING_TURNS: usize = 2;
const MOST_TURNS: usize = 200;

/// A program on the XT profile. Its clock is the emulator's, so a busy host takes nothing from it.
struct Contestant {
    pc: Session,
    _drive: Drive,
}

impl Contestant {
    fn start(program: &Path, name: &str, seed: u16) -> Result<Self> {
        let drive = disk()?;
        drive.copy(program, "PLAYER.COM")?;
        let mut pc = drive.start(Profile::XtCga)?;
        pc.run(&format!("PLAYER {name} /TEXT /VARIANT 1 /SEED {seed}"))?;
        pc.wait_idle()?;
        Ok(Self { pc, _drive: drive })
    }

    /// Its turn, after those that it has not yet seen.
    fn answer(&mut self, unseen: &[String]) -> Result<String> {
        for line in ["force"].into_iter().chain(unseen.iter().map(String::as_str)).chain(["go"]) {
            self.pc.type_text(&format!("{line}\n"))?;
            self.pc.wait_idle()?;
        }
        let screen = self.pc.screen().text();
        let turn = screen.lines().rev().find_map(|line| line.strip_prefix("move "));
        turn.map(|turn| turn.trim().into()).ok_or_else(|| self.pc.failure("no move"))
    }
}

/// Plays each opening with either side, and prints our wins, draws and losses.
pub fn run(other: &Path, name: &str, games: u16, seed: u16) -> Result {
    let ours = Contestant::start(&disk_folder().join("ZRF.COM"), name, seed)?;
    let (mut pair, mut referee) =
        ([ours, Contestant::start(other, name, seed)?], game(shipped(name)));
    let mut results = [0u16; 3];
    for number in 0..games {
        let ours = if number % 2 == 0 { Side::First } else { Side::Second };
        let mut random = Random::new(seed.wrapping_mul(1000).wrapping_add(number / 2));
        let (outcome, turns) = play_game(&mut pair, &mut referee, ours, &mut random)?;
        results[match outcome {
            Outcome::Win(side) => 2 * usize::from(side != ours),
            Outcome::Draw => 1,
        }] += 1;
        eprintln!("{results:?} as {ours:?}: {}", turns.join(" "));
    }
    let [wins, draws, losses] = results.map(f64::from);
    let score = (wins + draws / 2.0) / f64::from(games);
    let margin = 1.96
        * (((wins + draws / 4.0) / f64::from(games) - score * score) / f64::from(games)).sqrt();
    println!("{name}: +{wins} ={draws} -{losses}, {:.1}% ± {:.1}", 100.0 * score, 100.0 * margin);
    Ok(())
}

fn play_game(
    pair: &mut [Contestant; 2],
    referee: &mut Zrf,
    ours: Side,
    random: &mut Random,
) -> Result<(Outcome, Vec<String>)> {
    let (mut turns, mut seen) = (Vec::new(), [0; 2]);
    referee.restart();
    for _ in 0..OPENING_TURNS {
        let mut turn = Text::<40>::new();
        referee.play_at_random(random, &mut turn);
        turns.push(String::from_utf8_lossy(&turn).into_owned());
    }
    for contestant in pair.iter_mut() {
        contestant.pc.type_text("reset\n")?;
    }
    while referee.outcome().is_none() && turns.len() < MOST_TURNS {
        let mover = usize::from(referee.turn() != ours);
        let turn = pair[mover].answer(&turns[seen[mover]..])?;
        play(referee, [turn.as_str()]);
        turns.push(turn);
        seen[mover] = turns.len();
    }
    Ok((referee.outcome().unwrap_or(Outcome::Draw), turns))
}
