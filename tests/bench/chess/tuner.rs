//! Fits the evaluation's weights to scored positions, and prints them as `weights.rs`.
//!
//! The evaluation is linear in its weights, so this is a regression on the chance of winning.

use pilota_programs::games::chess::board::*;
use pilota_programs::games::chess::engine::terms::{Survey, Tally, term};

/// Each term has a weight for the middle game and one for the ending. The plain ones follow.
const TAPERED: usize = term::COUNT as usize * 2;
const PLAIN: [(&str, &str); 4] = [
    ("TEMPO", "Having the move."),
    ("BISHOP_PAIR", "Having both bishops."),
    ("PAWN_FILE", "Each file with a pawn, so that doubled pawns count for less."),
    ("NEIGHBOUR_FILES", "Each two such files side by side, so that pawn islands cost."),
];
const WEIGHTS: usize = TAPERED + PLAIN.len();

/// The centipawns, the labels' and ours, that make a win e times as likely as a loss.
const LABEL_SCALE: f32 = 200.0;
const OWN_SCALE: f32 = 200.0;
const EPOCHS: usize = 16;
const BATCH: usize = 1024;
/// Pulls the weights of rare terms towards zero.
const DECAY: f32 = 6e-8;

struct Sample {
    /// The index of each weight that counts, and how often.
    counts: Vec<(u16, f32)>,
    expectation: f32,
}

struct Counter {
    kind: Kind,
    sign: f32,
    middle_share: f32,
    counts: [f32; WEIGHTS],
}

impl Tally for Counter {
    fn add(&mut self, kind: Kind, term: u8, count: i8) {
        if kind == self.kind {
            let (index, count) = (usize::from(term) * 2, self.sign * f32::from(count));
            self.counts[index] += count * self.middle_share;
            self.counts[index + 1] += count * (1.0 - self.middle_share);
        }
    }
}

fn sigmoid(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

fn read_sample(board: &mut Board, line: &str) -> Option<Sample> {
    let (fen, score) = line.split_once('\t')?;
    let mut setup = Setup::BLANK;
    setup.read(fen.as_bytes()).and_then(|()| board.load(&setup)).ok()?;
    if board.state.pawns.contains(&0) {
        return None;
    }
    let middle_share = f32::from(board.state.phase) / 32768.0;
    let mut counter = Counter { kind: 0, sign: 0.0, middle_share, counts: [0.0; _] };
    for (side, sign) in [(WHITE, 1.0), (BLACK, -1.0)] {
        let survey = Survey::new(board, side);
        for man in (side..side + SLOTS).filter(|&man| board.square(man) != GONE) {
            (counter.kind, counter.sign) = (board.kind(man), sign);
            survey.describe(board, board.square(man), &mut counter);
        }
        let files: Vec<bool> = (0..8).map(|file| board.has_pawn_on_file(side, file)).collect();
        let plain = [
            usize::from(board.state.side == side),
            usize::from((0..0x78).filter(|&at| board.piece_at(at) == side | BISHOP).count() > 1),
            files.iter().filter(|&&has_pawn| has_pawn).count(),
            files.windows(2).filter(|pair| pair[0] && pair[1]).count(),
        ];
        for (total, count) in counter.counts[TAPERED..].iter_mut().zip(plain) {
            *total += sign * count as f32;
        }
    }
    let counts = (0..).zip(counter.counts).filter(|(_, count)| count.abs() > 1e-4).collect();
    Some(Sample { counts, expectation: sigmoid(score.parse::<f32>().ok()? / LABEL_SCALE) })
}

fn predict(weights: &[f32], sample: &Sample) -> f32 {
    let terms = sample.counts.iter().map(|&(index, count)| weights[usize::from(index)] * count);
    sigmoid(terms.sum::<f32>() / OWN_SCALE)
}

fn error(weights: &[f32], samples: &[Sample]) -> f32 {
    let squares = samples.iter().map(|one| (predict(weights, one) - one.expectation).powi(2));
    (squares.sum::<f32>() / samples.len() as f32).sqrt()
}

/// Descends the gradient in batches, with each weight's step scaled by its usual slope.
fn descend(weights: &mut [f32], samples: &[Sample], is_free: impl Fn(usize) -> bool, rate: f32) {
    let mut variances = [1e-7f32; WEIGHTS];
    for epoch in 0..EPOCHS {
        let rate = rate * 0.8f32.powi(epoch as i32);
        for batch in samples.chunks(BATCH) {
            let mut slopes: Vec<f32> = weights.iter().map(|weight| weight * DECAY).collect();
            for sample in batch {
                let guess = predict(weights, sample);
                let slope = (guess - sample.expectation) * guess * (1.0 - guess) / OWN_SCALE;
                for &(index, count) in &sample.counts {
                    slopes[usize::from(index)] += slope * count / BATCH as f32 * 40.0;
                }
            }
            for index in (0..WEIGHTS).filter(|&index| is_free(index)) {
                variances[index] += (slopes[index].powi(2) - variances[index]) * 0.02;
                let step = rate * slopes[index] / (variances[index].sqrt() + 1e-12);
                weights[index] = (weights[index] - step).clamp(-127.0, 127.0);
            }
        }
    }
}

/// Tunes on the lines of `samples`, of which the last tenth is kept for checking.
pub fn print_weights(samples: &str) {
    let mut board = Box::new(Board::BLANK);
    let mut samples: Vec<_> =
        samples.lines().filter_map(|line| read_sample(&mut board, line)).collect();
    let unseen = samples.split_off(samples.len() * 9 / 10);
    fastrand::Rng::with_seed(1).shuffle(&mut samples);
    let mut weights = [0.0; WEIGHTS];
    let material = usize::from(term::MATERIAL) * 2;
    for (index, tens) in [10.0, 32.0, 33.0, 50.0, 95.0].into_iter().enumerate() {
        weights[material + index * 2..][..2].fill(tens);
    }
    eprintln!("error with material alone: {:.4}", error(&weights, &unseen));
    // Weights that count many times are rounded first, so that the squares make up for it.
    descend(&mut weights, &samples, |_| true, 0.6);
    weights[material..].iter_mut().for_each(|weight| *weight = weight.round());
    descend(&mut weights, &samples, |index| index < material, 0.3);
    weights.iter_mut().for_each(|weight| *weight = weight.round());
    eprintln!("error after tuning: {:.4}", error(&weights, &unseen));
    // The labels come from a search, which makes the move look worth more than it is at a leaf.
    weights[TAPERED] = (weights[TAPERED] / 2.0).round();
    print_source(&weights.map(|weight| weight as i8));
}

fn print_source(weights: &[i8]) {
    println!(
        "//! The evaluation's weights in centipawns, as the chess benchmark's `tune` prints them.\n"
    );
    for ((name, meaning), weight) in PLAIN.iter().zip(&weights[TAPERED..]) {
        println!("/// {meaning}\npub const {name}: i16 = {weight};");
    }
    println!(
        "\n/// For each [term](super::terms::term), its weight in the middle game and in the ending."
    );
    println!("#[rustfmt::skip]\npub static WEIGHTS: [[i8; 2]; {}] = [", term::COUNT);
    for row in weights[..TAPERED].chunks(16) {
        let pairs: Vec<_> =
            row.chunks(2).map(|pair| format!("[{:4},{:4}],", pair[0], pair[1])).collect();
        println!("    {}", pairs.concat());
    }
    println!("];");
}
