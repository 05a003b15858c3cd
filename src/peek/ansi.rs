//! What ANSI.SYS makes of a file: colours and the cursor's moves. Keys and modes are passed over.

use super::sheet::{COLUMNS, PLAIN, Sheet};
use pilota::base::{List, Text};

const ESCAPE: u8 = 0x1B;
const BRIGHT: u8 = 0x08;
const BLINKING: u8 = 0x80;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Text,
    AfterEscape,
    Sequence,
}

/// Writes on a sheet.
pub struct Terminal {
    x: u8,
    /// The cursor's row.
    pub y: u16,
    saved: (u8, u16),
    attribute: u8,
    state: State,
    numbers: List<u8, 8>,
    /// The characters just before the cursor, which have yet to be written.
    run: Text<{ COLUMNS as usize }>,
}

impl Terminal {
    /// At the top of a sheet.
    pub const NEW: Self = Self {
        x: 0,
        y: 0,
        saved: (0, 0),
        attribute: PLAIN,
        state: State::Text,
        numbers: List::new(0),
        run: Text::new(),
    };

    /// Takes the next byte of the file.
    #[inline(never)]
    pub fn feed(&mut self, byte: u8, sheet: &mut Sheet) {
        match (self.state, byte) {
            (State::Text, ESCAPE | b'\r' | b'\n' | b'\t') => {
                self.flush(sheet);
                match byte {
                    ESCAPE => self.state = State::AfterEscape,
                    b'\r' => self.x = 0,
                    b'\n' => (self.x, self.y) = (0, self.y.saturating_add(1)),
                    _ => self.x = ((self.x | 7) + 1).min(COLUMNS - 1),
                }
            }
            (State::Text, _) => {
                self.run.push(byte);
                self.x += 1;
                if self.x == COLUMNS {
                    self.flush(sheet);
                    (self.x, self.y) = (0, self.y.saturating_add(1));
                }
            }
            (State::AfterEscape, b'[') => {
                self.state = State::Sequence;
                self.numbers.clear();
                self.numbers.push(0);
            }
            (State::AfterEscape, _) => self.state = State::Text,
            (State::Sequence, b'0'..=b'9') => {
                self.numbers
                    .last_mut()
                    .into_iter()
                    .for_each(|last| *last = last.saturating_mul(10).saturating_add(byte - b'0'));
            }
            (State::Sequence, b';') => _ = self.numbers.push(0),
            (State::Sequence, ..b'@') => {}
            (State::Sequence, _) => {
                self.state = State::Text;
                self.obey(byte, sheet);
            }
        }
    }

    /// Writes what is left. Call it at the end.
    pub fn flush(&mut self, sheet: &mut Sheet) {
        if !self.run.is_empty() {
            sheet.write(self.x - self.run.len() as u8, self.y, self.attribute, &self.run);
            self.run.clear();
        }
    }

    fn obey(&mut self, command: u8, sheet: &mut Sheet) {
        let number = |place: usize| self.numbers.get(place).copied().unwrap_or(0).max(1);
        let (first, second) = (number(0), number(1));
        match command {
            b'A' => self.y = self.y.saturating_sub(first.into()),
            // The cursor stops at the bottom of a screen.
            b'B' => {
                self.y = self.y.saturating_add(first.into()).min(self.y.max(sheet.height).max(24))
            }
            b'C' => self.x = self.x.saturating_add(first).min(COLUMNS - 1),
            b'D' => self.x = self.x.saturating_sub(first),
            b'H' | b'f' => (self.x, self.y) = (second.min(COLUMNS) - 1, u16::from(first) - 1),
            b'J' if first == 2 => (self.x, self.y, sheet.height) = (0, 0, 0),
            b'K' => sheet.write(self.x, self.y, self.attribute, &[b' '; COLUMNS as usize]),
            b's' => self.saved = (self.x, self.y),
            b'u' => (self.x, self.y) = self.saved,
            b'm' => {
                self.attribute =
                    self.numbers.iter().fold(self.attribute, |old, &code| rendition(old, code))
            }
            _ => {}
        }
    }
}

fn rendition(old: u8, code: u8) -> u8 {
    // ANSI has red where the PC has blue.
    let colour = [0, 4, 2, 6, 1, 5, 3, 7][usize::from(code % 10 % 8)];
    match code {
        0 => PLAIN,
        1 => old | BRIGHT,
        5 => old | BLINKING,
        7 => old & (BRIGHT | BLINKING) | 0x70,
        22 => old & !BRIGHT,
        30..=37 => old & 0xF8 | colour,
        40..=47 => old & 0x8F | colour << 4,
        _ => old,
    }
}
