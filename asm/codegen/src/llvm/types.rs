//! LLVM's types, and their layout on the 16-bit target.

use super::tokens::{Parsed, Tokens};
use crate::collections::Map;

/// The widest integer: the product that an overflow check on 128 bits needs.
const MOST_BITS: u16 = 256;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// Pointers too, and floats, which are held as their bits.
    Int(u16),
    Array(usize, Box<Type>),
    /// `void` is an empty one.
    Struct {
        fields: Vec<Type>,
        packed: bool,
    },
}

/// The text that defines each named type.
pub type NamedTypes<'a> = Map<&'a str, &'a str>;

/// The width of the SSA value that holds an integer. Spare bits are kept zero.
pub fn container(bits: u16) -> u16 {
    if bits <= 8 { 8 } else { bits.next_multiple_of(16) }
}

impl Type {
    pub fn parse(tokens: &mut Tokens, named: &NamedTypes) -> Parsed<Self> {
        let fields = |tokens: &mut Tokens| tokens.list("}", |tokens| Self::parse(tokens, named));
        match tokens.next() {
            "void" => Ok(Self::Struct { fields: Vec::new(), packed: false }),
            "ptr" => Ok(Self::Int(16)),
            "float" => Ok(Self::Int(32)),
            "double" => Ok(Self::Int(64)),
            "half" | "bfloat" | "fp128" => {
                Err("the only floating-point types on the 8086 are `f32` and `f64`".to_string())
            }
            "[" => {
                let length = tokens.number()?;
                tokens.expect("x")?;
                let element = Self::parse(tokens, named)?;
                tokens.expect("]")?;
                Ok(Self::Array(length, Box::new(element)))
            }
            "{" => Ok(Self::Struct { fields: fields(tokens)?, packed: false }),
            "<" if tokens.eat("{") => {
                let fields = fields(tokens)?;
                tokens.expect(">")?;
                Ok(Self::Struct { fields, packed: true })
            }
            "<" => Err("vectors are not supported".to_string()),
            word => {
                match (named.get(word), word.strip_prefix('i').and_then(|bits| bits.parse().ok())) {
                    (Some(text), _) => Self::parse(&mut Tokens::new(text), named),
                    (_, Some(bits @ 1..=MOST_BITS)) => Ok(Self::Int(bits)),
                    _ => Err(format!("the type `{word}` is not supported")),
                }
            }
        }
    }

    pub fn bits(&self) -> Parsed<u16> {
        if let Self::Int(bits) = self {
            Ok(*bits)
        } else {
            Err("expected an integer or a pointer".to_string())
        }
    }

    fn alignment(&self) -> usize {
        match self {
            Self::Int(bits) => 1 + usize::from(*bits > 8),
            Self::Array(_, element) => element.alignment(),
            Self::Struct { packed: true, .. } => 1,
            Self::Struct { fields, .. } => fields.iter().map(Self::alignment).max().unwrap_or(1),
        }
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Int(bits) => usize::from(container(*bits) / 8),
            Self::Array(length, element) => length * element.size(),
            Self::Struct { .. } => {
                let end = self.members().last().map_or(0, |(offset, last)| offset + last.size());
                end.next_multiple_of(self.alignment())
            }
        }
    }

    /// Each field or element with its offset.
    pub fn members(&self) -> Vec<(usize, &Self)> {
        match self {
            Self::Int(_) => Vec::new(),
            Self::Array(length, element) => {
                (0..*length).map(|index| (index * element.size(), &**element)).collect()
            }
            Self::Struct { fields, packed } => {
                let mut end = 0_usize;
                let place = |field| {
                    let offset =
                        if *packed { end } else { end.next_multiple_of(Self::alignment(field)) };
                    end = offset + field.size();
                    (offset, field)
                };
                fields.iter().map(place).collect()
            }
        }
    }

    pub fn member(&self, index: usize) -> Parsed<(usize, &Self)> {
        self.members().get(index).copied().ok_or_else(|| format!("there is no member {index}"))
    }

    /// The offset and width of each integer inside. An aggregate is one SSA value for each.
    pub fn scalars(&self) -> Vec<(usize, u16)> {
        if let Self::Int(bits) = self {
            return vec![(0, *bits)];
        }
        let inside = |(start, member): (usize, &Self)| {
            member.scalars().into_iter().map(move |(at, bits)| (start + at, bits))
        };
        self.members().into_iter().flat_map(inside).collect()
    }
}
