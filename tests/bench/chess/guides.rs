//! Fits the guides by which the engine hunts a bare king.

use crate::mates::{ALL, Placing, Solution};
use pilota_programs::games::chess::engine::hunt::Mirror;
use pilota_programs::games::chess::rules::book_format::{GUIDE_ROWS, Guide};

const STEPS: usize = 30_000_000;
const EXAMPLES: usize = 1_500_000;
/// How often good play goes on with a random move, if that costs no more than two.
const SLIP_PERCENT: u8 = 70;

/// Placings such as a search meets: those of good play, and of a few bad moves in it.
fn examples(solution: &Solution, random: &mut fastrand::Rng) -> Vec<Placing> {
    let (won, mut examples) = (solution.won(), Vec::new());
    let moves = |at: Placing| solution.moves_to_mate(at).expect("a win");
    while examples.len() < EXAMPLES {
        let mut at = won[random.usize(..won.len())];
        while moves(at) > 1 {
            let next = solution.successors(at, random);
            let best = *next.iter().min_by_key(|&&it| moves(it)).expect("a win");
            examples.extend([best, next[0]]);
            let is_slight = moves(next[0]) <= moves(at) + 1;
            at = if is_slight && random.u8(..100) < SLIP_PERCENT { next[0] } else { best };
        }
    }
    examples
}

/// A guide whose sums are four to a move, by least squares.
fn fit(solution: &Solution) -> Guide {
    let mut random = fastrand::Rng::with_seed(3);
    let (examples, men) = (examples(solution, &mut random), solution.men());
    let mut guide = [[50f32; 192]; GUIDE_ROWS];
    for step in 0..STEPS {
        let at = examples[random.usize(..examples.len())];
        let mirror = Mirror::of(at.wide_square(0), (men == 4).then(|| at.wide_square(2)));
        let row = &mut guide[usize::from(mirror.row)];
        let columns = || (1..men).map(|man| mirror.column(at.wide_square(man), man as u8 - 1));
        let wanted = 4.0 * f32::from(solution.moves_to_mate(at).expect("a win"));
        let error = wanted - columns().map(|it| row[it]).sum::<f32>();
        let rate = 0.03 * (1.0 - step as f32 / STEPS as f32).powi(2);
        columns().for_each(|it| row[it] = (row[it] + rate * error).max(0.0));
    }
    guide.map(|row| row.map(|sum| sum.round() as u8))
}

/// Prints `guides.txt`.
pub fn print() {
    println!(
        "# The guides for mating with a queen, a rook, and bishop and knight: a line of hexadecimal bytes"
    );
    println!("# for each row. `cargo bench --bench chess -- guides` prints this file.");
    for row in ALL.into_iter().flat_map(|hunters| fit(&Solution::new(hunters))) {
        println!("{}", row.map(|byte| format!("{byte:02x}")).concat());
    }
}
