//! Constants, read into the bytes and pointers that they are in memory.

use super::names::Names;
use super::tokens::{Parsed, Tokens};
use super::types::Type;
use crate::symbol::Data;

impl Names<'_> {
    pub fn parse_type(&self, tokens: &mut Tokens) -> Parsed<Type> {
        Type::parse(tokens, &self.types)
    }

    pub fn constant(&self, tokens: &mut Tokens, of: &Type) -> Parsed<Data> {
        let mut data = Data { bytes: vec![0; of.size()], ..Data::default() };
        match tokens.next() {
            "zeroinitializer" | "undef" | "poison" | "null" | "false" => {}
            "true" => data.bytes[0] = 1,
            open @ ("[" | "{" | "<") => {
                let packed = open == "<" && tokens.eat("{");
                let members = tokens.list(if open == "[" { "]" } else { "}" }, |tokens| {
                    self.typed_constant(tokens)
                })?;
                for ((offset, _), member) in of.members().into_iter().zip(members) {
                    data.bytes[offset..][..member.bytes.len()].copy_from_slice(&member.bytes);
                    data.pointers
                        .extend(member.pointers.iter().map(|&(at, symbol)| (offset + at, symbol)));
                }
                if packed {
                    tokens.expect(">")?;
                }
            }
            "ptrtoint" | "ptrtoaddr" | "inttoptr" => {
                tokens.expect("(")?;
                data = self.typed_constant(tokens)?;
                tokens.expect("to")?;
                self.parse_type(tokens)?;
                tokens.expect(")")?;
                if !data.pointers.is_empty() && of.size() < 2 {
                    return Err("part of an address cannot be a constant".to_string());
                }
                data.bytes.resize(of.size(), 0);
            }
            "getelementptr" => data = self.element_address(tokens)?,
            word if word.starts_with('@') => data.pointers.push((0, self.symbol(word)?)),
            word if word.starts_with("c\"") => data.bytes = unescape(&word[2..word.len() - 1])?,
            word if word.starts_with("0x") || word.contains('.') => {
                data.bytes = float(word, of.size())
                    .ok_or_else(|| format!("the constant `{word}` is not supported"))?;
            }
            word => data.bytes = integer(word, of.bits()?, of.size())?,
        }
        Ok(data)
    }

    fn typed_constant(&self, tokens: &mut Tokens) -> Parsed<Data> {
        let of = self.parse_type(tokens)?;
        self.constant(tokens, &of)
    }

    fn element_address(&self, tokens: &mut Tokens) -> Parsed<Data> {
        while !matches!(tokens.next(), "(" | "") {}
        let mut within = Type::Array(0, Box::new(self.parse_type(tokens)?));
        tokens.expect(",")?;
        let mut address = self.typed_constant(tokens)?;
        let mut offset = word_at(&address.bytes, 0);
        while tokens.eat(",") {
            let index = word_at(&self.typed_constant(tokens)?.bytes, 0);
            let (step, inner) = match &within {
                Type::Array(_, element) => (usize::from(index) * element.size(), &**element),
                other => other.member(index.into())?,
            };
            offset = offset.wrapping_add(step as u16);
            within = inner.clone();
        }
        tokens.expect(")")?;
        address.bytes = offset.to_le_bytes().to_vec();
        Ok(address)
    }
}

pub fn word_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes.get(at + 1).copied().unwrap_or(0)])
}

fn unescape(text: &str) -> Parsed<Vec<u8>> {
    let (mut bytes, mut rest) = (Vec::new(), text);
    while let Some((plain, escaped)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        let (byte, length) = match escaped.get(..2) {
            _ if escaped.starts_with('\\') => (Some(b'\\'), 1),
            digits => (digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()), 2),
        };
        bytes.push(byte.ok_or("a string has a bad escape")?);
        rest = &escaped[length..];
    }
    bytes.extend(rest.bytes());
    Ok(bytes)
}

/// LLVM writes a float of either size as a double: in decimal, or as its bits.
fn float(text: &str, size: usize) -> Option<Vec<u8>> {
    let double = match text.strip_prefix("0x") {
        Some(digits) => f64::from_bits(u64::from_str_radix(digits, 16).ok()?),
        None => text.parse().ok()?,
    };
    let bits = double.to_bits();
    Some(match size {
        8 => bits.to_le_bytes().to_vec(),
        // A cast need not keep a NaN's sign or payload.
        _ if double.is_nan() => {
            let (sign, payload) = ((bits >> 32) as u32 & 1 << 31, (bits >> 29) as u32 & 0x7F_FFFF);
            (sign | f32::INFINITY.to_bits() | payload).to_le_bytes().to_vec()
        }
        _ => (double as f32).to_le_bytes().to_vec(),
    })
}

/// A decimal number of any width in two's complement, with the bits past `bits` zero.
fn integer(text: &str, bits: u16, size: usize) -> Parsed<Vec<u8>> {
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let mut bytes = vec![0; size];
    for digit in text.trim_start_matches('-').chars() {
        let digit =
            digit.to_digit(10).ok_or_else(|| format!("the constant `{text}` is not supported"))?;
        let mut carry = sign * digit as i32;
        for byte in &mut bytes {
            carry += i32::from(*byte) * 10;
            *byte = carry as u8;
            carry >>= 8;
        }
    }
    for bit in usize::from(bits)..size * 8 {
        bytes[bit / 8] &= !(1 << (bit % 8));
    }
    Ok(bytes)
}
