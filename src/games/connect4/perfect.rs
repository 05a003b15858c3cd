//! The Perfect player: on 7 x 6 the book, then the XT's own proof, then the solver, then an estimate.
//! On smaller boards it has the last two.
//!
//! It keeps nothing that it could not find again from the moves of the game, so it plays a game that
//! was loaded or taken back as it plays any other.

use super::board::{Board, cell_at, column_of};
use super::portion::Portion;
use super::standard::{
    ANY_WORK, Aim, Book, Bounds, CELLS, HEIGHT, Memory, Notebook, Page, Position, Proof, Value,
    WIDTH, book_format,
};
use super::strong::Analysis;
use crate::games::search::{Clock, Entry, Score, Searcher, Table, win_at};
use pilota::base::{List, Random};
use pilota::dos::{self, Path};

/// The solver's table, 128 KB, if there is room beside the proof's.
const WIDE_ROWS: u16 = 0x2000;

/// Whether the book is for this size.
pub fn is_standard(board: &Board) -> bool {
    (board.width(), board.height()) == (WIDTH, HEIGHT)
}

/// Whether the solver takes this size.
pub fn fits_solver(board: &Board) -> bool {
    board.width() <= WIDTH && board.height() <= HEIGHT
}

/// The moves of a game.
pub type Columns = List<u8, { CELLS as usize }>;

/// The moves that led to `board`.
#[inline(never)]
pub fn columns_of(board: &Board) -> Columns {
    let mut columns = Columns::new(0);
    for &cell in board.played() {
        columns.push(column_of(cell));
    }
    columns
}

/// A value as the other searches score it.
fn score_of(board: &Board, value: Value) -> Score {
    Score::from(value.signum()) * win_at(board.cells() + 1 - value.unsigned_abs())
}

/// The position at which a game left the book, and for which the proof was made.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Exit {
    key: [u8; WIDTH as usize],
    goal: Value,
}

/// The tables for 7 x 6, and what is in them.
pub struct Perfect {
    proof: Proof,
    exit: Exit,
    is_proved: bool,
    /// For all other searches. Without it they share the proof's table.
    wide: Notebook,
    /// The width and height of the board that the tables are for; 0 while they are empty.
    size: [u8; 2],
    is_book_checked: bool,
    /// Where the book is, if not beside the program.
    pub book_path: Path,
}

impl Perfect {
    /// Without tables. All zero bytes.
    pub const NONE: Self = Self {
        proof: Proof::NONE,
        exit: Exit { key: [0; _], goal: 0 },
        is_proved: false,
        wide: Notebook::NONE,
        size: [0; 2],
        is_book_checked: false,
        book_path: Path::new(),
    };

    /// Takes the memory for the tables, and returns whether there was enough.
    #[inline(never)]
    pub fn take_tables(&mut self) -> bool {
        if !self.proof.notebook.has_table() && self.proof.notebook.reset(Notebook::PROOF_ROWS) {
            self.wide.reset(WIDE_ROWS);
        }
        self.proof.notebook.has_table()
    }

    /// The position of a board that [fits the solver](fits_solver), which the tables then serve.
    #[inline(never)]
    pub fn position_of(&mut self, board: &Board) -> Position {
        let size @ [width, height] = [board.width(), board.height()];
        if ![size, [0; 2]].contains(&core::mem::replace(&mut self.size, size)) {
            self.exit = Self::NONE.exit;
            (self.proof, self.wide) = (Proof::NONE, Notebook::NONE);
            self.take_tables();
        }
        let empty = Position::empty(width, height);
        board.played().iter().fold(empty, |position, &cell| position.with(column_of(cell)))
    }

    /// The latest position of a game that the tree of `side` has. The first call checks the file.
    #[inline(never)]
    pub fn look_up(&mut self, columns: &[u8], side: usize) -> dos::Result<Option<Page>> {
        if self.book_path.is_empty() {
            dos::beside_program(book_format::NAME.as_bytes(), &mut self.book_path);
        }
        let mut book = Book::open(&self.book_path)?;
        if !self.is_book_checked {
            book.check()?;
            self.is_book_checked = true;
        }
        book.look_up(columns, side)
    }

    /// Checks the book ahead of its first use. A fault shows again then.
    #[inline(never)]
    pub fn check_book(&mut self) {
        if !self.is_book_checked {
            _ = self.look_up(&[], 0);
        }
    }

    /// Narrows `bounds` by search.
    #[inline(never)]
    pub fn narrow(
        &mut self,
        position: &Position,
        bounds: &mut Bounds,
        aim: Aim,
        clock: &mut dyn Clock,
    ) {
        let notebook =
            if self.wide.has_table() { &mut self.wide } else { &mut self.proof.notebook };
        bounds.narrow(position, aim, notebook, clock, ANY_WORK);
    }

    /// The exact score of a game that is not over, if `clock` allows, and a move that gets it.
    #[inline(never)]
    pub fn solve_standard(&mut self, board: &Board, clock: &mut dyn Clock) -> Option<(Score, u8)> {
        let position = self.position_of(board);
        let mut bounds = Bounds::of(&position);
        self.narrow(&position, &mut bounds, Aim::Value, clock);
        Some((score_of(board, bounds.value()?), bounds.column))
    }

    /// What the proof at the book's exit is sure of after `columns`, if they followed the book to
    /// `page`. The proof is made unless it is at hand.
    #[inline(never)]
    pub fn follow_proof(
        &mut self,
        columns: &[u8],
        page: Page,
        clock: &mut dyn Clock,
    ) -> Option<Bounds> {
        let way = columns.get(..usize::from(page.stones) + 2)?;
        if page.result < 0 || !page.is_followed_by(columns) {
            return None;
        }
        let is_mirrored = Position::after(way.iter().copied()).is_proved_in_mirror();
        let turn = |&column: &u8| if is_mirrored { WIDTH - 1 - column } else { column };
        let (start, position) =
            (Position::after(way.iter().map(turn)), Position::after(columns.iter().map(turn)));
        let mut bounds = position.plain_move();
        if bounds.least < page.result && bounds.most >= page.result {
            let exit = Exit { key: start.key(), goal: page.result };
            if self.exit != exit {
                self.is_proved = self.proof.make(&start, exit.goal, clock);
                // A proof that was cut short is tried again.
                self.exit =
                    if clock.must_stop(0) && !self.is_proved { Self::NONE.exit } else { exit };
            }
            if !self.is_proved {
                return None;
            }
            bounds = self.proof.next_move(&position, exit.goal)?;
        }
        bounds.column = turn(&bounds.column);
        Some(bounds)
    }

    /// A column for a game that is not over, and the win or loss that is certain, or else 0.
    #[inline(never)]
    pub fn choose_perfectly(
        &mut self,
        board: &mut Board,
        table: &mut Table,
        clock: &mut dyn Clock,
        random: &mut Random,
    ) -> dos::Result<(u8, Score)> {
        let columns = columns_of(board);
        let position = self.position_of(board);
        let page = if is_standard(board) { self.look_up(&columns, position.side())? } else { None };
        let mut bounds = position.plain_move();
        let is_at_exit = page.is_some_and(|page| page.stones + 2 == position.stones());
        match page {
            _ if bounds.value().is_some() => {}
            Some(page) if page.stones == position.stones() => {
                return Ok((page.column, score_of(board, position.slowest(page.result))));
            }
            Some(page) => bounds = self.follow_proof(&columns, page, clock).unwrap_or(bounds),
            None => {}
        }
        if page.is_some_and(|page| page.result > 0 && page.is_followed_by(&columns))
            && bounds.least > 0
        {
            // A quicker win that took a long search might not be found again.
            position.look_for_quick_win(&mut bounds, clock);
            return Ok((bounds.column, score_of(board, bounds.least)));
        }
        // The percentage of the time that the solver gets before the estimate takes over.
        let share = match position.stones() {
            _ if (0..WIDTH).filter(|&column| position.is_safe(column)).count() == 1 => 5,
            _ if is_at_exit => 85,
            ..10 => 25,
            10..16 => 50,
            _ => 80,
        };
        self.narrow(&position, &mut bounds, Aim::Value, &mut Portion::of_time(clock, share));
        if bounds.least >= 0 && share > 5 {
            self.narrow(&position, &mut bounds, Aim::Value, clock);
        } else if bounds.value().is_none() && share > 5 {
            return Ok(self.estimate(
                board,
                &position,
                bounds,
                &mut Searcher::new(table, clock),
                random,
            ));
        }
        Ok((bounds.column, score_of(board, bounds.certain())))
    }

    /// Strong's estimate, among the moves that the solver has not seen lose.
    #[inline(never)]
    fn estimate(
        &self,
        board: &mut Board,
        position: &Position,
        bounds: Bounds,
        searcher: &mut Searcher,
        random: &mut Random,
    ) -> (u8, Score) {
        let notebook = if self.wide.has_table() { &self.wide } else { &self.proof.notebook };
        let mut root = Analysis::new(board, random).root;
        let mut open = List::new(cell_at(0, 0));
        for &cell in root.moves.iter() {
            let finding = notebook.find(&position.with(column_of(cell)));
            if !finding.is_some_and(|finding| finding.reaches(1)) {
                open.push(cell);
            }
        }
        if !open.is_empty() && bounds.most >= 0 {
            root.moves = open;
        }
        root.deepen(board, searcher, (CELLS - position.stones()).min(Entry::TO_THE_END - 1));
        let is_won = root.score >= win_at(CELLS);
        (
            column_of(root.best()),
            if is_won { root.score } else { score_of(board, bounds.certain()) },
        )
    }
}
