//! Stockfish as a child process, spoken to in UCI.

use cozy_chess::{Board, Move, util};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

/// The score given to a mate.
const MATE: i32 = 10_000;

/// A running Stockfish.
pub struct Stockfish {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

/// The end of one search.
pub struct Answer {
    pub best: Move,
    /// Centipawns for the side to move.
    pub score: i32,
}

impl Stockfish {
    /// Starts the one on PATH, or else Debian's, with the given UCI options.
    pub fn start(options: &[(&str, &str)]) -> Self {
        let spawn = |path| Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawn("stockfish")
            .or_else(|_| spawn("/usr/games/stockfish"))
            .expect("this benchmark needs Stockfish (Debian package stockfish)");
        let input = child.stdin.take().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut engine = Self { child, input, output };
        engine.send("uci");
        for (name, value) in options {
            engine.send(&format!("setoption name {name} value {value}"));
        }
        engine.send("isready");
        engine.line_after("readyok");
        engine
    }

    /// Searches within a limit such as `depth 4`.
    pub fn search(&mut self, board: &Board, limit: &str) -> Answer {
        self.send(&format!("position fen {board}\ngo {limit}"));
        let mut score = 0;
        loop {
            let line = self.line_after("");
            let words: Vec<&str> = line.split(' ').collect();
            for pair in words.windows(2) {
                match (pair[0], pair[1].parse::<i32>()) {
                    ("bestmove", _) => {
                        let best = util::parse_uci_move(board, pair[1]).expect("a move");
                        return Answer { best, score };
                    }
                    ("cp", Ok(value)) => score = value,
                    ("mate", Ok(moves)) => score = MATE * moves.signum(),
                    _ => {}
                }
            }
        }
    }

    fn send(&mut self, text: &str) {
        self.input.write_all(format!("{text}\n").as_bytes()).expect("Stockfish is running");
    }

    fn line_after(&mut self, prefix: &str) -> String {
        loop {
            let mut line = String::new();
            assert!(self.output.read_line(&mut line).unwrap() > 0, "Stockfish ended early");
            if let Some(rest) = line.trim_end().strip_prefix(prefix) {
                return rest.to_owned();
            }
        }
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
