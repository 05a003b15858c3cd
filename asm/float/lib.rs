//! IEEE 754 arithmetic on the bits of `f32` and `f64`, rounding to nearest and ties to even.
//!
//! The toolchain compiles this crate to a module of its own, from which the code generator takes
//! what a program needs. Nothing here may panic or call a compiled part of `core`. Functions
//! that are not inlined are `extern "C"`, or they would return 64 bits through memory.
//!
//! NaNs behave as on x86-64: the first NaN among the operands is returned, made quiet, and an
//! invalid operation gives the quiet NaN that has its sign set and no payload.

#![no_std]

mod arithmetic;
mod convert;
mod format;
mod functions;
mod number;
mod order;
mod unsigned;

#[cfg(feature = "sources")]
macro_rules! sources {
    ($($name:literal),+) => {
        [$(($name, include_str!($name))),+]
    };
}

/// The files of this crate, by name.
#[cfg(feature = "sources")]
pub const SOURCES: [(&str, &str); 8] = sources![
    "lib.rs",
    "arithmetic.rs",
    "convert.rs",
    "format.rs",
    "functions.rs",
    "number.rs",
    "order.rs",
    "unsigned.rs"
];

/// Exports routines under the names that the code generator knows, such as `f32_add`.
macro_rules! export {
    ($float:ident: $($name:ident($($argument:ident: $of:ty),+) -> $result:ty = $value:expr;)+) => {$(
        #[inline(never)]
        #[unsafe(export_name = concat!(stringify!($float), "_", stringify!($name)))]
        pub extern "C" fn $name($($argument: $of),+) -> $result {
            $value
        }
    )+};
}

/// The routines for a float whose bits are an `$F`, and its cast to the other width.
macro_rules! routines {
    ($float:ident in $F:ty, $cast:ident to $Other:ty) => {
        pub mod $float {
            use crate::functions::{self, Rounding};
            use crate::order::{self, GREATER, LESS};
            use crate::{arithmetic, convert};

            export! { $float:
                add(a: $F, b: $F) -> $F = arithmetic::add(a, b);
                subtract(a: $F, b: $F) -> $F = add(a, arithmetic::opposite(b));
                multiply(a: $F, b: $F) -> $F = arithmetic::multiply(a, b);
                divide(a: $F, b: $F) -> $F = arithmetic::divide(a, b);
                remainder(a: $F, b: $F) -> $F = arithmetic::remainder(a, b);

                compare(a: $F, b: $F) -> u8 = order::compare(a, b);
                class(a: $F) -> u16 = order::class(a);
                min(a: $F, b: $F) -> $F = order::extreme(a, b, LESS);
                max(a: $F, b: $F) -> $F = order::extreme(a, b, GREATER);
                minimum(a: $F, b: $F) -> $F = order::extreme_or_nan(a, b, LESS);
                maximum(a: $F, b: $F) -> $F = order::extreme_or_nan(a, b, GREATER);
                minimum_number(a: $F, b: $F) -> $F = order::extreme_number(a, b, LESS);
                maximum_number(a: $F, b: $F) -> $F = order::extreme_number(a, b, GREATER);

                $cast(a: $F) -> $Other = convert::resize(a);
                to_u32(a: $F) -> u32 = convert::to_unsigned(a);
                to_u64(a: $F) -> u64 = convert::to_unsigned(a);
                to_u128(a: $F) -> u128 = convert::to_unsigned(a);
                to_i32(a: $F) -> i32 = convert::to_signed::<_, u32>(a).cast_signed();
                to_i64(a: $F) -> i64 = convert::to_signed::<_, u64>(a).cast_signed();
                to_i128(a: $F) -> i128 = convert::to_signed::<_, u128>(a).cast_signed();
                from_u32(n: u32) -> $F = convert::from_integer(false, n);
                from_u64(n: u64) -> $F = convert::from_integer(false, n);
                from_u128(n: u128) -> $F = convert::from_integer(false, n);
                from_i32(n: i32) -> $F = convert::from_integer(n < 0, n.unsigned_abs());
                from_i64(n: i64) -> $F = convert::from_integer(n < 0, n.unsigned_abs());
                from_i128(n: i128) -> $F = convert::from_integer(n < 0, n.unsigned_abs());

                floor(a: $F) -> $F = functions::round(a, Rounding::Down);
                ceil(a: $F) -> $F = functions::round(a, Rounding::Up);
                trunc(a: $F) -> $F = functions::round(a, Rounding::ToZero);
                round(a: $F) -> $F = functions::round(a, Rounding::TiesAway);
                round_ties_even(a: $F) -> $F = functions::round(a, Rounding::TiesEven);
                canonical(a: $F) -> $F = functions::canonical(a);
                sqrt(a: $F) -> $F = functions::square_root(a);
                multiply_add(a: $F, b: $F, c: $F) -> $F = functions::multiply_add(a, b, c);
                power(a: $F, n: i32) -> $F = functions::power(a, n);
            }
        }
    };
}

routines!(f32 in u32, widen to u64);
routines!(f64 in u64, narrow to u32);
