//! The scene itself.

use super::{MAX_LINES, MAX_PLACES, Marks, Note, Piece, Place, Spot};
use pilota::base::{List, Text};

/// Up to two characters, filled up with zeros.
pub type Label = [u8; 2];

/// A label without its zeros.
#[inline(never)]
pub fn text_of(label: &Label) -> &[u8] {
    &label[..usize::from(label[0] != 0) + usize::from(label[1] != 0)]
}

/// Whether `name` occurs in `text`, and is no part of a longer number.
#[inline(never)]
pub fn mentions(text: &[u8], name: &[u8]) -> bool {
    let is_digit = |at: usize| text.get(at).is_some_and(u8::is_ascii_digit);
    let parts_a_number = |at: usize| is_digit(at.wrapping_sub(1)) && is_digit(at);
    let is_at = |at: usize| {
        text[at..].starts_with(name) && !parts_a_number(at) && !parts_a_number(at + name.len())
    };
    !name.is_empty() && (0..text.len()).any(is_at)
}

/// What the last move did, for a painter that shows it happening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing that is worth showing.
    None,
    /// The piece that is marked as the last fell down its column.
    Fall,
    /// A piece entered, and pushed others along.
    Push {
        /// The spot where it entered.
        entry: u8,
        /// The pieces that moved, itself included.
        length: u8,
    },
    /// A match was drawn.
    Draw {
        /// Which of the boxes on show it came from.
        matchbox: u8,
    },
}

/// A game as it is to be shown.
pub struct Scene<'a, B> {
    /// Up to 24 characters.
    pub title: &'a [u8],
    /// The names of the sides, which the shell fills in.
    pub sides: [&'a [u8]; 2],
    /// The numbers of columns and of rows.
    pub size: [u8; 2],
    /// The places. Within one game their number, order and positions stay the same.
    pub places: List<Place, MAX_PLACES>,
    /// How many of the places, from the first on, can be chosen: the *spots*.
    pub spots: Spot,
    /// The spot where the cursor starts in a new game.
    pub first_spot: Spot,
    /// What the columns are called.
    pub column_labels: [Label; MAX_LINES],
    /// What the rows are called.
    pub row_labels: [Label; MAX_LINES],
    /// Whether a place's name begins with the label of its row.
    pub is_row_first: bool,
    /// Remarks to stand beside the board.
    pub notes: [Note; 3],
    /// The latest event.
    pub event: Event,
    /// The kind of board, with whatever else there is to say about it.
    pub board: B,
}

impl<B: Default> Default for Scene<'_, B> {
    #[inline(always)]
    fn default() -> Self {
        Self {
            title: b"",
            sides: [b""; 2],
            size: [0; 2],
            places: List::new(Place::BLANK),
            spots: 0,
            first_spot: 0,
            column_labels: [[0; 2]; _],
            row_labels: [[0; 2]; _],
            is_row_first: false,
            notes: [Note::NONE; _],
            event: Event::None,
            board: B::default(),
        }
    }
}

impl<B> Scene<'_, B> {
    /// Adds a place.
    #[inline(never)]
    pub fn add(&mut self, column: u8, row: u8, piece: Piece, marks: Marks) {
        self.places.push(Place { column, row, piece, marks });
    }

    /// Makes spots of all places so far.
    pub fn end_spots(&mut self) {
        self.spots = self.places.len() as Spot;
    }

    /// Adds marks to the place with this index, if there is one.
    #[inline(always)]
    pub fn mark(&mut self, index: impl Into<Spot>, marks: Marks) {
        self.mark_place(index.into(), marks);
    }

    #[inline(never)]
    fn mark_place(&mut self, index: Spot, marks: Marks) {
        if let Some(place) = self.places.get_mut(usize::from(index)) {
            place.marks |= marks;
        }
    }

    /// Adds marks to each spot that `text` names by its labels.
    #[inline(never)]
    pub fn mark_named(&mut self, text: &[u8], marks: Marks) {
        for spot in 0..self.spots {
            let Place { column, row, .. } = self.places[usize::from(spot)];
            let (mut labels, mut name) =
                ([self.column_label(column), self.row_label(row)], Text::<4>::new());
            if self.is_row_first {
                labels.reverse();
            }
            if mentions(text, name.add(labels[0]).add(labels[1])) {
                self.mark(spot, marks);
            }
        }
    }

    /// Makes the board a square, and labels its lines with characters that count up from
    /// `left_column` and from `bottom_row`.
    #[inline(never)]
    pub fn label_square(&mut self, size: u8, left_column: u8, bottom_row: u8) {
        self.size = [size; 2];
        for line in 0..size {
            self.column_labels[usize::from(line)][0] = left_column + line;
            self.row_labels[usize::from(line)][0] = bottom_row + size - 1 - line;
        }
    }

    /// The label of a column.
    pub fn column_label(&self, column: u8) -> &[u8] {
        text_of(&self.column_labels[usize::from(column)])
    }

    /// The label of a row.
    pub fn row_label(&self, row: u8) -> &[u8] {
        text_of(&self.row_labels[usize::from(row)])
    }
}
