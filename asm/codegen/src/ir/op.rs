//! The operations of the SSA form.

use crate::failure::Failure;
use crate::symbol::SymbolId;

/// A shift's count is a byte; the other operations take operands of the result's width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    Sar,
    Rol,
}

impl Binary {
    pub fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Mul | Self::And | Self::Or | Self::Xor)
    }

    pub fn is_shift(self) -> bool {
        matches!(self, Self::Shl | Self::Shr | Self::Sar | Self::Rol)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Predicate {
    Eq,
    Ne,
    Ult,
    Uge,
    Ugt,
    Ule,
    Slt,
    Sge,
    Sgt,
    Sle,
}

impl Predicate {
    const ALL: [Self; 10] = [
        Self::Eq,
        Self::Ne,
        Self::Ult,
        Self::Uge,
        Self::Ugt,
        Self::Ule,
        Self::Slt,
        Self::Sge,
        Self::Sgt,
        Self::Sle,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|predicate| format!("{predicate:?}").eq_ignore_ascii_case(name))
    }

    pub fn negated(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The same test with its operands exchanged.
    pub fn swapped(self) -> Self {
        if self.is_equality() { self } else { Self::ALL[((self as usize - 2) ^ 2) + 2] }
    }

    /// Whether `other` holds for any two numbers for which this does.
    pub fn implies(self, other: Self) -> bool {
        let pairs = [(0, 0), (0, 1), (1, 0), (0, 0xFF), (0xFF, 0)];
        pairs
            .into_iter()
            .all(|(left, right)| !self.holds(left, right, 8) || other.holds(left, right, 8))
    }

    pub fn is_equality(self) -> bool {
        matches!(self, Self::Eq | Self::Ne)
    }

    pub fn is_signed(self) -> bool {
        self as usize >= Self::Slt as usize
    }

    pub fn unsigned(self) -> Self {
        if self.is_signed() { Self::ALL[self as usize - 4] } else { self }
    }

    /// Whether the borrow and sign of a subtraction decide the test, with no need of the zero flag.
    pub fn needs_only_borrow(self) -> bool {
        matches!(self.unsigned(), Self::Ult | Self::Uge)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Const(u128),
    Undefined,
    Address(SymbolId, u16),
    /// An address within a stack object.
    Local(usize, u16),
    Param,
    Binary(Binary),
    /// 1 or 0. Once wide values are split, the arguments are the left words, then the right ones.
    Compare(Predicate),
    /// `condition, if not zero, if zero`
    Select,
    Zext,
    Sext,
    Trunc,
    /// The upper byte of a word.
    High,
    /// A word from its `low, high` bytes.
    Pair,
    /// A wide value from its words, lowest first.
    Concat,
    /// `address`, or `offset, segment`
    Load {
        volatile: bool,
    },
    /// `value, address`, or `value, offset, segment`
    Store {
        volatile: bool,
    },
    /// Panics if the byte is not zero.
    Check(Failure),
    /// `target, arguments...`
    Call,
    /// The result that starts at this word of an instruction's results.
    Part(usize),
    /// `dividend, divisor` to quotient and remainder.
    DivRem {
        signed: bool,
    },
    /// `low, high, divisor` to quotient and remainder, as the processor does it.
    Divide {
        signed: bool,
    },
    /// Two words to the two words of their product.
    LongMul {
        signed: bool,
    },
    /// Arithmetic across words through the carry: add or subtract (left words, then right), or shift by one.
    Chain(Binary),
    /// `address, count, value`
    Fill,
    /// `to, count, from`: copies elements of this many bits upwards, one by one.
    Copy(u16),
    PortRead,
    /// `port, byte`
    PortWrite,
    CodeSegment,
    DataSegment,
    /// May read or write any memory, as `black_box` does.
    Barrier,
}
