//! `/CLASSIC`: the calculator's dialogue.

use super::calculator::{Calculator, Display};
use super::position::{Position, read_last_step};
use crate::games::Reply;
use crate::games::shell::Shell;
use pilota::base::{Text, TextBuf, parse};
use pilota::cp437;

/// The keys of the calculator, as lines to type.
pub(super) const KEYS: &str = "\
go      start, or pass
2 84    wolf 2 to 84
start N new game from N
quit    leave";

crate::keywords! {
    enum Verb { Go = "go", Pass = "pass", Quit = "quit", Start = "start" }
}

/// A calculator with the program in it.
pub(super) struct Classic {
    pub(super) calculator: Calculator,
    pub(super) display: Display,
}

impl Classic {
    pub(super) fn new(start: &Position) -> Self {
        Self { calculator: Calculator::new(start), display: Display::Number(0) }
    }

    /// Appends the display. Code page 437 has a gamma, and the calculator's O is its zero.
    pub(super) fn write_display(&self, out: &mut TextBuf) {
        match self.display {
            Display::Number(number) => out.signed(number),
            Display::Error => out.add(cp437!("EΓΓOΓ")),
        };
    }

    /// Obeys a line; `Ok(false)` is the wish to leave.
    #[inline(never)]
    pub(super) fn obey(&mut self, line: &[u8]) -> Result<bool, &'static str> {
        let (first, rest) = parse::word(line);
        let goat = self.calculator.pieces[4];
        self.display = match (Verb::find(first), first, rest) {
            // Running on from the error takes the step that caused it.
            (_, b"1", []) if self.display == Display::Error && (90..100).contains(&goat) => {
                self.calculator.take(20 - self.calculator.last_step.abs())
            }
            (_, &[piece @ b'1'..=b'5'], _) => {
                self.calculator.enter((piece - b'1').into(), read_square(rest)?)
            }
            (Some(Verb::Go | Verb::Pass), _, []) => self.calculator.run(),
            (Some(Verb::Quit), _, []) => return Ok(false),
            (Some(Verb::Start), ..) => return self.start(rest).map(|()| true),
            _ => return Err(USAGE),
        };
        Ok(true)
    }

    /// Sets the registers for any square, of either colour, and perhaps a previous step.
    fn start(&mut self, text: &[u8]) -> Reply {
        let (square, step) = parse::word(text);
        let square = parse::number(square).filter(|n| matches!(n, 11..=89) && n % 10 != 0);
        let opening = Position::opening(square.ok_or("give a square from 11 to 89")? as u8, true);
        *self = Self::new(&Position { last_step: read_last_step(step)?, ..opening });
        Ok(())
    }

    /// Answers each line of input with the display.
    pub(super) fn converse(&mut self, shell: &mut Shell) {
        let mut line = Text::<80>::new();
        while shell.read_line(&mut line) {
            match parse::trim(&line) {
                [] => {}
                typed if parse::same(typed, b"help") => shell.page(KEYS.as_bytes()),
                typed => {
                    let reason = match if line.overflowed() { Err(USAGE) } else { self.obey(typed) }
                    {
                        Ok(false) => return,
                        Ok(true) => {
                            self.write_display(&mut shell.line);
                            ""
                        }
                        Err(reason) => {
                            shell.line.add("error: ");
                            reason
                        }
                    };
                    shell.say(reason);
                }
            }
        }
    }
}

const USAGE: &str = "type go, a wolf's number and a square (2 84), start SQUARE or quit";

/// A number of up to four digits, which may be negative.
fn read_square(text: &[u8]) -> Result<i16, &'static str> {
    let (sign, digits) = if let [b'-', digits @ ..] = text { (-1, digits) } else { (1, text) };
    Ok(sign * parse::number(digits).filter(|&number| number < 10_000).ok_or(USAGE)? as i16)
}
