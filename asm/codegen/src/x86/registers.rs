//! The 8086's registers, and sets of them in which the halves of a word count separately.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    Byte = 1,
    Word = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reg {
    Al,
    Ah,
    Dl,
    Dh,
    Bl,
    Bh,
    Cl,
    Ch,
    Si,
    Di,
    Bp,
    Sp,
    Es,
    Ds,
    Cs,
    Ax,
    Dx,
    Bx,
    Cx,
}

use Reg::*;

impl Reg {
    /// The general registers, in the order that arguments take them.
    pub const WORDS: [Self; 7] = [Ax, Dx, Bx, Cx, Si, Di, Bp];
    pub const BYTES: [Self; 8] = [Al, Dl, Bl, Cl, Ah, Dh, Bh, Ch];
    /// Those that have halves.
    pub const SPLIT: [Self; 4] = [Ax, Dx, Bx, Cx];

    pub fn all(size: Size) -> &'static [Self] {
        if size == Size::Byte { &Self::BYTES } else { &Self::WORDS }
    }

    pub fn size(self) -> Size {
        if (self as usize) < Si as usize { Size::Byte } else { Size::Word }
    }

    pub fn word(self) -> Self {
        if self.size() == Size::Byte { Self::SPLIT[self as usize / 2] } else { self }
    }

    pub fn is_high(self) -> bool {
        matches!(self, Ah | Dh | Bh | Ch)
    }

    pub fn is_segment(self) -> bool {
        matches!(self, Es | Ds | Cs)
    }

    pub fn half(self, high: bool) -> Option<Self> {
        (self as usize)
            .checked_sub(Ax as usize)
            .map(|index| Self::BYTES[index + 4 * usize::from(high)])
    }

    /// The same part of another word register.
    pub fn moved_to(self, word: Self) -> Option<Self> {
        if self.size() == Size::Byte { word.half(self.is_high()) } else { Some(word) }
    }

    pub const fn set(self) -> RegSet {
        match (self as u16).checked_sub(Ax as u16) {
            Some(index) => RegSet(3 << (2 * index)),
            None => RegSet(1 << self as u16),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RegSet(u16);

impl RegSet {
    pub const NONE: Self = Self(0);
    pub const FLAGS: Self = Self(1 << 15);
    /// AX, DX, BX and CX: what the shim may change.
    pub const SCRATCH: Self = Self(0xFF);
    /// SI, DI and BP.
    pub const KEPT: Self = Self(0x700);
    pub const GENERAL: Self = Self(0x7FF);
    /// How many separate parts the general registers have.
    pub const UNITS: usize = 11;

    pub fn meets(self, other: impl Into<Self>) -> bool {
        self.0 & other.into().0 != 0
    }

    pub fn units(self) -> std::ops::Range<usize> {
        self.0.trailing_zeros() as usize..16 - self.0.leading_zeros() as usize
    }

    /// The word registers of which any part is in the set.
    pub fn words(self) -> impl DoubleEndedIterator<Item = Reg> {
        Reg::WORDS.into_iter().filter(move |&reg| self.meets(reg))
    }
}

impl From<Reg> for RegSet {
    fn from(reg: Reg) -> Self {
        reg.set()
    }
}

impl From<Option<Reg>> for RegSet {
    fn from(reg: Option<Reg>) -> Self {
        reg.map_or(Self::NONE, Reg::set)
    }
}

impl<T: Into<Self>> BitOr<T> for RegSet {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for RegSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for RegSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Into<Self>> Sub<T> for RegSet {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Into<Self>> FromIterator<T> for RegSet {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::NONE, |set, member| set | member)
    }
}
