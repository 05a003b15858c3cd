//! What Amoeba adds to the shell: its help and its board as text.

use super::board::{SIZE, cell_at};
use super::game::Amoeba;
use super::notation::{letter, write_position};
use crate::games::Reply;
use crate::games::search::{Entry, Level};
use crate::games::shell::{Game, Shell};
use pilota::base::TextBuf;

const HELP: &str = "\
Amoeba: get four of your stones in a line, across, upward or
diagonally.

Take turns to push a stone in at one of the 28 entries around the
field. The stones in front of it, up to the first gap, move one square
too. A full row or column is closed.

A line wins whoever's push made it, so take care not to complete your
opponent's. A push that makes lines for both wins for the side that
pushed. A full field is a draw.
";

const COMMANDS: &str = "  e1, e9, a5, i5        push up, down, right, left
  position ROWS w|b     7 rows of W, B and dots from the top, joined
                        by /, and the side to move
";

impl Game for Amoeba {
    const NAME: &'static str = "AMOEBA";
    const POSITION_IS_MOVES: bool = false;
    const COMMANDS: &'static str = COMMANDS;

    fn write_help(&self, out: &mut TextBuf) {
        out.add(HELP);
    }

    fn advice(&self) -> &'static str {
        "push a stone in; four in a line win."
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

    fn begin(&mut self, _shell: &mut Shell) -> Reply {
        self.table.reset(Entry::TABLE_ROWS);
        Ok(())
    }

    fn command(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        self.table.prepare();
        shell.command(self, line)
    }

    fn ticks_for_move(&mut self, _shell: &mut Shell, level: &Level) -> u16 {
        self.table.prepare();
        level.ticks
    }

    fn moved(&mut self, shell: &mut Shell) {
        shell.forecast(self, self.forecast, self.engine.board.stones());
    }
}
