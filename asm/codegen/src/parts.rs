//! Code in more than one segment.
//!
//! Part 0, the *root*, has the shim, the entry and all that interrupt handlers may call. Every call
//! and return stays near: one that leaves its part goes to a *stub*, which jumps far and arranges
//! the way back. A pointer to a function is an offset in the root, if need be that of a stub. No
//! segment's value is kept anywhere, so a program can still be swapped out and come back elsewhere.

use crate::collections::{BitSet, Map};
use crate::graph::post_order;
use crate::module::Module;
use crate::symbol::{SymbolId, SymbolKind};
use crate::x86::{Function, Imm, Operand, Part};

pub const ROOT: Part = 0;
/// The part that is a file of its own, if there is one.
pub const OVERLAY: Part = 1;

/// Stack that a call between parts adds.
pub const STACK_BYTES: u32 = 2;

/// Stands in `part` for a function of another.
pub struct Stub {
    pub symbol: SymbolId,
    pub part: Part,
    /// A function's address, or whatever holds a pointer to one.
    pub target: Operand,
    pub target_part: Part,
}

/// For each symbol, those that its code or data has the address of.
pub fn mentions(module: &Module, functions: &[Function]) -> Vec<Vec<usize>> {
    let mut mentions = vec![Vec::new(); module.symbols.len()];
    for (symbol, mentioned) in module.symbols.iter().zip(&mut mentions) {
        let pointers = symbol.data().into_iter().flat_map(|data| &data.pointers);
        mentioned.extend(pointers.map(|pointer| pointer.1 as usize));
    }
    for f in functions {
        let operands = f.insns().flat_map(|insn| [insn.dst, insn.src]);
        mentions[f.symbol as usize] =
            operands.filter_map(Operand::symbol).map(|id| id as usize).collect();
    }
    mentions
}

/// Moves the `entries` to the overlay, with all code and data that is reached only through them.
pub fn choose_overlay(module: &mut Module, functions: &mut [Function], entries: &BitSet) {
    let mut mentions = mentions(module, functions);
    entries.iter().for_each(|entry| mentions[entry].clear());
    let exported = (0..module.symbols.len()).filter(|&id| module.symbols[id].exported);
    let handlers = module.functions.iter().filter(|f| f.is_handler).map(|f| f.symbol as usize);
    let in_root: BitSet = post_order(&mentions, exported.chain(handlers)).into_iter().collect();
    for (id, symbol) in module.symbols.iter_mut().enumerate() {
        symbol.data_mut().into_iter().for_each(|data| data.is_in_overlay = !in_root.contains(id));
    }
    for f in functions {
        let symbol = f.symbol as usize;
        if entries.contains(symbol) || !in_root.contains(symbol) {
            f.part = OVERLAY;
        }
    }
}

/// Sends through a stub each call that leaves its part, and each pointer to outside the root.
pub fn connect(module: &mut Module, functions: &mut [Function]) -> Vec<Stub> {
    let parts: Map<SymbolId, Part> = functions.iter().map(|f| (f.symbol, f.part)).collect();
    let mut stubs = Stubs { parts, made: Vec::new(), by_target: Map::default() };
    for f in functions {
        for insn in f.blocks.iter_mut().flat_map(|block| &mut block.insns) {
            let caller = if insn.is_call() { f.part } else { ROOT };
            if insn.is_call() || matches!(insn.src, Operand::Imm(_)) {
                insn.src = stubs.reach(module, caller, insn.src);
            }
        }
    }
    for symbol in 0..module.symbols.len() {
        let mut pointers =
            module.symbols[symbol].data().map_or(Vec::new(), |data| data.pointers.clone());
        for (_, target) in &mut pointers {
            let address = Operand::Imm(Imm { symbol: Some(*target), offset: 0 });
            *target = stubs.reach(module, ROOT, address).symbol().unwrap_or(*target);
        }
        if let Some(data) = module.symbols[symbol].data_mut() {
            data.pointers = pointers;
        }
    }
    stubs.made
}

struct Stubs {
    parts: Map<SymbolId, Part>,
    made: Vec<Stub>,
    by_target: Map<(Part, Operand), SymbolId>,
}

impl Stubs {
    /// What stands for `target` in `part`.
    fn reach(&mut self, module: &mut Module, part: Part, target: Operand) -> Operand {
        let target_part = match target {
            Operand::Imm(Imm { symbol: Some(symbol), .. }) => {
                self.parts.get(&symbol).copied().unwrap_or(ROOT)
            }
            _ => ROOT,
        };
        if target_part == part {
            return target;
        }
        let symbol = *self.by_target.entry((part, target)).or_insert_with(|| {
            let symbol =
                module.add_symbol(format!("stub.{}", self.made.len()), SymbolKind::Function);
            self.made.push(Stub { symbol, part, target, target_part });
            symbol
        });
        Operand::Imm(Imm { symbol: Some(symbol), offset: 0 })
    }
}
