//! What is loaded and saved comes out whole, and the player's own moves find their place in it.

use crate::*;
use cozy_chess::util::display_san_move;
use cozy_chess::{Board, Color};

const ANNOTATED: &str = "{Intro} 1. e4! {Best by test} e5 $14 ({Or} 1... c5 2. Nf3 (2. c3 d5) d6) \
    (1... e6) {After them} 2. Nf3 ; to the end }\n Nc6 1-0 {Black resigns}";
const STRICT: &str = "{Intro} 1. e4 $1 {Best by test} 1... e5 $14 ({Or} 1... c5 2. Nf3 (2. c3 d5) 2... d6) \
    (1... e6) {After them} 2. Nf3 ; to the end } 2... Nc6 {Black resigns} 1-0";

fn saved_after(contents: &str, commands: &str) -> Vec<u8> {
    let (answers, mut desk) = with_file(contents, &format!("force\nload G\n{commands}\nsave H"));
    assert!(!answers.iter().any(|answer| answer.starts_with("error")), "{answers:?}");
    desk.files.remove("H.PGN").unwrap()
}

#[test]
fn comments_glyphs_and_variations_are_saved_wherever_the_board_stands() {
    for commands in ["", "first", "undo\nundo", "first\nforward\nline 2\nforward"] {
        assert_eq!(movetext(&saved_after(ANNOTATED, commands)), STRICT, "{commands}");
    }
}

#[test]
fn tags_keep_their_length_order_and_escapes() {
    let long = "é".repeat(255);
    let contents = format!(
        "[ECO \"B20\"][black \"C:\\x\"][Event \"{long}\"][Z \"a \\\"b\\\" [c] \\\\\"][Result \"+/-\"] 1. e4"
    );
    let expected = format!(
        "[Event \"{long}\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n\
        [Black \"C:\\\\x\"]\n[Result \"+/-\"]\n[ECO \"B20\"]\n[Z \"a \\\"b\\\" [c] \\\\\"]\n\n1. e4 *\n\n"
    );
    assert_eq!(string(&saved_after(&contents, "")), expected.replace('\n', "\r\n"));
    let (answers, _) = with_file(format!("[Event \"{}\"] 1. e4", "x".repeat(900)), "load G");
    assert!(answers[0].ends_with("the tag is too long"), "{answers:?}");
}

#[test]
fn an_open_result_and_a_needless_fen_are_kept() {
    let saved = saved_after(&format!("[FEN \"{START}\"]\n1. f3 e5 2. g4 Qh4# *"), "");
    let tags = format!("[Result \"*\"]\r\n[SetUp \"1\"]\r\n[FEN \"{START}\"]");
    assert!(string(&saved).contains(&tags), "{}", string(&saved));
    assert_eq!(movetext(&saved), "1. f3 e5 2. g4 Qh4# *");
    assert_eq!(movetext(&saved_after("1. f3 e5 2. g4 *", "Qh4")), "1. f3 e5 2. g4 Qh4# 0-1");
}

#[test]
fn a_comment_of_any_length_keeps_its_text_and_its_lines() {
    for length in (780..820).chain([1599, 1600, 9000]) {
        let comment: String =
            "ж".chars().cycle().take(length / 2).chain("x".chars().take(length % 2)).collect();
        let saved =
            saved_after(&format!("1. e4 {{{comment}}} e5 ;{comment}\n2. d4 {{one\n\ntwo}}"), "");
        assert_eq!(
            movetext(&saved),
            format!("1. e4 {{{comment}}} 1... e5 ;{comment} 2. d4 {{one two}} *")
        );
        assert!(string(&saved).contains("{one\r\n\r\ntwo}"));
    }
}

#[test]
fn own_moves_become_variations_unless_they_follow_an_undo() {
    let cases = [
        ("back\nc5\nNf3", "1. e4 e5 (1... c5 2. Nf3) 0-1"),
        ("back\ne5", "1. e4 e5 0-1"),
        ("undo\nc5", "1. e4 c5 (1... e5) *"),
        ("undo\nc5\nundo", "1. e4 e5 0-1"),
        ("back\nc5\nundo\ne6", "1. e4 e5 (1... e6) 0-1"),
        ("Nf3", "1. e4 e5 2. Nf3 *"),
        ("Nf3\nundo", "1. e4 e5 0-1"),
        ("Nf3\nNc6\nundo\nundo\nredo", "1. e4 e5 2. Nf3 *"),
        ("resign", "1. e4 e5 0-1"),
        ("Nf3\nresign", "1. e4 e5 2. Nf3 1-0"),
    ];
    for (commands, expected) in cases {
        assert_eq!(movetext(&saved_after("1. e4 e5 0-1", commands)), expected, "{commands}");
    }
}

#[test]
fn a_file_with_notes_is_replaced_only_by_the_game_that_came_from_it() {
    let (answers, desk) = with_file(ANNOTATED, "save G\nload G\nsave G\nsave G\nreset\nsave G");
    let refusal = "error: G.PGN exists and is no save of this game";
    assert_eq!(answers, [refusal, "loaded G.PGN", "saved G.PGN", "saved G.PGN", refusal]);
    assert_eq!(movetext(&desk.files["G.PGN"]), STRICT);
}

#[test]
fn a_new_game_has_the_days_date() {
    let today = || pilota::dos::clock::now().to_string()[..10].replace('-', ".");
    let (before, (_, desk)) = (today(), with_file("", "save H"));
    assert!(
        [before, today()]
            .iter()
            .any(|day| string(&desk.files["H.PGN"]).contains(&format!("[Date \"{day}\"]")))
    );
}

/// Appends up to `plies` random moves, with notes and variations down to `depth`.
fn write_line(
    mut board: Board,
    plies: usize,
    depth: u8,
    random: &mut fastrand::Rng,
    out: &mut String,
) {
    for ply in 0..plies {
        let moves = legal_moves(&board);
        let Some(&mv) = random.choice(&moves) else { return };
        let dots = if board.side_to_move() == Color::White { "." } else { "..." };
        *out += &format!("{}{dots} {} ", board.fullmove_number(), display_san_move(&board, mv));
        if random.u8(..6) == 0 {
            *out += &format!("${} ", random.u8(1..140));
        }
        if random.u8(..5) == 0 {
            *out += &format!(
                "{{{}}} ",
                ["a note (1-0) [%eval 0.2]", "more; on it"][random.usize(..2)]
                    .repeat(random.usize(1..6))
            );
        }
        // An alternative to the first move of a variation is saved beside that variation.
        while depth > 0 && ply > 0 && random.u8(..7) == 0 {
            *out += "(";
            write_line(board.clone(), random.usize(1..7), depth - 1, random, out);
            *out += ") ";
        }
        board.play(mv);
    }
}

/// A game as pgn-extract writes it.
fn extracted(pgn: &[u8]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pgn).unwrap();
    let read =
        pilota_tests::tool("pgn-extract").args(["-s", "-w9999"]).arg(file.path()).output().unwrap();
    string(&read.stdout).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn random_annotated_games_come_out_as_pgn_extract_reads_them() {
    let mut random = fastrand::Rng::with_seed(11);
    for _ in 0..40 {
        let mut game =
            String::from("[Event \"E\"]\n[White \"W\"]\n[Result \"*\"]\n[Annotator \"A\"]\n\n");
        write_line(Board::default(), random.usize(1..30), 3, &mut random, &mut game);
        game += "*\n";
        let saved = saved_after(&game, "");
        assert!(extracted(&saved).contains("1. "));
        assert_eq!(extracted(&saved), extracted(game.as_bytes()));
        assert_eq!(saved_after(&string(&saved), ""), saved);
    }
}

/// A file with a game that is refused, or that pgn-extract does not read whole, is only named.
/// Those that differ must be looked at, since we put a few odd things in order.
#[test]
#[ignore = "needs other people's files in $PGN_FOLDER"]
fn real_collections_come_out_as_pgn_extract_reads_them() {
    let folder = std::env::var("PGN_FOLDER").expect("PGN_FOLDER");
    let (mut agreeing, mut differing) = (0, Vec::new());
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let contents = std::fs::read(&path).unwrap();
        let expected = extracted(&contents);
        let games = expected.matches("[Event \"").count();
        let commands: String =
            (1..=games).map(|game| format!("load G {game}\nappend H\n")).collect();
        let (answers, desk) =
            with_file(&contents, &format!("force\n{commands}load G {}", games + 1));
        let errors: Vec<_> = answers.iter().filter(|answer| answer.starts_with("error")).collect();
        if games == 0 || errors.len() != 1 || !errors[0].contains("no such game") {
            println!("{}: {:?}", path.display(), errors.first());
        } else if extracted(&desk.files["H.PGN"]) == expected {
            agreeing += games;
        } else {
            let saved = extracted(&desk.files["H.PGN"]);
            let words = expected.split(' ').zip(saved.split(' '));
            let first: Vec<_> = words.skip_while(|(theirs, ours)| theirs == ours).take(5).collect();
            differing.push(format!("{}: {first:?}", path.display()));
        }
    }
    println!("{agreeing} games agree");
    assert!(agreeing > 0 && differing.is_empty(), "{}", differing.join("\n"));
}

#[test]
fn a_game_of_1000_moves_is_played_saved_and_loaded() {
    let (mut random, mut board, mut input) =
        (fastrand::Rng::with_seed(1), Board::default(), String::new());
    let mut seen = std::collections::HashSet::new();
    // No position comes twice, and pawns move and men are taken only when fifty moves are near.
    while input.lines().count() < 2000 {
        let mut moves = legal_moves(&board);
        random.shuffle(&mut moves);
        let after = |mv| {
            let mut next = board.clone();
            next.play(mv);
            next
        };
        let cost = |&mv: &cozy_chess::Move| {
            let next = after(mv);
            let is_bad = seen.contains(&next.hash()) || !next.checkers().is_empty();
            (is_bad, (next.halfmove_clock() == 0) != (board.halfmove_clock() > 70))
        };
        let mv = moves.into_iter().min_by_key(cost).unwrap();
        input += &format!("{}\n", display_san_move(&board, mv));
        board = after(mv);
        seen.insert(board.hash());
    }
    let (answers, _) =
        with_file("", &format!("force\n{input}save H\nreset\nload H\nfen\nfirst\nlast\nfen"));
    assert_eq!(answers, ["saved H.PGN", "loaded H.PGN", &board.to_string(), &board.to_string()]);
    assert_eq!(board.fullmove_number(), 1001);
}

#[test]
fn variations_are_entered_and_left_and_their_notes_shown() {
    let input = "load G\nfirst\nnotes\nforward\nnotes\nline\nline 2\nnotes\nforward\nline 4\nline 0\nline 1\nnotes\ntags";
    let (answers, _) = with_file(format!("[White \"Ada \\\"A\\\"\"] {ANNOTATED}"), input);
    let expected = [
        "loaded G.PGN",
        "Intro",
        "1. e4! Best by test",
        "lines: e5 c5 e6",
        "1... c5 Or",
        "error: there is no such line here",
        "1... e5 +=",
        "White: Ada \"A\"",
        "Result: 1-0",
    ];
    assert_eq!(answers, expected);
}
