//! Decides which positions the book has: those in which the XT might not play as well by itself.
//!
//! Where the book ends, the XT proves the result of the last entry. If the other side's move has
//! allowed more than that, or the game is lost, the XT must find the value with an ordinary search.

use crate::chooser::Chooser;
use crate::journal::Journal;
use crate::line::{Key, Line};
use pilota_programs::games::connect4::standard::{ALLOWANCE, Value, win_with};
use std::collections::{HashSet, VecDeque};
use std::io;

/// The work for which a move has time beside a proof.
const SPARE_WORK: u32 = ALLOWANCE / 4;

/// A position of the book. Its parent comes before it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub parent: Option<usize>,
    /// The other side's move that leads to it.
    pub reply: u8,
    /// Our move, and the result that it is sure of: 1, 0 or -1.
    pub answer: u8,
    pub result: Value,
}

pub struct Growth {
    pub chooser: Chooser,
    pub journal: Journal,
}

impl Growth {
    /// The tree for the side that is to move after each of `openings`, where it gets `at_least`.
    pub fn tree(&mut self, openings: Vec<Line>, at_least: Value) -> io::Result<Vec<Entry>> {
        let mut keys: HashSet<Key> = openings.iter().map(Line::key).collect();
        let mut needed: VecDeque<_> =
            openings.into_iter().map(|line| (line, None, at_least)).collect();
        let (mut entries, mut stones) = (Vec::new(), 0);
        while let Some((line, parent, inherited)) = needed.pop_front() {
            if std::mem::replace(&mut stones, line.position.stones()) != line.position.stones() {
                println!(
                    "{} entries so far; {} with {stones} stones next",
                    entries.len(),
                    needed.len() + 1
                );
            }
            let result = self.result_of(&line, inherited)?;
            let answer = self.answer(&line, result, &keys)?;
            for child in line.replies(answer) {
                if !keys.contains(&child.key()) && self.is_needed(&child, result)? {
                    keys.insert(child.key());
                    needed.push_back((child, Some(entries.len()), result));
                }
            }
            entries.push(Entry {
                parent,
                reply: line.columns.last().copied().unwrap_or(0),
                answer,
                result,
            });
        }
        Ok(entries)
    }

    /// `inherited` is the result of the entry before.
    fn is_needed(&mut self, line: &Line, inherited: Value) -> io::Result<bool> {
        if inherited >= 0 && !self.chooser.is_left_to_xt(line, inherited) {
            return Ok(true);
        }
        if inherited > 0 || self.chooser.narrowed_by_xt(line, SPARE_WORK).least > 0 {
            return Ok(false);
        }
        Ok(match self.result_of(line, inherited)? {
            -1 => self.chooser.narrowed_by_xt(line, ALLOWANCE).value().is_none(),
            result => result > inherited,
        })
    }

    /// The result of a position that is worth `at_least`.
    fn result_of(&mut self, line: &Line, at_least: Value) -> io::Result<Value> {
        if let Some(result) = self.journal.result(line).or((at_least == 1).then_some(1)) {
            return Ok(result);
        }
        let mut result = at_least;
        while result < 1 && self.chooser.reaches(&line.position, result + 1) {
            result += 1;
        }
        self.journal.note(line, None, result)?;
        Ok(result)
    }

    fn answer(&mut self, line: &Line, result: Value, in_book: &HashSet<Key>) -> io::Result<u8> {
        if let Some(column) = self.journal.column(line) {
            return Ok(column);
        }
        let column = if result >= 0 {
            self.chooser.choose(line, result, in_book)
        } else {
            // Red wins with an odd number of stones, and as late as yellow can make it.
            let mut ends = (line.position.stones()..=41).rev().step_by(2);
            ends.find_map(|end| self.chooser.quickest_proved(line, -win_with(end)))
        };
        let column = column.ok_or_else(|| io::Error::other(format!("{line} has no move")))?;
        self.journal.note(line, Some(column), result)?;
        Ok(column)
    }
}
