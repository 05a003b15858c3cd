//! Analysis, mates, reviews and draws, in `/TEXT`.

use crate::*;
use cozy_chess::{Board, GameStatus};

#[test]
fn analysis_tells_each_depth_with_its_line_and_whites_score() {
    let answers = talk("force\nf3\ne5\ng4\nanalyse 1\nfen");
    assert_eq!(answers[0], "depth 1  mated in 1  Qh4#");
    assert!(answers[1].contains(" b KQkq "));
    let answers = talk("position 4k3/pp6/8/8/8/8/PP6/R3K3 b\nsd 5\nanalyze");
    assert_eq!(answers.len(), 5);
    let words: Vec<&str> = answers[4].split_whitespace().collect();
    assert!(
        words[1] == "5" && words[2].parse::<f32>().unwrap() > 3.0 && words.len() > 5,
        "{words:?}"
    );
    let mut chess = game_from("4k3/pp6/8/8/8/8/PP6/R3K3 b");
    words[3..].iter().for_each(|&word| assert_eq!(play(&mut chess, word).as_deref(), Ok(word)));
}

#[test]
fn a_mate_is_found_whatever_its_key_move() {
    let cases = [
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", "mate 3", "mate in 2: Ra6 "),
        ("8/5P1k/5K2/8/8/8/8/8 w", "mate 2", "mate in 2: f8=R Kh6 Rh8#"),
        ("r6k/6pp/8/4N3/2Q5/8/8/6K1 w", "mate 3", "no mate in 3"),
        ("r6k/6pp/8/4N3/2Q5/8/8/6K1 w", "mate 4", "mate in 4: Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#"),
        (START, "mate 13", "error: give 1 to 12 moves"),
    ];
    for (fen, command, wanted) in cases {
        let answers = talk(&format!("position {fen}\n{command}"));
        assert!(answers[0].starts_with(wanted), "{fen}: {answers:?}");
    }
}

fn mates_in(board: &Board, moves: u8) -> bool {
    let after = |board: &Board, mv| {
        let mut next = board.clone();
        next.play(mv);
        next
    };
    legal_moves(board).into_iter().map(|mv| after(board, mv)).any(|next| match next.status() {
        GameStatus::Ongoing => {
            moves > 1
                && legal_moves(&next).into_iter().all(|mv| mates_in(&after(&next, mv), moves - 1))
        }
        status => status == GameStatus::Won,
    })
}

#[test]
fn mates_agree_with_a_plain_search() {
    let (mut random, mut counts) = (fastrand::Rng::with_seed(7), [0; 3]);
    while counts.iter().any(|&count| count < 15) {
        let mut board: Board = "r3k3/pp4p1/8/8/8/8/1P1Q1PP1/R3K2R w KQq - 0 1".parse().unwrap();
        for _ in 0..random.usize(4..30) {
            random.choice(legal_moves(&board)).into_iter().for_each(|mv| board.play(mv));
        }
        if board.status() == GameStatus::Ongoing {
            let moves = (1..=2).find(|&moves| mates_in(&board, moves));
            let wanted = moves.map_or("no mate in 2".into(), |moves| format!("mate in {moves}: "));
            let answers = talk(&format!("position {board}\nmate 2"));
            assert!(
                answers[0].starts_with(&wanted) && answers[0].ends_with(['2', '#']),
                "{board}: {answers:?}"
            );
            counts[usize::from(moves.unwrap_or(0))] += 1;
        }
    }
}

#[test]
fn a_review_marks_blunders_once_and_leaves_the_board() {
    let game = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
    let (answers, desk) = with_file(game, "load G\nback\nreview\nreview\nfen\nsave H");
    assert!(
        answers[1].starts_with("3... Nf6??  ") && answers[1].contains("to mate in 1; better "),
        "{answers:?}"
    );
    assert_eq!(answers[2], "review done");
    assert!(answers[5].ends_with("w KQkq - 4 4"), "{answers:?}");
    let saved = movetext(&desk.files["H.PGN"]);
    assert!(
        saved.starts_with("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 $4 {Review: ")
            && saved.ends_with("} 4. Qxf7# 1-0"),
        "{saved}"
    );
    assert_eq!(saved.matches("Review").count(), 1);
}

#[test]
fn the_computer_accepts_a_draw_only_when_it_should() {
    let cases = [
        ("4k3/pppp4/8/8/8/8/PPPP4/R3K3 w - - 0 10", "over: draw"),
        ("r3k3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 50", "draw declined"),
        (START, "draw declined"),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 50", "over: draw"),
    ];
    for (fen, answer) in cases {
        assert_eq!(talk(&format!("position {fen}\ndraw")), [answer], "{fen}");
    }
}

#[test]
fn an_offer_between_people_stands_for_one_move() {
    let (answers, desk) =
        with_file("", "force\ndraw\ne4\ne5\nNf3\ndraw\nNc6\ndraw\nd4\nsave H\nundo\nd4");
    let offered = "draw offered; after the move, draw accepts";
    assert_eq!(answers, [offered, offered, "over: draw", "error: the game is over", "saved H.PGN"]);
    assert_eq!(movetext(&desk.files["H.PGN"]), "1. e4 e5 2. Nf3 Nc6 1/2-1/2");
}
