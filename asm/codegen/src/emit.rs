//! Writes the NASM source: fixed frames, code, and the data that the code refers to.

use crate::collections::BitSet;
use crate::finish::{self, Line};
use crate::graph::post_order;
use crate::module::{Data, Module, SymbolId, SymbolKind};
use crate::x86::{Cond, Function, Imm, Operand, print};

/// Each fixed frame's offset in the memory that they share, and the size of that memory.
pub struct Frames {
    pub offsets: Vec<(SymbolId, u32)>,
    pub bytes: u32,
}

pub fn program(module: &Module, functions: &[Function], frames: &Frames) -> String {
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
    text += &format!(
        "\nsection .frames nobits alloc write align=2\nfixed.frames: resb {}\n",
        frames.bytes
    );
    for &(frame, offset) in &frames.offsets {
        text += &format!("{} equ fixed.frames+{offset}\n", module.symbol(frame).label);
    }
    text += "\nsection .text progbits alloc exec nowrite align=1\n";
    for f in functions.iter().filter(|f| used.contains(f.symbol as usize)) {
        text += &function(module, f);
    }
    let variable = |id: usize| {
        if let SymbolKind::Data(data) = &module.symbols[id].kind {
            Some((&module.symbols[id].label, data))
        } else {
            None
        }
    };
    let mut variables: Vec<(&String, &Data)> = used.iter().filter_map(variable).collect();
    variables.sort_by_key(|(_, data)| std::cmp::Reverse(data.align));
    let (zeroed, initialised) = variables.into_iter().partition(|(_, data)| {
        data.pointers.is_empty() && data.bytes.iter().all(|&byte| byte == 0)
    });
    text + &section(module, false, initialised) + &section(module, true, zeroed)
}

/// All that the exported symbols lead to.
fn used_symbols(module: &Module, functions: &[Function]) -> BitSet {
    let pointed_at = |symbol: &crate::module::Symbol| match &symbol.kind {
        SymbolKind::Data(data) => data.pointers.iter().map(|pointer| pointer.1 as usize).collect(),
        _ => Vec::new(),
    };
    let mut mentions: Vec<Vec<usize>> = module.symbols.iter().map(pointed_at).collect();
    for f in functions {
        let symbol = |operand| match operand {
            Operand::Imm(imm) => imm.symbol,
            Operand::Mem(mem) | Operand::AddressOf(mem) => mem.displacement.symbol,
            _ => None,
        };
        mentions[f.symbol as usize] = f
            .insns()
            .flat_map(|insn| [insn.dst, insn.src])
            .filter_map(symbol)
            .map(|id| id as usize)
            .collect();
    }
    let exported = (0..module.symbols.len()).filter(|&id| module.symbols[id].exported);
    post_order(&mentions, exported.chain([crate::module::Runtime::Panic.symbol() as usize]))
        .into_iter()
        .collect()
}

fn function(module: &Module, f: &Function) -> String {
    let lines = finish::lay_out(f);
    let label = |line: usize| format!("..@{}.{line}", f.symbol);
    let label_of_block = |&block: &usize| {
        lines
            .iter()
            .position(|line| matches!(line, Line::Label(label) if *label == block))
            .unwrap_or(0)
    };
    let targets = |(at, line): (usize, &Line)| match line {
        Line::Branch { via, .. } | Line::Jump { via, .. } => vec![*via],
        Line::Skip(_) => vec![at + 2],
        Line::Table(_, blocks) => blocks.iter().map(label_of_block).collect(),
        _ => Vec::new(),
    };
    let labelled: BitSet = lines.iter().enumerate().flat_map(targets).collect();
    let mut text = format!("\n{}:\n", module.symbol(f.symbol).label);
    for at in 0..=lines.len() {
        if labelled.contains(at) {
            text += &format!("{}:\n", label(at));
        }
        let source = match lines.get(at) {
            None | Some(Line::Label(_)) => continue,
            Some(Line::Insn(insn)) => print::insn(module, insn),
            Some(&Line::Branch { cond, via, on_cx: true, .. }) => {
                format!("{} {}", if cond == Cond::E { "jcxz" } else { "loop" }, label(via))
            }
            Some(&Line::Branch { cond, via, .. }) => {
                format!("{} short {}", print::jump(cond), label(via))
            }
            Some(&Line::Jump { via, long, .. }) => {
                format!("jmp {} {}", if long { "near" } else { "short" }, label(via))
            }
            Some(&Line::Skip(cond)) => format!("{} short {}", print::jump(cond), label(at + 2)),
            Some(&Line::TailCall(callee)) => format!("jmp near {}", print::imm(module, callee)),
            Some(line @ Line::Table(offset, _)) => {
                let entries: Vec<String> = targets((at, line)).into_iter().map(label).collect();
                format!("{}\n    dw {}", print::table_jump(offset.reg()), entries.join(", "))
            }
            Some(Line::Return) => "ret".to_string(),
            Some(Line::Panic) => "call pilota_panic".to_string(),
        };
        text += &format!("    {source}\n");
    }
    text
}

fn section(module: &Module, zeroed: bool, variables: Vec<(&String, &Data)>) -> String {
    let align = variables.iter().map(|(_, data)| data.align).max().unwrap_or(1);
    let mut text = format!(
        "\nsection {} alloc write align={align}\n",
        if zeroed { ".bss nobits" } else { ".data progbits" }
    );
    for (label, data) in variables {
        if data.align > 1 {
            text += &if zeroed {
                format!("alignb {}\n", data.align)
            } else {
                format!("align {}, db 0\n", data.align)
            };
        }
        text += &format!("{label}:\n");
        text += &if zeroed {
            format!("    resb {}\n", data.bytes.len())
        } else {
            contents(module, data)
        };
    }
    text
}

fn contents(module: &Module, data: &Data) -> String {
    let row = |bytes: &[u8]| {
        format!("    db {}\n", bytes.iter().map(u8::to_string).collect::<Vec<_>>().join(","))
    };
    let (mut text, mut done) = (String::new(), 0);
    for &(at, symbol) in &data.pointers {
        text.extend(data.bytes[done..at].chunks(32).map(row));
        let offset = u16::from_le_bytes([data.bytes[at], data.bytes[at + 1]]);
        text += &format!("    dw {}\n", print::imm(module, Imm { symbol: Some(symbol), offset }));
        done = at + 2;
    }
    text.extend(data.bytes[done..].chunks(32).map(row));
    text
}
