//! The Classic player against the original's five steps, written out plainly.

use std::collections::BTreeMap;

use pilota::base::{Random, Text};
use pilota_programs::games::connect4::classic::Settings;
use pilota_programs::games::connect4::{CLASSIC, Connect4};
use pilota_programs::games::search::NodeBudget;
use pilota_programs::games::shell::Player;

use crate::reference::Grid;
use crate::{answers, new_game};

fn choice(game: &mut Connect4, nodes: u32, random: &mut Random) -> usize {
    let mut best = Text::<4>::new();
    game.choose(CLASSIC, &mut NodeBudget::new(nodes), random, &mut best).unwrap();
    str::from_utf8(&best).unwrap().parse::<usize>().unwrap() - 1
}

#[test]
fn takes_the_first_step_that_applies() {
    let (mut rng, mut random) = (fastrand::Rng::with_seed(7), Random::new(7));
    let mut game = new_game(0);
    let mut steps_seen = [0; 4];
    for _ in 0..500 {
        let mut grid = Grid::random(5, 5, rng.usize(1..=21), &mut rng);
        grid.copy_to(&mut game.board);
        let (win_deep, nolose_deep) = (rng.u8(1..=3), rng.u8(1..=3));
        let moves = grid.moves();
        let four = moves.iter().find(|&&x| grid.wins(x));
        let attack = four.or_else(|| moves.iter().find(|&&x| grid.forces(x, win_deep)));
        let safe: Vec<_> = moves.iter().filter(|&&x| grid.is_safe(x, nolose_deep)).collect();
        steps_seen
            [[four, attack, safe.first().copied()].iter().filter(|step| step.is_none()).count()] +=
            1;
        for (random_factor, defence) in [(2, safe.first()), (u16::MAX, safe.last())] {
            game.settings = Settings { win_deep, nolose_deep, random_factor };
            let chosen = choice(&mut game, u32::MAX, &mut random);
            match attack.or(defence.copied()) {
                Some(&expected) => {
                    assert_eq!(chosen, expected, "{:?} {:?}", grid.played, game.settings)
                }
                None => assert!(moves.contains(&chosen)),
            }
        }
    }
    assert!(steps_seen.iter().all(|&count| count > 5), "{steps_seen:?}");
}

#[test]
fn settles_for_each_safe_move_by_chance() {
    let (mut game, mut random) = (new_game(0), Random::new(8));
    game.board.reset(4, 4);
    game.settings = Settings { win_deep: 1, nolose_deep: 1, random_factor: 3 };
    let mut counts = BTreeMap::new();
    for _ in 0..4000 {
        *counts.entry(choice(&mut game, u32::MAX, &mut random)).or_insert(0u32) += 1;
    }
    // One chance in two at each column; the last takes what is left.
    for (column, expected) in [2000, 1000, 500, 500].into_iter().enumerate() {
        assert!(counts[&column].abs_diff(expected) < 120, "{counts:?}");
    }
}

#[test]
fn still_blocks_when_told_to_move_at_once() {
    let mut game = new_game(0);
    let mut grid = Grid::new(8, 8);
    [5, 0, 5, 0, 5].into_iter().for_each(|column| grid.play(column));
    grid.copy_to(&mut game.board);
    game.settings = Settings { win_deep: 9, nolose_deep: 9, random_factor: 2 };
    for nodes in [0, 50, 5000] {
        assert_eq!(choice(&mut game, nodes, &mut Random::new(9)), 5);
    }
}

#[test]
fn settings_take_effect_in_mid_game() {
    let start = "level classic\nset random_factor 2\nposition 445";
    // Seeing two of the opponent's moves ahead, it stops the open three.
    assert_eq!(answers(&format!("{start}\nset nolose_deep 1\ngo")), ["move 1"]);
    assert_eq!(answers(&format!("{start}\nset nolose_deep 2\ngo")), ["move 3"]);
}
