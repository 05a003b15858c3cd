//! The board against the plain rules and the known move counts.

use std::collections::HashMap;

use pilota_programs::games::Side;
use pilota_programs::games::connect4::board::{Board, cell_at};
use pilota_programs::games::search::NodeBudget;
use pilota_programs::games::shell::Rules;
use pilota_tests::table;

use crate::new_game;
use crate::reference::Grid;

#[test]
fn move_counts_match_on_every_size() {
    let mut game = new_game(0);
    for row in table("connect4-perft.tsv") {
        game.board.reset(row[0].parse().unwrap(), row[1].parse().unwrap());
        for (depth, expected) in (1..).zip(&row[2..]) {
            let count = game.perft(depth, &mut NodeBudget::new(u32::MAX));
            assert_eq!(&count.to_string(), expected, "{} x {}, depth {depth}", row[0], row[1]);
        }
    }
}

/// Checks every stone, and every threat that the board has kept up move by move, by a recount.
fn assert_same(board: &Board, grid: &Grid) {
    for (x, column) in grid.columns.iter().enumerate() {
        assert_eq!(board.landing(x as u8).is_some(), column.len() < grid.height);
        for y in 0..grid.height {
            let cell = cell_at(x as u8, y as u8);
            assert_eq!(board.owner(cell).map(Side::index), grid.owner(x, y));
            for side in [Side::First, Side::Second].into_iter().filter(|_| y >= column.len()) {
                let expected = grid.makes_four(x, y, side.index());
                assert_eq!(board.is_threat(cell, side), expected, "({x}, {y}) {:?}", grid.played);
            }
        }
    }
}

#[test]
fn threats_equal_a_recount_and_undo_restores_position_and_hash() {
    let mut rng = fastrand::Rng::with_seed(1);
    let board = &mut new_game(0).board;
    for (width, height) in (4..=12).flat_map(|width| (4..=12).map(move |height| (width, height))) {
        let mut grid = Grid::new(width, height);
        grid.copy_to(board);
        let mut earlier = Vec::new();
        // Avoiding fours fills the board with threats.
        while let Some(x) =
            rng.choice(Vec::from_iter(grid.moves().into_iter().filter(|&x| !grid.wins(x))))
        {
            earlier.push((board.key().clone(), board.evaluate()));
            board.play(board.landing(x as u8).unwrap());
            grid.play(x);
            assert_eq!(board.winner(), None);
            assert_same(board, &grid);
        }
        while let Some(before) = earlier.pop() {
            board.undo();
            grid.undo();
            assert_eq!((board.key().clone(), board.evaluate()), before);
            if earlier.len() % 4 == 0 {
                assert_same(board, &grid);
            }
        }
    }
}

#[test]
fn random_games_end_on_the_first_four_and_mark_its_stones() {
    let mut rng = fastrand::Rng::with_seed(2);
    let board = &mut new_game(0).board;
    for _ in 0..200 {
        let mut grid = Grid::new(rng.usize(4..=12), rng.usize(4..=12));
        grid.copy_to(board);
        while let Some(x) = rng.choice(grid.moves()).filter(|_| board.winner().is_none()) {
            let expected = grid.wins(x).then_some(board.side());
            board.play(board.landing(x as u8).unwrap());
            grid.play(x);
            assert_eq!(board.winner(), expected);
        }
        for (x, column) in grid.columns.iter().enumerate() {
            for (y, &side) in column.iter().enumerate() {
                assert_eq!(
                    board.is_in_line(cell_at(x as u8, y as u8)),
                    grid.makes_four(x, y, side)
                );
            }
        }
    }
}

#[test]
fn the_hash_depends_on_the_stones_and_the_size_alone() {
    let mut rng = fastrand::Rng::with_seed(3);
    let board = &mut new_game(0).board;
    let (mut keys, mut positions) = (HashMap::new(), HashMap::new());
    for height in [4, 5] {
        for _ in 0..1500 {
            let grid = Grid::random(4, height, 4 * height - rng.usize(..7), &mut rng);
            grid.copy_to(board);
            let (key, position) = (board.key().clone(), (height, grid.columns));
            assert_eq!(keys.entry(position.clone()).or_insert(key.clone()), &key);
            assert_eq!(positions.entry(key).or_insert(position.clone()), &position);
        }
    }
}
