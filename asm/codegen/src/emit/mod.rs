//! Writes the NASM source: fixed frames, code, and the data that the code refers to.

mod code;
mod data;

use crate::collections::{BitSet, Map};
use crate::graph::post_order;
use crate::module::Module;
use crate::runtime::Runtime;
use crate::symbol::{Symbol, SymbolId, SymbolKind};
use crate::x86::{Function, Operand};

/// Each fixed frame's offset in the memory that they share, and the size of that memory.
pub struct Frames {
    pub offsets: Vec<(SymbolId, u32)>,
    pub bytes: u32,
}

/// `stack_checks` has the functions that must check the stack, with the bytes that each takes.
pub fn program(
    module: &Module,
    functions: &[Function],
    frames: &Frames,
    stack_checks: &Map<SymbolId, u32>,
) -> String {
    let used = used_symbols(module, functions);
    let mut text = String::from("cpu 8086\nbits 16\n\n");
    for symbol in used.iter().map(|id| &module.symbols[id]) {
        match symbol.kind {
            SymbolKind::External => text += &format!("extern {}\n", symbol.label),
            SymbolKind::Function => text += &format!("global {}:function\n", symbol.label),
            _ if symbol.exported => text += &format!("global {}\n", symbol.label),
            _ => {}
        }
    }
    if !stack_checks.is_empty() {
        text += "extern __stack_bottom, pilota_stack_overflow\n";
    }
    text += "\nsection .frames nobits alloc write align=2\n";
    text += &format!("fixed.frames: resb {}\n", frames.bytes);
    for &(frame, offset) in &frames.offsets {
        text += &format!("{} equ fixed.frames+{offset}\n", module.symbol(frame).label);
    }
    text += &data::sections(module, &used);
    let in_use = functions.iter().filter(|f| used.contains(f.symbol as usize));
    text += &code::section(module, in_use.collect(), stack_checks);
    for (alias, symbol) in &module.aliases {
        text += &format!("global {alias}\n{alias} equ {}\n", module.symbol(*symbol).label);
    }
    text
}

/// All that the exported symbols lead to.
fn used_symbols(module: &Module, functions: &[Function]) -> BitSet {
    let pointed_at = |symbol: &Symbol| {
        symbol
            .data()
            .iter()
            .flat_map(|data| &data.pointers)
            .map(|pointer| pointer.1 as usize)
            .collect()
    };
    let mut mentions: Vec<Vec<usize>> = module.symbols.iter().map(pointed_at).collect();
    for f in functions {
        let symbol = |operand| match operand {
            Operand::Imm(imm) => imm.symbol,
            Operand::Mem(mem) | Operand::AddressOf(mem) => mem.displacement.symbol,
            _ => None,
        };
        let operands = f.insns().flat_map(|insn| [insn.dst, insn.src]);
        mentions[f.symbol as usize] = operands.filter_map(symbol).map(|id| id as usize).collect();
    }
    let exported = (0..module.symbols.len()).filter(|&id| module.symbols[id].exported);
    post_order(&mentions, exported.chain([Runtime::Panic.symbol() as usize])).into_iter().collect()
}
