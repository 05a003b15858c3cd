//! The five operators.

use crate::format::{Float, SIGN, nan_or};
use crate::number::{Number, nearest};
use crate::unsigned::TOP_BIT;
use core::num::NonZero;

#[inline(always)]
pub fn add<F: Float>(a: F, b: F) -> F {
    let (greater, lesser) = if a.magnitude() < b.magnitude() { (b, a) } else { (a, b) };
    if !greater.is_finite() {
        return nan_or(a, b, if a ^ b == F::zero(SIGN) { F::invalid() } else { greater });
    }
    if lesser.is_zero() {
        return if greater.is_zero() { greater & lesser } else { greater };
    }
    let (exponent, sum) = Number::of(greater).plus(Number::of(lesser));
    if sum == F::ZERO { sum } else { nearest(greater.sign(), exponent, sum) }
}

/// What must be added in order to subtract `b`.
pub fn opposite<F: Float>(b: F) -> F {
    if b.is_nan() { b } else { b ^ F::zero(SIGN) }
}

#[inline(always)]
pub fn multiply<F: Float>(a: F, b: F) -> F {
    let (sign, has_zero) = ((a ^ b).sign(), || a.is_zero() || b.is_zero());
    if !a.is_finite() || !b.is_finite() {
        return nan_or(a, b, if has_zero() { F::invalid() } else { F::infinity(sign) });
    }
    if has_zero() {
        return F::zero(sign);
    }
    let (a, b) = (Number::of(a), Number::of(b));
    nearest(sign, a.exponent + b.exponent - F::BIAS + 1, a.significand.high_product(b.significand))
}

#[inline(always)]
pub fn divide<F: Float>(a: F, b: F) -> F {
    let sign = (a ^ b).sign();
    if !a.is_finite() || b.is_zero() {
        let is_invalid = a.magnitude() == b.magnitude();
        return nan_or(a, b, if is_invalid { F::invalid() } else { F::infinity(sign) });
    }
    if !b.is_finite() || a.is_zero() {
        return nan_or(a, b, F::zero(sign));
    }
    let (a, b) = (Number::of(a), Number::of(b));
    nearest(sign, a.exponent - b.exponent + F::BIAS, half_quotient(a.significand, b.significand))
}

/// Half the quotient of two significands, as a sticky fraction. This is long division in base
/// 65,536, with each digit guessed from the leading words (Knuth's algorithm D).
#[inline(always)]
fn half_quotient<F: Float>(dividend: F, divisor: F) -> F {
    let leading =
        NonZero::<u32>::MIN.saturating_add(u32::from((divisor.high_word() | TOP_BIT) - 1));
    // A guess is at most 2 too high, so two spare bits let a remainder's top bit be its sign.
    let (mut remainder, divisor) = (dividend >> 3, divisor >> 2);
    let mut quotient = F::ZERO;
    for _ in 0..F::WIDTH / 16 {
        let guess = (remainder << 2).leading::<u32>() / leading;
        let mut digit = u16::try_from(guess).unwrap_or(u16::MAX);
        remainder = (remainder << 16).wrapping_sub(times_word(divisor, digit));
        // LLVM would turn a `while` into a wide division.
        for _ in 0..2 {
            if remainder.has_top_bit() {
                (digit, remainder) = (digit - 1, remainder.wrapping_add(divisor));
            }
        }
        quotient = quotient << 16 | digit.into();
    }
    quotient | F::from(remainder != F::ZERO)
}

/// Inlined, LLVM would forget that the factor is only a word.
#[inline(never)]
extern "C" fn times_word<F: Float>(number: F, word: u16) -> F {
    number.wrapping_mul(word.into())
}

/// Exact, and of the dividend's sign.
pub fn remainder<F: Float>(a: F, b: F) -> F {
    if !a.is_finite() || b.is_nan() || b.is_zero() {
        return nan_or(a, b, F::invalid());
    }
    if a.magnitude() < b.magnitude() {
        return a;
    }
    let (a, b) = (Number::of(a), Number::of(b));
    let (mut rest, divisor) = (a.significand >> 1, b.significand >> 1);
    for _ in b.exponent..a.exponent + 1 {
        rest = (if rest >= divisor { rest - divisor } else { rest }) << 1;
    }
    if rest == F::ZERO { F::zero(a.sign) } else { nearest(a.sign, b.exponent, rest) }
}
