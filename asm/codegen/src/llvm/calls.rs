//! Translates calls: of functions, of LLVM's intrinsics, and of the routines that become one instruction.

use super::arithmetic;
use super::body::Body;
use super::floats;
use super::lifetimes::Marker;
use super::tokens::{Parsed, Tokens};
use super::types::{Type, container};
use crate::ir::{Binary, Op, Value, words};
use crate::runtime::Runtime;

/// Intrinsics that only inform LLVM's own optimiser.
const HINTS: [&str; 6] =
    ["assume", "experimental.noalias.", "dbg.", "sideeffect", "donothing", "fake.use"];

impl Body<'_> {
    /// `call attributes type target(type attributes value, ...)`
    pub fn call(&mut self, tokens: &mut Tokens) -> Parsed<Vec<Value>> {
        let flags = tokens.attributes();
        let returned = self.names.parse_type(tokens)?.scalars();
        if tokens.peek() == "(" {
            return Err("variadic functions are not supported".to_string());
        }
        if tokens.eat("asm") {
            tokens.attributes();
            if tokens.next() != "\"\"" || !returned.is_empty() {
                return Err("inline assembly is not supported; put it in a NASM file".to_string());
            }
            self.f.emit(Op::Barrier, &[], 0);
            return Ok(Vec::new());
        }
        let name = tokens.peek().strip_prefix('@').unwrap_or("");
        let intrinsic = name.strip_prefix("llvm.");
        if intrinsic.is_some_and(|name| HINTS.iter().any(|hint| name.starts_with(hint))) {
            return Ok(Vec::new());
        }
        let target = self.operand(tokens, &Type::Int(16))?[0];
        tokens.expect("(")?;
        let typed = tokens.list(")", |tokens| self.typed_operand(tokens))?;
        let args: Vec<Value> = typed.iter().flat_map(|(values, _)| values).copied().collect();
        let result_bits = returned.first().map_or(0, |&(_, bits)| bits);
        if let Some(results) = self.built_in(name, &args, result_bits) {
            return Ok(results);
        }
        if let Some(name) = intrinsic {
            let bits = typed.first().map_or(Ok(0), |(_, of)| of.bits())?;
            if floats::is_intrinsic(name) {
                return Ok(vec![self.float_intrinsic(name, &flags, &args, result_bits)?]);
            }
            return arithmetic::intrinsic(&mut self.f, name, &args, bits, result_bits);
        }
        let passed: usize = args.iter().map(|&arg| words(self.f[arg].bits)).sum();
        if passed.max(returned.iter().map(|&(_, bits)| words(bits)).sum()) > Runtime::OVERFLOW_WORDS
        {
            return Err(format!("a call can pass at most {} words", Runtime::OVERFLOW_WORDS));
        }
        let call = self.f.emit(Op::Call, &[&[target], &args[..]].concat(), 0);
        let mut word = 0;
        let result = |&(_, bits): &(usize, u16)| {
            word += words(bits);
            self.f.part(call, word - words(bits), container(bits))
        };
        Ok(returned.iter().map(result).collect())
    }

    fn built_in(&mut self, name: &str, args: &[Value], result_bits: u16) -> Option<Vec<Value>> {
        let f = &mut self.f;
        let family =
            name.strip_prefix("llvm.").map_or(name, |name| name.split('.').next().unwrap_or(name));
        let value = match (family, args) {
            ("far_read_u8" | "far_read_u16", &[segment, offset]) => {
                f.emit(Op::Load { volatile: true }, &[offset, segment], result_bits)
            }
            ("far_write_u8" | "far_write_u16", &[segment, offset, value]) => {
                f.emit(Op::Store { volatile: true }, &[value, offset, segment], 0)
            }
            ("port_read", &[_]) => f.emit(Op::PortRead, args, 8),
            ("port_write", &[_, _]) => f.emit(Op::PortWrite, args, 0),
            ("code_segment", []) => f.emit(Op::CodeSegment, &[], 16),
            ("data_segment", []) => f.emit(Op::DataSegment, &[], 16),
            ("trap" | "ubsantrap", _) if family != name => f.call_runtime(Runtime::Panic, &[]),
            ("is", _) if name.starts_with("llvm.is.constant") => f.int(0, 8),
            ("lifetime", &[.., pointer]) if family != name => {
                if let Op::Local(local, 0) = f[pointer].op {
                    self.markers.push(Marker {
                        block: self.block,
                        local,
                        starts: name.contains("start"),
                    });
                }
                pointer
            }
            ("ptrmask", &[pointer, mask]) if family != name => f.binary(Binary::And, pointer, mask),
            ("strlen", &[_]) => {
                let call = f.call_runtime(Runtime::StringLength, args);
                f.part(call, 0, 16)
            }
            ("expect", &[value, ..]) if family != name => value,
            ("memset" | "memcpy" | "memmove", &[to, source, length, ref rest @ ..]) => {
                let length = f.resize(length, 16);
                // The passes take fills and copies apart, but leave a call alone.
                let volatile = rest.first().is_some_and(|&flag| f.number(flag) != Some(0));
                match family {
                    "memset" if volatile => return None,
                    "memset" => {
                        let byte = f.resize(source, 8);
                        f.emit(Op::Fill, &[to, length, byte], 0)
                    }
                    "memcpy" if !volatile => f.emit(Op::Copy(8), &[to, length, source], 0),
                    _ => f.call_runtime(Runtime::MoveMemory, &[to, source, length]),
                };
                to
            }
            ("memcmp" | "bcmp", &[_, _, _]) => {
                let call = f.call_runtime(Runtime::CompareMemory, args);
                let order = f.part(call, 0, 16);
                f.resize_signed(order, result_bits)
            }
            _ => return None,
        };
        Some(vec![value])
    }
}
