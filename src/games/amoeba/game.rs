//! Amoeba as the shell sees it: moves as text, and levels.

use super::board::{Board, CELLS, Entry, Position, SIZE, entries};
use super::notation::{name, parse_entry, read_position, write_position};
use super::search::Engine;
use crate::games::search::{
    Clock, GENTLE_LEVELS, Level, Score, Searcher, Table, gentle_depth, seconds,
};
use crate::games::shell::{Player, Rules};
use crate::games::{Outcome, Reply, Side};
use pilota::base::{Random, TextBuf};

/// The first level that searches as deep as its time allows.
pub const STRONG: u8 = 4;

/// Set so that each level wins about as often against the one below.
const CARELESS_PERCENT: [u8; 3] = [82, 45, 12];

/// The game, its player and its hash table.
pub struct Amoeba {
    /// The position and its search.
    pub engine: Engine,
    start: Position,
    /// The last move, and the number of stones that it moved, its own included.
    pub(super) last_push: Option<(Entry, u8)>,
    /// What searches have found.
    pub table: Table,
    /// The score of the move that was last chosen.
    pub(super) forecast: Score,
}

impl Amoeba {
    /// All zero bytes, for a static. [`prepare`](Self::prepare) makes it a game.
    pub const BLANK: Self = Self {
        engine: Engine::BLANK,
        start: Board::BLANK.position,
        last_push: None,
        table: Table::NONE,
        forecast: 0,
    };

    /// Sets up the empty field.
    pub fn prepare(&mut self) -> &mut Self {
        self.new_game();
        self
    }

    fn start_here(&mut self) {
        self.start.clone_from(&self.engine.board.position);
        self.restart();
    }
}

impl Rules for Amoeba {
    fn turn(&self) -> Side {
        self.engine.board.side()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.engine.board.outcome()
    }

    fn side_name(&self, side: Side) -> &[u8] {
        if side == Side::First { b"white" } else { b"black" }
    }

    fn play(&mut self, typed: &[u8], listed: &mut TextBuf) -> Reply {
        let (board, entry) = (&mut self.engine.board, parse_entry(typed)?);
        if !board.is_open(entry) {
            return Err("that row or column is full");
        }
        self.last_push = Some((entry, board.run_length(entry) + 1));
        board.push(entry);
        listed.add(&name(entry));
        Ok(())
    }

    #[inline(never)]
    fn restart(&mut self) {
        self.engine.board.position.clone_from(&self.start);
        self.last_push = None;
    }

    fn new_game(&mut self) {
        self.engine.board.set_up(&[[0; SIZE as usize]; 2], Side::First);
        self.start_here();
    }

    fn write_start(&self, out: &mut TextBuf) {
        write_position(&self.engine.board, out);
    }

    fn read_start(&mut self, text: &[u8]) -> Reply {
        read_position(&mut self.engine.board, text)?;
        self.start_here();
        Ok(())
    }

    fn perft(&mut self, depth: u8, clock: &mut dyn Clock) -> u32 {
        if depth == 0 {
            return 1;
        }
        if self.engine.board.outcome().is_some() || clock.must_stop(1) {
            return 0;
        }
        let before = self.engine.board.position.clone();
        let mut count = 0u32;
        for entry in entries() {
            if !self.engine.board.is_open(entry) {
                continue;
            }
            if depth == 1 {
                count += 1;
                continue;
            }
            self.engine.board.push(entry);
            count = count.saturating_add(self.perft(depth - 1, clock));
            self.engine.board.position.clone_from(&before);
        }
        count
    }
}

impl Player for Amoeba {
    const LEVELS: &'static [Level] = &{
        let [child, easy, medium] = GENTLE_LEVELS;
        [
            child,
            easy,
            medium,
            Level { name: "Strong", ticks: seconds(5) },
            Level { name: "Deep", ticks: seconds(30) },
        ]
    };
    const ABOUT_LEVELS: &'static str = "Mostly plays without looking; for a first game|\
        Often overlooks a threat|Seldom overlooks a threat|5 seconds a move|30 seconds a move";
    const FIRST_LEVEL: u8 = STRONG;

    fn choose(
        &mut self,
        level: u8,
        clock: &mut dyn Clock,
        random: &mut Random,
        best: &mut TextBuf,
    ) -> Reply {
        let engine = &mut self.engine;
        // The lower levels must not profit from what a hint left in the table.
        let mut no_table = Table::NONE;
        let (table, depth) = match level {
            STRONG.. => (&mut self.table, Some(CELLS - engine.board.stones())),
            _ => (&mut no_table, gentle_depth(level, &CARELESS_PERCENT, random)),
        };
        let mut root = engine.root(depth.is_some(), random);
        engine.think(&mut root, &mut Searcher::new(table, clock), depth.unwrap_or(0));
        self.forecast = if level < STRONG { 0 } else { root.score };
        best.add(&name(root.best()));
        Ok(())
    }
}
