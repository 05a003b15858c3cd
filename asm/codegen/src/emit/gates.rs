//! Writes the stubs, and the far jumps between parts. `far.target` holds where the next one goes;
//! none of this changes a register.

use crate::module::Module;
use crate::parts::{OVERLAY, ROOT, Stub, panic_label};
use crate::x86::{Insn, Operand, Part, print};
use std::collections::BTreeSet;

const IS_LOADED: &str =
    "    cmp word [overlay_slot], 0\n    jne short $+5\n    call pilota_panic\n";

/// What the gates need of the shim and the linker.
pub fn declarations(parts: &BTreeSet<Part>) -> String {
    let mut text = String::from(
        "extern __data_paragraph, overlay_slot, far_panic, far_panic_part, segment_panic\n\
         section .bss.far_target nobits alloc write align=2\n\
         global far.target\nfar.target: resw 2\n",
    );
    for part in parts.range(OVERLAY + 1..) {
        text += &format!("extern __part_{part}_paragraph, __part_{part}_below_data\n");
    }
    text
}

/// The label that `part` jumps to if the stack has no room.
pub fn stack_overflow(part: Part) -> String {
    if part == ROOT { "pilota_stack_overflow".into() } else { format!("far.overflow.{part}") }
}

/// The stubs of `part`, and the gates through which it calls and is called.
pub fn of_part(module: &Module, part: Part, stubs: &[&Stub], checks_stack: bool) -> String {
    let own = stubs.iter().copied().filter(|stub| stub.part == part);
    let called: BTreeSet<Part> = own.clone().map(|stub| stub.target_part).collect();
    let callers = stubs.iter().filter(|stub| stub.target_part == part).map(|stub| stub.part);
    let mut others: BTreeSet<Part> = callers.chain(called.iter().copied()).collect();
    let mut text = String::new();
    if part != ROOT {
        others.insert(ROOT);
        text += &failures(part, checks_stack);
    }
    let (exported, private): (Vec<&Stub>, Vec<&Stub>) =
        own.partition(|stub| module.symbol(stub.symbol).exported);
    text.extend(exported.iter().map(|each| stub(module, each)));
    if !others.is_empty() {
        text += &function_label(&format!("far.calls.{part}"));
    }
    text.extend(private.iter().map(|each| stub(module, each)));
    text.extend(others.iter().map(|&other| gate(part, other, called.contains(&other))));
    text
}

/// The ways from `part` to `other`: for a return, and for a call if it `calls`.
fn gate(part: Part, other: Part, calls: bool) -> String {
    let (pair, reverse) = (format!("{part}.{other}"), format!("{other}.{part}"));
    let jump = segment(other) + "    jmp far [far.target]\n";
    let mut text = String::new();
    if calls {
        text += &format!("far.way_back.{pair}: dw far.return.{reverse}\nfar.call.{pair}:\n");
        text += if other == OVERLAY { IS_LOADED } else { "" };
        text += &format!("    push word [cs:far.way_back.{pair}]\n");
        text += &if saves_bytes(part, other) {
            format!("    jmp short far.jump.{pair}\n")
        } else {
            jump.clone()
        };
    }
    text + &format!("far.return.{pair}:\n    pop word [far.target]\nfar.jump.{pair}:\n{jump}")
}

/// A program with an overlay is short of bytes, so its gates are small rather than fast.
fn saves_bytes(part: Part, other: Part) -> bool {
    [part, other].contains(&OVERLAY)
}

/// Where NASM may choose the length of jumps, it needs three more passes.
fn jump_to_gate(kind: &str, part: Part, other: Part) -> String {
    let length = if saves_bytes(part, other) { "" } else { "near " };
    format!("    jmp {length}far.{kind}.{part}.{other}\n")
}

fn function_label(label: &str) -> String {
    format!("global {label}:function\n{label}:\n")
}

fn stub(module: &Module, stub: &Stub) -> String {
    let aim = match stub.target {
        Operand::Imm(address) => format!("mov word [far.target], {}", print::imm(module, address)),
        Operand::Reg(reg) => format!("mov [far.target], {}", print::mnemonic(reg)),
        pointer => {
            format!("{}\n    pop word [far.target]", print::insn(module, &Insn::push(pointer)))
        }
    };
    let label = &module.symbol(stub.symbol).label;
    format!("{label}:\n    {aim}\n{}", jump_to_gate("call", stub.part, stub.target_part))
}

/// The ways from a part to the shim's last words, which must learn where the part is.
fn failures(part: Part, checks_stack: bool) -> String {
    let jump =
        |to: &str| format!("    mov word [far.target], {to}\n{}", jump_to_gate("jump", part, ROOT));
    let mut text = function_label(&panic_label(part));
    text += &match part {
        OVERLAY => format!("    mov byte [far_panic_part], '{part}'\n{}", jump("far_panic")),
        _ => format!("    mov ax, __part_{part}_paragraph\n{}", jump("segment_panic")),
    };
    if checks_stack {
        text += &format!("{}:\n{}", stack_overflow(part), jump(&stack_overflow(ROOT)));
    }
    text
}

/// Sets the target's segment. All but the overlay lie at fixed distances from the data.
fn segment(part: Part) -> String {
    let below_data = |paragraphs: &str| {
        format!("    mov [far.target+2], ds\n    sub word [far.target+2], {paragraphs}\n")
    };
    match part {
        ROOT => below_data("__data_paragraph"),
        OVERLAY => "    xchg bx, [overlay_slot]\n    push word [bx]\n    xchg bx, [overlay_slot]\n    pop word [far.target+2]\n".into(),
        _ => below_data(&format!("__part_{part}_below_data")),
    }
}
