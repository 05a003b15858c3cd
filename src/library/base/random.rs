//! Seeded random numbers, the same on the 8086 and on the host.

/// A xorshift generator on two 16-bit words, with a period of 2^32 - 1. Not for secrets.
#[derive(Clone, Default)]
pub struct Random {
    older: u16,
    newer: u16,
}

impl Random {
    /// The generator for seed 0, all zero bytes, for statics.
    pub const ZERO: Self = Self { older: 0, newer: 0 };

    /// A generator whose numbers depend on `seed` alone.
    pub const fn new(seed: u16) -> Self {
        // Multiplying spreads neighbouring seeds, which xorshift would keep alike for a while.
        Self { older: seed.wrapping_mul(0x9E37), newer: seed.wrapping_mul(0x6A09).swap_bytes() }
    }

    /// The next 16 random bits.
    pub const fn word(&mut self) -> u16 {
        if self.older | self.newer == 0 {
            // Xorshift never leaves the state zero.
            (self.older, self.newer) = (0xB7E1, 0x5163);
        }
        let mixed = self.older ^ (self.older << 5);
        self.older = self.newer;
        self.newer ^= (self.newer >> 1) ^ mixed ^ (mixed >> 3);
        self.newer.wrapping_add(self.older.swap_bytes())
    }

    /// A number from 0 to `limit - 1`; 0 if `limit` is 0.
    pub const fn below(&mut self, limit: u16) -> u16 {
        ((self.word() as u32 * limit as u32) >> 16) as u16
    }
}
