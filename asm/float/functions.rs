//! The functions for which `core` has intrinsics: rounding, square root, fused multiply-add and whole powers.

use crate::arithmetic::{add, divide, multiply};
use crate::format::{Float, nan_or};
use crate::number::{Number, nearest};
use crate::unsigned::Unsigned;

#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Rounding {
    Down,
    Up,
    ToZero,
    TiesAway,
    TiesEven,
}

pub fn canonical<F: Float>(a: F) -> F {
    nan_or(a, a, a)
}

/// To a whole number.
#[inline(never)]
pub extern "C" fn round<F: Float>(a: F, rounding: Rounding) -> F {
    let power = a.field() - F::BIAS;
    if power >= F::FRACTION_BITS.cast_signed() {
        return canonical(a);
    }
    // `step` is what the bits grow by when the magnitude grows by 1.
    let (fraction, half, step) = if power < 0 {
        (a.magnitude(), F::power_of_two(0, F::BIAS - 1), F::one(0))
    } else {
        let step = F::ONE << (F::FRACTION_BITS - power.cast_unsigned());
        (a & (step - F::ONE), step >> 1, step)
    };
    let whole = a - fraction;
    let goes_outwards = match rounding {
        Rounding::Down => fraction != F::ZERO && a.sign() != 0,
        Rounding::Up => fraction != F::ZERO && a.sign() == 0,
        Rounding::ToZero => false,
        Rounding::TiesAway => fraction >= half,
        Rounding::TiesEven => fraction > half || fraction == half && whole & step != F::ZERO,
    };
    if goes_outwards { whole + step } else { whole }
}

/// A bit at a time.
pub fn square_root<F: Float>(a: F) -> F {
    if a.is_zero() || a == F::infinity(0) {
        return a;
    }
    if !a.is_finite() || a.sign() != 0 {
        return nan_or(a, a, F::invalid());
    }
    let number = Number::of(a);
    let power = number.exponent - F::BIAS;
    let mut rest = number.significand >> (F::EXPONENT_BITS - 1) << (power & 1).cast_unsigned();
    let (mut root, mut bit) = (F::ZERO, F::ONE << (F::FRACTION_BITS + 1));
    while bit != F::ZERO {
        let growth = (root << 1) + bit;
        if growth <= rest {
            (root, rest) = (root + bit, rest - growth);
        }
        (rest, bit) = (rest << 1, bit >> 1);
    }
    nearest(0, (power >> 1) + F::BIAS, root << (F::EXPONENT_BITS - 1) | F::from(rest != F::ZERO))
}

/// `a * b + c`, rounded once.
pub fn multiply_add<F: Float>(a: F, b: F, c: F) -> F {
    if !a.is_finite() || !b.is_finite() || a.is_zero() || b.is_zero() {
        return add(multiply(a, b), c);
    }
    if !c.is_finite() {
        return canonical(c);
    }
    if c.is_zero() {
        return multiply(a, b);
    }
    let (a, b, c) = (Number::of(a), Number::of(b), Number::of(c));
    let widened = |number: Number<F>| u128::from(number.significand.leading::<u64>());
    let exponent = a.exponent + b.exponent - F::BIAS + 1;
    let product = Number::normalised(a.sign ^ b.sign, exponent, widened(a) * widened(b));
    let addend = Number { sign: c.sign, exponent: c.exponent, significand: widened(c) << 64 };
    let is_lesser = (product.exponent, product.significand) < (addend.exponent, addend.significand);
    let (greater, lesser) = if is_lesser { (addend, product) } else { (product, addend) };
    let (exponent, sum) = greater.plus(lesser);
    if sum == 0 {
        return F::ZERO;
    }
    let sum = Number::normalised(greater.sign, exponent, sum);
    nearest(sum.sign, sum.exponent, sum.significand.leading_sticky())
}

/// By squaring, in the order that LLVM's own routine has, which decides the rounding.
pub fn power<F: Float>(mut a: F, n: i32) -> F {
    let (mut result, mut rest) = (F::one(0), n.unsigned_abs());
    while rest != 0 {
        if rest & 1 != 0 {
            result = multiply(result, a);
        }
        (a, rest) = (multiply(a, a), rest >> 1);
    }
    if n < 0 { divide(F::one(0), result) } else { result }
}
