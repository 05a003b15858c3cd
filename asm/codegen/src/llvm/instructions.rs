//! Translates the instructions that are neither calls nor control flow.

use super::arithmetic::{self, sign_extend, wrap};
use super::body::Body;
use super::floats;
use super::tokens::{Parsed, Tokens};
use super::types::{Type, container};
use crate::ir::{Binary, Op, Predicate, Value};

impl Body<'_> {
    pub fn instruction(&mut self, opcode: &str, tokens: &mut Tokens) -> Parsed<Vec<Value>> {
        let flags = tokens.attributes();
        let volatile = flags.contains(&"volatile") || flags.contains(&"atomic");
        let value = match opcode {
            "load" => return self.load(tokens, volatile),
            "store" => return self.store(tokens, volatile),
            "select" => return self.select(tokens),
            "freeze" => return self.freeze(tokens),
            "extractvalue" | "insertvalue" => return self.member(opcode, tokens),
            "fence" => return Ok(vec![self.f.emit(Op::Barrier, &[], 0)]),
            "alloca" => self.local(tokens)?,
            "getelementptr" => self.element_address(tokens, flags.contains(&"inbounds"))?,
            "icmp" if let Some(truth) = self.null_test(&flags, tokens) => {
                self.f.int(truth.into(), 8)
            }
            "trunc" | "zext" | "sext" | "ptrtoint" | "ptrtoaddr" | "inttoptr" | "bitcast" => {
                self.cast(opcode, &flags, tokens)?
            }
            _ if floats::OPCODES.contains(&opcode) => {
                self.float_instruction(opcode, &flags, tokens)?
            }
            _ => {
                let (left, bits) = self.integer(tokens)?;
                tokens.expect(",").map_err(|_| arithmetic::unknown(opcode))?;
                let right = self.operand(tokens, &Type::Int(bits))?[0];
                match flags.last().and_then(|name| Predicate::named(name)) {
                    Some(predicate) => {
                        arithmetic::compare(&mut self.f, predicate, left, right, bits)
                    }
                    None => arithmetic::binary(&mut self.f, opcode, &flags, [left, right], bits)?,
                }
            }
        };
        Ok(vec![value])
    }

    /// `opcode flags (type value, type value)`, or a cast in the same brackets.
    pub fn constant_expression(&mut self, opcode: &str, tokens: &mut Tokens) -> Parsed<Value> {
        while !matches!(tokens.next(), "(" | "") {}
        let value = if matches!(opcode, "trunc" | "ptrtoint" | "ptrtoaddr") {
            self.cast(opcode, &[], tokens)?
        } else {
            let (left, bits) = self.integer(tokens)?;
            tokens.expect(",")?;
            let right = self.integer(tokens)?.0;
            arithmetic::binary(&mut self.f, opcode, &[], [left, right], bits)?
        };
        tokens.expect(")").map(|()| value)
    }

    fn cast(&mut self, opcode: &str, flags: &[&str], tokens: &mut Tokens) -> Parsed<Value> {
        let (value, from) = self.integer(tokens)?;
        tokens.expect("to")?;
        let to = self.names.parse_type(tokens)?.bits()?;
        let f = &mut self.f;
        if opcode == "sext" {
            let extended = sign_extend(f, value, from);
            let resized = f.resize_signed(extended, container(to));
            return Ok(wrap(f, resized, to));
        }
        let resized = f.resize(value, container(to));
        Ok(if to >= from || flags.contains(&"nuw") { resized } else { wrap(f, resized, to) })
    }

    fn select(&mut self, tokens: &mut Tokens) -> Parsed<Vec<Value>> {
        let condition = self.integer(tokens)?.0;
        tokens.expect(",")?;
        let then = self.typed_operand(tokens)?.0;
        tokens.expect(",")?;
        let otherwise = self.typed_operand(tokens)?.0;
        Ok(then
            .into_iter()
            .zip(otherwise)
            .map(|(then, otherwise)| self.f.select(condition, then, otherwise))
            .collect())
    }

    /// Poison may have left spare bits set, and every reader of a frozen value must see the same one.
    fn freeze(&mut self, tokens: &mut Tokens) -> Parsed<Vec<Value>> {
        let (values, of) = self.typed_operand(tokens)?;
        let frozen = |(value, (_, bits)): (Value, (usize, u16))| match self.f[value].op {
            Op::Undefined => self.f.int(0, container(bits)),
            _ => wrap(&mut self.f, value, bits),
        };
        Ok(values.into_iter().zip(of.scalars()).map(frozen).collect())
    }

    fn member(&mut self, opcode: &str, tokens: &mut Tokens) -> Parsed<Vec<Value>> {
        let (mut values, whole) = self.typed_operand(tokens)?;
        let inserted = if opcode == "insertvalue" && tokens.eat(",") {
            Some(self.typed_operand(tokens)?.0)
        } else {
            None
        };
        let (mut first, mut within) = (0, &whole);
        while tokens.more_operands() {
            let index = tokens.number()?;
            first += within
                .members()
                .iter()
                .take(index)
                .map(|(_, member)| member.scalars().len())
                .sum::<usize>();
            within = within.member(index)?.1;
        }
        let range = first..first + within.scalars().len();
        let Some(inserted) = inserted else { return Ok(values[range].to_vec()) };
        values.splice(range, inserted);
        Ok(values)
    }

    fn local(&mut self, tokens: &mut Tokens) -> Parsed<Value> {
        let size = self.names.parse_type(tokens)?.size();
        if tokens.more_operands() {
            return Err("stack objects of variable size are not supported".to_string());
        }
        // Frames are word-aligned; anything stricter is found inside a larger object.
        let align = tokens.alignment()?;
        let slack = if align > 2 { align - 1 } else { 0 };
        let size = u16::try_from((size + slack).next_multiple_of(2))
            .map_err(|_| "a local variable exceeds 64 KB")?;
        self.f.locals.push(size);
        let address = self.f.constant(Op::Local(self.f.locals.len() - 1, slack as u16), 16);
        Ok(self.f.binary_by(Binary::And, address, !(slack as u128)))
    }

    /// The outcome of `icmp eq ptr %p, null`, or `ne`, if it is known.
    fn null_test(&self, flags: &[&str], tokens: &Tokens) -> Option<bool> {
        let known = tokens.peek_ahead(3) == "null"
            && self.non_null.iter().any(|name| name == tokens.peek_ahead(1));
        let predicate =
            Predicate::named(flags.last()?).filter(|predicate| known && predicate.is_equality())?;
        Some(predicate == Predicate::Ne)
    }

    fn element_address(&mut self, tokens: &mut Tokens, in_bounds: bool) -> Parsed<Value> {
        let mut within = Type::Array(0, Box::new(self.names.parse_type(tokens)?));
        tokens.expect(",")?;
        let mut address = self.integer(tokens)?.0;
        while tokens.more_operands() {
            let (index, bits) = self.integer(tokens)?;
            let (step, inner) = if let Type::Array(_, element) = &within {
                let index = sign_extend(&mut self.f, index, bits);
                let index = self.f.resize_signed(index, 16);
                (self.f.binary_by(Binary::Mul, index, element.size() as u128), &**element)
            } else {
                let (offset, field) = within
                    .member(self.f.number(index).ok_or("a field's number varies")? as usize)?;
                (self.f.int(offset as u128, 16), field)
            };
            if in_bounds && self.f.number(step).is_some_and(|step| step != 0) {
                self.non_null.push(tokens.first().to_string());
            }
            address = self.f.binary(Binary::Add, address, step);
            within = inner.clone();
        }
        Ok(address)
    }

    fn load(&mut self, tokens: &mut Tokens, volatile: bool) -> Parsed<Vec<Value>> {
        let of = self.names.parse_type(tokens)?;
        tokens.expect(",")?;
        let base = self.integer(tokens)?.0;
        let f = &mut self.f;
        let scalar = |(offset, bits): (usize, u16)| {
            let mut value = None;
            for (from, width) in stored_pieces(bits) {
                let address = f.offset(base, offset + usize::from(from / 8));
                let piece = f.emit(Op::Load { volatile }, &[address], width);
                let piece = f.resize(piece, container(bits));
                let piece = f.binary_by(Binary::Shl, piece, from.into());
                value = Some(value.map_or(piece, |lower| f.binary(Binary::Or, lower, piece)));
            }
            value
        };
        Ok(of.scalars().into_iter().filter_map(scalar).collect())
    }

    fn store(&mut self, tokens: &mut Tokens, volatile: bool) -> Parsed<Vec<Value>> {
        let (values, of) = self.typed_operand(tokens)?;
        tokens.expect(",")?;
        let base = self.integer(tokens)?.0;
        for (value, (offset, bits)) in values.into_iter().zip(of.scalars()) {
            for (from, width) in stored_pieces(bits) {
                let address = self.f.offset(base, offset + usize::from(from / 8));
                let piece = self.f.extract(value, from, width);
                self.f.emit(Op::Store { volatile }, &[piece, address], 0);
            }
        }
        Ok(Vec::new())
    }
}

/// An integer in memory is its whole words and perhaps one more byte: the first bit and width of each.
fn stored_pieces(bits: u16) -> impl Iterator<Item = (u16, u16)> {
    let stored = bits.next_multiple_of(8);
    [(0, stored / 16 * 16), (stored / 16 * 16, stored % 16)]
        .into_iter()
        .filter(|&(_, width)| width > 0)
}
