//! The forms that random programs are made of, each with its weight.
//!
//! A form is expanded for a type T and a second type U, whose names are `@T` and `@U`; `@W` is
//! twice as wide as T, and `@R` is T's width in bytes. The holes are:
//!
//! | Hole | Filled with |
//! |---|---|
//! | `$T`, `$U`, `$0` to `$9` | a value of type T, of type U, or of a given type |
//! | `$V` | a variable, cast to T |
//! | `$P` | a place of type T that can be assigned to |
//! | `$K`, `$D` | a constant of type T; one that can divide |
//! | `$S` | a constant shift |
//! | `$I` | an index, mostly in bounds |
//! | `$B` | a condition |
//! | `$C`, `$O` | a comparison's operator; an arithmetic one |
//! | `$A` | `add`, `sub` or `mul` |
//! | `$E` | a value of the program's enum |
//! | `$F`, `$G` | an `f32`; an `f64` |
//! | `$L`, `$M` | statements; a loop's statements, which may use its counter `i` |
//!
//! Every function has a slice or array `a`, a struct `s` and an enum `e`. Overflow checks are off
//! on both sides, so plain operators wrap. In a program with floats it also has `x_32` and
//! `x_64`. No form shows what Rust leaves open: a NaN's bits, or which zero `min` chooses.

pub type Forms = &'static [(u32, &'static str)];

pub const LEAVES: Forms = &[
    (24, "$V"),
    (6, "$K"),
    (3, "(a[$I] as @T)"),
    (1, "(TABLE[$I] as @T)"),
    (1, "(s.x as @T)"),
    (1, "(s.y as @T)"),
    (1, "(s.z[$V as usize & 1] as @T)"),
    (1, "(unsafe { GLOBAL } as @T)"),
];

pub const VALUES: Forms = &[
    (60, "($T $O $T)"),
    (24, "($T $O $K)"),
    (20, "($U as @T)"),
    (4, "($T as @U as @T)"),
    (6, "($T * $T)"),
    (6, "($T * $K)"),
    (3, "(!$T)"),
    (3, "$T.wrapping_neg()"),
    (9, "($T << $S)"),
    (11, "($T >> $S)"),
    (4, "($T << $U)"),
    (4, "($T >> $U)"),
    (1, "(1@T << $U)"),
    (2, "($T << $S | $T >> $S)"),
    (1, "$T.unbounded_shl($0 as u32)"),
    (1, "$T.checked_shr($0 as u32).unwrap_or($T)"),
    (3, "$T.rotate_left($S)"),
    (1, "$T.rotate_left($U as u32)"),
    (1, "$T.rotate_right($U as u32)"),
    (4, "($T / $D)"),
    (4, "($T % $D)"),
    (2, "$T.wrapping_div($T | 1)"),
    (2, "$T.wrapping_rem($T | 2)"),
    (1, "$T.checked_div($T).unwrap_or($K)"),
    (1, "$T.checked_rem($U as @T).unwrap_or($T)"),
    (1, "$T.rem_euclid($D)"),
    (1, "$T.div_euclid($D)"),
    (2, "{ let (n, d) = ($T, $T | 1); n.wrapping_div(d) ^ n.wrapping_rem(d) }"),
    (1, "{ let n = $T; n / 10 + (n % 10 << 3) }"),
    (5, "$T.checked_$A($T).unwrap_or($T)"),
    (5, "$T.saturating_$A($T)"),
    (2, "$T.saturating_$A($K)"),
    (4, "{ let (n, over) = $T.overflowing_$A($T); n + over as @T }"),
    (2, "(($T as @W * $T as @W) >> $S >> 1) as @T"),
    (1, "($T as @W * $T as @W >> @R * 8) as @T"),
    (1, "$T.midpoint($T)"),
    (1, "$T.wrapping_pow($0 as u32 & 3)"),
    (2, "($U.count_ones() as @T)"),
    (2, "($U.leading_zeros() as @T)"),
    (2, "($U.trailing_zeros() as @T)"),
    (1, "($U.checked_ilog2().unwrap_or(9) as @T)"),
    (2, "$T.swap_bytes()"),
    (1, "$T.reverse_bits()"),
    (2, "($U.to_be_bytes()[$V as usize % size_of::<@U>()] as @T)"),
    (1, "(u16::from_le_bytes([$0, $0]) as @T)"),
    (3, "$T.min($T)"),
    (3, "$T.max($T)"),
    (1, "$T.max($K).min($K)"),
    (2, "($T.abs_diff($T) as @T)"),
    (1, "(($U as i16).wrapping_abs() as @T)"),
    (1, "(($U as i32).unsigned_abs() as @T)"),
    (2, "({ $U }.cmp(&{ $U }) as @T)"),
    (2, "@T::try_from($U).unwrap_or($K)"),
    (5, "($B as @T)"),
    (1, "($B as @T).wrapping_neg()"),
    (8, "(if $B { $T } else { $T })"),
    (3, "(if $B { $K } else { $K })"),
    (2, "(match $U & 7 { 0 => $K, 1 => $K, 2 => $K, 4 => $K, 5 | 6 => $K, _ => $K })"),
    (1, "(match $U { 0 => $T, 1..=9 => $K, 100 | 127 => $V, _ => $T })"),
    (
        2,
        "(match e { E::A => $K, E::B(p) => p as @T $O $T, E::C(p, q) => p as @T ^ q as @T, _ => $V })",
    ),
    (1, "a.iter().fold($V, |sum, &n| sum $O n as @T)"),
    (1, "(a.iter().position(|&n| (n as @T) $C $V).unwrap_or(99) as @T)"),
    (1, "a.get($V as u8 as usize).map_or($K, |&n| n as @T)"),
];

pub const CONDITIONS: Forms = &[
    (12, "(($T) $C $T)"),
    (8, "(($T) $C $K)"),
    (3, "(($T) $C 0)"),
    (3, "($T & $K == 0)"),
    (2, "($T >> $S & 1 != 0)"),
    (1, "$T.overflowing_$A($T).1"),
    (1, "matches!($V, 3..=40 | 64 | 100..=120)"),
    (1, "matches!(e, E::A | E::C(..))"),
];

pub const JOINED_CONDITIONS: Forms =
    &[(3, "($B && $B)"), (3, "($B || $B)"), (1, "($B & $B)"), (1, "($B ^ $B)"), (1, "(!$B | $B)")];

pub const STATEMENTS: Forms = &[
    (30, "$P = $T;"),
    (20, "$P $O= $T;"),
    (4, "$P $O= 1;"),
    (3, "$P >>= $S;"),
    (2, "$P <<= $S;"),
    (3, "($P, $P) = ($V, $V);"),
    (7, "put_@T($T);"),
    (6, "a[$I] = $T as _;"),
    (3, "{ let n = $T; let at = $I; a[at] $O= cast(&a[0], n as _); }"),
    (2, "s.x = $T as _;"),
    (2, "{ let n = $T; s.y $O= cast(&s.y, n as _); }"),
    (1, "s.z[$V as usize & 1] = $T as _;"),
    (1, "s.z = [s.z[1], s.z[0]];"),
    (1, "{ let old = *s; s.x = $T as _; if $B { *s = old; } }"),
    (2, "{ let n = $T; unsafe { GLOBAL $O= cast(&TABLE[0], n as _); } }"),
    (3, "e = $E;"),
    (1, "{ let (m, n) = ($I, $I); a.swap(m, n); }"),
    (1, "{ let n = $I; a[n..].fill($V as _); }"),
    (1, "{ let (m, n) = ($V as usize & 3, $V as usize & 1); a.copy_within(n..m + 1, 1 - n); }"),
    (1, "{ let n = $I; a[..n].copy_from_slice(&TABLE[..n]); }"),
    (1, "a.reverse();"),
    (2, "for n in a.iter_mut() { *n = (*n as @T $O $V) as _; }"),
    (1, "for (n, &m) in a.iter_mut().zip(&TABLE) { *n $O= m; }"),
];

pub const BRANCHES: Forms = &[
    (8, "if $B { $L }"),
    (8, "if $B { $L } else { $L }"),
    (
        2,
        "match $T & 7 { 0 => { $L } 1 => $P = $V, 2 | 5 => { $L } 3 => $P += 1, 4 => {} _ => $P = $K }",
    ),
    (1, "match $T { 1 => { $L } 20..=90 => $P = $V, _ => { $L } }"),
    (
        2,
        "match e { E::A => { $L } E::B(p) => $P = p as _, E::C(_, q) => { $P ^= q as @T; $L } _ => {} }",
    ),
    (1, "if let Some(n) = $T.checked_$A($T) { $P = n; } else { $L }"),
];

/// The counter `i` has type T.
pub const LOOPS: Forms = &[
    (5, "for i in 0..$T & 7 { $M }"),
    (3, "for i in 0..5@T { $M }"),
    (2, "for i in (1..=$T & 3).rev() { $M }"),
    (1, "for i in ($T & 3..17).step_by(5) { $M }"),
    (3, "for at in 0..a.len() { let i = a[at] as @T; $M }"),
    (3, "{ let mut i = $T & 7; while i != 0 { i -= 1; $M } }"),
    (2, "{ let mut i = 0@T; while i < 6 && $B { i += 1; $M } }"),
    (1, "{ let mut i = $T & 127; loop { i >>= 1; if i == 0 { break; } $M } }"),
];

pub const LOOP_EXITS: Forms = &[(1, "if $B { break; }"), (1, "if $B { continue; }")];

pub const ENUM_VALUES: Forms =
    &[(1, "E::A"), (3, "E::B($T as _)"), (3, "E::C($T as _, $U as _)"), (1, "E::D")];

pub const INDEXES: Forms = &[
    (30, "($V as usize & 3)"),
    (10, "($V as u16 as usize % a.len())"),
    (10, "($V as u8 as usize).min(a.len() - 1)"),
    (10, "(($V as usize & 1) + 2)"),
    (10, "1"),
    (1, "($V as usize & 7)"),
];

/// Written for `f32`. For `f64` each name is exchanged with its counterpart in [`FLOAT_NAMES`].
pub const FLOAT_LEAVES: Forms = &[
    (10, "x_32"),
    (4, "($V as f32)"),
    (2, "($K as f32 / 7.0)"),
    (2, "(x_64 as f32)"),
    (1, "get_f32()"),
    (
        1,
        "[0.0, -0.0, 1.0, 0.1, f32::MAX, f32::MIN_POSITIVE, f32::INFINITY, f32::NAN][$V as usize & 7]",
    ),
];

pub const FLOAT_VALUES: Forms = &[
    (6, "($F + $F)"),
    (6, "($F - $F)"),
    (6, "($F * $F)"),
    (5, "($F / $F)"),
    (1, "($F % $F)"),
    (2, "(-$F)"),
    (2, "f32::abs($F)"),
    (1, "f32::copysign($F, $V as f32)"),
    (1, "(f32::min($F, $F) + 0.0)"),
    (1, "(f32::max($F, $F) + 0.0)"),
    (3, "($G as f32)"),
    (4, "($U as f32)"),
    (1, "f32::from_bits($T as _)"),
    (3, "(if $B { $F } else { $F })"),
];

pub const FLOAT_CONDITIONS: Forms = &[
    (8, "($F $C $F)"),
    (2, "!($F $C $F)"),
    (2, "($F $C 0.0)"),
    (1, "f32::is_nan($F)"),
    (1, "f32::is_finite($F)"),
    (1, "f32::is_normal($F)"),
];

pub const FLOAT_STATEMENTS: Forms = &[
    (4, "x_32 = $F;"),
    (2, "x_32 += $F;"),
    (1, "x_32 *= $F;"),
    (2, "put_f32($F);"),
    (3, "$P = $F as _;"),
];

pub const FLOAT_NAMES: [[&str; 2]; 3] = [["f32", "f64"], ["$F", "$G"], ["x_32", "x_64"]];

/// What a function returns: the type, a value of it, and how the call `#` becomes an integer.
pub const RESULTS: [[&str; 3]; 10] = [
    ["@T", "$T", "#"],
    ["@T", "$T", "#"],
    ["@T", "$T", "#"],
    ["bool", "$B", "#"],
    ["()", "()", "{ #; 1u8 }"],
    ["(@T, @U)", "($T, $U)", "{ let (m, n) = #; m as i32 ^ n as i32 }"],
    ["Option<@T>", "(if $B { Some($T) } else { None })", "#.unwrap_or(7)"],
    ["Result<@T, @U>", "(if $B { Ok($T) } else { Err($U) })", "#.unwrap_or_else(|n| n as _)"],
    ["S", "S { y: $T as _, ..*s }", "{ *s = #; s.x }"],
    ["E", "$E", "{ e = #; 2u8 }"],
];
