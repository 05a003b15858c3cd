//! What ZRF adds to the shell: `moves`, `variant`, its switches, its help and its board as text.

use super::Zrf;
use super::ruleset::{FIRST, SECOND};
use crate::games::Reply;
use crate::games::shell::{Game, Rules, Setting, Shell};
use pilota::base::{Arg, Args, Text, TextBuf, parse};

crate::keywords! {
    enum Verb { Moves = "moves", Variant = "variant" }
}

crate::keywords! {
    /// What the new-game box says of the variant.
    enum Which { Same = "same", Another = "another" }
}

/// The characters of a move in the panel.
const MOVE_WIDTH: usize = 10;

const COMMANDS: &str = "  e1, a1-b2, a7-a8=Q    a drop; a move; with a choice of piece
  c3-e5,e5-g7, moves    the parts of a turn; list the first parts
  variant [N]           list the file's games; start one
";

impl Game for Zrf {
    const NAME: &'static str = "ZRF";
    const SWITCHES: &'static str = "  FILE        The rules file; without one, a list\n  \
        /VARIANT N  Play its Nth game\n  /CHECK      Report its faults\n";
    const COMMANDS: &'static str = COMMANDS;
    const SETTINGS: &'static [Setting<Self>] = &[Setting {
        label: "Variant",
        command: "variant",
        values: "same|another",
        about: "|Lists the games of this rules file",
        write: |_, out| _ = out.add("same"),
    }];

    fn write_help(&self, out: &mut TextBuf) {
        let names = &self.engine.rules.names;
        for mut text in [&names.title[..], &names.description, &names.legend] {
            while !text.is_empty() {
                out.add(pilota::ui::wrap(&mut text, 70)).push(b'\n');
            }
            out.push(b'\n');
        }
        if self.letter(SECOND | 1).is_ascii_lowercase() {
            out.add("Small letters are ").add(&names.players[1]).add("'s.\n");
        }
    }

    fn advice(&self) -> &'static str {
        "choose a marked square. F1 has the rules."
    }

    /// `c3-e5,e5-g7` becomes `c3-e5-g7`, and a longer chain `c3..g3`.
    fn abridge(mut listed: &[u8], out: &mut TextBuf) {
        let first = parse::take(&mut listed, b',');
        let mut text = Text::<MOVE_WIDTH>::new();
        let mut end = last_square(first);
        text.add(first);
        while !listed.is_empty() {
            let part = parse::take(&mut listed, b',');
            match part.strip_prefix(end) {
                Some(step @ [b'-', ..]) => text.add(step),
                _ => text.push(b',').add(part),
            };
            end = last_square(part);
        }
        if text.overflowed() && end != first {
            out.add(parse::take(&mut { first }, b'-')).add("..").add(end);
        } else {
            out.add(&text);
        }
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
            Some(Verb::Variant) => match Which::find(value) {
                Some(Which::Same) => Ok(()),
                Some(Which::Another) => self.change_variant(shell, b""),
                None => self.change_variant(shell, value),
            },
            None => shell.command(self, line),
        };
        self.explain(shell, reply)
    }
}

/// Where a part of a turn ends.
#[inline(never)]
fn last_square(part: &[u8]) -> &[u8] {
    parse::split(part, b'-').map_or(part, |(_, to)| to)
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
