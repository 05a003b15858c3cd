//! Writes the NASM source: fixed frames, code, and the data that the code refers to.

mod code;
mod data;
mod gates;

use crate::collections::BitSet;
use crate::graph::post_order;
use crate::module::Module;
use crate::parts::{self, OVERLAY, ROOT, Stub};
use crate::runtime::Runtime;
use crate::symbol::{SymbolId, SymbolKind};
use crate::x86::{Function, Part};
use std::collections::BTreeSet;

pub use code::StackChecks;

/// Each fixed frame's offset in the memory that they share, and the size of that memory.
pub struct Frames {
    pub offsets: Vec<(SymbolId, u32)>,
    pub bytes: u32,
}

/// Returns the source, and the further segments that it has code for.
pub fn program(
    module: &Module,
    functions: &[Function],
    stubs: &[Stub],
    frames: &Frames,
    stack_checks: &StackChecks,
) -> (String, Vec<Part>) {
    let used = used_symbols(module, functions, stubs);
    let mut text = String::from("cpu 8086\nbits 16\n\n");
    // A profile shows all of a part's stubs as one function.
    let unnamed: BitSet = stubs.iter().map(|stub| stub.symbol as usize).collect();
    for (id, symbol) in used.iter().map(|id| (id, &module.symbols[id])) {
        match symbol.kind {
            _ if unnamed.contains(id) && !symbol.exported => {}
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
    let stubs: Vec<&Stub> =
        stubs.iter().filter(|stub| used.contains(stub.symbol as usize)).collect();
    let parts: BTreeSet<Part> = in_use.clone().map(|f| f.part).chain([ROOT]).collect();
    if parts.len() > 1 {
        text += &gates::declarations(&parts);
    }
    for &part in &parts {
        let name = if part == ROOT { ".text".into() } else { format!(".part.{part}") };
        text += &format!("\nsection {name} progbits alloc exec nowrite align=1\n");
        text += &code::functions(
            module,
            in_use.clone().filter(|f| f.part == part).collect(),
            part,
            stack_checks,
        );
        text += &gates::of_part(module, part, &stubs, !stack_checks.is_empty());
    }
    for (alias, symbol) in &module.aliases {
        text += &format!("global {alias}\n{alias} equ {}\n", module.symbol(*symbol).label);
    }
    (text, parts.into_iter().filter(|&part| part > OVERLAY).collect())
}

/// The length of the code that [`program`] would write, if all is in one part.
pub fn code_bytes(module: &Module, functions: &[Function], stack_checks: &StackChecks) -> u32 {
    let used = used_symbols(module, functions, &[]);
    let in_use = functions.iter().filter(|f| used.contains(f.symbol as usize));
    code::bytes(in_use.collect(), stack_checks)
}

/// The length of a function that does not fall into another.
pub fn function_bytes(f: &Function, stack_checks: &StackChecks) -> u32 {
    code::bytes(vec![f], stack_checks)
}

/// All that the exported symbols lead to.
pub fn used_symbols(module: &Module, functions: &[Function], stubs: &[Stub]) -> BitSet {
    let mut mentions = parts::mentions(module, functions);
    for stub in stubs {
        mentions[stub.symbol as usize].extend(stub.target.symbol().map(|symbol| symbol as usize));
    }
    let exported = (0..module.symbols.len()).filter(|&id| module.symbols[id].exported);
    post_order(&mentions, exported.chain([Runtime::Panic.symbol() as usize])).into_iter().collect()
}
