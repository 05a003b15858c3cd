//! What Amoeba adds to the shell: its help and its board as text.

use super::board::{SIZE, cell_at};
use super::game::Amoeba;
use super::notation::{letter, write_position};
use crate::games::Reply;
use crate::games::search::Entry;
use crate::games::shell::{Game, Shell};
use pilota::base::TextBuf;

const HELP: &str = "\
Push a stone in at one of the 28 entries around the field: e1 pushes
up, e9 down, a5 right and i5 left. The stones in front of it, up to the
first gap, move one square too. A full row or column is closed.

Four in a row, column or diagonal win, whoever's push made them, so
take care not to complete your opponent's line. A push that makes lines
for both wins for the side that pushed. A full field is a draw.

A position is 7 rows of W, B and dots from the top, joined by /, then
w or b for the side to move.
";

impl Game for Amoeba {
    const NAME: &'static str = "AMOEBA";
    const POSITION_IS_MOVES: bool = false;

    fn write_help(&self, out: &mut TextBuf) {
        out.add(HELP);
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

    fn moved(&mut self, shell: &mut Shell) {
        shell.forecast(self, self.forecast, self.engine.board.stones());
    }
}
