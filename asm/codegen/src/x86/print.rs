//! Instructions as NASM source.

use super::{Cond, Function, Imm, Insn, Mem, Op, Operand, Reg, Size, Space};
use crate::module::Module;
use std::fmt::Debug;

/// Variants are named after their mnemonics.
pub fn mnemonic(of: impl Debug) -> String {
    format!("{of:?}").to_lowercase()
}

pub fn jump(cond: Cond) -> String {
    format!("j{}", mnemonic(cond))
}

pub fn imm(module: &Module, imm: Imm) -> String {
    match (imm.symbol.map(|symbol| &module.symbol(symbol).label), imm.offset as i16) {
        (None, offset @ -256..0) => offset.to_string(),
        (None, _) => imm.offset.to_string(),
        (Some(label), 0) => label.clone(),
        (Some(label), offset) => format!("{label}{offset:+}"),
    }
}

fn address(module: &Module, mem: Mem) -> String {
    let mut terms: Vec<String> = mem.base.into_iter().chain(mem.index).map(mnemonic).collect();
    if mem.displacement != Imm::default() || terms.is_empty() {
        terms.push(imm(module, mem.displacement));
    }
    format!(
        "[{}{}]",
        if mem.space == Space::Far { "es:" } else { "" },
        terms.join("+").replace("+-", "-")
    )
}

/// One line, or three for [`Op::Set`].
pub fn insn(module: &Module, insn: &Insn) -> String {
    let (width, suffix) = if insn.size == Size::Byte { ("byte ", "b") } else { ("word ", "w") };
    let sized_by_register =
        !matches!(insn.op, Op::Shift(_)) && insn.dst.reg().or(insn.src.reg()).is_some();
    let operand = |operand| match operand {
        Operand::None => None,
        Operand::Reg(reg) => Some(mnemonic(reg)),
        Operand::Imm(value) => Some(imm(module, value)),
        Operand::Mem(mem) if !sized_by_register => Some(format!("{width}{}", address(module, mem))),
        Operand::Mem(mem) | Operand::AddressOf(mem) => Some(address(module, mem)),
        Operand::Half(..) => Some(mnemonic(operand)),
    };
    let operands =
        [insn.dst, insn.src].into_iter().filter_map(operand).collect::<Vec<_>>().join(", ");
    let name = match insn.op {
        Op::Mov if matches!(insn.src, Operand::AddressOf(_)) => "lea".to_string(),
        Op::Alu(alu) => mnemonic(alu),
        Op::Shift(shift) => mnemonic(shift),
        Op::Lods | Op::Stos | Op::Movs => mnemonic(insn.op) + suffix,
        Op::RepStos => format!("rep stos{suffix}"),
        Op::RepMovs => format!("rep movs{suffix}"),
        Op::Call { .. } => "call".to_string(),
        Op::Set(cond) => {
            let length = 2 + Insn::new(Op::Inc, insn.size, insn.dst, Operand::None).bytes();
            return format!(
                "mov {operands}, 0\n    {} $+{length}\n    inc {operands}",
                jump(cond.negated())
            );
        }
        op => mnemonic(op),
    };
    format!("{name} {operands}").trim_end().to_string()
}

/// The jump through a table that follows its five bytes.
pub fn table_jump(offset: Option<Reg>) -> String {
    format!("jmp [cs:{}+$+5]", offset.map(mnemonic).unwrap_or_default())
}

/// A function that has not been laid out yet.
pub fn function(module: &Module, f: &Function) -> String {
    let mut text = format!("{}:\n", module.symbol(f.symbol).label);
    for index in f.graph().order {
        text += &format!("  b{index}:\n");
        text.extend(
            f.blocks[index].insns.iter().map(|each| format!("    {}\n", insn(module, each))),
        );
        text += &format!("    {:?}\n", f.blocks[index].exit);
    }
    text
}
