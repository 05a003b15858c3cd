//! The choice between small and fast code, made for each function.

/// What the code should be best at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    #[default]
    Size,
    Speed,
}

/// How many bytes it is worth to save a clock in each call of a function.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Heat(pub f64);

impl Goal {
    /// That of a function which no profile has seen.
    pub(crate) fn heat(self) -> Heat {
        Heat(if self == Self::Speed { 2.0 } else { 0.0 })
    }
}

impl Heat {
    /// The bytes that a clock is worth in a block that runs so often in each call. Even without
    /// any heat time breaks ties, and an inner loop may buy itself a byte or so.
    pub fn clock(self, frequency: f64) -> f64 {
        // Past so many runs a block only edges ahead of the others.
        const BUSY: f64 = 64.0;
        let tempered =
            frequency.min(BUSY) + 4.0 * f64::from(((frequency / BUSY) as u32).max(1).ilog2());
        (self.0 * frequency).max(tempered * 0.0008)
    }

    /// The same where code is to be copied for a gain that is only a rough estimate.
    pub fn wary(self) -> Self {
        Self(self.0 / 4.0)
    }
}
