//! Solves king and pawn against king, and fits the engine's tree of questions to the result.

use pilota_programs::games::chess::engine::pawn_ending::{DRAWN, MEASURES, PawnEnding, WON};
use pilota_programs::games::chess::engine::terms::steps_apart;
use pilota_programs::games::chess::rules::{LINE_STEPS, OFF_BOARD, Square, squares};
use std::collections::HashMap;

/// White's king, Black's, and the pawn.
type Squares = [Square; 3];

fn steps(from: Square) -> impl Iterator<Item = Square> {
    LINE_STEPS
        .into_iter()
        .map(move |step| from.wrapping_add_signed(step))
        .filter(|to| to & OFF_BOARD == 0)
}

fn is_attacked_by_pawn(square: Square, pawn: Square) -> bool {
    square == pawn + 15 || square == pawn + 17
}

/// Black's legal moves. The pawn may be taken.
pub fn defences([white, black, pawn]: Squares) -> impl Iterator<Item = Squares> {
    let is_safe = move |&to: &Square| steps_apart(to, white) > 1 && !is_attacked_by_pawn(to, pawn);
    steps(black).filter(is_safe).map(move |to| [white, to, pawn])
}

/// For each legal position with White to move, in how many moves he promotes safely; or `None`.
pub fn solve() -> HashMap<Squares, Option<u8>> {
    let pawns = || squares().filter(|pawn| pawn & 7 < 4 && (0x10..0x70).contains(pawn));
    let all = squares().flat_map(|white| {
        squares().flat_map(move |black| pawns().map(move |pawn| [white, black, pawn]))
    });
    let is_legal = |&[white, black, pawn]: &Squares| {
        steps_apart(white, black) > 1
            && white != pawn
            && black != pawn
            && !is_attacked_by_pawn(black, pawn)
    };
    let mut open: Vec<Squares> = all.filter(is_legal).collect();
    let mut solution: HashMap<_, _> = open.iter().map(|&at| (at, None)).collect();
    for moves in 1.. {
        let is_lost = |at: Squares| {
            defences(at).next().is_some()
                && defences(at).all(|next| matches!(solution.get(&next), Some(Some(_))))
        };
        let is_won = |&[white, black, pawn]: &Squares| {
            let is_free = |to| to != white && to != black;
            let may_step = |&to: &Square| to != pawn && steps_apart(to, black) > 1;
            // Where a queen would stalemate, a rook does not.
            let promotes = pawn >= 0x60
                && (steps_apart(pawn + 16, black) > 1 || steps_apart(pawn + 16, white) == 1);
            is_free(pawn + 16)
                && (promotes
                    || pawn < 0x60 && is_lost([white, black, pawn + 16])
                    || pawn < 0x20 && is_free(pawn + 32) && is_lost([white, black, pawn + 32]))
                || steps(white).filter(may_step).any(|to| is_lost([to, black, pawn]))
        };
        let won: Vec<Squares>;
        (won, open) = open.into_iter().partition(is_won);
        if won.is_empty() {
            break;
        }
        solution.extend(won.into_iter().map(|at| (at, Some(moves))));
    }
    solution
}

struct Example {
    measures: [i8; MEASURES as usize],
    is_won: bool,
}

type Question = (u8, u8, i8, [u8; 2]);

/// The question that leaves the least doubt.
fn best_question(examples: &[&Example]) -> (u8, u8, i8) {
    let doubt = |[drawn, won]: [u32; 2]| (f64::from(drawn) * f64::from(won)).sqrt();
    let mut best = (f64::MAX, (0, 0, 0));
    for first in 0..MEASURES {
        for second in 0..first {
            let mut counts = [[0; 2]; 32];
            for example in examples {
                let difference =
                    example.measures[usize::from(first)] - example.measures[usize::from(second)];
                counts[(difference + 16) as usize][usize::from(example.is_won)] += 1;
            }
            let (all, mut below) =
                ([0, 1].map(|it| counts.iter().map(|count| count[it]).sum::<u32>()), [0; 2]);
            for (limit, count) in (-16..).zip(counts) {
                below = [below[0] + count[0], below[1] + count[1]];
                let left = doubt(below) + doubt([all[0] - below[0], all[1] - below[1]]);
                if left < best.0 && below != [0; 2] && below != all {
                    best = (left, (first, second, limit));
                }
            }
        }
    }
    best.1
}

fn grow(examples: &[&Example], tree: &mut Vec<Question>) -> u8 {
    if examples.iter().all(|example| example.is_won == examples[0].is_won) {
        return if examples[0].is_won { WON } else { DRAWN };
    }
    let ((first, second, limit), index) = (best_question(examples), tree.len());
    tree.push((first, second, limit, [0; 2]));
    let is_within =
        |it: &&Example| it.measures[usize::from(first)] - it.measures[usize::from(second)] <= limit;
    let parts: (Vec<_>, Vec<_>) = examples.iter().copied().partition(is_within);
    tree[index].3 = [grow(&parts.0, tree), grow(&parts.1, tree)];
    u8::try_from(index).ok().filter(|&index| index < DRAWN).expect("a smaller tree")
}

/// Prints `pawn_tree.rs`.
pub fn print_tree() {
    let example = |(&[white, black, pawn], moves): (&Squares, &Option<u8>)| {
        let ending = PawnEnding { kings: [white, black], pawn };
        Example {
            measures: std::array::from_fn(|which| ending.measure(which as u8)),
            is_won: moves.is_some(),
        }
    };
    let (examples, mut tree) = (solve().iter().map(example).collect::<Vec<_>>(), Vec::new());
    grow(&examples.iter().collect::<Vec<_>>(), &mut tree);
    println!(
        "//! The questions that decide king and pawn against king, as the chess benchmark's `pawn` prints them.\n"
    );
    println!("#[rustfmt::skip]\npub static TREE: [(u8, u8, i8, [u8; 2]); {}] = [", tree.len());
    for row in tree.chunks(4) {
        let cells = row
            .iter()
            .map(|(a, b, limit, [x, y])| format!("({a:2},{b:3},{limit:3}, [{x:3},{y:4}]),"));
        println!("    {}", cells.collect::<Vec<_>>().join(" "));
    }
    println!("];");
}
