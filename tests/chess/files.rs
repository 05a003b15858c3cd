//! Loading and saving PGN and FEN.

use crate::dialogue::Desk;
use crate::*;

const AFTER_NF3: &str = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2";

#[test]
fn reads_every_reported_case() {
    for (contents, outcome) in inputs("pgn") {
        let (answers, _) = with_file(&contents, "load G\nfen");
        let (list, wanted) =
            outcome.split_once("; first: ").map_or((0, &*outcome), |(_, fen)| (2, fen));
        assert_eq!(answers[list..], ["loaded G.PGN", wanted], "{}", string(&contents));
    }
}

#[test]
fn reads_a_game_however_it_is_dressed() {
    let plain = "[Event \"x\"]\n\n1. e4 e5 2. Nf3 *\n";
    let utf16: Vec<u8> =
        format!("\u{FEFF}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        "e4 e5 Nf3",
        "1.e2-e4 e7-e5 2.Ng1-f3\x1Arubbish",
        "My best game\r\r[Event \"a [b] \\\"c\\\"\"][Odd\r1. e4 e5 2. Nf3 1/2-1/2\rSent by mail",
        "% escape\n1. e4! $1 (1. d4 {a )} (1. c4) d5) 1... e5?! += 2. Nf3 {[%clk 0:01]} ½-½",
        "1.\u{A0}e4 1…e5 2.♘f3 1–0",
        "1) e4, e5 2) Nf3",
        "1. e4 1. e5 2. Nf3",
        "1. e4 1. ... e5 2 Nf3+- 1:0",
        "1.e4$1e5$2 2.Nf3!?±*",
        "Round 1. Ada - Bea\nhttp://example.org/a/b/c/d\n1987.11.01\n\n[White \"Ada\"]\n1. e4 e5 2. Nf3",
        "1.e4 openings\nThe line 1.d4 d5\n[pgn]\n[White \"Ada\"]\n1. e4 e5 2. Nf3 *\n[/pgn]",
        "My game: 1. e4 e5 2. Nf3",
        "[ white  \"Ada\" ]\n[Black Bea]\n[Event \"Cup]\n[Site \"Hall\"\n\n1. e4 e5 2. Nf3",
        "[Variant \"From Position\"][SetUp \"0\"][FEN \"\"] 1. e4 e5 (1... c5 0-1) 2. Nf3",
        "[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\"] 23... e5 24. Nf3",
        "[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1\"] 1...e5 2.Nf3",
        AFTER_NF3,
    ];
    for contents in texts.iter().map(|text| text.as_bytes()).chain([&utf16[..]]) {
        let (answers, _) = with_file(contents, "load G\nfen");
        assert_eq!(answers, ["loaded G.PGN", AFTER_NF3], "{}", string(contents));
    }
}

#[test]
fn names_and_figurines_survive_in_every_encoding() {
    let white = "[White \"Žofie “Кот” Sämisch 🐐\"]";
    let game = format!("{white}\r\n1. e4 {{Žofie: Конь идёт}} e5 2. ♘f3 1–0\r\n");
    let marked = format!("\u{FEFF}{game}");
    let files: [Vec<u8>; 4] = [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        game.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        game.into(),
    ];
    for contents in files {
        let (answers, desk) = with_file(contents, "force\nlist G 1\nload G\nfen\nsave H");
        assert!(answers[0].contains("ofie \"???\" S"), "{answers:?}");
        assert_eq!(answers[2], AFTER_NF3);
        let saved = String::from_utf8(desk.files["H.PGN"].clone()).unwrap();
        assert!(saved.contains(white) && saved.contains("Nf3 1-0"), "{saved}");
    }
    let latin_1 = b"[White \"S\xE4misch\"]";
    let (_, desk) = with_file([latin_1, &b" 1. e4"[..]].concat(), "force\nload G\nsave H");
    assert!(desk.files["H.PGN"].windows(latin_1.len()).any(|part| part == latin_1));
}

#[test]
fn a_bad_file_is_refused_and_the_game_in_hand_kept() {
    let cases = [
        ("1. d4 d5 2. Ke3", "error: move 2 (Ke3): illegal move: no such piece can go there"),
        ("1. d4 {unfinished", "error: a comment or variation has no end"),
        ("1. d4 (1. e4 *", "error: a comment or variation has no end"),
        ("[FEN \"8/8/8/8/8/8/8/8\"]", "error: each side needs one king"),
        ("1. d4 d5 2. c4 -- 3. c5", "error: move 2 (--): a null move cannot be played"),
        ("1. d4 d5 2. c4 3. c5", "error: move 2 (3): the number is wrong, or a move is missing"),
        ("1. d4 d5 2... c5", "error: move 2 (...): it is White's move"),
        ("1. d4 (1. e5) d5", "error: move 1 (e5): illegal move: no such piece can go there"),
        ("1. d4 d5 2. Sf3", "error: move 2 (Sf3): that is no move"),
        ("1. d4 d5 2. c4 best", "error: move 2 (best): that is no move"),
        ("1. d4 d5) 2. c4", "error: a ) closes no variation"),
        ("[Result \"0-1\"] 1. d4 1-0", "error: move 1 (1-0): the Result tag says otherwise"),
        ("[Variant \"Atomic\"] 1. d4", "error: [Variant \"Atomic\"]: that is not ordinary chess"),
        (
            "[Variant \"Chess 960\"] 1. d4",
            "error: [Variant \"Chess 960\"]: that is not ordinary chess",
        ),
        ("[Odds \"Queen\"] 1. d4", "error: [Odds \"Queen\"]: only a FEN tag can set up the board"),
        ("[SetUp \"1\"] 1. d4", "error: move 1 (1): there is a SetUp tag, but no FEN"),
        ("[FEN \"7k/P7/8/8/8/8/8/K7\"] a8(N)", "error: move 1 (N): that is no move"),
        ("Dear Sir,", "error: the file has no such game, in PGN or FEN"),
        ("", "error: the file has no such game, in PGN or FEN"),
    ];
    for (contents, refusal) in cases {
        let (answers, _) = with_file(contents, "force\ne4\ne5\nNf3\nload G\nfen");
        assert_eq!(answers, [refusal, AFTER_NF3]);
    }
}

#[test]
fn a_damaged_file_loads_or_changes_nothing() {
    let mut random = fastrand::Rng::with_seed(6);
    let game = b"[White \"A\"]\n1. e4 {c} e5 (1... c5) 2. Nf3 Nc6 3. Bb5 a6 4. O-O $2 1-0\n";
    for _ in 0..300 {
        let mut contents = game.to_vec();
        for _ in 0..3 {
            contents[random.usize(..game.len())] = random.u8(..);
        }
        let (answers, _) = with_file(&contents, "force\ne4\ne5\nNf3\nload G 1\nfen");
        assert!(answers[0] == "loaded G.PGN" || answers[1] == AFTER_NF3, "{answers:?}");
    }
}

#[test]
fn a_draw_that_nobody_claimed_does_not_end_a_loaded_game() {
    let contents = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 e5 6. Nf3";
    let (answers, _) =
        with_file(contents, "load G\nforce\nundo\nundo\nundo\nredo\nredo\nredo\nfen");
    assert_eq!(answers[1], AFTER_NF3.replace("1 2", "1 6"));
}

#[test]
fn saving_keeps_a_loaded_games_tags_and_writes_strictly() {
    let contents =
        "[Black \"B \"the\" best\"]\n[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 7\"]\nkf8 0-0-0 1-0";
    let (_, desk) = with_file(contents, "force\nload G\nsave H\nsave P.FEN");
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n\
        [Black \"B \\\"the\\\" best\"]\n[Result \"1-0\"]\n[SetUp \"1\"]\n\
        [FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 7\"]\n\n7... Kf8 8. O-O-O 1-0\n\n";
    assert_eq!(string(&desk.files["H.PGN"]), expected.replace('\n', "\r\n"));
    assert_eq!(desk.files["P.FEN"], b"5k2/8/8/8/8/8/8/2KR4 b - - 2 8\r\n");
}

#[test]
fn saved_games_load_again_and_open_in_pgn_extract() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 0..4 {
        let mut desk = Desk::default();
        desk.seed = seed;
        let input = "level 1\nplayer 1 1\ngo\nsave G\nfen\nreset\nload G\nfen";
        let answers = desk.converse(&mut *game_from(START), input);
        let [.., over, _, before, _, after] = &answers[..] else { panic!("{answers:?}") };
        assert!(over.starts_with("over: ") && before == after, "{answers:?}");
        let path = folder.path().join("g.pgn");
        std::fs::write(&path, &desk.files["G.PGN"]).unwrap();
        let read = pilota_tests::tool("pgn-extract")
            .args(["-s", "-F", "-w9999"])
            .arg(path)
            .output()
            .unwrap();
        assert_eq!(string(&read.stderr), "");
        assert!(string(&read.stdout).contains(after.split(' ').next().unwrap()));
        assert!(string(&desk.files["G.PGN"]).lines().all(|line| line.len() < 80));
    }
}

#[test]
fn a_name_with_a_blank_is_refused_and_load_says_how_it_read_it() {
    let (answers, _) = with_file(b"", "save round 1\nload round 1");
    assert!(answers[0].starts_with("error: use letters"), "{answers:?}");
    assert_eq!(answers[1], "error: there is no round.PGN to take game 1 from");
}
