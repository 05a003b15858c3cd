//! For editors, which keep a file's stored text in memory and write it back the way it came.

use super::encoding::Encoding;
use super::nearest::nearest;
use super::utf8::{MARK, push_utf8, take_utf8};
use crate::base::{Text, TextBuf, cp437};

/// How a file was saved.
#[derive(Clone, Copy)]
pub struct Form {
    encoding: Encoding,
    mark_length: u8,
    /// The byte that ends the first line; 0 for CR and LF.
    ending: [u8; 1],
}

impl Form {
    /// As DOS saves: no byte order mark, and CR LF.
    pub const DOS: Self = Self { encoding: Encoding::Bytes, mark_length: 0, ending: [0] };

    /// The form of a file in `encoding` whose stored text starts with `head`.
    pub fn of(encoding: Encoding, mut head: &[u8]) -> Self {
        let mark_length = if head.starts_with(&MARK) { MARK.len() as u8 } else { 0 };
        let ending = loop {
            match head {
                [] | [b'\r', b'\n', ..] => break 0,
                [only, ..] if is_line_end(*only) => break *only,
                [_, rest @ ..] => head = rest,
            }
        };
        Self { encoding, mark_length, ending: [ending] }
    }

    /// Where in the stored text the first line starts: after any byte order mark.
    #[inline]
    pub fn first_line(&self) -> u8 {
        self.mark_length
    }

    /// What ends the first line.
    #[inline]
    pub fn ending(&self) -> &[u8] {
        match &self.ending {
            [0] => b"\r\n",
            ending => ending,
        }
    }

    /// Whether the file says that it is Unicode, so that new stored text must be UTF-8.
    #[inline]
    pub fn is_unicode(&self) -> bool {
        self.encoding != Encoding::Bytes || self.mark_length > 0
    }

    /// What turns stored text back into the file's encoding.
    #[inline]
    pub fn encoder(&self) -> Encoder {
        Encoder { encoding: self.encoding, unit: 0, missing: 0 }
    }
}

/// Turns stored text into a file's bytes.
pub struct Encoder {
    encoding: Encoding,
    /// The bits of an unfinished character, and how many of its bytes are still to come.
    unit: u16,
    missing: u8,
}

impl Encoder {
    /// Hands `sink` the bytes for `stored`, which may start or end within a character.
    pub fn write(&mut self, stored: &[u8], sink: &mut dyn FnMut(&[u8])) {
        if self.encoding == Encoding::Bytes {
            return sink(stored);
        }
        let mut bytes = Text::<128>::new();
        for &byte in stored {
            (self.unit, self.missing) = match byte {
                ..0x80 => (byte.into(), 0),
                0x80..0xC0 => (self.unit << 6 | u16::from(byte & 0x3F), self.missing / 2),
                0xC0.. => ((byte & 0x1F).into(), if byte < 0xE0 { 1 } else { 2 }),
            };
            if self.missing == 0 {
                let [first, second] = self.encoding.bytes(self.unit);
                if bytes.push(first).push(second).len() == bytes.capacity() {
                    sink(&bytes);
                    bytes.clear();
                }
            }
        }
        sink(&bytes);
    }
}

/// Appends a character of code page 437 as UTF-8.
#[inline]
pub fn push_cp437_as_utf8(code: u8, stored: &mut TextBuf) {
    push_utf8(if code < 0x80 { code.into() } else { cp437::upper_code_point(code) }, stored);
}

/// Takes off UTF-8 what [`to_cp437`](super::to_cp437) shows in one cell: a character with its
/// accents, and with whatever else takes no room.
#[inline(never)]
pub fn take_cell<'a>(stored: &mut &'a [u8]) -> &'a [u8] {
    let (whole, mut rest, mut is_taken) = (*stored, *stored, false);
    while let Some(point) = take_utf8(&mut rest) {
        if nearest(point).is_some() && core::mem::replace(&mut is_taken, true) {
            break;
        }
        *stored = rest;
    }
    &whole[..whole.len() - stored.len()]
}

/// Whether `byte` is CR or LF.
#[inline(always)]
pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

/// What follows the line end at the start of `stored`. `None` if it stops too soon to tell CR from
/// CR LF.
#[inline(always)]
pub fn after_line_end(stored: &[u8]) -> Option<&[u8]> {
    match stored {
        [b'\r', b'\n', rest @ ..] => Some(rest),
        [_, _, ..] => Some(&stored[1..]),
        _ => None,
    }
}

/// What follows the blanks at the start of `stored`. Control characters count as blanks, and so do
/// the no-break spaces and byte order marks that pasting brings in.
#[inline(always)]
pub fn after_blanks(mut stored: &[u8]) -> &[u8] {
    loop {
        stored = match stored {
            [] | [0x21..0x80, ..] => return stored,
            [..=b' ', rest @ ..] => rest,
            _ => match after_wide_blank(stored) {
                Some(rest) => rest,
                None => return stored,
            },
        };
    }
}

#[inline(never)]
fn after_wide_blank(mut stored: &[u8]) -> Option<&[u8]> {
    matches!(nearest(Encoding::Bytes.take(&mut stored)?), None | Some(b' ')).then_some(stored)
}
