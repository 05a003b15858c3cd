//! Floating point. A float is held as its bits; what only touches the sign is done in place, and
//! the rest by calls of the routines in `asm/float`.

use super::arithmetic::{sign_extend, unknown, wrap};
use super::body::Body;
use super::tokens::{Parsed, Tokens};
use super::types::{Type, container};
use crate::ir::Binary::{And, Or, Xor};
use crate::ir::{Op, Predicate, Value, mask};

pub const OPCODES: [&str; 13] = [
    "fadd", "fsub", "fmul", "fdiv", "frem", "fneg", "fcmp", "fpext", "fptrunc", "fptoui", "fptosi",
    "uitofp", "sitofp",
];

/// `fcmp`'s predicates. The place of each has a bit for every outcome of `compare` that satisfies it.
const PREDICATES: [&str; 15] = [
    "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult",
    "ule", "une",
];

/// Whether a module of IR may need the routines.
pub fn uses_floats(llvm: &str) -> bool {
    let is_type = |word: &str| word == "float" || word == "double";
    llvm.lines().any(|line| line.starts_with("  ") && line.split([' ', '(', ',']).any(is_type))
}

/// Whether `llvm.NAME` works on floats: the types are part of the name.
pub fn is_intrinsic(name: &str) -> bool {
    name.split('.').any(|part| part == "f32" || part == "f64")
}

impl Body<'_> {
    pub fn float_instruction(
        &mut self,
        opcode: &str,
        flags: &[&str],
        tokens: &mut Tokens,
    ) -> Parsed<Value> {
        let (left, bits) = self.integer(tokens)?;
        if opcode == "fneg" {
            return Ok(self.f.binary_by(Xor, left, 1 << (bits - 1)));
        }
        if tokens.eat("to") {
            let to = self.names.parse_type(tokens)?.bits()?;
            return match opcode {
                "fpext" => self.routine(bits, "widen", &[left], to),
                "fptrunc" => self.routine(bits, "narrow", &[left], to),
                "uitofp" | "sitofp" => self.integer_to_float(opcode == "sitofp", left, bits, to),
                _ => self.float_to_integer(opcode == "fptosi", left, to),
            };
        }
        tokens.expect(",")?;
        let operands = [left, self.operand(tokens, &Type::Int(bits))?[0]];
        let name = match opcode {
            "fadd" => "add",
            "fsub" => "subtract",
            "fmul" => "multiply",
            "fdiv" => "divide",
            "frem" => "remainder",
            _ => {
                let wanted = PREDICATES.iter().position(|name| flags.last() == Some(name));
                let outcome = self.routine(bits, "compare", &operands, 8)?;
                let found = self.f.binary_by(And, outcome, wanted.ok_or(unknown(opcode))? as u128);
                return Ok(self.f.compare_with(Predicate::Ne, found, 0));
            }
        };
        self.routine(bits, name, &operands, bits)
    }

    /// `name` is what follows `llvm.`.
    pub fn float_intrinsic(
        &mut self,
        name: &str,
        flags: &[&str],
        args: &[Value],
        result_bits: u16,
    ) -> Parsed<Value> {
        let refusal = || unknown(&format!("llvm.{name}"));
        let bits = self.f[*args.first().ok_or_else(refusal)?].bits;
        let (family, magnitude) = (name.split('.').next().unwrap_or(name), mask(bits - 1));
        let routine = match (family, args) {
            ("fabs", &[value]) => return Ok(self.f.binary_by(And, value, magnitude)),
            ("copysign", &[value, sign]) => {
                let value = self.f.binary_by(And, value, magnitude);
                let sign = self.f.binary_by(And, sign, !magnitude);
                return Ok(self.f.binary(Or, value, sign));
            }
            ("fptosi" | "fptoui", &[value]) => {
                return self.float_to_integer(family == "fptosi", value, result_bits);
            }
            ("is", &[value, wanted]) => {
                let class = self.routine(bits, "class", &[value], 16)?;
                let wanted = self.f.resize(wanted, 16);
                let found = self.f.binary(And, class, wanted);
                return Ok(self.f.compare_with(Predicate::Ne, found, 0));
            }
            ("fmuladd", &[left, right, addend]) => {
                let product = self.routine(bits, "multiply", &[left, right], bits)?;
                return self.routine(bits, "add", &[product, addend], bits);
            }
            ("powi", &[value, power]) => {
                let power = self.f.resize_signed(power, 32);
                return self.routine(bits, "power", &[value, power], bits);
            }
            ("minnum", _) => "min",
            ("maxnum", _) => "max",
            // "No signed zeros" lets either zero be the lesser.
            ("minimumnum", _) if flags.contains(&"nsz") => "min",
            ("maximumnum", _) if flags.contains(&"nsz") => "max",
            ("minimumnum", _) => "minimum_number",
            ("maximumnum", _) => "maximum_number",
            ("rint" | "nearbyint" | "roundeven", _) => "round_ties_even",
            ("fma", _) => "multiply_add",
            ("minimum" | "maximum" | "floor" | "ceil" | "trunc" | "round" | "sqrt", _) => family,
            ("canonicalize", _) => "canonical",
            _ => return Err(refusal()),
        };
        self.routine(bits, routine, args, bits)
    }

    fn integer_to_float(
        &mut self,
        signed: bool,
        value: Value,
        from: u16,
        to: u16,
    ) -> Parsed<Value> {
        let (width, name) = integer_type(signed, from)?;
        let value = if signed {
            let extended = sign_extend(&mut self.f, value, from);
            self.f.resize_signed(extended, width)
        } else {
            self.f.resize(value, width)
        };
        self.routine(to, &format!("from_{name}"), &[value], to)
    }

    /// Saturates, which also serves where LLVM leaves the result open.
    fn float_to_integer(&mut self, signed: bool, value: Value, to: u16) -> Parsed<Value> {
        let (width, name) = integer_type(signed, to)?;
        let mut result =
            self.routine(self.f[value].bits, &format!("to_{name}"), &[value], width)?;
        let limits: &[(Predicate, u128)] = match signed {
            _ if to == width => &[],
            true => &[(Predicate::Sgt, mask(to - 1)), (Predicate::Slt, !mask(to - 1))],
            false => &[(Predicate::Ugt, mask(to))],
        };
        for &(beyond, limit) in limits {
            let limit = self.f.int(limit, width);
            let is_beyond = self.f.compare(beyond, result, limit);
            result = self.f.select(is_beyond, limit, result);
        }
        let result = self.f.resize(result, container(to));
        Ok(wrap(&mut self.f, result, to))
    }

    /// Calls a routine for floats of so many `bits`.
    fn routine(
        &mut self,
        bits: u16,
        name: &str,
        args: &[Value],
        result_bits: u16,
    ) -> Parsed<Value> {
        let name = format!("f{bits}_{name}");
        let symbol = self.names.float_routines.get(name.as_str());
        let &symbol = symbol.ok_or_else(|| format!("the routine `{name}` is missing"))?;
        let target = self.f.constant(Op::Address(symbol, 0), 16);
        let call = self.f.emit(Op::Call, &[&[target], args].concat(), 0);
        Ok(self.f.part(call, 0, result_bits))
    }
}

/// The width and name of the narrowest integer that has routines and holds so many bits.
fn integer_type(signed: bool, bits: u16) -> Parsed<(u16, String)> {
    let width = [32, 64, 128].into_iter().find(|&width| width >= bits);
    let width = width.ok_or("floats convert to and from integers of at most 128 bits")?;
    Ok((width, format!("{}{width}", if signed { 'i' } else { 'u' })))
}
