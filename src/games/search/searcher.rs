//! What a search needs besides its position: the hash table and the clock.

use super::{Score, Table, write_verdict};
use crate::games::search::Clock;
use pilota::base::{Text, TextBuf};

/// About a clock tick's worth on an XT.
const NODES_PER_POLL: u8 = 16;

/// A position that can be searched.
pub trait Tree {
    /// The number of stones on the board.
    fn stones(&self) -> u8;

    /// Appends a move as people type it.
    fn write_move(choice: u8, out: &mut TextBuf);

    /// The mover's score after `choice`, looking `depth` plies further. At or outside `alpha` and
    /// `beta` it is only a bound. The position is left as it was.
    fn score_after(
        &mut self,
        searcher: &mut Searcher,
        choice: u8,
        alpha: Score,
        beta: Score,
        depth: u8,
    ) -> Score;
}

/// The hash table and the clock of one search.
pub struct Searcher<'a> {
    /// The hash table.
    pub table: &'a mut Table,
    clock: &'a mut dyn Clock,
    /// The percentage of the time at which to stop early.
    share: Option<u8>,
    countdown: u8,
    stopped: bool,
}

impl<'a> Searcher<'a> {
    /// A searcher that has all the time of `clock`.
    pub fn new(table: &'a mut Table, clock: &'a mut dyn Clock) -> Self {
        table.prepare();
        Self { table, clock, share: None, countdown: NODES_PER_POLL, stopped: false }
    }

    /// Lets the search go on until `share` percent of the time is gone, or else all of it.
    pub fn allow(&mut self, share: Option<u8>) {
        self.share = share;
        self.poll(0);
    }

    /// Counts a position, and now and then looks at the clock.
    #[inline(always)]
    pub fn visit(&mut self) {
        self.countdown -= 1;
        if self.countdown == 0 {
            self.poll(NODES_PER_POLL);
        }
    }

    #[inline(never)]
    fn poll(&mut self, nodes: u8) {
        self.countdown = NODES_PER_POLL;
        self.stopped = self.clock.must_stop(nodes.into())
            || self.share.is_some_and(|share| self.clock.percent_used() >= share);
    }

    /// Whether the search is unwinding, so that scores mean nothing.
    #[inline(always)]
    pub fn stopped(&self) -> bool {
        self.stopped
    }

    /// Shows the best move so far.
    #[inline(never)]
    pub fn report<T: Tree>(&mut self, tree: &T, depth: u8, best: u8, score: Score) {
        let (mut choice, mut verdict) = (Text::<2>::new(), Text::<12>::new());
        T::write_move(best, &mut choice);
        write_verdict(score, tree.stones(), &mut verdict);
        self.clock.report(depth, &choice, &verdict);
    }
}
