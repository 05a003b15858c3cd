//! Finds the cheapest steps: a shortest path through the data.
//!
//! What a step costs depends on the distance used last, so each place keeps several ways to it.

use crate::stream::{FARTHEST, FIRST_DISTANCE, Step};

const WAYS_KEPT: usize = 8;
const PLACES_COMPARED: usize = 256;
/// Nothing is gained by looking for ways into and out of a match as long as this.
const LONG_MATCH: usize = 256;
/// Costs are in quarters of a bit.
const BIT: u32 = 4;
/// A step takes the 8088 time, so it has to save more than this.
const STEP: u32 = 2;

/// A way to a place.
#[derive(Clone, Copy)]
struct Way {
    cost: u32,
    distance: usize,
    last: Step,
    /// Which of the ways to the place where the last step began.
    before: usize,
}

impl Way {
    fn ends_in_literals(&self) -> bool {
        matches!(self.last, Step::Literals(_))
    }

    /// This way, the `rank`th to its place, and one more step.
    fn then(&self, rank: usize, step: Step) -> Self {
        let distance = match step {
            Step::Match { distance, .. } => distance,
            _ => self.distance,
        };
        Self { cost: self.cost + step.bits() * BIT + STEP, distance, last: step, before: rank }
    }

    fn then_literal(&self, rank: usize) -> Self {
        let Step::Literals(length) = self.last else { return self.then(rank, Step::Literals(1)) };
        let last = Step::Literals(length + 1);
        Self { cost: self.cost + (last.bits() - self.last.bits()) * BIT, last, ..*self }
    }
}

/// Adds `way` to those of a place, which are in order of cost, unless they are better.
fn offer(ways: &mut Vec<Way>, way: Way) {
    if ways.get(WAYS_KEPT - 1).is_some_and(|worst| worst.cost <= way.cost) {
        return;
    }
    let is_alike = |other: &Way| {
        other.distance == way.distance && other.ends_in_literals() == way.ends_in_literals()
    };
    match ways.iter().position(is_alike) {
        Some(rank) if ways[rank].cost <= way.cost => return,
        Some(rank) => drop(ways.remove(rank)),
        None => ways.truncate(WAYS_KEPT - 1),
    }
    ways.insert(ways.partition_point(|other| other.cost <= way.cost), way);
}

fn match_length(data: &[u8], at: usize, distance: usize) -> usize {
    data[at..].iter().zip(&data[at - distance..]).take_while(|(a, b)| a == b).count()
}

/// For each place, the last one before it with the same two bytes.
fn earlier_pairs(data: &[u8]) -> Vec<Option<u16>> {
    let mut latest = vec![None; 1 << 16];
    let pairs = data.windows(2).map(|pair| usize::from(u16::from_le_bytes([pair[0], pair[1]])));
    pairs.enumerate().map(|(at, pair)| latest[pair].replace(at as u16)).chain([None]).collect()
}

/// The steps for `data`, which holds from 1 to 65,535 bytes.
pub fn cheapest(data: &[u8]) -> Vec<Step> {
    let earlier = earlier_pairs(data);
    let mut ways = vec![Vec::new(); data.len() + 1];
    ways[1].push(Way { cost: 0, distance: FIRST_DISTANCE, last: Step::Literals(1), before: 0 });
    let mut at = 1;
    while at < data.len() {
        let (here, ahead) = ways[at..].split_first_mut().expect("the end has a place too");
        for (rank, way) in here.iter().enumerate() {
            offer(&mut ahead[0], way.then_literal(rank));
            if way.ends_in_literals() {
                for length in 1..=match_length(data, at, way.distance) {
                    offer(&mut ahead[length - 1], way.then(rank, Step::Repeat(length)));
                }
            }
        }

        let places = std::iter::successors(earlier[at], |&place| earlier[usize::from(place)]);
        let distances = places.map(|place| at - usize::from(place)).take(PLACES_COMPARED);
        let mut longest = 1;
        for distance in distances.take_while(|&distance| distance <= FARTHEST) {
            let full = match_length(data, at, distance);
            // A match that is no longer than a nearer one is of use only if it can soon be repeated.
            let resumes =
                |gap| data.get(at + full + gap) == Some(&data[at + full + gap - distance]);
            let shortest = if full > longest {
                longest + 1
            } else if at + full + 2 < data.len() && (resumes(1) || resumes(2)) {
                full
            } else {
                continue;
            };
            for length in shortest..=full {
                offer(&mut ahead[length - 1], here[0].then(0, Step::Match { distance, length }));
            }
            longest = longest.max(full);
            if longest >= LONG_MATCH {
                break;
            }
        }
        at += if longest >= LONG_MATCH { longest } else { 1 };
    }

    let (mut steps, mut rank) = (Vec::new(), 0);
    while at > 0 {
        let way = ways[at][rank];
        steps.push(way.last);
        (at, rank) = (at - way.last.length(), way.before);
    }
    steps.reverse();
    steps
}
