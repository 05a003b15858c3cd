//! A whole program: its functions, its data and the routines that it expects from the shim.

use crate::ir::Function;

/// An index into [`Module::symbols`].
pub type SymbolId = u32;

pub struct Symbol {
    /// The NASM label.
    pub label: String,
    pub kind: SymbolKind,
    pub exported: bool,
}

impl Symbol {
    pub fn data(&self) -> Option<&Data> {
        if let SymbolKind::Data(data) = &self.kind { Some(data) } else { None }
    }

    pub fn data_mut(&mut self) -> Option<&mut Data> {
        if let SymbolKind::Data(data) = &mut self.kind { Some(data) } else { None }
    }
}

pub enum SymbolKind {
    External,
    Function,
    Data(Data),
    /// The fixed frame of a function that is never active twice at once.
    Frame,
}

#[derive(Default)]
pub struct Data {
    pub bytes: Vec<u8>,
    /// Words of `bytes` to which a symbol's address is added, in order.
    pub pointers: Vec<(usize, SymbolId)>,
    pub align: usize,
    /// Whether it is constant, and its address has no meaning.
    pub shareable: bool,
}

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

const RUNTIME_LABELS: [&str; 22] = [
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

pub struct Module {
    pub symbols: Vec<Symbol>,
    pub functions: Vec<Function>,
    /// Further exported labels for symbols: LLVM keeps one of several equal functions.
    pub aliases: Vec<(String, SymbolId)>,
}

impl Module {
    pub fn new() -> Self {
        let mut module = Self { symbols: Vec::new(), functions: Vec::new(), aliases: Vec::new() };
        for label in RUNTIME_LABELS {
            module.add_symbol(label.to_string(), SymbolKind::External);
        }
        module
    }

    pub fn add_symbol(&mut self, label: String, kind: SymbolKind) -> SymbolId {
        self.symbols.push(Symbol { label, kind, exported: false });
        (self.symbols.len() - 1) as SymbolId
    }

    pub fn symbol(&self, id: SymbolId) -> &Symbol {
        &self.symbols[id as usize]
    }
}
