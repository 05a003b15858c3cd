//! How often each block runs, worked out from the odds of the branches.

use super::Graph;
use std::hash::{Hash, Hasher};

/// How often a loop is taken to go round if nothing is known of it.
pub const TRIPS: f32 = 8.0;
/// No edge is trusted never to be taken, and no loop never to end.
const LEAST_CHANCE: f64 = 0.002;

/// How often each target of an exit is taken, in any unit. Empty if that is unknown.
///
/// Odds are only advice, so they play no part when code is compared.
#[derive(Clone, Debug, Default)]
pub struct Odds(pub Vec<f32>);

impl PartialEq for Odds {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Odds {}

impl Hash for Odds {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

pub struct Flow {
    /// The runs of each block in one call.
    pub frequency: Vec<f64>,
    /// For each block, the share of its runs that goes to each of its targets.
    pub chances: Vec<Vec<f64>>,
}

impl Graph {
    /// `odds` has an item for each block.
    pub fn flow<'a>(&self, odds: impl Iterator<Item = &'a Odds>) -> Flow {
        let chances = odds.enumerate().map(|(block, odds)| self.chances(block, odds)).collect();
        let mut flow = Flow { frequency: vec![0.0; self.successors.len()], chances };
        let mut trips = vec![1.0; self.successors.len()];
        for found in self.loops.iter().rev() {
            let blocks = self.in_order(found);
            let returning = self.spread(&mut flow, &blocks, &trips);
            trips[found.header] = 1.0 / (1.0 - returning).max(LEAST_CHANCE);
        }
        self.spread(&mut flow, &self.order, &trips);
        flow.frequency.iter_mut().for_each(|runs| *runs = runs.clamp(LEAST_CHANCE, 1e6));
        flow
    }

    fn chances(&self, block: usize, Odds(odds): &Odds) -> Vec<f64> {
        let targets = &self.successors[block];
        let guess = |&next: &usize| if self.leaves_loop(block, next) { 1.0 } else { TRIPS - 1.0 };
        let is_known = odds.len() == targets.len() && odds.iter().any(|&runs| runs > 0.0);
        let odds = if is_known { odds.clone() } else { targets.iter().map(guess).collect() };
        let total = f64::from(odds.iter().sum::<f32>());
        let padded = |&runs: &f32| f64::from(runs) / total + LEAST_CHANCE;
        let padded_total = 1.0 + LEAST_CHANCE * odds.len() as f64;
        odds.iter().map(|runs| padded(runs) / padded_total).collect()
    }

    /// Lets one run of the first of `blocks` flow through the rest. Returns the share that comes back.
    fn spread(&self, flow: &mut Flow, blocks: &[usize], trips: &[f64]) -> f64 {
        blocks.iter().for_each(|&block| flow.frequency[block] = 0.0);
        flow.frequency[blocks[0]] = 1.0;
        let mut returning = 0.0;
        for &block in blocks {
            flow.frequency[block] *= trips[block];
            for (&next, chance) in self.successors[block].iter().zip(&flow.chances[block]) {
                let runs = flow.frequency[block] * chance;
                if next == blocks[0] {
                    returning += runs;
                } else if self.rank[next] > self.rank[block] {
                    flow.frequency[next] += runs;
                }
            }
        }
        returning
    }
}
