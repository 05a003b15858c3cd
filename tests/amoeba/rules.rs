//! The board against recorded games, and against the rules written the plain way.

use pilota_programs::games::amoeba::board::{Prospect, cell_at, entries};
use pilota_programs::games::amoeba::notation::{read_position, square};
use pilota_programs::games::{Outcome, Side};
use pilota_tests::table;

use crate::dialogue::converse;
use crate::{new_game, position_text};

#[test]
fn recorded_games_reach_their_positions_and_results() {
    for row in table("amoeba-games.tsv") {
        let mut game = new_game(0);
        let said = converse(&mut *game, format!("force\n{}\nperft 1", row[1].replace(',', "\n")));
        assert_eq!(position_text(&game.engine.board), row[2], "{}", row[0]);
        let over = match row[3].as_str() {
            "none" => None,
            "full" => Some("draw"),
            "both" => Some(if row[2].ends_with('w') { "black" } else { "white" }),
            winner => Some(winner),
        };
        let expected = over.map(|name| format!("over: {name}")).into_iter();
        assert_eq!(
            said,
            Vec::from_iter(expected.chain([format!("perft 1 {}", row[4])])),
            "{}",
            row[0]
        );
    }
    for row in table("amoeba-positions.tsv") {
        let mut game = new_game(0);
        converse(&mut *game, format!("force\n{}", row[7].replace(',', "\n")));
        assert_eq!(position_text(&game.engine.board), row[0]);
    }
}

/// The 9 x 9 grid by file and rank.
#[derive(Clone, Default)]
struct Grid([[Option<Side>; 9]; 9]);

impl Grid {
    /// The grid after a push, and the number of stones that it shoved; `None` if it is closed.
    fn pushed(&self, entry: u8, side: Side) -> Option<(Self, u8)> {
        let (file, rank) = square(entry);
        let inward = |start: u8, n: u8| match start {
            0 => n,
            8 => 8 - n,
            _ => start,
        };
        let (mut grid, mut carried) = (self.clone(), Some(side));
        for n in 1..=7 {
            let place = &mut grid.0[usize::from(inward(file, n))][usize::from(inward(rank, n))];
            carried = std::mem::replace(place, carried);
            if carried.is_none() {
                return Some((grid, n - 1));
            }
        }
        None
    }

    /// The cells in the lines of `side`, sorted.
    fn lines(&self, side: Side) -> Vec<u8> {
        let mut cells = Vec::new();
        for (x, y) in (1..8).flat_map(|x| (1..8).map(move |y| (x, y))) {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                // The empty border ends every run.
                let four = (0..4i8).map(|n| (x + n * dx, y + n * dy));
                if four.clone().all(|(x, y)| self.0[x as usize][y as usize] == Some(side)) {
                    cells.extend(four.map(|(x, y)| cell_at(x as u8 - 1, y as u8 - 1)));
                }
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn prospect(&self, side: Side) -> Prospect {
        let wins =
            |entry| self.pushed(entry, side).is_some_and(|(grid, _)| !grid.lines(side).is_empty());
        match self.lines(side).is_empty() {
            false => Prospect::HasWon,
            true if entries().any(wins) => Prospect::Wins,
            true => Prospect::Quiet,
        }
    }
}

#[test]
fn random_games_follow_the_plain_rules() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let (board, mut grid) = (&mut new_game(0).engine.board, Grid::default());
        while board.outcome().is_none() {
            let (entry, mover) = (rng.choice(Vec::from_iter(entries())).unwrap(), board.side());
            let pushed = grid.pushed(entry, mover);
            assert_eq!(board.is_open(entry), pushed.is_some());
            let Some((next, shoved)) = pushed else { continue };
            assert_eq!(board.run_length(entry), shoved);
            board.push(entry);
            grid = next;
            for (x, y) in (0..7).flat_map(|x| (0..7).map(move |y| (x, y))) {
                assert_eq!(
                    board.owner(cell_at(x, y)),
                    grid.0[usize::from(x) + 1][usize::from(y) + 1]
                );
            }
            for side in [mover, mover.other()] {
                assert_eq!(board.prospect(side), grid.prospect(side), "{}", position_text(board));
                let mut marked = std::collections::BTreeSet::new();
                board.mark_lines(side, |cell| _ = marked.insert(cell));
                assert_eq!(Vec::from_iter(marked), grid.lines(side));
            }
            let winner =
                [mover, mover.other()].into_iter().find(|&side| !grid.lines(side).is_empty());
            assert_eq!(board.outcome(), winner.map(Outcome::Win));
        }
    }
}

#[test]
fn a_win_is_seen_exactly_when_some_push_makes_four() {
    let mut rng = fastrand::Rng::with_seed(2);
    let board = &mut new_game(0).engine.board;
    for _ in 0..1000 {
        board.set_up(&[[0; 7]; 2], Side::First);
        // Games that avoid every four get crowded, where the odd cases are.
        while board.outcome().is_none() {
            let (before, side) = (board.position.clone(), board.side());
            let (mut quiet, mut can_win) = (Vec::new(), false);
            for entry in entries() {
                if board.is_open(entry) {
                    board.push(entry);
                    can_win |= board.outcome() == Some(Outcome::Win(side));
                    quiet.extend(board.outcome().is_none().then_some(entry));
                    board.position.clone_from(&before);
                }
            }
            assert_eq!(board.prospect(side) == Prospect::Wins, can_win, "{}", position_text(board));
            let Some(entry) = rng.choice(quiet) else { break };
            board.push(entry);
        }
    }
}

#[test]
fn lines_worth_and_hash_equal_a_recount_and_undo_restores_them() {
    let mut rng = fastrand::Rng::with_seed(3);
    let fresh = &mut new_game(0).engine.board;
    for _ in 0..40 {
        let (mut game, mut moves) = (new_game(0), String::from("force\n"));
        let mut history = Vec::new();
        let board = &mut game.engine.board;
        while board.outcome().is_none() {
            let open: Vec<u8> = entries().filter(|&entry| board.is_open(entry)).collect();
            let entry = rng.choice(open).unwrap();
            history.push(board.position.clone());
            moves +=
                &(String::from_utf8_lossy(&pilota_programs::games::amoeba::notation::name(entry))
                    + "\n");
            board.push(entry);
            read_position(fresh, position_text(board).as_bytes()).unwrap();
            assert_eq!(board.position, fresh.position);
        }
        let (mut game, undone) = (new_game(0), rng.usize(1..=history.len()));
        converse(&mut *game, moves + &"undo\n".repeat(undone));
        assert_eq!(game.engine.board.position, history[history.len() - undone]);
    }
}

#[test]
fn the_hash_tells_who_is_to_move() {
    let board = &mut new_game(0).engine.board;
    let keys = [Side::First, Side::Second].map(|side| {
        board.set_up(&[[1; 7], [2; 7]], side);
        board.key().clone()
    });
    assert_ne!(keys[0], keys[1]);
}
