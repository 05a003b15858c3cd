//! What interrupt handlers need, so that they can break in between any two instructions.
//!
//! A handler is a function in the section `.handler`. Its address is taken, so neither it nor
//! anything that it calls has a fixed frame. That leaves the two buffers, whose contents
//! `asm/shim/interrupts.asm` keeps on the handlers' stack, as far as handlers change them.

use crate::calls::CallGraph;
use crate::collections::BitSet;
use crate::module::Module;
use crate::runtime::Runtime;
use crate::x86::{Function, Operand};

/// How a function's definition says that it is a handler.
pub const MARK: &str = " section \".handler\"";

/// How many words of each shared buffer some code uses.
#[derive(Clone, Copy, Default)]
pub struct Buffers {
    pub overflow_words: u16,
    pub wide_words: u16,
}

/// The numbers of the functions that are handlers.
pub fn find(module: &Module) -> Vec<usize> {
    (0..module.functions.len()).filter(|&index| module.functions[index].is_handler).collect()
}

/// What the handlers, and all that they may call, use. `code` must not be outlined yet.
pub fn buffers(module: &Module, calls: &CallGraph, code: &[Function]) -> Buffers {
    let reached: BitSet = find(module)
        .into_iter()
        .flat_map(|handler| calls.reaches[handler].iter().chain([handler]))
        .map(|function| module.functions[function].symbol as usize)
        .collect();
    let insns = code.iter().filter(|f| reached.contains(f.symbol as usize)).flat_map(|f| f.insns());
    let mut used = Buffers::default();
    for operand in insns.flat_map(|insn| [insn.dst, insn.src]) {
        let address = match operand {
            Operand::Imm(imm) => imm,
            Operand::Mem(mem) | Operand::AddressOf(mem) => mem.displacement,
            _ => continue,
        };
        if address.symbol == Some(Runtime::Overflow.symbol()) {
            used.overflow_words = used.overflow_words.max(address.offset / 2 + 1);
        } else if address.symbol == Some(Runtime::WideOperands.symbol()) {
            // Two operands, and the routines' spare one before them.
            used.wide_words = 3 * Runtime::WIDE_STRIDE / 2;
        }
    }
    used
}
