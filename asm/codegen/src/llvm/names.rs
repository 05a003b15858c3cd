//! The items at the top level of LLVM's text.

use super::tokens::Parsed;
use super::types::NamedTypes;
use crate::collections::Map;
use crate::graph::flow::Odds;
use crate::symbol::SymbolId;

/// What the names at the top level stand for.
#[derive(Default)]
pub struct Names<'a> {
    pub types: NamedTypes<'a>,
    pub symbols: Map<&'a str, SymbolId>,
    /// The odds that the source gives, by the name of their note.
    pub branch_weights: Map<&'a str, Odds>,
    /// The functions of `asm/float`, by their names there.
    pub float_routines: Map<&'a str, SymbolId>,
}

impl Names<'_> {
    pub fn symbol(&self, name: &str) -> Parsed<SymbolId> {
        self.symbols.get(name).copied().ok_or_else(|| format!("`{name}` is not declared"))
    }
}

/// A function or a variable: its Rust path and the lines that define it.
pub struct Item<'a> {
    pub symbol: SymbolId,
    pub path: String,
    pub is_cold: bool,
    pub lines: &'a [&'a str],
}
