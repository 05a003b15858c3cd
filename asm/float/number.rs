//! Finite numbers other than zero, taken apart for arithmetic, and rounded back into floats.

use crate::format::Float;
use crate::unsigned::Unsigned;

#[derive(Clone, Copy)]
pub struct Number<U> {
    pub sign: u16,
    /// Biased as the exponent field is, but not bound to its range.
    pub exponent: i16,
    /// Its top bit is the leading one, and its lowest is set if ones have been lost below it.
    pub significand: U,
}

impl<U: Unsigned> Number<U> {
    /// Shifts a significand that is not zero until its top bit is set.
    #[inline(always)]
    pub fn normalised(sign: u16, mut exponent: i16, mut significand: U) -> Self {
        while significand.high_word() < 0x100 {
            (significand, exponent) = (significand << 8, exponent - 8);
        }
        while !significand.has_top_bit() {
            (significand, exponent) = (significand << 1, exponent - 1);
        }
        Self { sign, exponent, significand }
    }

    /// The sum with a number of no greater magnitude: its exponent, and a significand that may
    /// need normalising or be zero.
    #[inline(always)]
    pub fn plus(self, lesser: Self) -> (i16, U) {
        // Both give way by one bit, for the carry.
        let distance = (self.exponent - lesser.exponent).cast_unsigned();
        let lesser_part = lesser.significand.shift_sticky(distance + 1);
        let own = self.significand >> 1;
        let sum = if self.sign == lesser.sign { own + lesser_part } else { own - lesser_part };
        (self.exponent + 1, sum)
    }
}

impl<F: Float> Number<F> {
    #[inline(always)]
    pub fn of(float: F) -> Self {
        let (sign, mut exponent) = (float.sign(), float.field());
        let mut significand = float << F::EXPONENT_BITS;
        if exponent == 0 {
            (exponent, significand) = subnormal(significand);
        }
        Self { sign, exponent, significand: significand | F::from_high_word(0x8000) }
    }
}

#[cold]
#[inline(never)]
fn subnormal<F: Float>(significand: F) -> (i16, F) {
    let number = Number::normalised(0, 1, significand);
    (number.exponent, number.significand)
}

/// The float nearest to a number whose significand is not zero, and need not be normalised.
#[inline(never)]
pub extern "C" fn nearest<F: Float>(sign: u16, exponent: i16, significand: F) -> F {
    let Number { mut exponent, mut significand, .. } =
        Number::normalised(sign, exponent, significand);
    if exponent >= F::NOT_FINITE {
        return F::infinity(sign);
    }
    if exponent < 1 {
        (significand, exponent) = (significand.shift_sticky((1 - exponent).cast_unsigned()), 1);
    }
    let half = 1 << (F::EXPONENT_BITS - 1);
    let rest = significand.low_word() & (2 * half - 1);
    // The leading one adds itself to the exponent field, and so does a carry out of the fraction.
    let truncated = (significand >> F::EXPONENT_BITS) + F::power_of_two(sign, exponent - 1);
    if rest + (truncated.low_word() & 1) > half { truncated + F::ONE } else { truncated }
}
