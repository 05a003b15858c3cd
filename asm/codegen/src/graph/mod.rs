//! Control-flow analysis that all three forms share: order, dominators, loops, liveness.

pub mod flow;

use crate::collections::BitSet;
use std::ops::Range;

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
    /// Numbers the blocks so that those which one dominates, itself first, are a range.
    dominated: Vec<Range<usize>>,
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
        let (dominated, loops) = (vec![0..0; count], Vec::new());
        let mut graph =
            Self { successors, predecessors, order, rank, dominator, dominated, loops, loop_of };
        graph.find_dominators();
        graph.number_dominated();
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
                let dominator = known.rev().reduce(|a, b| self.meet(a, b)).unwrap_or(0);
                changed |= std::mem::replace(&mut self.dominator[block], dominator) != dominator;
            }
        }
    }

    fn number_dominated(&mut self) {
        let mut sizes = vec![1; self.successors.len()];
        self.order[1..]
            .iter()
            .rev()
            .for_each(|&block| sizes[self.dominator[block]] += sizes[block]);
        let mut next_free = vec![0; self.successors.len()];
        for &block in &self.order {
            let start = next_free[self.dominator[block]];
            next_free[self.dominator[block]] += sizes[block];
            (self.dominated[block], next_free[block]) = (start..start + sizes[block], start + 1);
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

    /// The common dominator, while the dominators are still being found.
    fn meet(&self, mut a: usize, mut b: usize) -> usize {
        while a != b {
            if self.rank[a] > self.rank[b] { a = self.dominator[a] } else { b = self.dominator[b] }
        }
        a
    }

    pub fn common_dominator(&self, a: usize, b: usize) -> usize {
        let (mut above, below) = if self.rank[a] < self.rank[b] { (a, b) } else { (b, a) };
        while !self.dominates(above, below) {
            above = self.dominator[above];
        }
        above
    }

    /// Both blocks must be reachable.
    pub fn dominates(&self, above: usize, below: usize) -> bool {
        self.dominated[above].contains(&self.dominated[below].start)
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

    /// Whether a block can leave the innermost loop round it.
    pub fn is_loop_exit(&self, block: usize) -> bool {
        self.successors[block].iter().any(|&next| self.leaves_loop(block, next))
    }

    /// A loop's blocks in reverse post-order.
    pub fn in_order(&self, found: &Loop) -> Vec<usize> {
        let mut blocks: Vec<usize> = found.blocks.iter().collect();
        blocks.sort_by_key(|&block| self.rank[block]);
        blocks
    }

    /// The loops that hold no others.
    pub fn inner_loops(&self) -> impl Iterator<Item = &Loop> {
        let is_inner = |&(index, found): &(usize, &Loop)| {
            found.blocks.iter().all(|block| self.loop_of[block] == Some(index))
        };
        self.loops.iter().enumerate().filter(is_inner).map(|(_, found)| found)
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
