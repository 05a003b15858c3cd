//! Chess: rules, notation, files, search and dialogues natively, and CHESS.COM in the emulator.

#[path = "../bench/chess/boards/mod.rs"]
mod boards;
#[allow(dead_code, reason = "the build uses the rest")]
#[path = "../../asm/tables/book.rs"]
mod book;
mod collections;
mod commands;
#[path = "../shell/dialogue.rs"]
mod dialogue;
mod emulator;
mod endings;
mod fairy_max;
mod files;
#[allow(dead_code, reason = "the benchmark fits the guides")]
#[path = "../bench/chess/mates.rs"]
mod mates;
mod notes;
mod openings;
#[allow(dead_code, reason = "the benchmark fits the tree")]
#[path = "../bench/chess/pawn_ending.rs"]
mod pawn_ending;
mod rules;
mod search;
mod study;
mod xboard;

use pilota::base::Text;
use pilota_programs::games::chess::Chess;
use pilota_programs::games::shell::Rules;

const START: &str = pilota_programs::games::chess::rules::START;

fn game_from(fen: &str) -> Box<Chess> {
    let mut chess = Box::new(Chess::BLANK);
    chess.new_game();
    chess.read_start(fen.as_bytes()).unwrap();
    chess
}

fn string(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn fen(chess: &Chess) -> String {
    let mut text = Text::<100>::new();
    chess.write_fen(&mut text);
    string(&text)
}

/// Plays a move and returns its SAN.
fn play(chess: &mut Chess, text: &str) -> Result<String, &'static str> {
    let mut listed = Text::<10>::new();
    chess.play(text.as_bytes(), &mut listed).map(|()| string(&listed))
}

/// The answers of `/TEXT` to the lines of `input`.
fn talk(input: &str) -> Vec<String> {
    dialogue::converse(&mut *game_from(START), input)
}

/// The answers to `input` with `contents` in G.PGN, and the desk afterwards.
fn with_file(contents: impl AsRef<[u8]>, input: &str) -> (Vec<String>, dialogue::Desk) {
    let mut desk = dialogue::Desk::default();
    desk.files.insert("G.PGN".into(), contents.as_ref().into());
    (desk.converse(&mut *game_from(START), input), desk)
}

/// The moves of a saved game, on one line.
fn movetext(pgn: &[u8]) -> String {
    let text = string(pgn);
    text.split_once("\r\n\r\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The rows of `chess-inputs.tsv` of one kind: the input's bytes, and the outcome.
fn inputs(kind: &str) -> Vec<(Vec<u8>, String)> {
    let unescape = |text: &str| {
        let text = text.replace(r"\xEF\xBB\xBF", "\u{FEFF}");
        text.replace(r"\n", "\n").replace(r"\r", "\r").into_bytes()
    };
    let rows = pilota_tests::table("chess-inputs.tsv");
    let rows = rows.iter().filter(|row| row[0] == *kind);
    rows.map(|row| (unescape(&row[1]), row[2].to_owned())).collect()
}

/// The rows of `chess-perft.tsv`: a FEN and its counts from depth 1.
fn perft_rows() -> Vec<(String, Vec<u32>)> {
    let text = include_str!("../data/chess-perft.tsv");
    let rows = text.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let mut fields = line.split('\t').skip(1);
        (fields.next().unwrap().to_owned(), fields.map(|count| count.parse().unwrap()).collect())
    });
    rows.collect()
}

fn legal_moves(board: &cozy_chess::Board) -> Vec<cozy_chess::Move> {
    let mut moves = Vec::new();
    board.generate_moves(|set| {
        moves.extend(set);
        false
    });
    moves
}
