//! The board, the reserves, the legal moves and the rules as text.

use super::Zrf;
use super::papers::Tag;
use super::ruleset::{Feature, SQUARES, slot};
use crate::games::shell::{Rules, Shell};
use pilota::base::{Text, TextBuf};
use pilota::ui::wrap;

/// The help's room for the pieces.
const LEGEND_BYTES: usize = 1000;

impl Zrf {
    /// Prints the board a row at a time, since long names may make it very large.
    #[inline(never)]
    pub(super) fn print_board(&self, shell: &mut Shell) {
        let (rules, mut line, mut name) =
            (&self.engine.rules, Text::<2000>::new(), Text::<80>::new());
        let ([columns, rows], has_labels) = (rules.size, rules.labelling != 0);
        let (mut squares, mut longest) = ([[0; 32]; 24], 0);
        for square in 1..=rules.squares {
            let [column, row] = rules.place(square);
            squares[usize::from(row)][usize::from(column)] = square;
            rules.write_square(square, name.clear());
            longest = longest.max(if column == 0 { 0 } else { name.len() });
        }
        let (margin, pitch) =
            if has_labels { (3, 3) } else { (0, if longest <= 5 { 7 } else { longest + 4 }) };
        for row in 1..rows + 1 + u8::from(has_labels) {
            line.set(if has_labels && row <= rows { rules.label(1, row) } else { b"" });
            for column in 1..=columns {
                let (square, at) = (
                    squares[usize::from(row)][usize::from(column)],
                    margin + pitch * usize::from(column - 1),
                );
                if row > rows {
                    line.pad_to(at).add(rules.label(0, column));
                } else if square != 0 {
                    line.pad_to(at);
                    if !has_labels {
                        rules.write_square(square, &mut line);
                        line.push(b':');
                    }
                    self.write_cell(self.engine.cells[slot(square)], &mut line);
                }
            }
            shell.page(line.push(b'\n'));
        }
        for player in 0..rules.players {
            self.write_reserve(player, line.clear());
            shell.page(&line);
        }
        if self.engine.verdict == 0 {
            shell.page(line.set(rules.player_name(self.engine.state.chooser)).add(" to move"));
        }
    }

    #[inline(never)]
    fn write_cell(&self, cell: u8, out: &mut TextBuf) {
        out.push(if cell == 0 { b'.' } else { self.engine.rules.letter(cell) });
        if let badge @ 1.. = if cell == 0 { 0 } else { self.engine.rules.badge(cell) } {
            out.push(badge);
        }
    }

    /// Appends the pieces that a player has off the board, such as `in hand: P 3, N 1`.
    #[inline(never)]
    pub(super) fn write_reserve(&self, player: u8, out: &mut TextBuf) {
        let (rules, mut lead) = (&self.engine.rules, "in hand: ");
        for cell in (1..=rules.pieces).map(|piece| rules.cell(player, piece)) {
            if let count @ 1.. = self.engine.tallies[usize::from(cell)] {
                self.write_cell(cell, out.add(core::mem::replace(&mut lead, ", ")));
                out.push(b' ').number(count);
            }
        }
    }

    /// `moves`. A window shows as many as it has room for.
    #[inline(never)]
    pub(super) fn list_parts(&mut self, shell: &mut Shell) {
        self.engine.sift();
        let (engine, mut text, mut line_start) = (&self.engine, Text::<4000>::new(), 0);
        // Telling a part from its twins takes a look at all the others, which most can do without.
        let mut arrivals = [0u8; SQUARES];
        for at in engine.parts() {
            let count = &mut arrivals[slot(engine.header(at).to)];
            *count = count.saturating_add(1);
        }
        for at in engine.parts() {
            if text.len() > line_start + 56 {
                if shell.is_text() {
                    shell.page(&text);
                    text.clear();
                } else if text.push(b'\n').len() > 3700 {
                    text.add("and more");
                    break;
                }
                line_start = text.len();
            } else if !text.is_empty() {
                text.push(b' ');
            }
            match arrivals[slot(engine.header(at).to)] {
                1 => engine.write_squares(at, &mut text),
                _ => engine.write_part(at, &mut text),
            }
        }
        shell.page(&text);
    }

    /// Appends the title, the description and the pieces.
    #[inline(never)]
    pub(super) fn write_rules(&self, out: &mut TextBuf) {
        let (rules, mut text) = (&self.engine.rules, Text::<2000>::new());
        write_paragraph(&rules.title, out);
        if let Some((entry, _)) = rules.papers.next(Tag::Description, 0) {
            rules.papers.write(entry, 0, &mut text);
        }
        write_paragraph(&text, out);
        text.clear();
        let mut entry = rules.paper(rules.squares);
        while let Some((next, piece)) = rules.papers.next(Tag::Legend, entry) {
            if text.len() > LEGEND_BYTES {
                text.add("and more\n");
                break;
            }
            entry = next;
            rules.papers.write(entry, 0, text.push(rules.letters[usize::from(piece)]).add("  "));
            text.push(b'\n');
        }
        write_paragraph(&text, out);
        for player in 1..rules.players {
            let (cell, name) = (rules.cell(player, 1), rules.player_name(player));
            match rules.badge(cell) {
                0 if !rules.letter(cell).is_ascii_lowercase() => continue,
                0 => out.add("Small letters are "),
                badge => out.add("Those with a ").push(badge).add(" are "),
            }
            .add(name)
            .add("'s.\n");
        }
        if rules.has(Feature::Passing) && self.outcome().is_none() {
            out.add("Type pass to pass.\n");
        }
    }
}

#[inline(never)]
fn write_paragraph(mut text: &[u8], out: &mut TextBuf) {
    while !text.is_empty() {
        out.add(wrap(&mut text, 70)).push(b'\n');
    }
    out.push(b'\n');
}
