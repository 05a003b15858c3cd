//! Connect Four as the shell sees it: moves as text, and levels.

use super::board::{Board, MAX_SIZE, MIN_SIZE};
use super::classic::{self, Settings};
use super::overlay;
use super::perfect::{Perfect, fits_solver};
use super::standard::book_format;
use super::strong::Analysis;
use crate::games::search::{
    Clock, GENTLE_LEVELS, Level, Score, Searcher, Table, Tree, UNLIMITED, gentle_depth, seconds,
};
use crate::games::shell::scene::Piece;
use crate::games::shell::{Player, Rules};
use crate::games::{Lack, Outcome, Reply, Side};
use pilota::base::{Random, TextBuf, parse};

/// The level of the Classic player.
pub const CLASSIC: u8 = 4;
/// The level of the Strong player.
pub const STRONG: u8 = 5;
/// The level of the Perfect player.
pub const PERFECT: u8 = 7;

/// Perfect's time for a move.
pub(super) const PERFECT_TICKS: u16 = seconds(10);

/// Set so that each level wins about as often against the one below.
const CARELESS_PERCENT: [u8; 3] = [80, 60, 35];

/// The size of the original's board.
const FIRST_SIZE: u8 = 8;

/// By column, whether the mover wins, draws or loses by playing there.
#[derive(Clone, Copy)]
pub(super) struct Verdicts {
    /// Whether they are for the position on the board.
    pub are_shown: bool,
    /// As the rack has them; none for a full column.
    pub columns: [Piece; MAX_SIZE as usize],
}

impl Verdicts {
    pub const NONE: Self = Self { are_shown: false, columns: [Piece::NONE; _] };
}

/// The game, its players and its hash table.
pub struct Connect4 {
    /// The position.
    pub board: Board,
    /// What steers the Classic player.
    pub settings: Settings,
    /// What searches have found.
    pub table: Table,
    /// What plays 7 x 6 perfectly.
    pub perfect: Perfect,
    pub(super) has_overlay: bool,
    /// Why Strong chose the last move in Perfect's place.
    pub(super) lack: Lack,
    pub(super) verdicts: Verdicts,
    /// The score of the move that was last chosen.
    pub(super) forecast: Score,
    pub(super) starts_classic: bool,
}

impl Connect4 {
    /// All zero bytes, for a static. [`prepare`](Self::prepare) makes it a game.
    pub const BLANK: Self = Self {
        board: Board::BLANK,
        settings: Settings { win_deep: 0, nolose_deep: 0, random_factor: 0 },
        table: Table::NONE,
        perfect: Perfect::NONE,
        has_overlay: false,
        lack: Lack::NONE,
        verdicts: Verdicts::NONE,
        forecast: 0,
        starts_classic: false,
    };

    /// Sets up the empty 8 x 8 board.
    pub fn prepare(&mut self) -> &mut Self {
        self.settings = Settings::DEFAULT;
        self.board.reset(FIRST_SIZE, FIRST_SIZE);
        self
    }

    pub(super) fn set_up(&mut self, width: u8, height: u8) {
        self.board.reset(width, height);
        self.verdicts.are_shown = false;
    }

    #[inline(never)]
    pub(super) fn load_overlay(&mut self) -> Result<(), Lack> {
        if !self.has_overlay {
            overlay::load(&mut self.perfect, &mut self.table)?;
            self.has_overlay = true;
        }
        Ok(())
    }

    /// Perfect's column, if it has all that it needs.
    #[inline(never)]
    fn ask_perfect(&mut self, clock: &mut dyn Clock, random: &mut Random) -> Result<u8, Lack> {
        self.load_overlay()?;
        let chosen = self.perfect.choose_perfectly(&mut self.board, &mut self.table, clock, random);
        let column;
        (column, self.forecast) = chosen.map_err(|error| Lack::new(book_format::NAME, error))?;
        Ok(column)
    }
}

impl Rules for Connect4 {
    fn turn(&self) -> Side {
        self.board.side()
    }

    #[inline(never)]
    fn outcome(&self) -> Option<Outcome> {
        let is_full = self.board.stones() == self.board.cells();
        self.board.winner().map(Outcome::Win).or(is_full.then_some(Outcome::Draw))
    }

    fn side_name(&self, side: Side) -> &[u8] {
        if side == Side::First { b"red" } else { b"yellow" }
    }

    fn play(&mut self, typed: &[u8], listed: &mut TextBuf) -> Reply {
        let number = parse::number(typed).ok_or("that is no column number or command; try help")?;
        if !(1..=self.board.width().into()).contains(&number) {
            return Err("the board has no such column");
        }
        let cell = self.board.landing(number as u8 - 1).ok_or("that column is full")?;
        self.board.play(cell);
        self.verdicts.are_shown = false;
        listed.number(number);
        Ok(())
    }

    fn restart(&mut self) {
        self.set_up(self.board.width(), self.board.height());
    }

    fn take_back(&mut self) -> bool {
        self.board.undo();
        self.verdicts.are_shown = false;
        true
    }

    fn write_start(&self, out: &mut TextBuf) {
        out.number(self.board.width().into()).add(" x ").number(self.board.height().into());
    }

    fn read_start(&mut self, text: &[u8]) -> Reply {
        let (width, height) = parse_size(text)?;
        self.set_up(width, height);
        Ok(())
    }

    fn perft(&mut self, depth: u8, clock: &mut dyn Clock) -> u32 {
        if depth == 0 {
            return 1;
        }
        if self.board.winner().is_some() || depth > 1 && clock.must_stop(1) {
            return 0;
        }
        let mut count = 0u32;
        for column in 0..self.board.width() {
            match self.board.landing(column) {
                Some(_) if depth == 1 => count += 1,
                Some(cell) => {
                    self.board.play(cell);
                    count = count.saturating_add(self.perft(depth - 1, clock));
                    self.board.undo();
                }
                None => {}
            }
        }
        count
    }
}

/// Reads `7 6`, `7x6`, or one number for a square.
#[inline(never)]
pub(super) fn parse_size(text: &[u8]) -> Result<(u8, u8), &'static str> {
    let (width, height) =
        parse::split(text, b'x').or(parse::split(text, b'X')).unwrap_or(match parse::word(text) {
            (width, []) => (width, width),
            both => both,
        });
    let side = |text| match parse::number(parse::trim(text)).map(u8::try_from) {
        Some(Ok(cells @ MIN_SIZE..=MAX_SIZE)) => Ok(cells),
        _ => Err("give a width and a height, each from 4 to 12"),
    };
    Ok((side(width)?, side(height)?))
}

impl Player for Connect4 {
    const LEVELS: &'static [Level] = &{
        let [child, easy, medium] = GENTLE_LEVELS;
        [
            child,
            easy,
            medium,
            Level { name: "Classic", ticks: UNLIMITED },
            Level { name: "Strong", ticks: seconds(5) },
            Level { name: "Deep", ticks: seconds(30) },
            Level { name: "Perfect", ticks: PERFECT_TICKS },
        ]
    };
    const ABOUT_LEVELS: &'static str = "Mostly plays without looking; for a first game|\
        Often overlooks a threat|Seldom overlooks a threat|\
        The original's player: sees three moves ahead|5 seconds a move|30 seconds a move|\
        10 seconds a move; perfect on 7 x 6";
    const FIRST_LEVEL: u8 = STRONG;

    fn choose(
        &mut self,
        level: u8,
        clock: &mut dyn Clock,
        random: &mut Random,
        best: &mut TextBuf,
    ) -> Reply {
        self.lack = Lack::NONE;
        if level == PERFECT && fits_solver(&self.board) {
            match self.ask_perfect(clock, random) {
                Ok(column) => {
                    best.number(u16::from(column) + 1);
                    return Ok(());
                }
                Err(lack) => self.lack = lack,
            }
        }
        let board = &mut self.board;
        // The lower levels must not profit from what a hint left in the table.
        let mut no_table = Table::NONE;
        let table = if level < STRONG { &mut no_table } else { &mut self.table };
        let searcher = &mut Searcher::new(table, clock);
        let mut analysis = Analysis::new(board, random);
        self.forecast = 0;
        let cell = match level {
            CLASSIC => classic::choose(board, self.settings, searcher, random),
            STRONG.. => {
                analysis.think(board, searcher);
                self.forecast = analysis.root.score;
                analysis.root.best()
            }
            _ => match gentle_depth(level, &CARELESS_PERCENT, random) {
                Some(depth) => {
                    analysis.root.deepen(board, searcher, depth);
                    analysis.root.best()
                }
                None => loop {
                    if let Some(cell) = board.landing(random.below(board.width().into()) as u8) {
                        break cell;
                    }
                },
            },
        };
        Board::write_move(cell, best);
        Ok(())
    }
}
