//! Orders blocks so that the busiest edges fall through, and few jumps have to be long.
//!
//! Blocks are first chained along their dearest edges. Stretches of them are then moved about for as
//! long as that lowers the price, within a window that slides along the function.

use super::jumps::Jumps;
use crate::graph::Graph;
use crate::x86::Function;
use std::ops::Range;

/// Blocks in a window, whose work grows with the square of this. A hot function gets a wider one.
const WINDOW: usize = 64;
const WIDE_WINDOW: usize = 320;
/// Of the jumps to one block from outside the window, only so many have a say.
const MOST_JUMPING_IN: usize = 4;
const MOST_SWEEPS: usize = 6;

pub struct Layout {
    pub order: Vec<usize>,
    /// Of the bytes of all blocks, and of the bytes and clocks of their jumps.
    pub price: f64,
}

pub fn choose(f: &Function, graph: &Graph, jumps: &Jumps) -> Layout {
    let order = chain(graph, jumps);
    let count = f.blocks.len();
    let (addresses, places) = (vec![0; count], vec![0; count]);
    let mut search = Search {
        graph,
        jumps,
        order,
        addresses,
        places,
        window: 0..0,
        watched: Vec::new(),
        prices: vec![0.0; count],
        price: 0.0,
    };
    let length = search.order.len();
    search.open(0..length);
    let window = if f.is_hot { WIDE_WINDOW } else { WINDOW };
    for start in (1..length.saturating_sub(window / 2).max(2)).step_by(window / 2) {
        search.open(start..length.min(start + window));
        for _ in 0..MOST_SWEEPS {
            if !search.sweep() {
                break;
            }
        }
    }
    search.open(0..length);
    let bytes: u32 = search.order.iter().map(|&block| f.blocks[block].bytes()).sum();
    Layout { price: search.price + f64::from(bytes), order: search.order }
}

/// Joins blocks into runs along the edges, best first. The runs keep the order of the flow.
fn chain(graph: &Graph, jumps: &Jumps) -> Vec<usize> {
    let mut edges = Vec::new();
    for &from in &graph.order {
        // A loop is better closed by its branch than entered by a jump, unless the search finds otherwise.
        let onward = graph.successors[from].iter().filter(|&&to| !graph.dominates(to, from));
        edges.extend(onward.map(|&to| (jumps.gain(from, to), from, to)));
    }
    edges.sort_by(|a, b| b.0.total_cmp(&a.0));
    let count = graph.successors.len();
    let (mut next, mut previous) = (vec![None; count], vec![None; count]);
    // For the first block of a run its last, and the other way round.
    let mut other_end: Vec<usize> = (0..count).collect();
    for (gain, from, to) in edges {
        if gain > 0.0 && next[from].is_none() && previous[to].is_none() && other_end[from] != to {
            (next[from], previous[to]) = (Some(to), Some(from));
            let (first, last) = (other_end[from], other_end[to]);
            (other_end[first], other_end[last]) = (last, first);
        }
    }
    let heads = graph.order.iter().filter(|&&block| previous[block].is_none());
    heads.flat_map(|&head| std::iter::successors(Some(head), |&block| next[block])).collect()
}

struct Search<'a> {
    graph: &'a Graph,
    jumps: &'a Jumps,
    order: Vec<usize>,
    /// By block. Those beyond the window are not kept exact.
    addresses: Vec<i32>,
    /// Each block's place in `order`.
    places: Vec<usize>,
    /// The places whose blocks may move.
    window: Range<usize>,
    /// The blocks whose exits' price depends on those.
    watched: Vec<usize>,
    /// Of the exit of each of those, and of all together.
    prices: Vec<f64>,
    price: f64,
}

impl Search<'_> {
    fn open(&mut self, window: Range<usize>) {
        let inside = &self.order[window.start.saturating_sub(1)..window.end];
        let jumping_in = inside
            .iter()
            .flat_map(|&block| self.graph.predecessors[block].iter().take(MOST_JUMPING_IN));
        self.watched = inside.iter().chain(jumping_in).copied().collect();
        self.watched.sort_unstable();
        self.watched.dedup();
        self.window = window;
        self.measure();
    }

    fn next(&self, block: usize) -> Option<usize> {
        self.order.get(self.places[block] + 1).copied()
    }

    /// Works out the addresses and places of a stretch of blocks.
    fn locate(&mut self, stretch: Range<usize>) {
        for place in stretch.start.max(1)..stretch.end {
            let (before, block) = (self.order[place - 1], self.order[place]);
            self.addresses[block] = self.addresses[before] + self.jumps.bytes(before, Some(block));
            self.places[block] = place;
        }
    }

    fn price_of(&self, block: usize) -> f64 {
        self.jumps.price(block, self.next(block), &self.addresses)
    }

    fn measure(&mut self) {
        self.locate(self.window.clone());
        self.price = 0.0;
        for &block in &self.watched {
            self.prices[block] = self.price_of(block);
            self.price += self.prices[block];
        }
    }

    /// What the exits in and into a stretch cost more than when they were last measured.
    fn change_in(&self, stretch: &Range<usize>) -> f64 {
        let is_inside =
            |block: &usize| (stretch.start - 1..stretch.end).contains(&self.places[*block]);
        let is_affected =
            |block: &&usize| is_inside(block) || self.jumps.targets(**block).iter().any(is_inside);
        self.watched
            .iter()
            .filter(is_affected)
            .map(|&block| self.price_of(block) - self.prices[block])
            .sum()
    }

    /// Tries to mend each edge that does not fall through. Returns whether anything moved.
    fn sweep(&mut self) -> bool {
        let before = self.price;
        for from in self.watched.clone() {
            for &to in self.jumps.targets(from) {
                let (source, target) = (self.places[from], self.places[to]);
                if target != source + 1 && from != to {
                    _ = self.join(source, target)
                        || !self.jumps.reaches(from, to, &self.addresses)
                            && self.bring_near(source, target);
                }
            }
        }
        self.price < before
    }

    /// The places round one that fall through into each other, as far as the window goes.
    fn run_at(&self, place: usize) -> Range<usize> {
        let falls =
            |from: usize| self.jumps.targets(self.order[from]).contains(&self.order[from + 1]);
        let start = (self.window.start..place).rev().find(|&from| !falls(from));
        let end = (place..self.window.end - 1).find(|&from| !falls(from));
        start.map_or(self.window.start, |from| from + 1)
            ..end.map_or(self.window.end, |from| from + 1)
    }

    /// Moves blocks from the target on behind the source, or those up to the source before the target.
    fn join(&mut self, source: usize, target: usize) -> bool {
        if !self.window.contains(&(source + 1).min(self.window.end - 1))
            || !self.window.contains(&target)
        {
            return false;
        }
        let (start, end) = (self.run_at(source).start, self.run_at(target).end);
        // Short stretches, and all the rest of the run.
        let ends = (target + 1..end).take(3).chain([end]);
        let starts = (start + 1..=source).rev().take(3).chain([start]);
        let behind_source = ends.map(|end| (target..end, source + 1));
        let before_target = starts.map(|start| (start..source + 1, target));
        behind_source.chain(before_target).any(|(stretch, to)| self.try_move(stretch, to))
    }

    /// Moves the run at either end of a long jump next to the other, or one between them away.
    fn bring_near(&mut self, source: usize, target: usize) -> bool {
        let inside = |place: usize| place.clamp(self.window.start, self.window.end - 1);
        let [first, last] =
            [source.min(target), source.max(target)].map(|end| self.run_at(inside(end)));
        let mut moves = vec![
            (first.clone(), last.start),
            (first.clone(), last.end),
            (last.clone(), first.start),
            (last.clone(), first.end),
        ];
        let mut place = first.end;
        while place < last.start {
            let between = self.run_at(place);
            place = between.end;
            moves.extend([(between.clone(), first.start), (between, last.end)]);
        }
        moves.into_iter().any(|(stretch, to)| self.try_move(stretch, to))
    }

    /// Puts a stretch of places before the place `to`, if that is cheaper.
    fn try_move(&mut self, stretch: Range<usize>, to: usize) -> bool {
        let turned = stretch.start.min(to)..stretch.end.max(to);
        let is_inside = self.window.start <= turned.start && turned.end <= self.window.end;
        if !is_inside || stretch.is_empty() || turned == stretch {
            return false;
        }
        let by = if to < stretch.start { stretch.start - to } else { stretch.len() };
        self.order[turned.clone()].rotate_left(by);
        self.locate(turned.clone());
        if self.change_in(&turned) < -1e-6 {
            self.measure();
            return true;
        }
        self.order[turned.clone()].rotate_right(by);
        self.locate(turned);
        false
    }
}
