//! A game in progress: its rules and its players, as the shell knows them.

use super::board::{Square, slot};
use super::players::{self, REPETITIONS, Visits};
use super::position::{self, GOAT, Move, Position, WOLVES};
use super::table::Table;
use crate::games::search::{Clock, Level, seconds};
use crate::games::shell::{Player, Rules};
use crate::games::{Outcome, Reply, Side};
use pilota::base::{Random, TextBuf, parse};

const EASY: u8 = 1;
pub(super) const POBEDITEL: u8 = 2;
const PERFECT: u8 = 3;

/// The starts from which Pobeditel can be beaten.
pub(super) const PUZZLES: [Square; 3] = [15, 24, 26];

const RESIGN: &[u8] = b"resign";

/// Wolves and goat.
pub struct Goat {
    /// Where the goat stands in a new game.
    pub(super) home: Square,
    pub(super) start: Position,
    pub(super) position: Position,
    pub(super) last_move: Move,
    pub(super) outcome: Option<Outcome>,
    visits: Visits,
    pub(super) is_classic: bool,
    pub(super) table: Option<Table>,
}

impl Goat {
    /// The usual game, without a table.
    pub const NEW: Self = Self {
        home: 55,
        start: Position::opening(55, true),
        position: Position::opening(55, true),
        last_move: Move::PASS,
        outcome: None,
        visits: {
            let mut visits = [[0; _]; _];
            visits[GOAT.index()][slot(55)] = 1;
            visits
        },
        is_classic: false,
        table: None,
    };

    /// The usual game, which then has no need to read its own table.
    pub fn with_table(table: Table) -> Self {
        Self { table: Some(table), ..Self::NEW }
    }

    /// The position in hand.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Which puzzle, from 0, begins as this game did.
    #[inline(never)]
    pub(super) fn puzzle_start(&self) -> Option<usize> {
        let index = PUZZLES.iter().position(|&it| it == self.start.goat);
        index.filter(|_| self.start == Position::opening(self.start.goat, true))
    }

    /// Counts the position that has just arisen, and sees whether it ends the game.
    #[inline(never)]
    fn arrive(&mut self) {
        let visits = &mut self.visits[self.position.turn.index()][slot(self.position.goat)];
        *visits += 1;
        let repeated = (*visits == REPETITIONS).then_some(Outcome::Draw);
        self.outcome = self.position.winner().map(Outcome::Win).or(repeated);
    }
}

impl Rules for Goat {
    fn turn(&self) -> Side {
        self.position.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn side_name(&self, side: Side) -> &[u8] {
        position::side_name(side)
    }

    fn play(&mut self, typed: &[u8], listed: &mut TextBuf) -> Reply {
        if parse::same(typed, RESIGN) {
            self.outcome = Some(Outcome::Win(self.turn().other()));
            listed.add(RESIGN);
            return Ok(());
        }
        self.last_move = self.position.read_move(typed)?;
        self.position.write_move(self.last_move, listed);
        if self.turn() == WOLVES && self.last_move != Move::PASS {
            // No earlier position can come back.
            self.visits = [[0; _]; _];
        }
        self.position = self.position.after(self.last_move);
        self.arrive();
        Ok(())
    }

    #[inline(never)]
    fn restart(&mut self) {
        (self.position, self.last_move, self.visits) = (self.start, Move::PASS, [[0; _]; _]);
        self.arrive();
    }

    fn new_game(&mut self) {
        self.start = Position::opening(self.home, self.start.may_pass);
        self.restart();
    }

    fn write_start(&self, out: &mut TextBuf) {
        self.start.write(out);
    }

    fn read_start(&mut self, text: &[u8]) -> Reply {
        self.start = Position::read(text, self.start.may_pass)?;
        self.restart();
        Ok(())
    }

    fn perft(&mut self, depth: u8, clock: &mut dyn Clock) -> u32 {
        if self.outcome.is_some() {
            u32::from(depth == 0)
        } else {
            self.position.perft(depth, clock)
        }
    }
}

impl Player for Goat {
    const LEVELS: &'static [Level] = &[
        Level { name: "Easy", ticks: seconds(1) },
        Level { name: "Pobeditel", ticks: seconds(1) },
        Level { name: "Perfect", ticks: seconds(1) },
    ];
    const ABOUT_LEVELS: &'static str = "A shy goat and aimless wolves; for a first game|\
        The goat of 1987, and wolves that block the way|Never makes a mistake";
    const FIRST_LEVEL: u8 = PERFECT;

    fn choose(
        &mut self,
        level: u8,
        _clock: &mut dyn Clock,
        random: &mut Random,
        best: &mut TextBuf,
    ) -> Reply {
        let position = &self.position;
        let chosen = match (level, position.turn, &self.table) {
            (EASY, ..) => players::easy(position, random),
            (POBEDITEL, GOAT, _) => match players::pobeditel(position) {
                Some(step) => step,
                None => {
                    best.add(RESIGN);
                    return Ok(());
                }
            },
            // The calculator has no wolves, so these think without the table.
            (POBEDITEL, WOLVES, _) => players::wolves(position, None, &self.visits, random),
            (_, GOAT, Some(table)) => players::goat(position, table, &self.visits, random),
            (_, WOLVES, Some(table)) => {
                players::wolves(position, Some(table), &self.visits, random)
            }
            (.., None) => return Err(NO_TABLE),
        };
        position.write_move(chosen, best);
        Ok(())
    }
}

pub(super) const NO_TABLE: &str = "perfect play needs a sound GOAT.TBL beside the program";
