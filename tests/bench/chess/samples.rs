//! Makes the tuner's data: the ends of lines that the engine itself likes, scored by Stockfish.
//!
//! A search seeks out whatever the weights overrate, so its own lines show their faults best.

use crate::stockfish::Stockfish;
use cozy_chess::{Board, Color};
use pilota::base::{Random, Text};
use pilota_programs::games::chess::engine::Engine;
use pilota_programs::games::chess::rules::{Move, Position, Setup};
use pilota_programs::games::search::NodeBudget;

const SEARCH: &str = "depth 2";
const MAX_PLIES: u32 = 160;
/// A game this lopsided, in points, teaches nothing more.
const DECIDED: i16 = 300;
/// A position gets a search for each of these blurs of judgement.
const NOISES: [u8; 5] = [0, 10, 20, 30, 45];
const DEPTHS: std::ops::RangeInclusive<u8> = 3..=5;
/// The games' first moves are blurred by this much, and the rest by that.
const OPENING: (u32, u8) = (6, 60);
const GAME_NOISE: u8 = 10;

fn fen(setup: &Setup) -> String {
    let mut text = Text::<100>::new();
    setup.write(&mut text);
    String::from_utf8_lossy(&text).into()
}

struct Sampler {
    engine: Box<Engine>,
    stockfish: Stockfish,
    random: fastrand::Rng,
}

impl Sampler {
    fn search(&mut self, root: &Position, depth: u8, noise: u8) {
        self.engine.renew_table(512);
        self.engine.begin(root, noise, &mut Random::new(self.random.u16(..)), None);
        while self.engine.deepen(&mut NodeBudget::new(u32::MAX)) && self.engine.depth < depth {}
    }

    /// The position at the end of the line that a search expects, if that is not over.
    fn leaf(&mut self, root: &Position, noise: u8) -> Option<Board> {
        let (depth, mut line, mut leaf) = (self.random.u8(DEPTHS), [Move::NONE; _], root.clone());
        self.search(root, depth, noise);
        let length = self.engine.expected_line(&mut line);
        for &mv in &line[..length] {
            leaf.play(mv);
        }
        (!leaf.is_check() && leaf.can_move()).then(|| fen(&leaf).parse().ok())?
    }

    /// White's score in centipawns, if the position is quiet.
    fn judge(&mut self, board: &Board) -> Option<i32> {
        let answer = self.stockfish.search(board, SEARCH);
        let is_quiet = answer.best.promotion.is_none()
            && !board.colors(!board.side_to_move()).has(answer.best.to);
        is_quiet.then(|| answer.score * if board.side_to_move() == Color::White { 1 } else { -1 })
    }

    /// Prints a root and its leaves, and returns how many those are.
    fn print_family(&mut self, root: &Position) -> usize {
        let mut leaves: Vec<Board> =
            NOISES.into_iter().filter_map(|noise| self.leaf(root, noise)).collect();
        leaves.sort_by_key(Board::hash);
        leaves.dedup();
        let scored: Vec<String> = leaves
            .iter()
            .filter_map(|leaf| Some(format!("{leaf}\t{}\n", self.judge(leaf)?)))
            .collect();
        println!("{}\n{}", fen(root), scored.concat());
        scored.len()
    }
}

/// Prints *families* until `count` leaves have scores. A family is a line with the FEN of a root, a
/// line with a FEN, a tab and White's centipawns for each leaf, and an empty line.
pub fn print(count: usize, seed: u64) {
    let (engine, stockfish) = (Box::new(Engine::BLANK), Stockfish::start(&[("Hash", "2")]));
    let mut sampler = Sampler { engine, stockfish, random: fastrand::Rng::with_seed(seed) };
    let (mut start, mut scored) = (Setup::BLANK, 0);
    start.read(Board::default().to_string().as_bytes()).expect("a FEN");
    while scored < count {
        let mut position = Position::BLANK;
        position.set(&start).expect("a legal position");
        for ply in 0..MAX_PLIES {
            sampler.search(&position, 3, if ply < OPENING.0 { OPENING.1 } else { GAME_NOISE });
            position.play(sampler.engine.best);
            let is_decided = ply > OPENING.0 && sampler.engine.score.abs() > DECIDED;
            if is_decided || position.quiet_plies > 20 || !position.can_move() {
                break;
            }
            if ply >= OPENING.0 && sampler.random.u8(..3) == 0 {
                scored += sampler.print_family(&position);
            }
        }
    }
}
