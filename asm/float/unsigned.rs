//! Unsigned integers of several widths, with the word-sized access that an 8086 is quick at.

use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// The top bit of a word.
pub const TOP_BIT: u16 = 0x8000;

pub trait Unsigned:
    Copy
    + Ord
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u16, Output = Self>
    + Shr<u16, Output = Self>
    + From<u16>
    + From<bool>
    + Into<u128>
{
    const WIDTH: u16;
    const ZERO: Self;
    const ONE: Self;

    fn truncate(wide: u128) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn wrapping_mul(self, other: Self) -> Self;

    #[inline(always)]
    fn low_word(self) -> u16 {
        Into::<u128>::into(self) as u16
    }

    #[inline(always)]
    fn high_word(self) -> u16 {
        (self >> (Self::WIDTH - 16)).low_word()
    }

    #[inline(always)]
    fn from_high_word(word: u16) -> Self {
        Self::from(word) << (Self::WIDTH - 16)
    }

    #[inline(always)]
    fn has_top_bit(self) -> bool {
        self.high_word() & TOP_BIT != 0
    }

    /// The leading bits, in another width.
    #[inline(always)]
    fn leading<U: Unsigned>(self) -> U {
        U::truncate(Into::<u128>::into(self) << (128 - Self::WIDTH) >> (128 - U::WIDTH))
    }

    /// The same, with the lowest bit set if any one was lost. That is all which rounding needs of them.
    #[inline(always)]
    fn leading_sticky<U: Unsigned>(self) -> U {
        let lost = U::WIDTH < Self::WIDTH && self << U::WIDTH != Self::ZERO;
        self.leading::<U>() | U::from(lost)
    }

    /// Shifts right by any count, and sets the lowest bit if any one was lost.
    #[inline(never)]
    extern "C" fn shift_sticky(mut self, mut count: u16) -> Self {
        if count >= Self::WIDTH {
            return Self::from(self != Self::ZERO);
        }
        let mut lost = 0;
        while count >= 8 {
            lost |= self.low_word() as u8;
            (self, count) = (self >> 8, count - 8);
        }
        lost |= self.low_word() as u8 & !(0xFF << count);
        for _ in 0..count {
            self = self >> 1;
        }
        self | Self::from(lost != 0)
    }
}

macro_rules! unsigned {
    ($($int:ty),+) => {$(
        impl Unsigned for $int {
            const WIDTH: u16 = Self::BITS as u16;
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn truncate(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn wrapping_mul(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
        }
    )+};
}

unsigned!(u32, u64, u128);
