//! A line that shows how far the work is, and the questions between such lines.

use super::fault::{Cause, Result};
use pilota::base::{Key, Text};
use pilota::dos::{clock, console, keyboard};

const CELLS: u32 = 20;
/// Fits a screen of 40 columns.
const WIDTH: usize = 38;

/// Counts the bytes that have been read and written.
pub struct Progress {
    pub total: u32,
    done: u32,
    /// The file in hand.
    pub name: Text<12>,
    drawn: u16,
    is_shown: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self { total: 0, done: 0, name: Text::new(), drawn: clock::seed(), is_shown: false }
    }

    /// Counts more bytes, and fails if Esc has been pressed.
    #[inline(never)]
    pub fn advance(&mut self, bytes: u32) -> Result<()> {
        self.done = self.done.saturating_add(bytes);
        if clock::seed().wrapping_sub(self.drawn) >= clock::TICKS_PER_SECOND / 2
            && !console::output_redirected()
        {
            (self.drawn, self.is_shown) = (clock::seed(), true);
            let (mut line, filled) = (Text::<40>::new(), self.done / (self.total / CELLS + 1));
            (0..CELLS).for_each(|cell| _ = line.push(if cell < filled { 0xDB } else { 0xB0 }));
            console::print(line.push(b' ').add(&self.name).pad_to(WIDTH).push(b'\r'));
        }
        match keyboard::poll() {
            Some(Key::ESCAPE | Key::CTRL_C) => Err(Cause::Stopped.into()),
            _ => Ok(()),
        }
    }

    /// Takes the line away.
    pub fn wipe(&mut self) {
        if core::mem::take(&mut self.is_shown) {
            console::print(Text::<40>::new().pad_to(WIDTH).push(b'\r'));
        }
    }

    /// Asks a question that Y or N answers. Esc stops the work.
    #[inline(never)]
    pub fn confirm(&mut self, question: &[u8]) -> Result<bool> {
        self.wipe();
        console::eprint(question);
        console::eprint(" (Y/N) ");
        loop {
            let (echo, answer) = match keyboard::read() {
                Key(0x59 | 0x79) => ("Y", Ok(true)),
                Key(0x4E | 0x6E) => ("N", Ok(false)),
                Key::ESCAPE | Key::CTRL_C => ("", Err(Cause::Stopped.into())),
                _ => continue,
            };
            console::eprintln(echo);
            return answer;
        }
    }
}
