//! Matches of the real CHESS.COM, with a referee. Games run to their end.

use crate::book;
use crate::contestants::{Contestant, FairyMax, Xt};
use cozy_chess::{Board, Color, GameStatus, Piece, util};
use pilota::base::Text;
use pilota_tests::{Result, disk_folder};
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Mutex;

/// The level with 30 seconds a move.
const CLUB: u8 = 7;
/// A match between two versions starts from the book's positions after this move.
const OPENING_MOVES: u16 = 5;

type Pair = [Box<dyn Contestant>; 2];

/// Plays Fairy-Max from the start, with our book.
pub fn against_fairy_max(games: usize, jobs: usize) -> Result {
    let starts = vec![Board::default(); games.div_ceil(2)];
    play_match(&starts, jobs, |seed| {
        let ours = Xt::start(&disk_folder().join("CHESS.COM"), CLUB, seed)?;
        Ok([Box::new(ours), Box::new(FairyMax::start()?)])
    })
}

/// Plays another CHESS.COM at the same level, and from positions in which neither uses its book.
pub fn against_version(other: &Path, games: usize, level: u8, jobs: usize) -> Result {
    let mut fens = BTreeSet::new();
    for ply in book::plies() {
        if ply.before.move_number == OPENING_MOVES && ply.after.move_number > OPENING_MOVES {
            let mut fen = Text::<100>::new();
            ply.after.write(&mut fen);
            fens.insert(String::from_utf8_lossy(&fen).into_owned());
        }
    }
    let mut starts: Vec<Board> = fens.iter().map(|fen| fen.parse().expect("a FEN")).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut starts);
    starts.truncate(games.div_ceil(2));
    play_match(&starts, jobs, |seed| {
        let ours = Xt::start(&disk_folder().join("CHESS.COM"), level, seed)?;
        Ok([Box::new(ours), Box::new(Xt::start(other, level, seed)?)])
    })
}

/// Plays each start with either colour, and prints the score of the first of the pair.
fn play_match(
    starts: &[Board],
    jobs: usize,
    pair: impl Fn(usize) -> Result<Pair> + Sync,
) -> Result {
    let games = Mutex::new(starts.iter().flat_map(|start| Color::ALL.map(|ours| (start, ours))));
    let results = Mutex::new([0; 3]);
    let work = |seed| {
        let mut pair = pair(seed)?;
        while let Some((start, ours)) = { games.lock().unwrap().next() } {
            let (winner, moves) = play_game(&mut pair, start, ours)?;
            let mut results = results.lock().unwrap();
            results[winner.map_or(1, |winner| 2 * usize::from(winner != ours))] += 1;
            eprintln!("{results:?} as {ours:?}: {}", moves.join(" "));
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = (1..=jobs).map(|seed| scope.spawn(move || work(seed))).collect();
        threads.into_iter().try_for_each(|thread| -> Result { thread.join().unwrap() })
    })?;
    println!("{}", summary(*results.lock().unwrap()));
    Ok(())
}

/// Returns the winner, if there is one, and the moves.
fn play_game(pair: &mut Pair, start: &Board, ours: Color) -> Result<(Option<Color>, Vec<String>)> {
    pair.iter_mut().try_for_each(|contestant| contestant.begin(start))?;
    let (mut board, mut earlier, mut moves) = (start.clone(), Vec::new(), Vec::<String>::new());
    while board.status() != GameStatus::Won {
        let is_threefold = earlier.iter().filter(|past| board.same_position(past)).count() >= 2;
        if board.status() == GameStatus::Drawn || is_threefold || is_dead(&board) {
            return Ok((None, moves));
        }
        let mover = &mut pair[usize::from(board.side_to_move() != ours)];
        let Some(text) = mover.answer(moves.last().map(String::as_str))? else { break };
        earlier.push(board.clone());
        board.play(util::parse_uci_move(&board, &text).expect("a move"));
        moves.push(text);
    }
    Ok((Some(!board.side_to_move()), moves))
}

/// Whether no mate can come about: there is one minor piece, or bishops on one shade.
fn is_dead(board: &Board) -> bool {
    let (men, bishops) =
        (board.occupied() - board.pieces(Piece::King), board.pieces(Piece::Bishop));
    let on_dark = bishops & cozy_chess::BitBoard::DARK_SQUARES;
    men.len() == 1 && men == board.pieces(Piece::Knight)
        || men == bishops && (on_dark.is_empty() || on_dark == bishops)
}

/// Wins, draws and losses as a score and an Elo difference, each with its 95% margin.
fn summary([wins, draws, losses]: [u32; 3]) -> String {
    let games = f64::from(wins + draws + losses);
    let score = (f64::from(wins) + f64::from(draws) / 2.0) / games;
    let variance = (f64::from(wins) + f64::from(draws) / 4.0) / games - score * score;
    let margin = 1.96 * (variance / games).sqrt();
    let elo = |score: f64| -400.0 * (1.0 / score - 1.0).log10();
    format!(
        "+{wins} ={draws} -{losses}, {:.1}% ± {:.1}, Elo {:+.0} ({:+.0} to {:+.0})",
        score * 100.0,
        margin * 100.0,
        elo(score),
        elo(score - margin),
        elo(score + margin)
    )
}
