//! Spreads the code of an .EXE file over segments, if one will not hold it.
//!
//! `traffic` guesses how busy each call is, and `groups` keeps the busiest within a part. Short
//! functions that call nothing, and the shim's arithmetic, are copied to each part that calls them.

mod groups;
mod traffic;

use crate::calls::CallGraph;
use crate::collections::{BitSet, Map};
use crate::emit::{self, StackChecks};
use crate::error::Error;
use crate::finish::outline;
use crate::module::Module;
use crate::parts::{self, OVERLAY, ROOT, callee};
use crate::symbol::{SymbolId, SymbolKind};
use crate::x86::{Function, Insn, Operand, Part, Reg};
use groups::Group;

/// The longest stub.
const STUB_BYTES: u32 = 11;
/// One byte in so many is left free for the gates, which take about 40 bytes for each other part.
const GATE_SHARE: u32 = 64;
/// Beside a longer function's own time, that of a call between parts matters less.
const LONGEST_COPY: u32 = 128;

/// The bytes that the segments of an .EXE file have for generated code.
pub struct Segments<'a> {
    /// Up to so many, the program keeps to one segment.
    pub alone: u32,
    /// In the first of several, beside the shim.
    pub first: u32,
    /// In each further one. A function that is larger still gets a segment to itself.
    pub further: u32,
    /// The shim's routines of which segment N has a copy, as `NAME~inN`.
    pub routines: &'a [String],
}

/// Whether the code would take no more than `room` bytes, once recurring runs are shared.
pub fn fits(module: &mut Module, functions: &[Function], checks: &StackChecks, room: u32) -> bool {
    if emit::code_bytes(module, functions, checks) <= room {
        return true;
    }
    let (symbols, mut trial) = (module.symbols.len(), functions.to_vec());
    outline::run(&mut trial, module);
    let bytes = emit::code_bytes(module, &trial, checks);
    module.symbols.truncate(symbols);
    bytes <= room
}

/// Gives each function its part. `fast` has the symbols of those that the program calls fast.
pub fn run(
    module: &mut Module,
    functions: &mut Vec<Function>,
    calls: &CallGraph,
    fast: &BitSet,
    checks: &mut StackChecks,
    segments: &Segments,
) -> Result<(), Error> {
    let used = emit::used_symbols(module, functions, &[]);
    functions.retain(|f| used.contains(f.symbol as usize));
    let sizes: Vec<u32> = functions.iter().map(|f| emit::function_bytes(f, checks)).collect();
    let mut stand_in_bytes = vec![STUB_BYTES; module.symbols.len()];
    let mut copied = BitSet::default();
    for (f, &bytes) in functions.iter().zip(&sizes) {
        if bytes <= LONGEST_COPY && !f.insns().any(Insn::is_call) && !reads_code_segment(f) {
            copied.insert(f.symbol as usize);
            stand_in_bytes[f.symbol as usize] = bytes;
        }
    }
    for (id, symbol) in module.symbols.iter().enumerate() {
        if segments.routines.iter().any(|name| name == symbol.label.trim_start_matches('$')) {
            copied.insert(id);
        }
    }

    let entered = entered_through_the_root(module, functions, &used);
    let links = traffic::links(module, functions, calls, fast, &entered, &copied);
    let alone = functions.iter().zip(sizes).map(|(f, bytes)| group_of(f, bytes));
    let root = Group {
        bytes: STUB_BYTES * entered.iter().count() as u32,
        in_root: true,
        ..Group::default()
    };
    let room = [segments.first, segments.further].map(|bytes| bytes - bytes / GATE_SHARE);
    let groups = groups::form(alone.chain([root]).collect(), &links, &stand_in_bytes, room);

    let mut numbers = [ROOT].into_iter().chain(OVERLAY + 1..=Part::MAX);
    for group in &groups {
        let part = numbers.next().ok_or_else(|| {
            Error::new("the program", "", format!("it needs {} segments of code", groups.len()))
        })?;
        let members = functions.iter_mut().filter(|f| group.members.contains(f.symbol as usize));
        members.for_each(|f| f.part = part);
    }
    call_copies(module, functions, &copied, checks);
    Ok(())
}

/// Adds to each function's stack, by its number, what its calls into other parts take.
pub fn add_stack(module: &Module, functions: &[Function], stack_bytes: &mut [u32]) {
    let code: Map<SymbolId, &Function> = functions.iter().map(|f| (f.symbol, f)).collect();
    let crossings = |f: &Function, call: &Insn| match callee(call) {
        Some(symbol) => u32::from(code.get(&symbol).map_or(ROOT, |callee| callee.part) != f.part),
        // A pointer leads to the root, and perhaps on from there.
        None => u32::from(f.part != ROOT) + 1,
    };
    let most = |f: &Function| f.insns().filter(|it| it.is_call()).map(|it| crossings(f, it)).max();
    for (f, bytes) in module.functions.iter().zip(stack_bytes) {
        // One that has given way to its twin gets the most that any call can take.
        *bytes += parts::STACK_BYTES * code.get(&f.symbol).map_or(2, |f| most(f).unwrap_or(0));
    }
}

/// `code_segment()` means the root's.
fn reads_code_segment(f: &Function) -> bool {
    f.insns().any(|insn| insn.src == Reg::Cs.into())
}

fn group_of(f: &Function, bytes: u32) -> Group {
    let through_pointers = f.insns().filter(|insn| insn.is_call() && callee(insn).is_none());
    Group {
        members: BitSet::from_iter([f.symbol as usize]),
        callees: f.insns().filter_map(callee).map(|symbol| symbol as usize).collect(),
        bytes: bytes + STUB_BYTES * through_pointers.count() as u32,
        in_root: reads_code_segment(f),
    }
}

/// The symbols of the functions that are exported, or whose address is taken.
fn entered_through_the_root(module: &Module, functions: &[Function], used: &BitSet) -> BitSet {
    let insns = functions.iter().flat_map(Function::insns).filter(|insn| callee(insn).is_none());
    let in_code = insns.flat_map(|insn| [insn.dst, insn.src]).filter_map(Operand::symbol);
    let data = used.iter().filter_map(|id| module.symbols[id].data());
    let in_data = data.flat_map(|data| &data.pointers).map(|pointer| pointer.1);
    let exported = functions.iter().map(|f| f.symbol).filter(|&id| module.symbol(id).exported);
    let is_function = |&id: &SymbolId| matches!(module.symbol(id).kind, SymbolKind::Function);
    in_code.chain(in_data).chain(exported).filter(is_function).map(|id| id as usize).collect()
}

/// Turns each call of one of `copied` in another part into that of a copy in the caller's.
fn call_copies(
    module: &mut Module,
    functions: &mut Vec<Function>,
    copied: &BitSet,
    checks: &mut StackChecks,
) {
    let is_copied = |f: &&Function| copied.contains(f.symbol as usize);
    let originals: Map<SymbolId, Function> =
        functions.iter().filter(is_copied).map(|f| (f.symbol, f.clone())).collect();
    let (mut known, mut copies) = (Map::<(Part, SymbolId), SymbolId>::default(), Vec::new());
    for f in functions.iter_mut() {
        let part = f.part;
        for insn in f.blocks.iter_mut().flat_map(|block| &mut block.insns) {
            let Some(symbol) = callee(insn).filter(|&id| copied.contains(id as usize)) else {
                continue;
            };
            let original = originals.get(&symbol);
            if original.map_or(ROOT, |original| original.part) == part {
                continue;
            }
            let nearby = *known.entry((part, symbol)).or_insert_with(|| {
                let label = parts::label_in(&module.symbol(symbol).label, part);
                let Some(original) = original else {
                    return module.add_symbol(label, SymbolKind::External);
                };
                let id = module.add_symbol(label, SymbolKind::Function);
                checks.extend(checks.get(&symbol).map(|&bytes| (id, bytes)));
                copies.push(Function { symbol: id, part, ..original.clone() });
                id
            });
            insn.src = parts::with_symbol(insn.src, nearby);
        }
    }
    functions.extend(copies);
}
