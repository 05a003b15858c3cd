//! The solver for 7 x 6, its book and the level Perfect, against the crate `connect-four-ai`.

use crate::dialogue::Desk;
use crate::judge::{Stones, digits};
use crate::reference::Grid;
use crate::walk::book_path;
use crate::{middle_games, new_game};
use connect_four_ai as other;
use pilota::base::Random;
use pilota_programs::games::connect4::Connect4;
use pilota_programs::games::connect4::standard::{
    ANY_WORK, Aim, Book, Bounds, Notebook, Position, Value,
};
use pilota_programs::games::connect4::strong::Analysis;
use pilota_programs::games::search::{NodeBudget, Searcher};
use std::fs;

/// What an XT searches in a tick, and a little less.
const NODES_PER_TICK: u64 = 32;

fn columns(game: &str) -> Vec<u8> {
    game.bytes().map(|digit| digit - b'1').collect()
}

/// On Pons's scale.
fn points(value: Value) -> i8 {
    value.signum() * ((value.abs() + 1) / 2)
}

fn scores(solver: &mut other::Solver, game: &str) -> [Option<i8>; 7] {
    solver.get_all_move_scores(&other::Position::from_moves(game).unwrap_or_default())
}

fn game_with_book(path: &[u8]) -> Box<Connect4> {
    let mut game = new_game(0);
    game.perfect.book_path.set(path);
    game
}

fn converse(game: &mut Connect4, input: &str) -> Vec<String> {
    let mut desk = Desk::default();
    desk.nodes_per_tick = NODES_PER_TICK;
    desk.converse(game, format!("size 7 6\n{input}"))
}

fn answers(input: &str) -> Vec<String> {
    converse(&mut game_with_book(&book_path()), input)
}

#[test]
fn values_moves_and_the_followers_bounds_agree_with_an_independent_solver() {
    let (mut judge, mut notebook, mut followed) = (other::Solver::empty(), Notebook::NONE, 0);
    assert!(notebook.reset(Notebook::PROOF_ROWS));
    for game in (18..40).flat_map(|moves| middle_games(25, moves)) {
        let (position, scores) = (Position::after(columns(&game)), scores(&mut judge, &game));
        let (mut bounds, plain) = (Bounds::of(&position), position.plain_move());
        bounds.narrow(
            &position,
            Aim::Value,
            &mut notebook,
            &mut NodeBudget::new(u32::MAX),
            ANY_WORK,
        );
        let best = scores.into_iter().max().unwrap();
        assert_eq!(bounds.value().map(points), best, "{game}");
        assert_eq!(scores[usize::from(bounds.column)], best, "{game}");
        assert!(scores[usize::from(plain.column)] >= Some(points(plain.least)), "{game}");
        followed += u32::from(plain.least >= 0 && plain.value().is_none());
    }
    assert!(followed > 30, "{followed}");
}

/// One game serves all sizes, so a finding of one board could mislead it on the next.
#[test]
fn smaller_boards_get_the_scores_of_the_solver_for_any_size() {
    let (mut rng, mut game, mut plain) =
        (fastrand::Rng::with_seed(4), new_game(0), new_game(1 << 18));
    assert!(game.perfect.take_tables());
    let mut decided = 0;
    for _ in 0..600 {
        let (width, height) = (rng.u8(4..=7), rng.u8(4..=6));
        let grid = Grid::random(width.into(), height.into(), rng.usize(6..=16), &mut rng);
        let (board, clock) = (&mut plain.board, &mut NodeBudget::new(u32::MAX));
        board.reset(width, height);
        grid.played.iter().for_each(|&x| board.play(board.landing(x as u8).unwrap()));
        let mut analysis = Analysis::new(board, &mut Random::new(1));
        analysis.solve(board, &mut Searcher::new(&mut plain.table, clock));
        let score = game.perfect.solve_standard(board, clock).map(|(score, _)| score);
        assert_eq!(score, analysis.solved(), "{width} x {height}: {:?}", grid.played);
        decided += u32::from(score != Some(0));
    }
    assert!(decided > 200, "{decided}");
}

/// The other solver's own book reaches eight stones.
#[test]
fn the_books_first_moves_and_results_agree_with_an_independent_solver() {
    let (mut judge, mut book) = (other::Solver::new(), Book::open(&book_path()).unwrap());
    book.check().unwrap();
    let (mut games, mut checked) = (Vec::from_iter((0..7).map(|x| vec![x]).chain([vec![]])), 0);
    while let Some(game) = games.pop() {
        let page = book.look_up(&game, game.len() % 2).unwrap().unwrap();
        if usize::from(page.stones) < game.len() {
            continue;
        }
        let scores = scores(&mut judge, &digits(&game));
        let (best, chosen) = (
            scores.into_iter().max().flatten().unwrap(),
            scores[usize::from(page.column)].unwrap(),
        );
        assert_eq!((page.result, page.result), (best.signum(), chosen.signum()), "{game:?}");
        assert!(best >= 0 || chosen == best, "{game:?} does not resist longest");
        checked += 1;
        let open = Stones::after(&game).with(page.column).open_columns();
        let replies = (0..7).filter(|reply| game.len() < 6 && open >> reply & 1 != 0);
        games.extend(replies.map(|reply| [&game[..], &[page.column, reply]].concat()));
    }
    assert!(checked > 1000, "{checked}");
}

/// The other side plays safe moves by chance. Each move of Perfect's is asked of a new program, which
/// has only the moves to go by.
#[test]
fn perfect_keeps_the_result_of_the_opening_in_a_game_that_is_set_up_anew_at_each_move() {
    let mut rng = fastrand::Rng::with_seed(22);
    for (opening, result) in
        [("", 1), ("", 1), ("1", 1), ("6", 1), ("3", 0), ("5", 0), ("441", 1)].repeat(3)
    {
        let mut game = columns(opening);
        let ending = loop {
            let said = answers(&format!("position {}\nlevel perfect\ngo", digits(&game)));
            game.extend(columns(said[0].strip_prefix("move ").unwrap()));
            if let Some(ending) = said.get(1) {
                break ending.clone();
            }
            let (position, open) =
                (Position::after(game.clone()), Stones::after(&game).open_columns());
            let worth =
                |&x: &u8| (open >> x & 1, position.wins_in(x), position.is_safe(x), rng.u32(..));
            game.push((0..7).max_by_key(worth).unwrap());
            assert!(!Stones::after(&game).has_four(), "{}", digits(&game));
        };
        let winner = if opening.is_empty() { "over: red" } else { "over: yellow" };
        assert!(ending == winner || result == 0 && ending == "over: draw", "{}", digits(&game));
    }
}

#[test]
fn think_and_hint_use_the_book() {
    assert_eq!(
        answers("think 10\nposition 41\nhint\nposition 1\nthink 0.5"),
        ["best 4", "hint: 4", "best 4"]
    );
}

#[test]
fn a_book_that_is_missing_or_damaged_is_named_and_strong_plays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("CONNECT4.BK");
    let whole = fs::read(pilota_tests::root().join("src/disk/CONNECT4.BK")).unwrap();
    let flipped = |at: usize| [&whole[..at], &[whole[at] ^ 4], &whole[at + 1..]].concat();
    let mut books = Vec::from([0, 6, 8, 10, 12, 15, 16, 700, whole.len() - 1].map(flipped));
    books.extend([Vec::new(), whole[..whole.len() - 1].to_vec(), [&whole[..], b"\x1A"].concat()]);
    let ask = || {
        let mut game = game_with_book(path.as_os_str().as_encoded_bytes());
        converse(&mut game, "position 4455\nthink 1\nlevel perfect\ngo")
    };
    let said = ask();
    assert_eq!(said[2], "CONNECT4.BK: The file was not found; Strong plays instead");
    assert!(["best 3", "best 6"].contains(&&*said[0]) && said[1].starts_with("move "), "{said:?}");
    for book in books {
        fs::write(&path, book).unwrap();
        let fault = "CONNECT4.BK: The file is damaged, or of another version; Strong plays instead";
        assert_eq!(ask()[2], fault);
    }
}

#[test]
fn a_book_that_changes_after_its_check_breaks_no_look_up() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut rng = fastrand::Rng::with_seed(3);
    let mut bytes = fs::read(pilota_tests::root().join("src/disk/CONNECT4.BK")).unwrap();
    for game in middle_games(200, 16) {
        (0..200).for_each(|_| *rng.choice(bytes[16..].iter_mut()).unwrap() = rng.u8(..));
        fs::write(&file, &bytes).unwrap();
        let mut book = Book::open(file.path().as_os_str().as_encoded_bytes()).unwrap();
        assert!(
            book.look_up(&columns(&game), rng.usize(..2))
                .unwrap()
                .is_none_or(|page| page.stones <= 16)
        );
    }
}

#[test]
fn verdicts_are_those_of_an_independent_solver() {
    let mut judge = other::Solver::new();
    for game in middle_games(40, 26).into_iter().chain(["".into(), "4".into(), "44".into()]) {
        let scores = scores(&mut judge, &game);
        let group = |(sign, word): (i8, &str)| {
            let is_in = |&x: &usize| scores[x - 1].map(i8::signum) == Some(sign);
            let columns = Vec::from_iter((1..=7).filter(is_in).map(|x| x.to_string()));
            (!columns.is_empty()).then(|| format!("{word}: {}", columns.join(" ")))
        };
        let groups = [(1, "wins"), (0, "draws"), (-1, "loses")].into_iter().filter_map(group);
        assert_eq!(
            answers(&format!("position {game}\nverdict")),
            [Vec::from_iter(groups).join("; ")],
            "{game}"
        );
    }
}

#[test]
fn verdicts_admit_what_is_not_known_and_serve_any_board() {
    assert_eq!(answers("position 1711\nverdict 0.5"), ["not known: 1 2 3 4 5 6 7"]);
    assert_eq!(answers("size 12 4\nposition 5 5 6 6\nverdict 1")[0][..10], *"wins: 4 7;");
    assert_eq!(answers("size 4 4\nposition 1111\nverdict 60"), ["draws: 2 3 4"]);
}

#[test]
fn after_a_game_the_verdict_is_where_it_turned() {
    for (game, verdict) in [
        ("size 4 4\nposition 1212121", "It turned at move 3: yellow's 2 loses, where 1 draws."),
        ("position 4141414", "It never turned: with best play it ends so from the start."),
        ("position 14141454", "It turned at move 4: red's 5 loses, where 1 wins."),
        (
            "size 8 8\nposition 1212121",
            "It did not turn after yellow's move 3; up to there it is not known.",
        ),
    ] {
        let said = answers(&format!("{game}\nshow\nverdict\nshow"));
        let at = said.iter().position(|line| line.starts_with("It ")).unwrap();
        assert!(said[at].starts_with(verdict), "{}", said[at]);
        assert!(said[..at].ends_with(&said[at + 1..]), "the board is as it was");
    }
}
