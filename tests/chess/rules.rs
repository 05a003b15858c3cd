//! Moves, notation and the ends of a game.

use crate::*;
use cozy_chess::util::{display_san_move, display_uci_move};
use pilota_programs::games::chess::Verdict;
use pilota_programs::games::chess::rules::notation::write_coordinates;
use pilota_programs::games::chess::rules::{KNIGHT, Move, Position, QUEEN, squares};
use pilota_programs::games::search::NodeBudget;

fn check_perft(wanted: impl Fn(u32) -> bool) {
    for (fen, counts) in perft_rows() {
        let mut chess = game_from(&fen);
        for (depth, count) in (1..).zip(counts).filter(|&(_, count)| wanted(count)) {
            assert_eq!(chess.perft(depth, &mut NodeBudget::new(1)), count, "{fen} to {depth}");
        }
    }
}

#[test]
fn perft_counts() {
    check_perft(|count| count <= 2_000_000);
}

#[test]
#[ignore = "half a billion moves"]
fn deepest_perft_counts() {
    check_perft(|count| count > 2_000_000);
}

fn our_moves(position: &mut Position) -> Vec<String> {
    let mut names = Vec::new();
    for (from, to) in squares().flat_map(|from| squares().map(move |to| (from, to))) {
        let Some(mv) = position.move_between(from, to).filter(|&mv| position.is_legal(mv)) else {
            continue;
        };
        let promotions = (KNIGHT..QUEEN).filter(|_| mv.promotion() != 0);
        for mv in promotions.map(|kind| Move::promoting(from, to, kind)).chain([mv]) {
            let mut text = Text::<5>::new();
            write_coordinates(mv, &mut text);
            names.push(string(&text));
        }
    }
    sorted(names.into_iter())
}

fn sorted(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

#[test]
fn random_games_agree_with_cozy_chess() {
    let mut random = fastrand::Rng::with_seed(9);
    for (start, _) in perft_rows().iter().cycle().take(54) {
        let (mut chess, mut reference) = (game_from(start), start.parse().unwrap());
        while chess.outcome().is_none() {
            let moves = legal_moves(&reference);
            let name = |mv| display_uci_move(&reference, mv).to_string();
            assert_eq!(
                our_moves(&mut chess.sheet.position),
                sorted(moves.iter().copied().map(name))
            );
            assert_eq!(
                chess.perft(1, &mut NodeBudget::new(1)) as usize,
                moves.len(),
                "{reference}"
            );
            let mv = random.choice(moves).unwrap();
            let san = display_san_move(&reference, mv).to_string();
            let typed = if random.bool() { san.clone() } else { name(mv) };
            assert_eq!(play(&mut chess, &typed), Ok(san), "{reference}");
            reference.play(mv);
            assert_eq!(fen(&chess), reference.to_string());
        }
        let (end, plies) = (fen(&chess), chess.sheet.plies);
        (0..plies).for_each(|_| assert!(chess.browse(true)));
        assert_eq!(fen(&chess), fen(&game_from(start)));
        while chess.browse(false) {}
        assert_eq!(fen(&chess), end);
        let is_stuck = matches!(chess.verdict(), Verdict::Checkmate | Verdict::Stalemate);
        assert_eq!(is_stuck, legal_moves(&reference).is_empty());
    }
}

#[test]
fn the_four_benchmark_boards_agree_with_the_engine() {
    use boards::*;
    // The second has pins and checks, and neither has a rare move within reach.
    for (position, depth) in [(POSITION, 2), ("4k3/3np3/2q2r2/1B6/7b/2N5/3PRQ2/4K3", 3)] {
        let counts = [
            count::<ByteBoard<Array64>>(position, depth),
            count::<ByteBoard<Mailbox<false>>>(position, depth),
            count::<ByteBoard<Mailbox<true>>>(position, depth),
            count::<ByteBoard<Columns16>>(position, depth),
            count::<Bitboards>(position, depth),
        ];
        let expected = game_from(position).perft(depth, &mut NodeBudget::new(1));
        assert_eq!(counts.map(u32::from), [expected; 5]);
    }
}

fn verdict_after(fen: &str, moves: &str) -> Verdict {
    let mut chess = game_from(fen);
    for text in moves.split_whitespace() {
        assert_eq!(chess.verdict(), Verdict::InPlay, "before {text}");
        play(&mut chess, text).unwrap();
    }
    chess.verdict()
}

#[test]
fn games_end_by_every_rule() {
    use Verdict::*;
    let cases = [
        (START, "f3 e5 g4 Qh4", Checkmate),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", Stalemate),
        (START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", Repetition),
        // The first position had a right that the later ones lack.
        ("4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8", InPlay),
        ("4k3/8/8/8/1p6/8/P7/4K3 w", "a4 Kd8 Kd1 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1", InPlay),
        // Here the pawn that could take en passant is pinned, so the first position counts.
        ("1k6/8/8/8/1p6/8/P7/1R2K3 w", "a4 Kc8 Kd1 Kb8 Ke1 Kc8 Kd1 Kb8 Ke1", Repetition),
        ("7k/8/6K1/8/8/8/8/R7 w - - 98 80", "Ra2 Kg8", FiftyMoves),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8", Checkmate),
        ("4k3/8/8/8/8/8/4p3/4KN2 w", "Kxe2", NoMaterial),
        ("4kb2/8/8/8/8/8/8/2B1K3 w", "", NoMaterial),
        ("2b1k3/8/8/8/8/8/8/2B1K3 w", "", InPlay),
        ("4k3/8/8/8/8/8/8/1N2K1N1 w", "", InPlay),
    ];
    for (fen, moves, verdict) in cases {
        assert_eq!(verdict_after(fen, moves), verdict, "{fen}: {moves}");
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let position = "r3k3/1P6/8/2ppP3/1P6/B7/8/RN2KN1R w KQq d6";
    let cases = [
        ("E5E6", "e6"),
        ("e5-e6", "e6"),
        ("Pe6", "e6"),
        ("nc3", "Nc3"),
        ("Nb1-c3!?", "Nc3"),
        ("Nbd2", "Nbd2"),
        ("exd6e.p.", "exd6"),
        ("bxc5", "bxc5"),
        ("bc1", "Bc1"),
        ("B4B5", "b5"),
        ("b7b8", "b8=Q+"),
        ("b8(N)", "b8=N"),
        ("b7a8b", "bxa8=B"),
    ];
    for (typed, san) in cases {
        assert_eq!(play(&mut game_from(position), typed).as_deref(), Ok(san), "{typed}");
    }
    for typed in ["O-O", "0-0", "o-o+", "e1g1", "Kg1"] {
        assert_eq!(play(&mut game_from("k7/8/8/8/8/8/8/4K2R w K"), typed).as_deref(), Ok("O-O"));
    }
    let refusals =
        [("Nd2", "ambiguous"), ("O-O", "castling"), ("b8=K", "illegal"), ("z9", "not a")];
    for (typed, cause) in refusals {
        assert!(play(&mut game_from(position), typed).unwrap_err().starts_with(cause), "{typed}");
    }
}

#[test]
fn fen_is_read_generously_and_refused_with_a_cause() {
    for (input, outcome) in inputs("fen") {
        let answers = talk(&format!("position {}\nfen", string(&input)));
        assert!(answers[0].starts_with(&outcome), "{answers:?}");
    }
    let refusals = [
        ("4k3/8/8/8/8/8/4K3", "8 ranks"),
        ("4k3/9/8/8/8/8/8/4K3", "8 ranks"),
        ("4k3/8/8/8/8/8/8/4K2X", "KQRBNP"),
        ("8/8/8/8/8/8/8/4K3", "one king"),
        ("k6k/8/8/8/8/8/8/4K3", "one king"),
        ("4k2P/8/8/8/8/8/8/4K3", "last rank"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3", "over 8 pawns"),
        ("4k3/8/8/8/8/8/8/4K3 x", "w or b"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", "counts"),
    ];
    for (fen, cause) in refusals {
        let answers = talk(&format!("force\ne4\nposition {fen}\nundo\nfen"));
        assert!(answers[0].starts_with("error: ") && answers[0].contains(cause), "{answers:?}");
        assert_eq!(answers[1], START);
    }
}

#[test]
fn a_damaged_fen_is_refused_or_playable() {
    let (mut random, rows) = (fastrand::Rng::with_seed(3), perft_rows());
    let (mut chess, mut accepted) = (game_from(START), 0);
    for _ in 0..3000 {
        let mut text = rows[random.usize(..rows.len())].0.clone().into_bytes();
        let at = random.usize(..text.len());
        text[at] = *random.choice(b"KQRBNPkqrbnp12368/ -wea\xFF").unwrap();
        let before = fen(&chess);
        if chess.read_start(&text).is_err() {
            assert_eq!(fen(&chess), before);
        } else if let Ok(reference) = fen(&chess).parse() {
            assert_eq!(our_moves(&mut chess.sheet.position).len(), legal_moves(&reference).len());
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}
