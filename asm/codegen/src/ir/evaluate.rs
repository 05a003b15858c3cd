//! The operations on numbers of up to 128 bits.

use super::{Binary, Predicate, mask, signed};

impl Binary {
    pub fn evaluate(self, left: u128, right: u128, bits: u16) -> u128 {
        let count = right.min(127) as u32;
        let result = match self {
            Self::Add => left.wrapping_add(right),
            Self::Sub => left.wrapping_sub(right),
            Self::Mul => left.wrapping_mul(right),
            Self::And => left & right,
            Self::Or => left | right,
            Self::Xor => left ^ right,
            Self::Shl => left << count,
            Self::Shr => left >> count,
            Self::Sar => (signed(left, bits) >> count) as u128,
            Self::Rol => {
                let count = right as u32 % u32::from(bits);
                left << count | left.checked_shr(u32::from(bits) - count).unwrap_or(0)
            }
        };
        result & mask(bits)
    }
}

impl Predicate {
    pub fn holds(self, left: u128, right: u128, bits: u16) -> bool {
        let order = if self.is_signed() {
            signed(left, bits).cmp(&signed(right, bits))
        } else {
            left.cmp(&right)
        };
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Ult | Self::Slt => order.is_lt(),
            Self::Uge | Self::Sge => order.is_ge(),
            Self::Ugt | Self::Sgt => order.is_gt(),
            Self::Ule | Self::Sle => order.is_le(),
        }
    }
}
