//! Control-flow analysis that all three forms share: order, dominators, loops, frequency, liveness.

use crate::collections::BitSet;

/// How often a loop is assumed to go round.
const TRIPS: f64 = 8.0;

pub struct Loop {
    pub header: usize,
    pub blocks: BitSet,
    pub latches: Vec<usize>,
}

/// A flow graph whose entry is block 0.
pub struct Graph {
    pub successors: Vec<Vec<usize>>,
    /// One entry for each edge from a reachable block.
    pub predecessors: Vec<Vec<usize>>,
    /// The reachable blocks in reverse post-order.
    pub order: Vec<usize>,
    /// Each block's place in `order`.
    pub rank: Vec<usize>,
    pub dominator: Vec<usize>,
    /// Outer loops come first.
    pub loops: Vec<Loop>,
    /// The innermost loop round each block.
    pub loop_of: Vec<Option<usize>>,
}

impl Graph {
    pub fn new(successors: Vec<Vec<usize>>) -> Self {
        let count = successors.len();
        let mut order = post_order(&successors, [0]);
        order.reverse();
        let mut rank = vec![usize::MAX; count];
        let mut predecessors = vec![Vec::new(); count];
        for (place, &block) in order.iter().enumerate() {
            rank[block] = place;
            successors[block].iter().for_each(|&next| predecessors[next].push(block));
        }
        let (dominator, loop_of) = (vec![usize::MAX; count], vec![None; count]);
        let mut graph =
            Self { successors, predecessors, order, rank, dominator, loops: Vec::new(), loop_of };
        graph.find_dominators();
        graph.find_loops();
        graph
    }

    fn find_dominators(&mut self) {
        self.dominator[0] = 0;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for place in 1..self.order.len() {
                let block = self.order[place];
                let known = self.predecessors[block]
                    .iter()
                    .copied()
                    .filter(|&from| self.dominator[from] != usize::MAX);
                let dominator = known.reduce(|a, b| self.common_dominator(a, b)).unwrap_or(0);
                changed |= std::mem::replace(&mut self.dominator[block], dominator) != dominator;
            }
        }
    }

    fn find_loops(&mut self) {
        for &header in &self.order {
            let from = self.predecessors[header].iter().copied();
            let latches: Vec<usize> = from.filter(|&from| self.dominates(header, from)).collect();
            if latches.is_empty() {
                continue;
            }
            let mut blocks = BitSet::from_iter([header]);
            let mut work = latches.clone();
            while let Some(block) = work.pop() {
                if blocks.insert(block) {
                    work.extend(&self.predecessors[block]);
                }
            }
            blocks.iter().for_each(|block| self.loop_of[block] = Some(self.loops.len()));
            self.loops.push(Loop { header, blocks, latches });
        }
    }

    pub fn common_dominator(&self, mut a: usize, mut b: usize) -> usize {
        while a != b {
            if self.rank[a] > self.rank[b] { a = self.dominator[a] } else { b = self.dominator[b] }
        }
        a
    }

    pub fn dominates(&self, above: usize, mut below: usize) -> bool {
        while self.rank[below] > self.rank[above] {
            below = self.dominator[below];
        }
        above == below
    }

    /// Whether `to` lies outside the innermost loop round `from`.
    pub fn leaves_loop(&self, from: usize, to: usize) -> bool {
        self.loop_of[from].is_some_and(|index| !self.loops[index].blocks.contains(to))
    }

    /// The only block outside a loop that enters it.
    pub fn entry_of(&self, of: &Loop) -> Option<usize> {
        let mut outside =
            self.predecessors[of.header].iter().filter(|&&from| !of.blocks.contains(from));
        outside.next().copied().filter(|_| outside.next().is_none())
    }

    /// The share of the runs of `from` that go on to `to`.
    pub fn probability(&self, from: usize, to: usize) -> f64 {
        let weight = |next: usize| if self.leaves_loop(from, next) { 1.0 } else { TRIPS - 1.0 };
        weight(to) / self.successors[from].iter().map(|&next| weight(next)).sum::<f64>()
    }

    /// An estimate of how often each block runs in one call.
    pub fn frequencies(&self) -> Vec<f64> {
        let mut frequency = vec![0.0; self.successors.len()];
        frequency[0] = 1.0;
        for &block in &self.order[1..] {
            let forward =
                self.predecessors[block].iter().filter(|&&from| self.rank[from] < self.rank[block]);
            let arriving: f64 =
                forward.map(|&from| frequency[from] * self.probability(from, block)).sum();
            // However many exits a loop has, it is left no more often than it is entered.
            let mut above = self.dominator[block];
            while self.leaves_loop(above, block) {
                above = self.dominator[above];
            }
            let is_header =
                self.loop_of[block].is_some_and(|index| self.loops[index].header == block);
            let trips = if is_header { TRIPS } else { 1.0 };
            frequency[block] = (arriving.min(frequency[above]) * trips).clamp(0.02, 1e5);
        }
        frequency
    }

    /// What is live on entry to each block, given what each reads before writing, and writes.
    pub fn live_in(&self, mut reads: Vec<BitSet>, writes: &[BitSet]) -> Vec<BitSet> {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &block in self.order.iter().rev() {
                let mut live = std::mem::take(&mut reads[block]);
                for &next in &self.successors[block] {
                    changed |= live.add_except(&reads[next], &writes[block]);
                }
                reads[block] = live;
            }
        }
        reads
    }

    pub fn live_out(&self, live_in: &[BitSet], block: usize) -> BitSet {
        let mut live = BitSet::default();
        for &next in &self.successors[block] {
            live.add(&live_in[next]);
        }
        live
    }
}

/// The nodes that the roots reach, each after those that it leads to (cycles apart).
pub fn post_order(successors: &[Vec<usize>], roots: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let (mut order, mut seen) = (Vec::new(), BitSet::default());
    for root in roots {
        let mut path =
            if seen.insert(root) { vec![(root, successors[root].len())] } else { Vec::new() };
        while let Some((node, left)) = path.pop() {
            if left == 0 {
                order.push(node);
                continue;
            }
            path.push((node, left - 1));
            let next = successors[node][left - 1];
            if seen.insert(next) {
                path.push((next, successors[next].len()));
            }
        }
    }
    order
}
