//! Amoeba as the shell sees it: moves as text, levels and help.

use super::board::{Board, CELLS, Entry, Position, SIZE, cell_at, entries};
use super::notation::{letter, name, parse_entry, read_position, write_position};
use super::search::Engine;
use crate::games::search::{GENTLE_LEVELS, Score, Searcher, Table, announce, gentle_depth};
use crate::games::shell::{
    Clock, Game, Level, Outcome, Player, Reply, Rules, Shell, Side, seconds,
};
use pilota::base::{Random, TextBuf, parse};

/// The first level that searches as deep as its time allows.
pub const STRONG: u8 = 4;

const HELP: &str = "\
Push a stone in at one of the 28 entries around the field: e1 pushes
up, e9 down, a5 right and i5 left. The stones in front of it, up to the
first gap, move one square too. A full row or column is closed.

Four in a row, column or diagonal win, whoever's push made them, so
take care not to complete your opponent's line. A push that makes lines
for both wins for the side that pushed. A full field is a draw.

A position is 7 rows of W, B and dots from the top, joined by /, then
w or b for the side to move.
";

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
    forecast: Score,
    #[cfg(target_arch = "msp430")]
    pub(super) picture: super::view::Picture,
}

impl Amoeba {
    /// All zero bytes, for a static. [`prepare`](Self::prepare) makes it a game.
    pub const BLANK: Self = Self {
        engine: Engine::BLANK,
        start: Board::BLANK.position,
        last_push: None,
        table: Table::NONE,
        forecast: 0,
        #[cfg(target_arch = "msp430")]
        picture: super::view::Picture::BLANK,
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
        parse::item(b"white|black", side as u8)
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
            _ => (&mut no_table, gentle_depth(level, random)),
        };
        let mut root = engine.root(depth.is_some(), random);
        engine.think(&mut root, &mut Searcher::new(table, clock), depth.unwrap_or(0));
        self.forecast = if level < STRONG { 0 } else { root.score };
        best.add(&name(root.best()));
        Ok(())
    }
}

impl Game for Amoeba {
    const NAME: &'static str = "AMOEBA";
    const POSITION_IS_MOVES: bool = false;

    fn write_help(&self, out: &mut TextBuf) {
        out.add(HELP);
    }

    fn write_board(&self, out: &mut TextBuf) {
        out.add("9    v v v v v v v\n");
        for row in (0..SIZE).rev() {
            out.push(b'2' + row).add("  >");
            for column in 0..SIZE {
                out.push(b' ').push(letter(self.engine.board.owner(cell_at(column, row))));
            }
            out.add(" <\n");
        }
        out.add("1    ^ ^ ^ ^ ^ ^ ^\n   a b c d e f g h i\n");
        write_position(&self.engine.board, out);
        out.push(b'\n');
    }

    #[cfg(target_arch = "msp430")]
    fn begin(&mut self, _shell: &mut Shell) -> Reply {
        self.table.take_free_memory();
        Ok(())
    }

    fn moved(&mut self, shell: &mut Shell) {
        announce(shell, self, self.forecast, self.engine.board.stones());
        #[cfg(target_arch = "msp430")]
        self.picture.start_push();
    }
}
