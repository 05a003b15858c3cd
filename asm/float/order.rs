//! Comparing and classifying.

use crate::format::{Float, nan_or};

// The outcomes of a comparison, as the bits that LLVM's predicates have for them.
const EQUAL: u8 = 1;
pub const GREATER: u8 = 2;
pub const LESS: u8 = 4;
const UNORDERED: u8 = 8;

#[inline(always)]
pub fn compare<F: Float>(a: F, b: F) -> u8 {
    if a.is_nan() || b.is_nan() {
        UNORDERED
    } else if a == b || (a | b).is_zero() {
        EQUAL
    } else if precedes(a, b) {
        LESS
    } else {
        GREATER
    }
}

/// For different numbers. Here -0 comes before +0.
#[inline(always)]
fn precedes<F: Float>(a: F, b: F) -> bool {
    if (a | b).sign() == 0 { a < b } else { a > b }
}

/// `b` if it lies on that `side` of `a`, or if `a` is a NaN.
pub fn extreme<F: Float>(a: F, b: F, side: u8) -> F {
    if a.is_nan() || compare(b, a) == side { b } else { a }
}

/// The same, but -0 is less than +0.
pub fn extreme_number<F: Float>(a: F, b: F, side: u8) -> F {
    match (a | b).is_zero() {
        true if side == LESS => a | b,
        true => a & b,
        false => extreme(a, b, side),
    }
}

pub fn extreme_or_nan<F: Float>(a: F, b: F, side: u8) -> F {
    nan_or(a, b, extreme_number(a, b, side))
}

/// The float's bit in the mask of `llvm.is.fpclass`: two for NaNs, then from -∞ up to +∞.
pub fn class<F: Float>(a: F) -> u16 {
    let away_from_zero = match a.field() {
        _ if a.is_nan() => return 1 << u16::from(a == a.quiet()),
        0 => u16::from(!a.is_zero()),
        _ => 2 + u16::from(!a.is_finite()),
    };
    if a.sign() == 0 { 1 << 6 << away_from_zero } else { 1 << 5 >> away_from_zero }
}
