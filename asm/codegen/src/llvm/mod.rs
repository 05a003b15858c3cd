//! Reads LLVM's text form into a [`Module`].

mod arithmetic;
mod body;
mod calls;
mod constants;
mod floats;
mod instructions;
mod lifetimes;
mod names;
mod tokens;
mod types;

use crate::collections::Map;
use crate::error::Error;
use crate::graph::flow::Odds;
use crate::ir::{Inst, Op};
use crate::module::Module;
use crate::runtime::Runtime;
use crate::symbol::SymbolKind;
use names::{Item, Names};
use tokens::{Parsed, Tokens};

pub use floats::uses_floats;

/// Reads a program, and as much of the module `float_routines` as it needs.
pub fn read(text: &str, float_routines: &str) -> Result<Module, Error> {
    let [lines, float_lines] = [text, float_routines].map(|text| text.lines().collect::<Vec<_>>());
    let (mut module, mut labels) = (Module::new(), Map::default());
    let (mut names, mut float_names) = (Names::default(), Names::default());
    let items = declare(&lines, &mut module, &mut names, &mut labels, Linkage::AsDeclared);
    let mut float_items =
        declare(&float_lines, &mut module, &mut float_names, &mut labels, Linkage::Private);
    names.float_routines =
        float_names.symbols.iter().map(|(name, &symbol)| (&name[1..], symbol)).collect();
    items.iter().try_for_each(|item| define(item, &names, &mut module))?;
    // Each routine that is read may ask for others.
    let mut seen = 0;
    while let Some(f) = module.functions.get(seen) {
        let is_used = |item: &mut Item| {
            let names_it = |inst: &Inst| matches!(inst.op, Op::Address(to, _) if to == item.symbol);
            f.values.iter().any(names_it)
        };
        for item in float_items.extract_if(.., is_used).collect::<Vec<_>>() {
            define(&item, &float_names, &mut module)?;
        }
        seen += 1;
    }
    Ok(module)
}

fn define(item: &Item, names: &Names, module: &mut Module) -> Result<(), Error> {
    match module.symbol(item.symbol).kind {
        SymbolKind::External => {}
        SymbolKind::Function => module.functions.push(body::translate(item, names)?),
        _ => {
            let data = variable(item.lines[0], names)
                .map_err(|why| Error::new(&item.path, item.lines[0], why))?;
            module.symbols[item.symbol as usize].kind = data;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Linkage {
    AsDeclared,
    /// Nothing is exported, so that no name can clash with the program's.
    Private,
}

/// Gives every item a symbol before any is read, since they refer to each other in any order.
fn declare<'a>(
    lines: &'a [&'a str],
    module: &mut Module,
    names: &mut Names<'a>,
    labels: &mut Map<String, u32>,
    visibility: Linkage,
) -> Vec<Item<'a>> {
    let (mut items, mut aliases) = (Vec::new(), Vec::new());
    for (number, line) in lines.iter().enumerate() {
        let is_function = line.starts_with("define ");
        if line.starts_with('%') {
            names.types.extend(line.split_once(" = type "));
        }
        names.branch_weights.extend(branch_weights(line));
        if !is_function && !line.starts_with("declare ") && !line.starts_with('@')
            || line.starts_with("@llvm.")
        {
            continue;
        }
        let (before, rest) = line.split_at(line.find('@').unwrap_or(0));
        let mut tokens = Tokens::new(rest);
        let name = tokens.next();
        let linkage = if before.is_empty() {
            tokens.peek_ahead(1)
        } else {
            before.split(' ').nth(1).unwrap_or("")
        };
        let plain = name.trim_matches(['@', '"']);
        let private = matches!(linkage, "internal" | "private") || visibility == Linkage::Private;
        if let Some(target) = alias_target(line) {
            aliases.push((name, target, !private));
            continue;
        }
        if plain == "pilota_panic" && !is_function {
            names.symbols.insert(name, Runtime::Panic.symbol());
            continue;
        }
        let kind = match linkage {
            _ if is_function => SymbolKind::Function,
            "external" => SymbolKind::External,
            _ if before.is_empty() => SymbolKind::Data(Default::default()),
            _ => SymbolKind::External,
        };
        // rustc writes a function's path in a comment above it.
        let comments = lines[..number].iter().rev().map_while(|line| line.strip_prefix("; "));
        let attributes = comments.clone().find_map(|line| line.strip_prefix("Function Attrs: "));
        let is_cold = attributes.is_some_and(|list| list.split(' ').any(|word| word == "cold"));
        let path = comments
            .filter(|_| is_function)
            .find(|line| !line.starts_with("Function Attrs"))
            .unwrap_or(plain);
        let is_local = private && !matches!(kind, SymbolKind::External);
        let label = if is_local { unique_label(path, labels) } else { format!("${plain}") };
        let exported = !private && !matches!(kind, SymbolKind::External);
        let symbol = module.add_symbol(label, kind);
        module.symbols[symbol as usize].exported = exported;
        names.symbols.insert(name, symbol);
        let length = if is_function {
            lines[number..].iter().take_while(|line| **line != "}").count()
        } else {
            1
        };
        items.push(Item {
            symbol,
            path: path.to_string(),
            is_cold,
            lines: &lines[number..number + length],
        });
    }
    for (name, target, exported) in aliases {
        let Ok(symbol) = names.symbol(target) else { continue };
        names.symbols.insert(name, symbol);
        if exported {
            module.symbols[symbol as usize].exported = true;
            module.aliases.push((format!("${}", name.trim_matches(['@', '"'])), symbol));
        }
    }
    items
}

/// `!name = !{!"branch_weights", i32 1, i32 2000}`
fn branch_weights(line: &str) -> Option<(&str, Odds)> {
    let (name, list) =
        line.starts_with('!').then(|| line.split_once(" = !{!\"branch_weights\""))??;
    let weights = list.trim_end_matches('}').split(", i32 ").skip(1);
    // They are unsigned, but printed as signed.
    let weights = weights.map(|weight| Some(weight.parse::<i64>().ok()? as u32 as f32));
    Some((name, Odds(weights.collect::<Option<_>>()?)))
}

/// `@name = attributes alias type, ptr @target`
fn alias_target(line: &str) -> Option<&str> {
    let mut tokens = Tokens::new(line.strip_prefix('@')?);
    tokens.next();
    (tokens.eat("=") && tokens.attributes().contains(&"alias"))
        .then(|| line.rsplit(", ptr ").next())?
}

/// A readable label that is neither a word of NASM's nor a name in the shim: it has a dot inside.
fn unique_label(path: &str, taken: &mut Map<String, u32>) -> String {
    let path =
        if path.starts_with("alloc_") || path.starts_with("anon.") { "constant" } else { path };
    let parts = path
        .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
        .filter(|part| !part.is_empty());
    let mut label = parts.collect::<Vec<_>>().join(".");
    if !label.contains('.') || label.starts_with(|first: char| first.is_ascii_digit()) {
        label.insert_str(0, "rust.");
    }
    label.truncate(200);
    let count = taken.entry(label.clone()).or_insert(0);
    *count += 1;
    if *count == 1 { label } else { format!("{label}~{count}") }
}

/// `@name = attributes type value, align N`
fn variable(line: &str, names: &Names) -> Parsed<SymbolKind> {
    let mut tokens = Tokens::new(line);
    tokens.next();
    tokens.expect("=")?;
    let attributes = tokens.attributes();
    let of = names.parse_type(&mut tokens)?;
    let mut data = names.constant(&mut tokens, &of)?;
    data.align = tokens.alignment()?;
    data.shareable = attributes.contains(&"unnamed_addr") && attributes.contains(&"constant");
    Ok(SymbolKind::Data(data))
}
