//! A scene as it arrives from the game, whatever its kind of board.

use crate::games::shell::graphics::order::{self, Kind};
use crate::games::shell::scene::{
    Colour, Counters, Figure, Label, Look, MAX_LINES, MAX_PLACES, Matchbox, Piece, Place, Spot,
    text_of,
};
use crate::games::{Side, Tally};
use pilota::base::{List, Text};
use pilota::dos::relay::Message;

/// The fields are those of a scene, and of its kinds of board.
pub struct Sheet {
    pub kind: Kind,
    pub size: [u8; 2],
    pub spots: Spot,
    pub places: List<Place, MAX_PLACES>,
    /// Those of the columns, and those of the rows.
    labels: [[Label; MAX_LINES]; 2],
    /// The names of the sides, and the captions.
    pub words: [Text<52>; 4],
    /// Whether what stands round the board is no longer as it was.
    pub is_reframed: bool,
    pub has_other_spots: bool,
    pub has_other_words: bool,

    pub has_labels: bool,
    pub is_pictured: bool,
    pub has_only_stones: bool,
    pub looks: [Look; 256],
    pub sites: [[u8; 2]; MAX_PLACES],
    pub names: [[u8; 3]; MAX_PLACES],

    /// There are none if their count is 0.
    pub counters: Counters,
    pub boxes: List<Matchbox, 24>,
    pub tally: Tally,
}

const SIDES: [Side; 2] = [Side::First, Side::Second];

/// The words of a message.
pub fn numbers(bytes: &[u8], numbers: &mut [u16]) {
    for (number, &pair) in numbers.iter_mut().zip(bytes.as_chunks().0) {
        *number = u16::from_le_bytes(pair);
    }
}

impl Sheet {
    /// All zero bytes, for a static.
    pub const NEW: Self = Self {
        kind: Kind::Rack,
        size: [0; 2],
        spots: 0,
        places: List::new(Place::BLANK),
        labels: [[[0; 2]; _]; 2],
        words: [Text::new(); _],
        is_reframed: false,
        has_other_spots: false,
        has_other_words: false,
        has_labels: false,
        is_pictured: false,
        has_only_stones: false,
        looks: [Look::NONE; _],
        sites: [[0; 2]; _],
        names: [[0; _]; _],
        counters: Counters::NONE,
        boxes: List::new(Matchbox::NONE),
        tally: Tally::NONE,
    };

    pub fn column_label(&self, column: u8) -> &[u8] {
        text_of(&self.labels[0][usize::from(column)])
    }

    pub fn row_label(&self, row: u8) -> &[u8] {
        text_of(&self.labels[1][usize::from(row)])
    }

    /// Whether one player has both pieces.
    pub fn are_friends(&self, one: Piece, other: Piece) -> bool {
        let colour =
            |piece: Piece| (piece != Piece::NONE).then(|| self.looks[piece.number()].colour);
        if self.kind == Kind::Grid {
            colour(one) == colour(other)
        } else {
            one.owner() == other.owner()
        }
    }

    pub fn has_counters(&self) -> bool {
        self.counters.count != 0
    }

    /// Takes a part of a scene.
    pub fn take(&mut self, message: &Message) {
        let (index, bytes) = (usize::from(message.index), message.bytes());
        let [first, second, third, fourth] = message.value;
        match message.kind {
            order::SCENE => {
                (self.kind, self.size) = (Kind::ALL[index], [first, second]);
                let spots = u16::from_le_bytes([third, fourth]);
                self.has_other_spots = core::mem::replace(&mut self.spots, spots) != spots;
                let labels = self.labels.as_flattened_mut().as_flattened_mut();
                self.is_reframed = labels != bytes;
                labels.copy_from_slice(bytes);
                self.places.clear();
                self.boxes.clear();
                self.counters.count = 0;
            }
            order::PLACES => {
                for &place in bytes.as_chunks().0 {
                    self.places.push(Place::from_bytes(place));
                }
            }
            order::WORDS => {
                self.has_other_words |= self.words[index].as_bytes() != bytes;
                self.words[index].set(bytes);
            }
            order::LOOK => {
                (self.has_labels, self.is_pictured, self.has_only_stones) =
                    (first != 0, second != 0, third != 0);
                if let &[letter, badge, figure, colour, traits] = bytes {
                    let (figure, colour) =
                        (Figure::ALL[usize::from(figure)], Colour::ALL[usize::from(colour)]);
                    self.looks[index] = Look { letter, badge, figure, colour, traits };
                }
            }
            order::SITE => {
                let place = usize::from(u16::from_le_bytes([first, second]));
                self.sites[place] = [third, fourth];
                self.names[place].copy_from_slice(bytes);
            }
            order::COUNTERS => {
                let winner = SIDES.get(usize::from(fourth).wrapping_sub(1)).copied();
                let piles = [bytes[0], bytes[1]];
                self.counters =
                    Counters { count: first, left: second, just_taken: third, piles, winner };
            }
            order::MATCHBOX => {
                let mut pawns = [0; 2];
                numbers(bytes, &mut pawns);
                self.boxes.push(Matchbox {
                    held: first,
                    thrown: second,
                    drawn: third,
                    left: fourth,
                    pawns,
                });
            }
            order::TALLY => {
                self.tally.scale = message.index;
                self.tally.games = u16::from_le_bytes([first, second]);
                self.tally.wins = u16::from_le_bytes([third, fourth]);
                numbers(bytes, &mut self.tally.bars);
            }
            _ => {}
        }
    }
}
