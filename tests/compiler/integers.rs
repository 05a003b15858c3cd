// Included by the kernels in `features/` that try every operation of an integer type.

include!("digest.rs");

/// Applies each operation to pairs of values at the edges of the type, and to a few others.
macro_rules! every_operation {
    ($digest:ident, $int:ty) => {{
        let mut random = [0; size_of::<$int>()];
        random.fill_with(|| $digest.next() as u8);
        let (random, half) = (<$int>::from_le_bytes(random), <$int>::BITS / 2);
        let values = opaque([
            0,
            1,
            10,
            !0,
            !6,
            <$int>::MIN,
            <$int>::MAX,
            1 << half,
            (1 << half) - 1,
            random,
            random >> half,
            !random >> 3,
        ]);
        let binary: &[fn($int, $int) -> $int] = &[
            <$int>::wrapping_add,
            <$int>::wrapping_sub,
            <$int>::wrapping_mul,
            <$int>::saturating_add,
            <$int>::saturating_sub,
            <$int>::saturating_mul,
            <$int>::min,
            <$int>::max,
            |a, b| a.checked_add(b).unwrap_or(77),
            |a, b| a.checked_sub(b).unwrap_or(77),
            |a, b| a.checked_mul(b).unwrap_or(77),
            |a, b| a.checked_div(b).unwrap_or(77),
            |a, b| a.checked_rem(b).unwrap_or(77),
            |a, b| a.abs_diff(b) as $int,
            |a, b| a.cmp(&b) as $int,
            |a, b| (a < b) as $int + 2 * (a <= b) as $int + 4 * (a == b) as $int,
            |a, b| a & !b | (a ^ b) >> 1,
        ];
        let shifts: &[fn($int, u32) -> $int] = &[
            <$int>::wrapping_shl,
            <$int>::wrapping_shr,
            <$int>::rotate_left,
            <$int>::rotate_right,
        ];
        let unary: &[fn($int) -> $int] = &[
            <$int>::wrapping_neg,
            <$int>::swap_bytes,
            <$int>::reverse_bits,
            |a| a.count_ones() as $int,
            |a| a.leading_zeros() as $int,
            |a| a.trailing_zeros() as $int,
            |a| a.wrapping_pow(5),
            |a| a / 10,
            |a| a % 7,
            |a| a / 16,
            |a| a.wrapping_mul(100),
            |a| a as i8 as $int ^ a as u16 as $int,
        ];
        for a in &values {
            for b in &values {
                binary
                    .iter()
                    .for_each(|operation| $digest.bytes(&opaque(*operation)(*a, *b).to_le_bytes()));
            }
            for count in (0..<$int>::BITS + 2).filter(|count| count % 8 < 2 || count % 8 == 7) {
                shifts.iter().for_each(|operation| {
                    $digest.bytes(&opaque(*operation)(*a, count).to_le_bytes())
                });
            }
            unary.iter().for_each(|operation| $digest.bytes(&opaque(*operation)(*a).to_le_bytes()));
        }
    }};
}
