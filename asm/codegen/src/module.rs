//! A whole program: its functions, its data and the routines that it expects from the shim.

use crate::ir::Function;
use crate::runtime::RUNTIME_LABELS;
use crate::symbol::{Symbol, SymbolId, SymbolKind};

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
