//! Endings that have a known result.

use crate::pawn_ending::{defences, solve};
use crate::search::{QUICK, best, mirrored};
use crate::*;
use pilota_programs::games::chess::engine::hunt::Hunters;
use pilota_programs::games::chess::engine::pawn_ending::PawnEnding;
use pilota_programs::games::chess::rules::*;
use pilota_programs::games::{Outcome, Side};

#[test]
fn king_and_pawn_against_king_is_known_exactly() {
    let solution = solve();
    // Half of the published counts, since the pawn is on one wing.
    assert_eq!((solution.len(), solution.values().flatten().count()), (163_328 / 2, 124_960 / 2));
    for (&[white, black, pawn], moves) in &solution {
        let ending = PawnEnding { kings: [white, black], pawn };
        assert_eq!(ending.wins_with_move(), moves.is_some(), "{white:02x} {black:02x} {pawn:02x}");
        let is_won = |next| matches!(solution.get(&next), Some(Some(_)));
        let replies: Vec<_> = defences([white, black, pawn]).collect();
        assert_eq!(
            ending.wins_without_move(),
            !replies.is_empty() && replies.into_iter().all(is_won)
        );
    }

    let mut won: Vec<_> =
        solution.iter().filter(|(_, moves)| moves.is_some()).map(|(&at, _)| at).collect();
    won.sort_by_key(|at| (std::cmp::Reverse(solution[at]), *at));
    // The longest wins, and a sample of the rest, against the longest defence.
    for &start in won.iter().take(10).chain(won.iter().step_by(2000)) {
        let mut setup = Setup::BLANK;
        start
            .into_iter()
            .zip([WHITE | KING, BLACK | KING, WHITE | PAWN])
            .for_each(|(at, piece)| setup.set(at, piece));
        let mut text = Text::<100>::new();
        (setup.side, setup.move_number) = (WHITE, 1);
        setup.write(&mut text);
        let mut chess = game_from(&string(&text));
        while chess.outcome().is_none() {
            let find = |piece| squares().find(|&at| chess.sheet.position.at(at) == piece);
            let mv = match (chess.turn(), [WHITE | KING, BLACK | KING, WHITE | PAWN].map(find)) {
                (Side::Second, [Some(white), Some(black), Some(pawn)]) => {
                    let length =
                        |next: &[u8; 3]| solution.get(next).copied().flatten().unwrap_or(u8::MAX);
                    string(
                        &[
                            square_name(black),
                            square_name(
                                defences([white, black, pawn]).max_by_key(length).unwrap()[1],
                            ),
                        ]
                        .concat(),
                    )
                }
                _ => best(&mut chess, QUICK),
            };
            play(&mut chess, &mv).unwrap();
        }
        assert_eq!(
            chess.outcome(),
            Some(Outcome::Win(Side::First)),
            "{} to {}",
            string(&text),
            fen(&chess)
        );
    }
}

#[test]
fn the_king_goes_before_the_pawn_at_every_level_that_looks_ahead() {
    let fen = "5k2/8/8/8/8/1P6/8/3K4 w";
    for level in 3..=8 {
        for (fen, wins) in
            [(fen.into(), ["move d1c2", "move d1d2"]), (mirrored(fen), ["move d8c7", "move d8d7"])]
        {
            let answers = talk(&format!("position {fen}\nlevel {level}\nsd 2\ngo"));
            assert!(wins.contains(&&*answers[0]), "{answers:?}");
        }
    }
}

#[test]
fn mates_a_bare_king_with_a_queen_or_a_rook_without_the_guides() {
    for piece in ["Q", "R"] {
        for placing in
            ["8/8/8/4k3/8/8/8/K6X w", "7K/8/8/8/3k4/8/8/1X6 b", "8/2k5/8/8/8/5X2/8/6K1 w"]
        {
            let white = placing.replace('X', piece);
            for (fen, winner) in [(mirrored(&white), Side::Second), (white, Side::First)] {
                let mut chess = game_from(&fen);
                while chess.outcome().is_none() {
                    let mv = best(&mut chess, QUICK);
                    play(&mut chess, &mv).unwrap();
                }
                assert_eq!(chess.outcome(), Some(Outcome::Win(winner)), "{fen}");
            }
        }
    }
}

#[test]
fn the_hardest_mates_with_a_queen_and_a_rook_take_little_longer_than_they_must() {
    let mut random = fastrand::Rng::with_seed(2);
    for (hunters, longest, allowed) in [(Hunters::Queen, 10, 12), (Hunters::Rook, 16, 22)] {
        let (solution, guide) = (mates::Solution::new(hunters), book::guides()[hunters as usize]);
        let hardest = solution.hardest();
        assert_eq!(
            hardest.iter().filter_map(|&at| solution.moves_to_mate(at)).max(),
            Some(longest)
        );
        for at in random.choose_multiple(hardest, 20) {
            let (game, is_mate) = solution.play(at, &guide, mates::QUICK, &mut random);
            assert!(is_mate && game.len() <= allowed, "{hunters:?} {:o}: {}", at.0, game.len());
        }
    }
}

#[test]
fn an_xt_mates_with_bishop_and_knight_on_either_shade_and_for_either_side() -> pilota_tests::Result
{
    for (fen, winner) in [("8/8/8/4k3/8/8/8/KNB5 w", "white"), ("knb5/8/8/8/3K4/8/8/8 b", "black")]
    {
        let (hunter, hunted) = if winner == "white" { (1, 2) } else { (2, 1) };
        let input = format!("position {fen}\nplayer {hunted} 4\nplayer {hunter} 5\ngo\n");
        let drive = pilota_tests::disk()?;
        let mut pc = drive.machine(pilota_tests::Profile::XtCga).start()?;
        pc.set_timeout(600.0);
        let output = pc.pipe("CHESS /TEXT /SEED 1", &input)?;
        assert!(output.text.ends_with(&format!("over: {winner}\n")), "{}", output.text);
    }
    Ok(())
}
