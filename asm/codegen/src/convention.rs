//! How functions are called.
//!
//! In the standard convention arguments take AX, DX, BX, CX, SI and DI, results take the first four
//! of those, and the rest go through a buffer. A function whose every call comes after it has been
//! compiled says instead where it wants its arguments, and exactly what it changes.

use crate::collections::Map;
use crate::runtime::Runtime;
use crate::symbol::SymbolId;
use crate::x86::{Imm, Mem, Operand, Reg, RegSet, Size, Space};

#[derive(Clone)]
pub struct Convention {
    /// Where the arguments go, if not in the standard places.
    pub arguments: Option<Vec<Operand>>,
    pub changes: RegSet,
    /// ES, and the parts of argument registers that it looks at.
    pub reads: RegSet,
}

impl Convention {
    /// Of a function whose code is not known.
    pub fn new(arguments: Option<Vec<Operand>>, changes: RegSet) -> Self {
        Self { arguments, changes, reads: RegSet::GENERAL | Reg::Es }
    }
}

pub type Conventions = Map<SymbolId, Convention>;

pub fn overflow_word(index: usize) -> Operand {
    let displacement = Imm { symbol: Some(Runtime::Overflow.symbol()), offset: 2 * index as u16 };
    Operand::Mem(Mem { displacement, space: Space::Volatile, ..Mem::default() })
}

fn place(registers: &[Reg], index: usize, size: Size) -> Operand {
    let reg = registers
        .get(index)
        .and_then(|&reg| if size == Size::Byte { reg.half(false) } else { Some(reg) });
    reg.map_or_else(|| overflow_word(index), Operand::Reg)
}

pub fn argument_place(index: usize, size: Size) -> Operand {
    place(&Reg::WORDS[..6], index, size)
}

pub fn result_place(index: usize, size: Size) -> Operand {
    place(&Reg::SPLIT, index, size)
}

/// What the shim, or a function reached through a pointer, may change.
pub fn standard_changes(arguments: usize) -> RegSet {
    RegSet::SCRATCH | Reg::WORDS[..arguments.min(6)].iter().copied().collect::<RegSet>()
}
