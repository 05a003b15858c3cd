//! Writes the variables and constants. Zeros take no room in the file, nor does a text that is
//! part of a longer one.

use crate::collections::BitSet;
use crate::module::Module;
use crate::symbol::Data;
use crate::x86::{Imm, print};
use std::cmp::Reverse;

type Variable<'a> = (&'a str, &'a Data);

pub fn sections(module: &Module, used: &BitSet) -> String {
    let variable =
        |id: usize| Some((module.symbols[id].label.as_str(), module.symbols[id].data()?));
    let mut variables: Vec<Variable> = used.iter().filter_map(variable).collect();
    variables.sort_by_key(|(_, data)| Reverse((data.align, data.bytes.len())));
    let is_zero =
        |(_, data): &Variable| data.pointers.is_empty() && data.bytes.iter().all(|&byte| byte == 0);
    let (zeroed, initialised): (Vec<Variable>, Vec<Variable>) =
        variables.into_iter().partition(is_zero);

    let (in_overlay, in_root): (Vec<Variable>, Vec<Variable>) =
        initialised.into_iter().partition(|(_, data)| data.is_in_overlay);
    let mut text = filled(module, ".data progbits", &in_root);
    if !in_overlay.is_empty() {
        text += &filled(module, ".overlay.data progbits", &in_overlay);
    }
    text += &heading(".bss nobits", &zeroed);
    text.extend(zeroed.iter().map(|(label, data)| {
        format!("alignb {}\n{label}: resb {}\n", data.align, data.bytes.len())
    }));
    text.replace("align 1, db 0\n", "").replace("alignb 1\n", "")
}

fn filled(module: &Module, section: &str, variables: &[Variable]) -> String {
    let mut text = heading(section, variables);
    for (place, &(label, data)) in variables.iter().enumerate() {
        text += &match variables[..place]
            .iter()
            .find_map(|&(whole, other)| Some((whole, offset_within(data, other)?)))
        {
            Some((whole, offset)) => format!("{label} equ {whole}+{offset}\n"),
            None => format!("align {}, db 0\n{label}:\n{}", data.align, contents(module, data)),
        };
    }
    text
}

/// The variables come most strictly aligned first.
fn heading(section: &str, variables: &[Variable]) -> String {
    format!(
        "\nsection {section} alloc write align={}\n",
        variables.first().map_or(1, |(_, data)| data.align)
    )
}

fn offset_within(part: &Data, whole: &Data) -> Option<usize> {
    let shareable = |data: &Data| data.shareable && data.pointers.is_empty();
    let mut windows = (shareable(part) && shareable(whole) && part.align == 1)
        .then(|| whole.bytes.windows(part.bytes.len()))?;
    windows.position(|window| window == part.bytes)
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
