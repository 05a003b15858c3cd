//! Fits the evaluation's weights to scored positions, and prints them as `weights.rs`.
//!
//! The evaluation is linear in its weights, so this is a regression on the chance of winning. As in
//! a search, a leaf is scored by the tables of its root, and what counts is how it compares with the
//! other leaves of that root.

use pilota_programs::games::chess::engine::terms::{HEEDED, Survey, TERMS, VALUES, each_term};
use pilota_programs::games::chess::engine::{FORCES, FULL_FORCE};
use pilota_programs::games::chess::rules::*;

/// Each term, and then each kind, has a weight for the middle game and one for the ending.
const MATERIAL: usize = TERMS * 2;
const TAPERED: usize = MATERIAL + 6 * 2;
const PLAIN: [(&str, &str); 4] = [
    ("TEMPO", "Having the move."),
    ("BISHOP_PAIR", "Having both bishops."),
    ("PAWN_FILE", "Each file with a pawn, so that doubled pawns count for less."),
    ("NEIGHBOUR_FILES", "Each two such files side by side, so that pawn islands cost."),
];
const WEIGHTS: usize = TAPERED + PLAIN.len();

/// How much is forgiven of the error that all leaves of a root have in common.
const FORGIVEN: f32 = 0.85;
/// The centipawns, the labels' and ours, that make a win e times as likely as a loss.
const LABEL_SCALE: f32 = 200.0;
const OWN_SCALE: f32 = 200.0;
const EPOCHS: usize = 14;
const BATCH: usize = 400;
/// Pulls the weights of rare terms towards zero.
const DECAY: f32 = 6e-8;

struct Sample {
    /// The index of each weight that counts, and how often.
    counts: Vec<(u16, f32)>,
    expectation: f32,
}

fn sigmoid(value: f32) -> f32 {
    1.0 / (1.0 + (-value).exp())
}

fn squares_of(setup: &Setup, piece: u8) -> impl Iterator<Item = Square> {
    squares().filter(move |&square| setup.at(square) == piece)
}

/// From 0 in an ending of pawns to 1 in a new game.
fn phase(setup: &Setup) -> f32 {
    let kinds = squares().map(|square| setup.at(square) & 7).filter(|&kind| kind != 0);
    let force: u8 = kinds.map(|kind| FORCES[usize::from(kind - 1)]).sum();
    f32::from(force.min(FULL_FORCE)) / f32::from(FULL_FORCE)
}

/// Adds so much of the middle game's and of the ending's weights for each piece of `side`.
fn count_pieces(
    setup: &Setup,
    side: Colour,
    survey: &Survey,
    shares: [f32; 2],
    counts: &mut [f32],
) {
    let mut add = |index: usize| (0..2).for_each(|part| counts[index + part] += shares[part]);
    for square in squares().filter(|&square| setup.at(square) & side != 0) {
        let (own, mut traits) = (setup.at(square) & 7, [0; _]);
        survey.describe(seen_by(side, square), &mut traits);
        each_term(own, &traits, |term| add(term * 2));
        add(MATERIAL + usize::from(own - 1) * 2);
    }
}

fn sample(root: &Setup, leaf: &Setup, score: f32) -> Option<Sample> {
    let (mut counts, mut survey) = ([0.0; WEIGHTS], Survey::BLANK);
    let share = phase(root);
    for (side, sign) in [(WHITE, 1.0), (BLACK, -1.0)] {
        survey.take(root, side);
        count_pieces(leaf, side, &survey, [sign * share, sign * (1.0 - share)], &mut counts);
        let files = squares_of(leaf, side | PAWN).fold(0u8, |files, at| files | 1 << (at & 7));
        if files == 0 {
            return None;
        }
        let plain = [
            u32::from(leaf.side == side),
            u32::from(squares_of(leaf, side | BISHOP).count() > 1),
            files.count_ones(),
            (files & files >> 1).count_ones(),
        ];
        for (total, count) in counts[TAPERED..].iter_mut().zip(plain) {
            *total += sign * count as f32;
        }
    }
    let counts = (0..).zip(counts).filter(|(_, count)| count.abs() > 1e-4).collect();
    Some(Sample { counts, expectation: sigmoid(score / LABEL_SCALE) })
}

type Family = Vec<Sample>;

fn read_family(text: &str) -> Option<Family> {
    let read = |fen: &str| {
        let mut setup = Setup::BLANK;
        setup.read(fen.as_bytes()).expect("a FEN");
        setup
    };
    let mut lines = text.lines();
    let root = read(lines.next()?);
    let leaves = lines.map(|line| line.split_once('\t').expect("a FEN and a score"));
    let family: Family = leaves
        .filter_map(|(fen, score)| sample(&root, &read(fen), score.parse().expect("a score")))
        .collect();
    (!family.is_empty()).then_some(family)
}

fn predict(weights: &[f32], sample: &Sample) -> f32 {
    let terms = sample.counts.iter().map(|&(index, count)| weights[usize::from(index)] * count);
    sigmoid(terms.sum::<f32>() / OWN_SCALE)
}

/// For each leaf, our guess and the error that counts.
fn misses(weights: &[f32], family: &Family) -> Vec<(f32, f32)> {
    let guesses = family.iter().map(|leaf| (predict(weights, leaf), leaf.expectation));
    let misses: Vec<_> = guesses.map(|(guess, wanted)| (guess, guess - wanted)).collect();
    let common = misses.iter().map(|miss| miss.1).sum::<f32>() / misses.len() as f32;
    misses.into_iter().map(|(guess, miss)| (guess, miss - FORGIVEN * common)).collect()
}

fn error(weights: &[f32], families: &[Family]) -> f32 {
    let misses: Vec<_> = families.iter().flat_map(|family| misses(weights, family)).collect();
    (misses.iter().map(|miss| miss.1.powi(2)).sum::<f32>() / misses.len() as f32).sqrt()
}

/// Descends the gradient in batches, with each weight's step scaled by its usual slope.
fn descend(weights: &mut [f32], families: &[Family]) {
    let mut variances = [1e-7f32; WEIGHTS];
    for epoch in 0..EPOCHS {
        let rate = 0.75f32.powi(epoch as i32);
        for batch in families.chunks(BATCH) {
            let mut slopes = [0.0; WEIGHTS];
            (0..MATERIAL).for_each(|index| slopes[index] = weights[index] * DECAY);
            for family in batch {
                for (leaf, (guess, miss)) in family.iter().zip(misses(weights, family)) {
                    let slope = miss * guess * (1.0 - guess) / OWN_SCALE;
                    for &(index, count) in &leaf.counts {
                        slopes[usize::from(index)] += slope * count / BATCH as f32 * 40.0;
                    }
                }
            }
            for index in 0..WEIGHTS {
                variances[index] += (slopes[index].powi(2) - variances[index]) * 0.02;
                let step = rate * slopes[index] / (variances[index].sqrt() + 1e-12);
                let limit = if index < MATERIAL { 127.0 } else { 2000.0 };
                weights[index] = (weights[index] - step).clamp(-limit, limit);
            }
        }
    }
}

/// What matches showed to play better than the fit.
fn correct(weights: &mut [f32]) {
    // The labels come from a search, which makes the move look worth more than it is at a leaf.
    weights[TAPERED] *= 0.22;
    let of_king = HEEDED[5].iter().map(|&which| usize::from(VALUES[which as usize]));
    let first_of_king = TERMS - of_king.sum::<usize>();
    weights[first_of_king * 2..MATERIAL].iter_mut().for_each(|weight| *weight *= 1.25);
    for (kind, centipawns) in weights[MATERIAL..].chunks_mut(2).zip([8.0, -4.0, 8.0, 24.0]) {
        kind.iter_mut().for_each(|weight| *weight += centipawns);
    }
}

/// Tunes on what `samples` printed, of which the last twentieth is kept for checking.
pub fn print_weights(text: &str) {
    let mut samples: Vec<Family> = text.split("\n\n").filter_map(read_family).collect();
    let unseen = samples.split_off(samples.len() * 19 / 20);
    fastrand::Rng::with_seed(1).shuffle(&mut samples);
    let mut weights = [0.0; WEIGHTS];
    for (index, worth) in [100.0, 320.0, 330.0, 500.0, 950.0].into_iter().enumerate() {
        weights[MATERIAL + index * 2..][..2].fill(worth);
    }
    eprintln!("error with material alone: {:.4}", error(&weights, &unseen));
    descend(&mut weights, &samples);
    eprintln!("error after tuning: {:.4}", error(&weights, &unseen));
    correct(&mut weights);
    weights[MATERIAL..].iter_mut().for_each(|centipawns| *centipawns /= 2.0);
    print_source(&weights.map(|weight| weight.round() as i16));
}

fn print_pairs(weights: &[i16]) {
    for row in weights.chunks(16) {
        let pairs: Vec<_> =
            row.chunks(2).map(|pair| format!("[{:4},{:4}],", pair[0], pair[1])).collect();
        println!("    {}", pairs.concat());
    }
    println!("];");
}

fn print_source(weights: &[i16]) {
    println!(
        "//! The evaluation's weights, as the chess benchmark's `tune` prints them. A pair is for the"
    );
    println!(
        "//! middle game and the ending. The terms are in centipawns, and the rest in points.\n"
    );
    for ((name, meaning), weight) in PLAIN.iter().zip(&weights[TAPERED..]) {
        println!("/// {meaning}\npub const {name}: i16 = {weight};");
    }
    println!("\n/// For each kind.\n#[rustfmt::skip]\npub static MATERIAL: [[i16; 2]; 6] = [");
    print_pairs(&weights[MATERIAL..TAPERED]);
    println!("\n/// For each [term](super::terms::each_term).");
    println!("#[rustfmt::skip]\npub static WEIGHTS: [[i8; 2]; {TERMS}] = [");
    print_pairs(&weights[..MATERIAL]);
}
