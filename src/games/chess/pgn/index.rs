//! Where the games of the latest file start.

use super::lexer::Lexer;
use super::source::Mark;
use pilota::base::{List, Text};

/// The places of a file's games, or of every second, fourth and so on if they are many.
pub struct Index {
    /// The file's path, size and time, as text.
    stamp: Text<110>,
    /// Each is where the game before has ended.
    marks: List<Mark, 256>,
    /// The games from one mark to the next, as a power of two.
    shift: u8,
}

impl Index {
    pub const NONE: Self = Self { stamp: Text::new(), marks: List::new([0; _]), shift: 0 };

    pub fn forget(&mut self) {
        self.stamp.clear();
    }

    /// Makes it the index of the file that `lexer` has just opened.
    #[inline(never)]
    pub fn attend(&mut self, path: &[u8], lexer: &mut Lexer) {
        let (file, mut stamp) = (&mut lexer.source.file, Text::<110>::new());
        stamp.add(path).long(file.size().unwrap_or(0));
        if let Ok(written) = file.modified() {
            let ((_, month, day), (hour, minute, second)) = (written.date(), written.time());
            stamp.add(&[month, day, hour, minute, second]);
        }
        if stamp.as_bytes() != self.stamp.as_bytes() {
            (self.stamp, self.shift) = (stamp, 0);
            self.marks.clear();
            self.marks.push([0; _]);
        }
        lexer.seek([0; _]);
    }

    /// Goes to the start of a game, counted from 1. If the file has fewer, the error is their
    /// number.
    #[inline(never)]
    pub fn seek(&mut self, lexer: &mut Lexer, number: u16) -> Result<(), u16> {
        let nearest = usize::from((number - 1) >> self.shift).min(self.marks.len() - 1);
        let mut passed = (nearest as u16) << self.shift;
        lexer.seek(self.marks[nearest]);
        while lexer.reach_game() {
            if passed + 1 == number {
                return Ok(());
            }
            passed += 1;
            self.pass(lexer, passed);
        }
        Err(passed)
    }

    /// Passes over the rest of game `number`, and notes where it ends.
    #[inline(never)]
    pub fn pass(&mut self, lexer: &mut Lexer, number: u16) {
        lexer.skim();
        self.note_end(lexer, number);
    }

    #[inline(never)]
    pub fn note_end(&mut self, lexer: &Lexer, number: u16) {
        if number != (self.marks.len() as u16) << self.shift || lexer.source.result.is_err() {
            return;
        }
        if self.marks.is_full() {
            let half = self.marks.len() / 2;
            for index in 0..half {
                self.marks[index] = self.marks[index * 2];
            }
            self.marks.truncate(half);
            self.shift += 1;
        }
        self.marks.push(lexer.source.mark());
    }
}
