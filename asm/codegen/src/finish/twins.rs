//! Keeps one of each set of functions whose code is the same, in each part.

use crate::collections::Map;
use crate::module::Module;
use crate::symbol::SymbolId;
use crate::x86::{Block, Function, Operand, Part};

pub fn merge(functions: &mut Vec<Function>, module: &mut Module) {
    let mut by_code = Map::<(Part, Vec<Block>), SymbolId>::default();
    let mut replaced = Map::<SymbolId, SymbolId>::default();
    // Callees come first, so callers that differ only in which twin they call are twins too.
    functions.retain_mut(|f| {
        redirect(f, &replaced);
        let first = *by_code.entry((f.part, f.blocks.clone())).or_insert(f.symbol);
        first == f.symbol
            || module.symbol(f.symbol).exported
            || replaced.insert(f.symbol, first).is_some()
    });
    functions.iter_mut().for_each(|f| redirect(f, &replaced));
    for (_, symbol) in module
        .symbols
        .iter_mut()
        .filter_map(|symbol| symbol.data_mut())
        .flat_map(|data| &mut data.pointers)
    {
        *symbol = replaced.get(symbol).copied().unwrap_or(*symbol);
    }
}

fn redirect(f: &mut Function, replaced: &Map<SymbolId, SymbolId>) {
    for insn in f.blocks.iter_mut().flat_map(|block| &mut block.insns) {
        if let Operand::Imm(address) = &mut insn.src {
            address.symbol =
                address.symbol.map(|symbol| replaced.get(&symbol).copied().unwrap_or(symbol));
        }
    }
}
