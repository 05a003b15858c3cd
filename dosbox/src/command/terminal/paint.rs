//! Turns screens into terminal output, sending only the rows that changed.

use std::io::{self, Write};

use crossterm::style::{Attribute, Color, SetAttribute, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};
use pilota_dosbox::{Look, Screen, cp437};

pub struct Painter {
    columns: usize,
    rows: usize,
    /// The screen row on each terminal row.
    shown: Vec<usize>,
    /// The output that drew each terminal row.
    drawn: Vec<Vec<u8>>,
    last: Option<Screen>,
}

impl Painter {
    /// For a terminal of this size. One that reports none is taken to be big enough.
    pub fn new(size: (u16, u16)) -> Self {
        let (columns, rows) = if size.0 == 0 { (80, 50) } else { (size.0.into(), size.1.into()) };
        Self { columns, rows, shown: Vec::new(), drawn: Vec::new(), last: None }
    }

    /// The screen's row and column under a place in the terminal.
    pub fn cell_at(&self, row: u16, column: u16) -> Option<(usize, usize)> {
        let row = self.shown.get(usize::from(row)).or(self.shown.last())?;
        Some((*row, usize::from(column).min(self.last.as_ref()?.columns - 1)))
    }

    /// The output that makes the terminal show `screen`.
    pub fn paint(&mut self, screen: &Screen) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        let last = self.last.replace(screen.clone());
        if last.as_ref() == Some(screen) {
            return Ok(out);
        }
        queue!(out, cursor::Hide)?;
        if last.is_none_or(|last| (last.columns, last.rows()) != (screen.columns, screen.rows())) {
            queue!(
                out,
                SetAttribute(Attribute::Reset),
                Clear(ClearType::All),
                cursor::MoveTo(0, 0)
            )?;
            self.drawn.clear();
        }
        if screen.cells.is_empty() {
            write!(out, "\rThis program shows graphics, which need a window. Ctrl+] leaves.")?;
        }
        self.shown = rows_that_fit(screen, self.rows);
        self.drawn.resize(self.shown.len(), Vec::new());
        for (place, (&row, drawn)) in (0..).zip(self.shown.iter().zip(&mut self.drawn)) {
            let line = paint_row(screen, row, self.columns)?;
            if line != *drawn {
                queue!(out, cursor::MoveTo(0, place))?;
                out.extend(&line);
                *drawn = line;
            }
        }
        if let Some((row, column)) = screen.cursor
            && let Some(place) = self.shown.iter().position(|&shown| shown == row)
        {
            queue!(out, cursor::MoveTo(column as u16, place as u16), cursor::Show)?;
        }
        Ok(out)
    }
}

/// Many terminals have 24 rows to the PC's 25. The rows that say least are left out: first those
/// that repeat the one above, then those without words, then the top ones.
fn rows_that_fit(screen: &Screen, room: usize) -> Vec<usize> {
    let mut rows: Vec<_> = (0..screen.rows()).collect();
    let text: Vec<_> = rows.iter().map(|&row| screen.row(row)).collect();
    let cells: Vec<_> = screen.cells.chunks(screen.columns).collect();
    rows.sort_by_key(|&row| {
        if screen.cursor.is_some_and(|cursor| cursor.0 == row) {
            (3, row)
        } else if row > 0 && cells[row] == cells[row - 1] {
            (0, screen.rows() - row)
        } else if !text[row].contains(char::is_alphanumeric) {
            (1, row)
        } else {
            (2, row)
        }
    });
    rows.drain(..rows.len().saturating_sub(room));
    rows.sort_unstable();
    rows
}

fn paint_row(screen: &Screen, row: usize, room: usize) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    let mut attribute = None;
    for cell in (0..screen.columns.min(room)).map(|column| screen.cell(row, column)) {
        if attribute.replace(cell.attribute) != Some(cell.attribute) {
            let Look { ink, paper, underlined, blinks } = screen.look(cell.attribute);
            queue!(out, SetAttribute(Attribute::Reset))?;
            queue!(out, SetForegroundColor(nearest(ink)), SetBackgroundColor(nearest(paper)))?;
            for (wanted, effect) in
                [(underlined, Attribute::Underlined), (blinks, Attribute::SlowBlink)]
            {
                if wanted {
                    queue!(out, SetAttribute(effect))?;
                }
            }
        }
        write!(out, "{}", cp437::glyph(cell.character))?;
    }
    Ok(out)
}

/// The closest colour in the 256-colour palette's cube, which terminal themes leave alone.
fn nearest(colour: [u8; 3]) -> Color {
    let [red, green, blue] =
        colour.map(|level| if level < 48 { 0 } else { (level.max(75) - 35) / 40 });
    Color::AnsiValue(16 + 36 * red + 6 * green + blue)
}
