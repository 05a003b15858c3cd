//! The routines of `asm/float`, compiled natively, against the host's own arithmetic.
//!
//! `PILOTA_FLOATS` sets how many sets of operands each width gets.

use fastrand::Rng;

/// Only this processor is sure to make the same NaNs.
const HOST_HAS_OUR_NANS: bool = cfg!(target_arch = "x86_64");

/// Bits with long runs of zeros or ones, which find the ties and the carries.
fn patterned(rng: &mut Rng) -> u128 {
    let (any, run) = (rng.u128(..), u128::MAX >> rng.u32(..128) << rng.u32(..128));
    let bit = 1 << rng.u32(..128);
    [any, any & run, any | run, run, !run, run ^ bit, bit, 0, !0][rng.usize(..9)]
}

macro_rules! agree {
    ($test:ident: $float:ident in $bits:ty, $cast:ident to $other:ident) => {
        #[test]
        fn $test() {
            use pilota_float::$float as soft;
            const FRACTION: u32 = $float::MANTISSA_DIGITS - 1;
            const TOP: $bits = $float::INFINITY.to_bits() >> FRACTION;

            let rounds = std::env::var("PILOTA_FLOATS").map_or(200_000, |n| n.parse().unwrap());
            let rng = &mut Rng::with_seed(1);
            for _ in 0..rounds {
                let mut field = rng.u16(..) as $bits & TOP;
                let [a, b, c] = [(); 3].map(|()| {
                    let step = rng.u16(..140) as $bits >> rng.u32(..8);
                    let near = [field + step, field.wrapping_sub(step), TOP / 2 + step];
                    let far = [0, TOP, step, TOP - step, TOP / 2 - step / 2, rng.u16(..).into()];
                    field = [&near[..], &far].concat()[rng.usize(..9)] & TOP;
                    let fraction = (patterned(rng) >> rng.u32(..64)) as $bits % (1 << FRACTION);
                    <$bits>::from(rng.bool()).rotate_right(1) | field << FRACTION | fraction
                });
                let [x, y, z] = [a, b, c].map($float::from_bits);
                let (n, power) = (patterned(rng), rng.i32(-40..40));
                let check = |name: &str, ours: $bits, host: $float, same_nan: bool| {
                    let are_nans = host.is_nan() && $float::from_bits(ours).is_nan();
                    assert!(
                        ours == host.to_bits() || are_nans && !(same_nan && HOST_HAS_OUR_NANS),
                        "{name} of {a:x}, {b:x}, {c:x} or {n:x}: {ours:x}, not {:x}",
                        host.to_bits()
                    );
                };
                // A compiler may exchange the operands of a sum or a product.
                let one_nan = !(x.is_nan() && y.is_nan());
                check("add", soft::add(a, b), x + y, one_nan);
                check("subtract", soft::subtract(a, b), x - y, true);
                check("multiply", soft::multiply(a, b), x * y, one_nan);
                check("divide", soft::divide(a, b), x / y, true);
                check("remainder", soft::remainder(a, b), x % y, false);
                check("floor", soft::floor(a), x.floor(), false);
                check("ceil", soft::ceil(a), x.ceil(), false);
                check("trunc", soft::trunc(a), x.trunc(), false);
                check("round", soft::round(a), x.round(), false);
                check("round_ties_even", soft::round_ties_even(a), x.round_ties_even(), false);
                check("sqrt", soft::sqrt(a), x.sqrt(), true);
                check("canonical", soft::canonical(a), x, false);
                check("multiply_add", soft::multiply_add(a, b, c), x.mul_add(y, z), false);
                let cancelling = soft::multiply_add(a, b, (-x * y).to_bits());
                check("cancelling", cancelling, x.mul_add(y, -x * y), false);
                if cfg!(target_os = "linux") {
                    check("power", soft::power(a, power), x.powi(power), false);
                }

                // Rust lets `min` and `max` give either of two zeros, and a NaN for a signalling one.
                let (least, most) = match (x.is_nan(), y.is_nan()) {
                    (true, _) => (y, y),
                    (_, true) => (x, x),
                    _ if x.total_cmp(&y).is_lt() => (x, y),
                    _ => (y, x),
                };
                let or_nan = |number| if x.is_nan() || y.is_nan() { x + y } else { number };
                check("min", soft::min(a, b), if x == y { x } else { least }, false);
                check("max", soft::max(a, b), if x == y { x } else { most }, false);
                check("minimum_number", soft::minimum_number(a, b), least, false);
                check("maximum_number", soft::maximum_number(a, b), most, false);
                check("minimum", soft::minimum(a, b), or_nan(least), false);
                check("maximum", soft::maximum(a, b), or_nan(most), false);

                let outcome =
                    x.partial_cmp(&y).map_or(8, |order| [4, 1, 2][(order as i8 + 1) as usize]);
                assert_eq!(soft::compare(a, b), outcome, "{a:x} and {b:x}");
                let classes = [x.is_infinite(), x.is_normal(), x.is_subnormal(), x == 0.0];
                let class = match classes.iter().position(|&is| is) {
                    None => a as usize >> (FRACTION - 1) & 1,
                    Some(class) if x.is_sign_negative() => 2 + class,
                    Some(class) => 9 - class,
                };
                assert_eq!(soft::class(a), 1 << class, "{a:x}");

                check("from_u32", soft::from_u32(n as _), n as u32 as _, true);
                check("from_i32", soft::from_i32(n as _), n as i32 as _, true);
                check("from_u64", soft::from_u64(n as _), n as u64 as _, true);
                check("from_i64", soft::from_i64(n as _), n as i64 as _, true);
                check("from_u128", soft::from_u128(n), n as _, true);
                check("from_i128", soft::from_i128(n as _), n as i128 as _, true);
                let unsigned = (soft::to_u32(a), soft::to_u64(a), soft::to_u128(a));
                assert_eq!(unsigned, (x as _, x as _, x as _), "{a:x}");
                let signed = (soft::to_i32(a), soft::to_i64(a), soft::to_i128(a));
                assert_eq!(signed, (x as _, x as _, x as _), "{a:x}");
                if HOST_HAS_OUR_NANS || !x.is_nan() {
                    assert_eq!(soft::$cast(a), (x as $other).to_bits(), "{a:x}");
                }
            }
        }
    };
}

agree!(singles_agree_with_the_host: f32 in u32, widen to f64);
agree!(doubles_agree_with_the_host: f64 in u64, narrow to f32);
