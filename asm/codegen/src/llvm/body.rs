//! Translates a function's outline: parameters, blocks, names, operands and control flow.

use super::constants::word_at;
use super::lifetimes::{self, Marker};
use super::names::{Item, Names};
use super::tokens::{Parsed, Tokens};
use super::types::{Type, container};
use crate::collections::Map;
use crate::error::Error;
use crate::handlers;
use crate::ir::{Edge, Exit, ExitKind, Function, Op, Value};
use crate::symbol::Data;

pub struct Body<'a> {
    pub names: &'a Names<'a>,
    pub f: Function,
    /// Pointers that are a step away from another within one object, which LLVM still tests for null.
    pub non_null: Vec<String>,
    pub markers: Vec<Marker>,
    pub block: usize,
    blocks: Map<String, usize>,
    values: Map<String, Vec<Value>>,
    /// What each edge passes to the phi nodes of its target.
    incoming: Map<(usize, usize), Vec<Value>>,
}

pub fn translate(item: &Item, names: &Names) -> Result<Function, Error> {
    let mut f = Function::new(item.symbol, item.path.clone());
    f.is_handler = item.lines[0].contains(handlers::MARK);
    f.is_cold = item.is_cold;
    let mut body = Body {
        names,
        f,
        non_null: Vec::new(),
        markers: Vec::new(),
        block: 0,
        blocks: Map::default(),
        values: Map::default(),
        incoming: Map::default(),
    };
    let fail = |line: &str, why| Error::new(&item.path, line, why);
    let numbered = body.signature(item.lines[0]).map_err(|why| fail(item.lines[0], why))?;
    let mut lines = item.lines[1..].iter().peekable();
    let entry = lines
        .next_if(|line| Tokens::new(line).peek_ahead(1) == ":")
        .map(|line| Tokens::new(line).next().to_string());
    body.block_named(&entry.unwrap_or(numbered.to_string()));
    body.f.blocks[0].params = (0..body.f.values.len()).collect();
    while let Some(line) = lines.next() {
        let mut statement = line.to_string();
        if line.starts_with("  switch ") {
            statement.extend(lines.by_ref().take_while(|line| !line.starts_with("  ]")).copied());
        }
        let mut tokens = Tokens::new(&statement);
        if tokens.peek_ahead(1) == ":" {
            body.block = body.block_named(tokens.next());
        } else if !tokens.peek().is_empty() && !tokens.peek().starts_with("#dbg") {
            body.statement(&mut tokens).map_err(|why| fail(line, why))?;
        }
    }
    for (from, block) in body.f.blocks.iter_mut().enumerate() {
        for edge in &mut block.exit.edges {
            edge.args = body.incoming.get(&(from, edge.to)).cloned().unwrap_or_default();
        }
    }
    body.f.apply_replacements();
    lifetimes::share_locals(&mut body.f, &body.markers);
    Ok(body.f)
}

impl Body<'_> {
    /// Makes the parameters. Returns how many have numbers for names, which names an unlabelled entry block.
    fn signature(&mut self, line: &str) -> Parsed<usize> {
        let mut tokens = Tokens::new(line);
        while !tokens.next().starts_with('@') {}
        tokens.expect("(")?;
        let numbered = tokens.list(")", |tokens| {
            let of = self.names.parse_type(tokens)?;
            if tokens.attributes().contains(&"byval") {
                return Err("structures passed by value on the stack are not supported".to_string());
            }
            let name = tokens.next();
            self.value_named(name, &of);
            Ok(usize::from(name[1..].parse::<u32>().is_ok()))
        })?;
        Ok(numbered.iter().sum())
    }

    fn block_named(&mut self, name: &str) -> usize {
        *self
            .blocks
            .entry(name.trim_start_matches('%').to_string())
            .or_insert_with(|| self.f.add_block(Exit::default()))
    }

    /// A name that is used before its definition gets stand-ins, which the definition replaces.
    fn value_named(&mut self, name: &str, of: &Type) -> Vec<Value> {
        if let Some(known) = self.values.get(name) {
            return known.clone();
        }
        let values: Vec<Value> = of
            .scalars()
            .iter()
            .map(|&(_, bits)| self.f.add_value(Op::Param, &[], container(bits)))
            .collect();
        self.values.insert(name.to_string(), values.clone());
        values
    }

    fn statement(&mut self, tokens: &mut Tokens) -> Parsed<()> {
        let name = tokens.peek().starts_with('%').then(|| tokens.next());
        tokens.eat("=");
        let results = match tokens.next() {
            "phi" => self.phi(tokens)?,
            opcode @ ("br" | "switch" | "ret" | "unreachable") => {
                self.f.blocks[self.block].exit = self.exit(opcode, tokens)?;
                Vec::new()
            }
            "tail" | "notail" | "musttail" if tokens.eat("call") => self.call(tokens)?,
            "call" => self.call(tokens)?,
            opcode => self.instruction(opcode, tokens)?,
        };
        self.f.flush_into(self.block);
        let stand_ins = name.and_then(|name| self.values.insert(name.to_string(), results.clone()));
        for (stand_in, result) in stand_ins.into_iter().flatten().zip(results) {
            self.f.replace(stand_in, result);
        }
        Ok(())
    }

    /// `phi type [value, block], ...`
    fn phi(&mut self, tokens: &mut Tokens) -> Parsed<Vec<Value>> {
        tokens.attributes();
        let of = self.names.parse_type(tokens)?;
        let earlier = self.f.blocks[self.block].params.len();
        while tokens.eat("[") {
            let values = self.operand(tokens, &of)?;
            tokens.expect(",")?;
            let from = self.block_named(tokens.next());
            let passed = self.incoming.entry((from, self.block)).or_default();
            // A switch with several cases for one block is listed once for each.
            passed.truncate(earlier);
            passed.extend(values);
            tokens.expect("]")?;
            tokens.eat(",");
        }
        Ok(of
            .scalars()
            .iter()
            .map(|&(_, bits)| self.f.add_param(self.block, container(bits)))
            .collect())
    }

    fn label(&mut self, tokens: &mut Tokens) -> Parsed<Edge> {
        tokens.eat(",");
        tokens.expect("label")?;
        Ok(Edge::to(self.block_named(tokens.next())))
    }

    fn exit(&mut self, opcode: &str, tokens: &mut Tokens) -> Parsed<Exit> {
        Ok(match opcode {
            "br" if tokens.peek() == "label" => Exit::jump(self.label(tokens)?),
            "br" => {
                let (condition, then) = (self.integer(tokens)?.0, self.label(tokens)?);
                let exit = Exit::branch(condition, then, self.label(tokens)?);
                let weights = (tokens.peek_ahead(1) == "!prof").then(|| tokens.peek_ahead(2));
                let odds = weights.and_then(|name| self.names.branch_weights.get(name));
                Exit { odds: odds.cloned().unwrap_or_default(), ..exit }
            }
            "ret" => Exit { args: self.typed_operand(tokens)?.0, ..Exit::stop(ExitKind::Return) },
            "switch" => {
                let (value, default) = (self.integer(tokens)?.0, self.label(tokens)?);
                tokens.expect("[")?;
                let (mut cases, mut edges) = (Vec::new(), Vec::new());
                while !tokens.peek().is_empty() {
                    let case = self.integer(tokens)?.0;
                    cases.push(self.f.number(case).ok_or("a case is wider than 128 bits")?);
                    edges.push(self.label(tokens)?);
                }
                edges.push(default);
                Exit { args: vec![value], edges, ..Exit::stop(ExitKind::Switch(cases)) }
            }
            _ => Exit::default(),
        })
    }

    pub fn operand(&mut self, tokens: &mut Tokens, of: &Type) -> Parsed<Vec<Value>> {
        let scalars = of.scalars().into_iter();
        match tokens.peek() {
            _ if scalars.len() == 0 && tokens.peek().is_empty() => Ok(Vec::new()),
            name if name.starts_with('%') => Ok(self.value_named(tokens.next(), of)),
            "undef" | "poison" => {
                tokens.next();
                Ok(scalars
                    .map(|(_, bits)| self.f.constant(Op::Undefined, container(bits)))
                    .collect())
            }
            // Arithmetic on addresses that the linker cannot do is done when the program runs.
            opcode @ ("add" | "sub" | "xor" | "trunc") => {
                tokens.next();
                Ok(vec![self.constant_expression(opcode, tokens)?])
            }
            opcode @ ("ptrtoint" | "ptrtoaddr") if of.size() < 2 => {
                tokens.next();
                Ok(vec![self.constant_expression(opcode, tokens)?])
            }
            _ => {
                let data = self.names.constant(tokens, of)?;
                Ok(scalars.map(|(at, bits)| self.scalar(&data, at, container(bits))).collect())
            }
        }
    }

    fn scalar(&mut self, data: &Data, at: usize, bits: u16) -> Value {
        let bytes = &data.bytes[at..][..usize::from(bits / 8)];
        if let Some(&(_, symbol)) = data.pointers.iter().find(|pointer| pointer.0 == at) {
            let address = self.f.constant(Op::Address(symbol, word_at(bytes, 0)), 16);
            return self.f.resize(address, bits);
        }
        if bits <= 128 {
            return self
                .f
                .int(bytes.iter().rfold(0, |number, &byte| number << 8 | u128::from(byte)), bits);
        }
        let words: Vec<Value> =
            bytes.chunks(2).map(|word| self.f.int(word_at(word, 0).into(), 16)).collect();
        self.f.emit(Op::Concat, &words, bits)
    }

    pub fn typed_operand(&mut self, tokens: &mut Tokens) -> Parsed<(Vec<Value>, Type)> {
        let of = self.names.parse_type(tokens)?;
        tokens.attributes();
        Ok((self.operand(tokens, &of)?, of))
    }

    /// An integer or pointer operand with its width.
    pub fn integer(&mut self, tokens: &mut Tokens) -> Parsed<(Value, u16)> {
        let (values, of) = self.typed_operand(tokens)?;
        let bits = of.bits()?;
        Ok((values[0], bits))
    }
}
