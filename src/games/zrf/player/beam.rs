//! The positions that the solver keeps, in far memory.

use crate::games::zrf::engine::snapshot::MOST_BYTES;
use pilota::base::FarMemory;
use pilota::dos::FarBlock;

/// A position's first row holds its score, and the [`Step`] that led to it.
const SCORE: u8 = 4;
/// A layer has room for so many times the positions that are kept of it.
const SLACK: u16 = 3;
/// The most steps that can be numbered.
const MOST_STEPS: u16 = 60_000;

/// A part that was played: the number of the step before it or 0, the part's number in its list, and
/// the key of the position that it was played in.
pub type Step = [u16; 4];

/// Two layers of positions, one part apart, and the steps that led to all that were ever taken up.
pub struct Beam {
    far: FarBlock,
    width: u16,
    /// The bytes of a snapshot, and the rows of a position.
    length: usize,
    rows: u16,
    /// The first rows of the present layer and of the next, and the positions in each.
    starts: [u16; 2],
    pub counts: [u16; 2],
    steps: u16,
    /// Whether any position was dropped for lack of room.
    pub is_lossy: bool,
}

impl Beam {
    /// A beam that keeps `width` positions of a layer; `None` if memory is short.
    #[inline(never)]
    pub fn new(width: u16, length: usize) -> Option<Self> {
        let rows = 1 + length.div_ceil(16) as u16;
        let layer = rows.checked_mul(width.checked_mul(SLACK)?)?;
        let free = FarBlock::largest().checked_sub(layer.checked_mul(2)?)?;
        let step_rows = free.min(width.saturating_mul(400)).min(MOST_STEPS / 2);
        (step_rows / 16 >= width).then_some(())?;
        let far = FarBlock::allocate_uncleared(2 * layer + step_rows).ok()?;
        Some(Self {
            far,
            width,
            length,
            rows,
            starts: [0, layer],
            counts: [0; 2],
            steps: 0,
            is_lossy: false,
        })
    }

    fn row(&self, layer: usize, index: u16) -> u16 {
        self.starts[layer] + index * self.rows
    }

    fn score(&self, index: u16) -> i16 {
        self.far.row_word(self.row(1, index), SCORE).cast_signed()
    }

    /// Adds a position to the next layer.
    #[inline(never)]
    pub fn add(&mut self, step: Step, score: i16, snapshot: &[u8]) {
        if self.counts[1] == SLACK * self.width {
            self.cull();
        }
        let row = self.row(1, self.counts[1]);
        for (column, word) in (0..).zip(step.into_iter().chain([score.cast_unsigned()])) {
            self.far.set_row_word(row, column, word);
        }
        self.far.write(row + 1, 0, snapshot);
        self.counts[1] += 1;
    }

    /// Keeps the best of the next layer.
    #[inline(never)]
    fn cull(&mut self) {
        let count = self.counts[1];
        if count <= self.width {
            return;
        }
        let (mut low, mut high) = (i16::MAX, i16::MIN);
        for index in 0..count {
            (low, high) = (low.min(self.score(index)), high.max(self.score(index)));
        }
        // The least score that fewer than `width` positions pass.
        let passing = |bar: i16| (0..count).filter(|&index| self.score(index) > bar).count() as u16;
        while low < high {
            let middle = low.wrapping_add_unsigned(high.abs_diff(low) / 2);
            if passing(middle) < self.width { high = middle } else { low = middle + 1 }
        }
        let (mut ties, mut kept) = (self.width - passing(low), 0);
        let mut buffer = [0; 16 + MOST_BYTES];
        let position = &mut buffer[..16 + self.length];
        for index in 0..count {
            let is_tie = self.score(index) == low && ties != 0;
            if self.score(index) > low || is_tie {
                self.far.read(self.row(1, index), 0, position);
                self.far.write(self.row(1, kept), 0, position);
                (kept, ties) = (kept + 1, ties - u16::from(is_tie));
            }
        }
        (self.counts[1], self.is_lossy) = (kept, true);
    }

    /// Makes the best of the next layer the present one.
    pub fn advance(&mut self) {
        self.cull();
        self.starts.reverse();
        self.counts = [self.counts[1], 0];
    }

    /// Reads a position of the present layer, and returns the number of its step. `None` if there is
    /// no room for that.
    #[inline(never)]
    pub fn take_up(&mut self, index: u16, snapshot: &mut [u8]) -> Option<u16> {
        let (row, mut step) = (self.row(0, index), [0; 8]);
        self.far.read(row + 1, 0, snapshot);
        self.far.read(row, 0, &mut step);
        self.steps += 1;
        let (row, column) = self.place_of(self.steps);
        (row < self.far.rows()).then(|| {
            self.far.write(row, 2 * u16::from(column), &step);
            self.steps
        })
    }

    fn place_of(&self, step: u16) -> (u16, u8) {
        (2 * self.starts[0].max(self.starts[1]) + step / 2, step as u8 % 2 * 4)
    }

    /// The step with this number.
    #[inline(never)]
    pub fn step(&self, number: u16) -> Step {
        let (row, column) = self.place_of(number);
        [0, 1, 2, 3].map(|word| self.far.row_word(row, column + word))
    }
}
