//! Code in more than one segment.
//!
//! Part 0, the *root*, has the shim. Part 1 is an overlay, and those from 2 on are the further
//! segments of an .EXE file. Every call and return stays near: one that leaves its part goes to a
//! *stub*, which jumps far and arranges the way back. A pointer to a function, and an exported name,
//! is an offset in the root, if need be that of a stub. No segment's value is kept anywhere, so a
//! program can still be swapped out and come back elsewhere.

use crate::collections::{BitSet, Map};
use crate::graph::post_order;
use crate::module::Module;
use crate::runtime::{RUNTIME_LABELS, Runtime};
use crate::symbol::{SymbolId, SymbolKind};
use crate::x86::{Function, Imm, Insn, Mem, Operand, Part};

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

/// The label of a copy of a function in `part`, or of a function there whose stub took its own.
pub fn label_in(label: &str, part: Part) -> String {
    format!("{label}~in{part}")
}

/// The label that `part` calls to panic.
pub fn panic_label(part: Part) -> String {
    if part == ROOT {
        RUNTIME_LABELS[Runtime::Panic as usize].into()
    } else {
        format!("far.panic.{part}")
    }
}

/// The symbol that an instruction calls by name.
pub fn callee(insn: &Insn) -> Option<SymbolId> {
    match insn.src {
        Operand::Imm(address) if insn.is_call() => address.symbol,
        _ => None,
    }
}

/// The operand with the address of `symbol` in place of the one that it has.
pub fn with_symbol(operand: Operand, symbol: SymbolId) -> Operand {
    let imm = |imm: Imm| Imm { symbol: Some(symbol), ..imm };
    let mem = |mem: Mem| Mem { displacement: imm(mem.displacement), ..mem };
    match operand {
        Operand::Imm(old) => Operand::Imm(imm(old)),
        Operand::Mem(old) => Operand::Mem(mem(old)),
        Operand::AddressOf(old) => Operand::AddressOf(mem(old)),
        other => other,
    }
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
    for f in functions.iter_mut() {
        for insn in f.blocks.iter_mut().flat_map(|block| &mut block.insns) {
            if insn.is_call() {
                insn.src = stubs.reach(module, f.part, insn.src);
                continue;
            }
            for operand in [&mut insn.dst, &mut insn.src] {
                if let Some(symbol) = operand.symbol() {
                    *operand = with_symbol(*operand, stubs.pointer_to(module, symbol));
                }
            }
        }
    }
    for symbol in 0..module.symbols.len() {
        let mut pointers =
            module.symbols[symbol].data().map_or(Vec::new(), |data| data.pointers.clone());
        for (_, target) in &mut pointers {
            *target = stubs.pointer_to(module, *target);
        }
        if let Some(data) = module.symbols[symbol].data_mut() {
            data.pointers = pointers;
        }
    }
    for f in functions.iter().filter(|f| f.part != ROOT) {
        if module.symbol(f.symbol).exported {
            let stub = stubs.pointer_to(module, f.symbol);
            export_instead(module, f, stub);
        }
    }
    stubs.made
}

/// Gives a function's names to its stub in the root, where NASM code can call them.
fn export_instead(module: &mut Module, f: &Function, stub: SymbolId) {
    let function = &mut module.symbols[f.symbol as usize];
    let label = function.label.clone();
    (function.label, function.exported) = (label_in(&label, f.part), false);
    let stub_symbol = &mut module.symbols[stub as usize];
    (stub_symbol.label, stub_symbol.exported) = (label, true);
    let aliases = module.aliases.iter_mut().filter(|alias| alias.1 == f.symbol);
    aliases.for_each(|alias| alias.1 = stub);
}

struct Stubs {
    parts: Map<SymbolId, Part>,
    made: Vec<Stub>,
    by_target: Map<(Part, Operand), SymbolId>,
}

impl Stubs {
    /// What stands for `symbol` in a pointer.
    fn pointer_to(&mut self, module: &mut Module, symbol: SymbolId) -> SymbolId {
        let address = Operand::Imm(Imm { symbol: Some(symbol), offset: 0 });
        self.reach(module, ROOT, address).symbol().unwrap_or(symbol)
    }

    /// What stands for `target` in `part`.
    fn reach(&mut self, module: &mut Module, part: Part, target: Operand) -> Operand {
        let named = if let Operand::Imm(address) = target { address.symbol } else { None };
        let target_part = named.and_then(|symbol| self.parts.get(&symbol)).copied().unwrap_or(ROOT);
        let label = named.map_or("", |symbol| module.symbol(symbol).label.trim_start_matches('$'));
        // The shim's routines are in the root, but for the copies.
        if target_part == part || label.ends_with(&label_in("", part)) {
            return target;
        }
        // A stub would hide the address that a panic prints.
        let is_panic = label == panic_label(ROOT);
        let symbol = *self.by_target.entry((part, target)).or_insert_with(|| {
            if is_panic {
                return module.add_symbol(panic_label(part), SymbolKind::Function);
            }
            let symbol =
                module.add_symbol(format!("stub.{}", self.made.len()), SymbolKind::Function);
            self.made.push(Stub { symbol, part, target, target_part });
            symbol
        });
        Operand::Imm(Imm { symbol: Some(symbol), offset: 0 })
    }
}
