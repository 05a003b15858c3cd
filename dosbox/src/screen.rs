//! A copy of the guest's text screen.

use std::fmt;

use crate::cp437;

/// One character position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The byte in code page 437.
    pub character: u8,
    /// Background in the high half, foreground in the low.
    pub attribute: u8,
}

/// What the monitor showed at one moment. Rows and columns count from 0.
#[derive(Clone, PartialEq, Eq)]
pub struct Screen {
    /// The BIOS video mode: 3 for colour text, 7 for monochrome.
    pub mode: u8,
    /// The width in characters.
    pub columns: usize,
    /// Every cell, row by row. In a graphics mode, the text that was found in the picture.
    pub cells: Vec<Cell>,
    /// The cursor's row and column, or `None` if it is hidden.
    pub cursor: Option<(usize, usize)>,
    /// The cursor's first and last scan line, as the BIOS holds them.
    pub cursor_shape: (u8, u8),
    /// Whether attribute bit 7 means blinking, and not a bright background.
    pub blinking: bool,
}

impl Screen {
    /// Reads the BIOS data area at 0040:0000 and the displayed page of video memory.
    pub(crate) fn new(bios: &[u8], video: &[u8]) -> Self {
        let mode = bios[0x49] & 0x7F;
        let columns = usize::from(bios[0x4A]).max(1);
        let rows = if bios[0x84] == 0 { 25 } else { usize::from(bios[0x84]) + 1 };
        let count = if mode <= 3 || mode == 7 { rows * columns } else { 0 };
        let cells = video.chunks(2).take(count);
        let place = 0x50 + 2 * usize::from(bios[0x62] & 7);
        let (row, column) = (usize::from(bios[place + 1]), usize::from(bios[place]));
        let cursor_shape = (bios[0x61], bios[0x60]);
        let visible = cursor_shape.0 & 0x20 == 0 && row < rows && column < columns;
        Self {
            mode,
            columns,
            cells: cells.map(|pair| Cell { character: pair[0], attribute: pair[1] }).collect(),
            cursor: visible.then_some((row, column)),
            cursor_shape,
            blinking: bios[0x65] & 0x20 != 0,
        }
    }

    /// The height in characters.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The cell at a place, which must be on the screen.
    pub fn cell(&self, row: usize, column: usize) -> Cell {
        assert!(column < self.columns, "column {column} is off the screen");
        self.cells[row * self.columns + column]
    }

    /// One row as text, with its trailing blanks.
    pub fn row(&self, row: usize) -> String {
        (0..self.columns).map(|column| cp437::glyph(self.cell(row, column).character)).collect()
    }

    /// The whole screen as lines of text, without trailing blanks.
    pub fn text(&self) -> String {
        (0..self.rows()).map(|row| self.row(row).trim_end().to_owned() + "\n").collect()
    }

    /// The bytes as they lie in video memory: 4,000 at 80 by 25.
    pub fn bytes(&self) -> Vec<u8> {
        self.cells.iter().flat_map(|cell| [cell.character, cell.attribute]).collect()
    }

    /// The row and column where `text` first begins, within one row.
    pub fn find(&self, text: &str) -> Option<(usize, usize)> {
        (0..self.rows()).find_map(|row| {
            let line = self.row(row);
            line.find(text).map(|start| (row, line[..start].chars().count()))
        })
    }

    /// Whether some row holds `text`.
    pub fn contains(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    /// Describes the first difference from `earlier` in mode, cells or cursor, if there is one.
    pub fn difference(&self, earlier: &Self, ignored_rows: &[usize]) -> Option<String> {
        let shape = |screen: &Self| {
            format!("mode {}, {} by {}", screen.mode, screen.columns, screen.rows())
        };
        if shape(self) != shape(earlier) {
            return Some(format!(
                "the screen is in {}, and was in {}",
                shape(self),
                shape(earlier)
            ));
        }
        let describe = |cell: Cell| {
            format!("'{}' with attribute {:02X}", cp437::glyph(cell.character), cell.attribute)
        };
        for (index, (&now, &then)) in self.cells.iter().zip(&earlier.cells).enumerate() {
            let (row, column) = (index / self.columns, index % self.columns);
            if now != then && !ignored_rows.contains(&row) {
                let (now, then) = (describe(now), describe(then));
                return Some(format!("row {row}, column {column} holds {now}, and held {then}"));
            }
        }
        let cursor = |screen: &Self| match screen.cursor {
            Some(place) => format!("at {place:?} with scan lines {:?}", screen.cursor_shape),
            None => "hidden".to_owned(),
        };
        let (now, then) = (cursor(self), cursor(earlier));
        (now != then).then(|| format!("the cursor is {now}, and was {then}"))
    }
}

/// The screen in a frame, with row numbers.
impl fmt::Display for Screen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.cells.is_empty() {
            return write!(formatter, "(graphics mode {:02X}h)", self.mode);
        }
        let edge = "-".repeat(self.columns);
        writeln!(formatter, "  +{edge}+")?;
        for row in 0..self.rows() {
            writeln!(formatter, "{row:2}|{}|", self.row(row))?;
        }
        write!(formatter, "  +{edge}+")
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "mode {}, cursor {:?}\n{self}", self.mode, self.cursor)
    }
}

/// The sixteen colours of the IBM colour monitor, then three shades of a green monochrome one.
pub(crate) const PALETTE: [u32; 19] = [
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA, 0x555555,
    0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF, 0x001000, 0x20B020,
    0x90FF90,
];

/// How an attribute looks on the monitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The character's red, green and blue.
    pub ink: [u8; 3],
    /// The background's red, green and blue.
    pub paper: [u8; 3],
    /// Only monochrome adapters underline.
    pub underlined: bool,
    /// Whether the character blinks.
    pub blinks: bool,
}

impl Screen {
    /// How `attribute` looks in this screen's mode.
    pub fn look(&self, attribute: u8) -> Look {
        let (dark, normal, bright) = (16, 17, 18);
        let blinks = self.blinking && attribute & 0x80 != 0;
        let (ink, paper) = match (self.mode, attribute & 0x77) {
            (7, 0x00) => (dark, dark),
            (7, 0x70) => (dark, normal),
            (7, _) => (if attribute & 8 == 0 { normal } else { bright }, dark),
            _ => (attribute & 15, (attribute >> 4) & if blinks { 7 } else { 15 }),
        };
        let colour = |index: u8| {
            let [_, red, green, blue] = PALETTE[usize::from(index)].to_be_bytes();
            [red, green, blue]
        };
        let underlined = self.mode == 7 && attribute & 7 == 1;
        Look { ink: colour(ink), paper: colour(paper), underlined, blinks }
    }
}
