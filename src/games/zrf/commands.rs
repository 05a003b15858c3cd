//! What ZRF adds to the shell: `moves`, `variant`, its switches, its help and its board as text.

use super::Zrf;
use super::ruleset::{FIRST, SECOND};
use crate::games::Reply;
use crate::games::shell::{Game, Rules, Shell};
use pilota::base::{Arg, Args, Text, TextBuf, parse};

crate::keywords! {
    enum Verb { Moves = "moves", Variant = "variant" }
}

const MOVES_HELP: &str = "
A drop is its square, and a move is a1-b2. =Q chooses a piece.
Commas join the parts of a turn; moves lists the first parts.
variant lists the file's games, and variant N starts one.
";

impl Game for Zrf {
    const NAME: &'static str = "ZRF";
    const SWITCHES: &'static str = "  FILE        The rules file; without one, a list\n  \
        /VARIANT N  Play its Nth game\n  /CHECK      Report its faults\n";

    fn write_help(&self, out: &mut TextBuf) {
        let names = &self.engine.rules.names;
        for mut text in [&names.title[..], &names.description, &names.legend] {
            while !text.is_empty() {
                out.add(pilota::ui::wrap(&mut text, 70)).push(b'\n');
            }
            out.push(b'\n');
        }
        if self.letter(SECOND | 1).is_ascii_lowercase() {
            out.add("Small letters are ").add(&names.players[1]).add("'s.");
        }
        out.add(MOVES_HELP);
    }

    fn write_board(&self, out: &mut TextBuf) {
        let (layout, names) = (&self.engine.rules.layout, &self.engine.rules.names);
        let [columns, rows] = layout.size;
        let (margin, pitch) = if layout.has_labels { (3, 3) } else { (0, 7) };
        for row in 1..rows + 1 + u8::from(layout.has_labels) {
            let start = out.len() + margin;
            if layout.has_labels {
                out.add(layout.label(1, row));
            }
            for column in 1..columns + 1 {
                let square = layout.square_at([column, row]);
                let at = start + pitch * usize::from(column - 1);
                if row > rows {
                    out.pad_to(at).add(layout.label(0, column));
                } else if square != 0 {
                    out.pad_to(at);
                    if !layout.has_labels {
                        out.add(names.square(square)).push(b':');
                    }
                    let cell = self.engine.cells[usize::from(square)];
                    out.push(if cell == 0 { b'.' } else { self.letter(cell) });
                }
            }
            out.push(b'\n');
        }
        for side in [FIRST, SECOND] {
            let start = out.len();
            self.write_reserve(side, out);
            if out.len() != start {
                out.push(b'\n');
            }
        }
        if self.engine.verdict == 0 {
            out.add(self.side_name(self.turn())).add(" to move\n");
        }
    }

    fn argument(
        &mut self,
        shell: &mut Shell,
        argument: Arg,
        rest: &mut Args,
    ) -> Result<bool, &'static str> {
        self.request.argument(shell, argument, rest)
    }

    fn begin(&mut self, shell: &mut Shell) -> Reply {
        self.start_program(shell)
    }

    fn command(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        let (verb, value) = parse::word(line);
        let reply = match Verb::find(verb) {
            Some(Verb::Moves) => self.list_parts(shell),
            Some(Verb::Variant) => self.change_variant(shell, value),
            None => shell.command(self, line),
        };
        self.explain(shell, reply)
    }
}

impl Zrf {
    #[inline(never)]
    fn list_parts(&self, shell: &mut Shell) -> Reply {
        let (mut text, mut line_start) = (Text::<1500>::new(), 0);
        for at in self.engine.parts() {
            if text.len() > line_start + 56 {
                line_start = text.push(b'\n').len();
            } else if !text.is_empty() {
                text.push(b' ');
            }
            self.engine.write_part(at, &mut text);
        }
        shell.page(&text);
        Ok(())
    }

    /// Shows where the rules went wrong, if they did.
    #[inline(never)]
    pub(super) fn explain(&mut self, shell: &mut Shell, reply: Reply) -> Reply {
        if !self.fault.is_error() {
            return reply;
        }
        self.show_fault(shell);
        reply.map_err(|_| "the rules file has a fault")
    }
}
