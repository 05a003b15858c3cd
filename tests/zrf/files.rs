//! Rules files in memory, and the games made from them. The benchmark includes this file too.
#![allow(dead_code, reason = "the tests and the benchmark each use a part of it")]

use std::fs;

use pilota::base::{Random, Text, cp437};
use pilota_programs::games::search::NodeBudget;
use pilota_programs::games::shell::{MoveText, Player, Rules};
use pilota_programs::games::zrf::{
    Compiler, Fault, Includes, Problem, Progress, Source, Zrf, report,
};
use pilota_tests::{public_file, root};

/// A rules file called G.ZRF, and others by their names.
pub struct Texts<'a> {
    files: Vec<(&'a str, &'a [u8])>,
    open: &'a [u8],
}

impl<'a> Texts<'a> {
    pub fn new(text: &'a [u8], others: &[(&'a str, &'a [u8])]) -> Self {
        Self { files: [&[("", text), ("G.ZRF", text)], others].concat(), open: text }
    }
}

impl Source for Texts<'_> {
    fn name(&self) -> &[u8] {
        b"G.ZRF"
    }

    fn open(&mut self, name: &[u8]) -> Option<u32> {
        self.open = self.files.iter().find(|file| file.0.as_bytes().eq_ignore_ascii_case(name))?.1;
        Some(self.open.len() as u32)
    }

    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> Option<usize> {
        let rest = self.open.get(offset as usize..).unwrap_or_default();
        let count = rest.len().min(buffer.len());
        buffer[..count].copy_from_slice(&rest[..count]);
        Some(count)
    }
}

/// What came of loading a file.
pub struct Loaded {
    pub game: Option<Box<Zrf>>,
    /// The number of games and variants in the file.
    pub games: u16,
    /// The warnings and then the error, as the program prints them.
    pub report: Vec<String>,
    pub includes: Includes,
}

/// The lines that describe a fault.
pub fn describe_in(source: &mut dyn Source, includes: &Includes, fault: Fault) -> Vec<String> {
    let mut lines = Vec::new();
    report(source, includes, fault, &mut |line| {
        lines.push(line.iter().map(|&code| cp437::to_char(code)).collect());
    });
    lines
}

/// The same for a `text` that includes nothing.
pub fn describe(text: &[u8], fault: Fault) -> Vec<String> {
    describe_in(&mut Texts::new(text, &[]), &Includes::NONE, fault)
}

/// Loads game `number`, from 0, of a file, or else its main game.
pub fn load(text: impl AsRef<[u8]>, number: Option<u16>) -> Loaded {
    load_from(&mut Texts::new(text.as_ref(), &[]), number)
}

/// The same from any source.
pub fn load_from(source: &mut dyn Source, number: Option<u16>) -> Loaded {
    let mut compiler = Compiler::new(Progress::UNWATCHED).expect("room for the file");
    let mut game = Box::new(Zrf::EMPTY);
    let games = compiler.reader.open(source, &mut Text::<0>::new());
    let number = number.unwrap_or(compiler.reader.contents.main_game);
    let is_sound = number < games && game.load_rules(&mut compiler, number);
    let (reader, includes) = (&compiler.reader, compiler.reader.contents.includes.clone());
    let faults = reader.contents.warnings.iter().chain(reader.failed().then_some(&reader.error));
    let report = faults.flat_map(|&fault| describe_in(source, &includes, fault)).collect();
    Loaded { game: is_sound.then_some(game), games, report, includes }
}

/// A game or variant of a file that has neither errors nor warnings.
pub fn variant(text: impl AsRef<[u8]>, number: u16) -> Box<Zrf> {
    let loaded = load(text, Some(number));
    assert_eq!(loaded.report, [""; 0]);
    loaded.game.expect("the file has that game")
}

/// The main game of such a file.
pub fn game(text: impl AsRef<[u8]>) -> Box<Zrf> {
    variant(text, 0)
}

/// The names of our own rules files.
pub const SHIPPED: [&str; 14] = [
    "NOUGHTS", "HEXAPAWN", "CONNECT4", "AMOEBA", "WOLVES", "BREAKTHR", "DRAUGHTS", "REVERSI",
    "MORRIS", "GOMOKU", "CHESS", "TAFL", "PEGS", "THREE",
];

/// One of those files, with LF line ends.
pub fn shipped(name: &str) -> String {
    let text = fs::read_to_string(root().join(format!("src/disk/{name}.ZRF")));
    text.expect("a shipped file").replace("\r\n", "\n")
}

/// A listing of the lesson, which is not ours to ship. Says so if it is not there.
pub fn listing(name: &str) -> Option<Vec<u8>> {
    public_file(&format!("{name}.zrf")).map(|path| fs::read(path).expect("a readable listing"))
}

/// Plays turns that must be legal.
pub fn play<'a>(game: &mut impl Rules, turns: impl IntoIterator<Item = &'a str>) {
    for turn in turns {
        assert_eq!(game.play(turn.as_bytes(), &mut Text::<0>::new()), Ok(()), "{turn}");
    }
}

/// The number of ways to play `depth` turns.
pub fn perft(game: &mut impl Rules, depth: u8) -> u32 {
    let count = game.perft(depth, &mut NodeBudget::new(u32::MAX));
    assert_eq!(game.perft_refusal(), Ok(()));
    count
}

/// The computer's turn at a level, after so many nodes.
pub fn best(game: &mut impl Player, level: u8, nodes: u32, random: &mut Random) -> String {
    let mut text = MoveText::new();
    assert_eq!(game.choose(level, &mut NodeBudget::new(nodes), random, &mut text), Ok(()));
    text.iter().map(|&code| char::from(code)).collect()
}

/// Plays a random game of at most `limit` turns from the start, and returns them. Each turn is
/// also taken back and played again from its text.
pub fn random_game(
    game: &mut Zrf,
    random: &mut Random,
    limit: usize,
) -> Result<Vec<String>, Fault> {
    let mut turns = Vec::new();
    game.restart();
    while game.outcome().is_none() && turns.len() < limit {
        let (mut turn, mut again) = (MoveText::new(), MoveText::new());
        if !game.play_at_random(random, &mut turn) {
            return Err(game.fault);
        } else if turn.overflowed() {
            return Err(Fault { problem: Problem::EndlessTurn, token: u16::MAX });
        }
        let outcome = game.outcome();
        turns.push(turn.iter().map(|&code| char::from(code)).collect());
        assert!(game.take_back());
        assert_eq!(game.play(&turn, &mut again), Ok(()), "{turns:?}");
        assert_eq!((&again[..], game.outcome()), (&turn[..], outcome), "{turns:?}");
    }
    Ok(turns)
}

/// A game on four by four squares with two piece types, `Man` and `King`. `man` holds the clauses
/// of the first, `setup` those of `board-setup`, and `rest` any others.
pub fn small(man: &str, setup: &str, rest: &str) -> String {
    format!(
        r#"(game (players White Black) (turn-order White Black)
(board (grid (dimensions ("a/b/c/d" (9 0)) ("4/3/2/1" (0 9)))
  (directions (n 0 -1) (s 0 1) (e 1 0) (w -1 0)))
  (symmetry Black (n s) (s n)) (zone (name far) (players White) (positions a4 b4))
  (zone (name far) (players Black) (positions a1 b1)))
(piece (name Man) {man})
(piece (name King))
(board-setup {setup})
{rest})"#
    )
}

/// The first parts of the legal turns, sorted.
pub fn moves(game: &mut Zrf) -> Vec<String> {
    let lines = crate::dialogue::converse(game, "moves");
    let mut moves: Vec<_> =
        lines.iter().flat_map(|line| line.split(' ')).map(String::from).collect();
    moves.sort();
    moves
}
