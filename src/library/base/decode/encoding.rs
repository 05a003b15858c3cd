//! How a file is encoded, and reading it from memory.

use super::utf8::{push_utf8, take_utf8};
use crate::base::{TextBuf, cp437};

pub(super) const RETURN: u16 = b'\r' as u16;
pub(super) const LINE_FEED: u16 = b'\n' as u16;
pub(super) const CTRL_Z: u16 = 0x1A;

/// How a file's bytes make characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8, or one byte a character.
    Bytes,
    /// UTF-16 as Windows writes it, the low byte first.
    Utf16Little,
    /// UTF-16 with the high byte first.
    Utf16Big,
}

impl Encoding {
    /// The encoding of a file that starts with these bytes. UTF-16 without a byte order mark is
    /// known by the zero in its first character, which must therefore be below U+0100.
    #[inline]
    pub fn of(start: [u8; 2]) -> Self {
        match u16::from_le_bytes(start) {
            0xFEFF | 1..=0xFF => Self::Utf16Little,
            0xFFFE => Self::Utf16Big,
            unit if unit as u8 == 0 && unit != 0 => Self::Utf16Big,
            _ => Self::Bytes,
        }
    }

    /// The unit of UTF-16 that two bytes stand for.
    #[inline]
    pub(super) fn unit(self, bytes: [u8; 2]) -> u16 {
        let unit = u16::from_le_bytes(bytes);
        if self == Self::Utf16Big { unit.swap_bytes() } else { unit }
    }

    /// The two bytes that stand for a unit of UTF-16.
    #[inline]
    pub(super) fn bytes(self, unit: u16) -> [u8; 2] {
        self.unit(unit.to_le_bytes()).to_le_bytes()
    }

    /// Appends whole units of UTF-16 as stored text, which takes up to half as much room again.
    #[inline]
    pub fn store(self, mut bytes: &[u8], stored: &mut TextBuf) {
        while let Some((&pair, rest)) = bytes.split_first_chunk() {
            push_utf8(self.unit(pair), stored);
            bytes = rest;
        }
    }

    /// Takes one character off `bytes`, which hold four or more unless the file ends there.
    /// `None` at the end, which Ctrl-Z also marks.
    ///
    /// Every line end is `\n`, and zeros that pad the rest are one blank. With no line to judge by,
    /// a byte that is not UTF-8 is a letter of DOS below 192, and of Windows from there on; the
    /// no-break spaces of both are known.
    #[inline]
    pub fn take(self, bytes: &mut &[u8]) -> Option<u16> {
        match self.take_any(bytes) {
            CTRL_Z => None,
            RETURN => {
                let mut rest = *bytes;
                if self.take_any(&mut rest) == LINE_FEED {
                    *bytes = rest;
                }
                Some(LINE_FEED)
            }
            0 if bytes.iter().all(|&byte| is_padding(byte)) => {
                *bytes = &[];
                Some(b' '.into())
            }
            point => Some(point),
        }
    }

    #[inline(always)]
    fn take_any(self, bytes: &mut &[u8]) -> u16 {
        match **bytes {
            [byte @ ..0x80, ref rest @ ..] if self == Self::Bytes => {
                *bytes = rest;
                byte.into()
            }
            _ => self.take_other_than_ascii(bytes),
        }
    }

    #[inline(never)]
    fn take_other_than_ascii(self, bytes: &mut &[u8]) -> u16 {
        if self != Self::Bytes {
            let Some((&pair, rest)) = bytes.split_first_chunk() else { return CTRL_Z };
            *bytes = rest;
            return self.unit(pair);
        }
        take_utf8(bytes).unwrap_or_else(|| match bytes.split_off_first() {
            None => CTRL_Z,
            Some(0xA0 | 0xFF) => 0xA0,
            Some(&code @ ..0xC0) => cp437::upper_code_point(code),
            Some(&letter) => letter.into(),
        })
    }
}

/// Whether editors end or pad a file with this byte: Ctrl-Z or zero.
#[inline(always)]
pub fn is_padding(byte: u8) -> bool {
    byte == 0 || u16::from(byte) == CTRL_Z
}
