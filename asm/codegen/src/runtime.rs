//! What generated code expects from the shim.

use crate::symbol::SymbolId;

/// Routines and buffers of `asm/shim`. They are the first symbols of every module.
#[derive(Clone, Copy, PartialEq)]
pub enum Runtime {
    Panic,
    /// Arguments and results that the registers cannot hold.
    Overflow,
    /// Operands and results of the `Wide` routines.
    WideOperands,
    WideMultiply,
    WideDivide,
    WideDivideSigned,
    WideShiftLeft,
    WideShiftRight,
    WideShiftRightSigned,
    DivideSigned16,
    Divide32,
    DivideSigned32,
    ShiftLeft32,
    ShiftRight32,
    ShiftRightSigned32,
    CountOnes,
    LeadingZeros,
    TrailingZeros,
    ReverseBits,
    MoveMemory,
    CompareMemory,
    StringLength,
}

pub const RUNTIME_LABELS: [&str; 22] = [
    "pilota_panic",
    "__overflow",
    "__wide_operands",
    "__wide_multiply",
    "__wide_divide",
    "__wide_divide_signed",
    "__wide_shift_left",
    "__wide_shift_right",
    "__wide_shift_right_signed",
    "__divide_signed16",
    "__divide32",
    "__divide_signed32",
    "__shift_left32",
    "__shift_right32",
    "__shift_right_signed32",
    "__count_ones",
    "__leading_zeros",
    "__trailing_zeros",
    "__reverse_bits",
    "__move_memory",
    "__compare_memory",
    "__string_length",
];

impl Runtime {
    /// Words in the `Overflow` buffer.
    pub const OVERFLOW_WORDS: usize = 128;
    /// Bytes between the operands in `WideOperands`.
    pub const WIDE_STRIDE: u16 = 32;

    pub fn symbol(self) -> SymbolId {
        self as SymbolId
    }

    /// Whether a call of this symbol only computes its results from its arguments.
    pub fn is_pure(symbol: SymbolId) -> bool {
        (Self::DivideSigned16.symbol()..=Self::ReverseBits.symbol()).contains(&symbol)
    }
}
