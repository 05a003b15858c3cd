//! The rules of 7 x 6 once more, sharing nothing with the solver's, and quick enough for its proofs.

/// A game as `position` takes it.
pub fn digits(columns: &[u8]) -> String {
    columns.iter().map(|&column| char::from(b'1' + column)).collect()
}

/// A byte for each column and a bit for each row.
#[derive(Clone, Copy, Default)]
pub struct Stones {
    last_mover: u64,
    all: u64,
}

const BOTTOM: u64 = 0x0001_0101_0101_0101;

impl Stones {
    pub fn after(columns: &[u8]) -> Self {
        columns.iter().fold(Self::default(), |stones, &column| stones.with(column))
    }

    pub fn with(self, column: u8) -> Self {
        assert!(self.open_columns() >> column & 1 != 0);
        let all = self.all | (self.all + (1 << (8 * column)));
        Self { last_mover: all ^ self.last_mover, all }
    }

    /// A bit for each.
    pub fn open_columns(self) -> u8 {
        (0..7).map(|column| u8::from(self.all >> (8 * column + 5) & 1 == 0) << column).sum()
    }

    pub fn is_full(self) -> bool {
        self.all.count_ones() == 42
    }

    /// Whether the last mover has one.
    pub fn has_four(self) -> bool {
        [1, 7, 8, 9].into_iter().any(|step| {
            let pairs = self.last_mover & self.last_mover >> step;
            pairs & pairs >> (2 * step) != 0
        })
    }

    pub fn key(self) -> u64 {
        self.last_mover + self.all + BOTTOM
    }

    /// The same for a position and its mirror image.
    pub fn key_with_mirror(self) -> u64 {
        self.key().min(self.key().swap_bytes() >> 8)
    }
}
