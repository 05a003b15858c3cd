//! Casts, as Rust's `as` defines them: to integers they truncate and saturate, and a NaN gives 0.

use crate::format::{Float, SIGN};
use crate::number::{Number, nearest};
use crate::unsigned::Unsigned;

/// From one format to the other. A NaN keeps the leading bits of its payload.
pub fn resize<F: Float, G: Float>(a: F) -> G {
    if a.is_nan() {
        let payload = (a << (1 + F::EXPONENT_BITS)).leading::<G>() >> (1 + G::EXPONENT_BITS);
        (G::infinity(a.sign()) | payload).quiet()
    } else if !a.is_finite() {
        G::infinity(a.sign())
    } else if a.is_zero() {
        G::zero(a.sign())
    } else {
        let Number { sign, exponent, significand } = Number::of(a);
        nearest(sign, exponent - F::BIAS + G::BIAS, significand.leading_sticky())
    }
}

#[inline(never)]
pub extern "C" fn from_integer<F: Float, U: Unsigned>(is_negative: bool, magnitude: U) -> F {
    if magnitude == U::ZERO {
        return F::ZERO;
    }
    let (sign, exponent) =
        (if is_negative { SIGN } else { 0 }, F::BIAS + (U::WIDTH - 1).cast_signed());
    let mut number = Number { sign, exponent, significand: magnitude };
    if U::WIDTH > F::WIDTH {
        number = Number::normalised(sign, exponent, magnitude);
    }
    nearest(sign, number.exponent, number.significand.leading_sticky())
}

#[inline(never)]
extern "C" fn whole_magnitude<F: Float, U: Unsigned>(a: F) -> U {
    let power = a.field() - F::BIAS;
    if power < 0 || a.is_nan() {
        U::ZERO
    } else if power >= U::WIDTH.cast_signed() {
        !U::ZERO
    } else {
        let significand = a << F::EXPONENT_BITS | F::zero(SIGN);
        significand.leading::<U>() >> (U::WIDTH - 1 - power.cast_unsigned())
    }
}

pub fn to_unsigned<F: Float, U: Unsigned>(a: F) -> U {
    if a.sign() == 0 { whole_magnitude(a) } else { U::ZERO }
}

/// In two's complement.
pub fn to_signed<F: Float, U: Unsigned>(a: F) -> U {
    let (magnitude, least) = (whole_magnitude::<F, U>(a), U::from_high_word(SIGN));
    match (a.sign(), magnitude.has_top_bit()) {
        (0, false) => magnitude,
        (0, true) => !least,
        (_, false) => U::ZERO.wrapping_sub(magnitude),
        (_, true) => least,
    }
}
