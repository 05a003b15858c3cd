//! What each column is worth, and where a finished game turned.

use super::board::{Board, MAX_SIZE, column_of};
use super::game::{Connect4, Verdicts};
use super::perfect::{columns_of, fits_solver, is_standard};
use super::portion::Portion;
use super::standard::{Aim, Value};
use super::strong::Analysis;
use crate::games::search::{Clock, Searcher};
use crate::games::shell::scene::{Piece, Rack};
use crate::games::shell::{Rules, Shell};
use crate::games::{Outcome, Side};
use pilota::base::{Random, Text};
use pilota::dos;

/// The positions that each column gets at first. Each round doubles them.
const FIRST_NODES: u32 = 100;

/// A result for the mover, and a move that gets it if one is known.
type Judgement = (Value, Option<u8>);

impl Connect4 {
    /// Says what each column is worth, or else where the game turned.
    #[inline(never)]
    pub(super) fn give_verdicts(&mut self, shell: &mut Shell, ticks: u16) -> dos::Result<()> {
        shell.show_status(b"Thinking (a key stops me)");
        if self.outcome().is_some() {
            return self.review(shell, ticks);
        }
        let is_open = |column: usize| self.board.landing(column as u8).is_some();
        let mut columns =
            core::array::from_fn(|at| if is_open(at) { Rack::UNKNOWN } else { Piece::NONE });
        let surveyed = self.survey(&mut columns, shell.timer(ticks));
        self.verdicts = Verdicts { are_shown: true, columns };
        for (verdict, word) in [
            (Rack::verdict(1), "wins: "),
            (Rack::verdict(0), "draws: "),
            (Rack::verdict(-1), "loses: "),
            (Rack::UNKNOWN, "not known: "),
        ] {
            let mut list = Text::<40>::new();
            for (number, _) in (1..).zip(columns).filter(|&(_, other)| other == verdict) {
                list.number(number).push(b' ');
            }
            if let [columns @ .., _] = &list[..] {
                let separator = if shell.line.is_empty() { "" } else { "; " };
                shell.line.add(separator).add(word).add(columns);
            }
        }
        shell.say("");
        surveyed
    }

    /// Gives all columns more and more time, so that a hard one holds up no other.
    fn survey(&mut self, columns: &mut [Piece], clock: &mut dyn Clock) -> dos::Result<()> {
        let (mut nodes, mut book) = (FIRST_NODES, Ok(()));
        loop {
            let mut is_done = true;
            for (column, verdict) in (0..).zip(columns.iter_mut()) {
                let cell = self.board.landing(column).filter(|_| *verdict == Rack::UNKNOWN);
                let Some(cell) = cell else { continue };
                self.board.play(cell);
                let from_book = if nodes == FIRST_NODES { self.recall(&mut book) } else { None };
                match from_book.or_else(|| self.judge(&mut Portion::of_nodes(clock, nodes))) {
                    Some((result, _)) => *verdict = Rack::verdict(-result),
                    None => is_done = false,
                }
                self.board.undo();
            }
            if is_done || clock.must_stop(0) {
                return book;
            }
            nodes = nodes.saturating_mul(2);
        }
    }

    /// Goes back from the end to the last move that changed the result.
    fn review(&mut self, shell: &mut Shell, ticks: u16) -> dos::Result<()> {
        let mut cells = Text::<{ MAX_SIZE as usize * MAX_SIZE as usize }>::new();
        let (outcome, mut book, clock) = (self.outcome(), Ok(()), shell.timer(ticks));
        cells.add(self.board.played());
        let mut judged = None;
        while self.board.stones() > 0 {
            self.board.undo();
            judged = self.recall(&mut book).or_else(|| self.judge(clock));
            if judged.is_none_or(|(result, _)| result != result_for(self.board.side(), outcome)) {
                break;
            }
        }
        let (stones, side) = (self.board.stones(), self.board.side());
        let (line, ending) = (&mut shell.line, result_for(side, outcome));
        match judged {
            Some((result, column)) if result != ending => {
                line.add("It turned at move ").number((stones / 2 + 1).into()).add(": ");
                line.add(self.side_name(side)).add("'s ");
                line.number(u16::from(column_of(cells[usize::from(stones)])) + 1);
                line.add(if ending < 0 { " loses, where " } else { " only draws, where " });
                match column {
                    Some(column) => line.number(u16::from(column) + 1),
                    None => line.add("another"),
                };
                line.add(if result > 0 { " wins." } else { " draws." });
            }
            Some(_) => _ = line.add("It never turned: with best play it ends so from the start."),
            None => {
                line.add("It did not turn after ").add(self.side_name(side)).add("'s move ");
                line.number((stones / 2 + 1).into()).add("; up to there it is not known.");
            }
        }
        shell.say("");
        for &cell in &cells[usize::from(stones)..] {
            self.board.play(cell);
        }
        book
    }

    /// What the book says of the position on the board. A fault goes to `book`.
    #[inline(never)]
    fn recall(&mut self, book: &mut dos::Result<()>) -> Option<Judgement> {
        if !is_standard(&self.board) || self.outcome().is_some() || book.is_err() {
            return None;
        }
        let (columns, stones) = (columns_of(&self.board), self.board.stones());
        for side in [self.board.side(), self.board.side().other()] {
            let page = self.perfect.look_up(&columns, side.index());
            let Some(page) = page.inspect_err(|&error| *book = Err(error)).ok()? else { continue };
            match stones - page.stones {
                0 => return Some((page.result, Some(page.column))),
                _ if !page.is_followed_by(&columns) => {}
                1 => return Some((-page.result, None)),
                2 if page.result > 0 => return Some((1, None)),
                _ => {}
            }
        }
        None
    }

    /// What a search says of it.
    #[inline(never)]
    fn judge(&mut self, clock: &mut dyn Clock) -> Option<Judgement> {
        if let Some(outcome) = self.outcome() {
            return Some((result_for(self.board.side(), Some(outcome)), None));
        }
        if !fits_solver(&self.board) {
            return judge_any_board(&mut self.board, &mut Searcher::new(&mut self.table, clock));
        }
        let position = self.perfect.position_of(&self.board);
        let mut bounds = position.plain_move();
        self.perfect.narrow(&position, &mut bounds, Aim::Result, clock);
        Some((bounds.result()?, Some(bounds.column)))
    }
}

fn judge_any_board(board: &mut Board, searcher: &mut Searcher) -> Option<Judgement> {
    let mut analysis = Analysis::new(board, &mut Random::new(0));
    analysis.narrow_to(board, searcher, false);
    Some((analysis.result()? as Value, Some(column_of(analysis.sure_move))))
}

fn result_for(side: Side, outcome: Option<Outcome>) -> Value {
    match outcome {
        Some(Outcome::Win(winner)) => 2 * Value::from(winner == side) - 1,
        _ => 0,
    }
}
