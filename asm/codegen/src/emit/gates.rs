//! Writes the stubs, and the far jumps between parts. `far.target` holds where the next one goes;
//! none of this changes a register.

use crate::module::Module;
use crate::parts::{OVERLAY, ROOT, Stub};
use crate::x86::{Insn, Operand, Part, print};
use std::collections::BTreeSet;

const IS_LOADED: &str =
    "    cmp word [overlay_slot], 0\n    jne short $+5\n    call pilota_panic\n";

/// What the gates need of the shim and the linker.
pub fn declarations() -> &'static str {
    "extern __data_paragraph, overlay_slot, far_panic, far_panic_part, pilota_stack_overflow\n\
     section .bss.far_target nobits alloc write align=2\nfar.target: resw 2\n"
}

/// The label that `part` calls to panic.
pub fn panic(part: Part) -> String {
    if part == ROOT { "pilota_panic".into() } else { format!("far.panic.{part}") }
}

/// The label that `part` jumps to if the stack has no room.
pub fn stack_overflow(part: Part) -> String {
    if part == ROOT { "pilota_stack_overflow".into() } else { format!("far.overflow.{part}") }
}

/// The stubs of `part`, and the gates through which it calls and is called.
pub fn of_part(module: &Module, part: Part, stubs: &[&Stub]) -> String {
    let mut text = String::new();
    let (mut called, mut callers) = (BTreeSet::new(), BTreeSet::new());
    for stub in stubs {
        if stub.target_part == part {
            callers.insert(stub.part);
        } else if stub.part == part {
            called.insert(stub.target_part);
            let aim = match stub.target {
                Operand::Imm(address) => {
                    format!("mov word [far.target], {}", print::imm(module, address))
                }
                pointer => format!(
                    "{}\n    pop word [far.target]",
                    print::insn(module, &Insn::push(pointer))
                ),
            };
            let label = &module.symbol(stub.symbol).label;
            text += &format!("{label}:\n    {aim}\n    jmp far.call.{part}.{}\n", stub.target_part);
        }
    }
    if part != ROOT {
        called.insert(ROOT);
        let digit = char::from_digit(part.into(), 16).unwrap_or('?').to_ascii_uppercase();
        let jump =
            |to: &str| format!("    mov word [far.target], {to}\n    jmp far.jump.{part}.{ROOT}\n");
        text += &format!(
            "{}:\n    mov byte [far_panic_part], '{digit}'\n{}",
            panic(part),
            jump("far_panic")
        );
        text += &format!("{}:\n{}", stack_overflow(part), jump("pilota_stack_overflow"));
    }
    for &other in called.union(&callers) {
        let (pair, reverse) = (format!("{part}.{other}"), format!("{other}.{part}"));
        let check = if other == OVERLAY { IS_LOADED } else { "" };
        if stubs.iter().any(|stub| (stub.part, stub.target_part) == (part, other)) {
            text += &format!("far.way_back.{pair}: dw far.return.{reverse}\n");
            text += &format!(
                "far.call.{pair}:\n{check}    push word [cs:far.way_back.{pair}]\n    jmp short far.jump.{pair}\n"
            );
        }
        text += &format!(
            "far.return.{pair}:\n    pop word [far.target]\nfar.jump.{pair}:\n{}",
            segment(other)
        );
        text += "    jmp far [far.target]\n";
    }
    text
}

/// Sets the target's segment.
fn segment(part: Part) -> &'static str {
    match part {
        OVERLAY => {
            "    xchg bx, [overlay_slot]\n    push word [bx]\n    xchg bx, [overlay_slot]\n    pop word [far.target+2]\n"
        }
        _ => "    mov [far.target+2], ds\n    sub word [far.target+2], __data_paragraph\n",
    }
}
