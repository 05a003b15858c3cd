//! The two formats. A float is its bits: a sign, an exponent field and a fraction.

use crate::unsigned::{TOP_BIT, Unsigned};

/// The sign, as a bit of a float's high word.
pub const SIGN: u16 = TOP_BIT;

pub trait Float: Unsigned {
    /// Also the number of bits that a significand has to spare when it is moved to the top.
    const EXPONENT_BITS: u16;
    const FRACTION_BITS: u16 = Self::WIDTH - 1 - Self::EXPONENT_BITS;
    /// The exponent field's place in the high word.
    const EXPONENT_SHIFT: u16 = 15 - Self::EXPONENT_BITS;
    /// The exponent field of infinities and NaNs.
    const NOT_FINITE: i16 = (1 << Self::EXPONENT_BITS) - 1;
    const BIAS: i16 = Self::NOT_FINITE / 2;

    /// The upper half of the product, with the lowest bit set unless the lower half is zero.
    fn high_product(self, other: Self) -> Self;

    #[inline(always)]
    fn power_of_two(sign: u16, field: i16) -> Self {
        Self::from_high_word(sign | field.cast_unsigned() << Self::EXPONENT_SHIFT)
    }

    #[inline(always)]
    fn zero(sign: u16) -> Self {
        Self::power_of_two(sign, 0)
    }

    #[inline(always)]
    fn one(sign: u16) -> Self {
        Self::power_of_two(sign, Self::BIAS)
    }

    #[inline(always)]
    fn infinity(sign: u16) -> Self {
        Self::power_of_two(sign, Self::NOT_FINITE)
    }

    /// The result of an invalid operation.
    #[inline(always)]
    fn invalid() -> Self {
        Self::infinity(SIGN).quiet()
    }

    #[inline(always)]
    fn quiet(self) -> Self {
        self | Self::ONE << (Self::FRACTION_BITS - 1)
    }

    #[inline(always)]
    fn sign(self) -> u16 {
        self.high_word() & SIGN
    }

    #[inline(always)]
    fn field(self) -> i16 {
        ((self.high_word() & !SIGN) >> Self::EXPONENT_SHIFT).cast_signed()
    }

    #[inline(always)]
    fn magnitude(self) -> Self {
        self & !Self::zero(SIGN)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.magnitude() == Self::ZERO
    }

    #[inline(always)]
    fn is_finite(self) -> bool {
        self.high_word() & !SIGN < Self::infinity(0).high_word()
    }

    #[inline(always)]
    fn is_nan(self) -> bool {
        self.magnitude() > Self::infinity(0)
    }
}

/// The first NaN of the two, made quiet; or `otherwise` if there is none.
#[inline(never)]
pub extern "C" fn nan_or<F: Float>(a: F, b: F, otherwise: F) -> F {
    if a.is_nan() {
        a.quiet()
    } else if b.is_nan() {
        b.quiet()
    } else {
        otherwise
    }
}

impl Float for u32 {
    const EXPONENT_BITS: u16 = 8;

    #[inline(always)]
    fn high_product(self, other: Self) -> Self {
        (u64::from(self) * u64::from(other)).leading_sticky()
    }
}

impl Float for u64 {
    const EXPONENT_BITS: u16 = 11;

    /// From four products of halves, since the code generator would multiply all of 128 bits.
    #[inline(always)]
    fn high_product(self, other: Self) -> Self {
        #[inline(never)]
        extern "C" fn product(a: u32, b: u32) -> u64 {
            u64::from(a) * u64::from(b)
        }
        let (a, a_low) = ((self >> 32) as u32, self as u32);
        let (b, b_low) = ((other >> 32) as u32, other as u32);
        let lowest = product(a_low, b_low);
        let first = product(a, b_low) + (lowest >> 32);
        let second = product(a_low, b) + u64::from(first as u32);
        let is_inexact = lowest as u32 | second as u32 != 0;
        (product(a, b) + (first >> 32) + (second >> 32)) | u64::from(is_inexact)
    }
}
