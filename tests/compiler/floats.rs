// Included by the kernels in `features/` that try every operation of a floating-point type.

include!("digest.rs");

/// Which NaN an operation gives is left open, so all count as one.
macro_rules! float {
    ($digest:ident, $value:expr) => {{
        let value = opaque($value);
        if value.is_nan() { $digest.word(1) } else { $digest.bytes(&value.to_le_bytes()) }
    }};
}

/// Casts to each integer type, and back from numbers that need rounding.
macro_rules! casts {
    ($digest:ident, $float:ty, $value:expr; $($int:ty),+) => {$(
        let whole = $value as $int;
        $digest.bytes(&whole.to_le_bytes());
        float!($digest, opaque(whole ^ $digest.next() as $int) as $float);
    )+};
}

/// Applies each operation to pairs of values at the edges of the type, and to a few others.
macro_rules! every_operation {
    ($digest:ident, $float:ident, $other:ident) => {{
        let mut random = [0; size_of::<$float>()];
        random.fill_with(|| $digest.next() as u8);
        let random = $float::from_le_bytes(random);
        let magnitudes = opaque([
            0.0,
            1.0,
            0.1,
            3.0,
            127.9,
            255.5,
            32768.0,
            65535.9,
            2147483648.0,
            1.0e19,
            3.0e38,
            1.0 + $float::EPSILON,
            $float::EPSILON / 2.0,
            $float::MIN_POSITIVE,
            $float::MIN_POSITIVE / 3.0,
            $float::from_bits(1),
            $float::MAX,
            $float::INFINITY,
            $float::NAN,
            random,
        ]);
        let binary: &[fn($float, $float) -> $float] = &[
            |a, b| a + b,
            |a, b| a - b,
            |a, b| a * b,
            |a, b| a / b,
            |a, b| a % b,
            // Either of two zeros may be chosen, so the sum takes the sign away.
            |a, b| a.min(b) + 0.0,
            |a, b| a.max(b) + 0.0,
            $float::copysign,
            $float::midpoint,
            |a, b| if a <= b { 2.5_f32.into() } else { -a },
            |a, b| if a < b { (1.5 as $float).clamp(a, b) } else { b.abs() },
        ];
        let tests: &[fn($float, $float) -> bool] = &[
            |a, b| a == b,
            |a, b| a != b,
            |a, b| a < b,
            |a, b| a <= b,
            |a, b| a > b,
            |a, b| a >= b,
            |a, b| !(a < b),
            |a, b| !(a <= b),
            |a, b| !(a > b),
            |a, b| !(a >= b),
            |a, b| a < b || a > b,
            |a, b| !(a < b || a > b),
            |a, b| a.partial_cmp(&b).is_none(),
            |a, b| a.partial_cmp(&b).is_some(),
            |a, b| a.total_cmp(&b).is_lt(),
            |a, b| a.is_finite() && !b.is_infinite(),
            |a, b| a.is_normal() != b.is_subnormal(),
            |a, b| a.is_nan() || a.is_infinite() || b.is_sign_negative(),
        ];
        let unary: &[fn($float) -> $float] = &[
            |a| a as $other as $float,
            |a| (a as $other * 0.3) as $float,
            |a| (a.classify() as u8).into(),
            $float::signum,
            $float::recip,
            $float::to_degrees,
            $float::next_up,
            $float::next_down,
        ];
        for a in magnitudes.into_iter().flat_map(|a| [a, -a]) {
            for b in magnitudes {
                let b = if $digest.next() & 1 == 0 { b } else { -b };
                binary.iter().for_each(|operation| float!($digest, opaque(*operation)(a, b)));
                tests.iter().for_each(|test| $digest.flag(opaque(*test)(a, b)));
            }
            unary.iter().for_each(|operation| float!($digest, opaque(*operation)(a)));
            casts!($digest, $float, a; u8, i8, u16, i16, u32, i32, u64, i64, u128, i128);
        }
    }};
}
