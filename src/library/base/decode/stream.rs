//! Splitting a stream of bytes into lines.

use super::encoding::{CTRL_Z, Encoding, LINE_FEED, RETURN};
use super::utf8::push_utf8;
use crate::base::Text;

const PIECE: usize = 160;

/// The stored text of a line, or of a part of a long one.
pub type Piece = Text<PIECE>;

/// What ended a [`Piece`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The end of the file, or Ctrl-Z.
    End,
    /// CR LF, LF or CR.
    LineEnd,
    /// The line goes on in the next piece.
    Full,
}

/// Reads a file of any encoding from its start, line by line.
#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// A byte, or a unit of UTF-16, that was read too early; or 0.
    pub(crate) held: u16,
    after_return: bool,
}

impl Decoder {
    /// Sets `piece` to the stored text of the next line, without its ending or any zeros. A long
    /// line is cut between characters. After the file's first two bytes `source` is asked for
    /// none beyond the line, so it may be a keyboard.
    #[inline]
    pub fn read(&mut self, mut source: impl FnMut() -> Option<u8>, piece: &mut Piece) -> Stop {
        piece.clear();
        loop {
            let unit = self.unit(&mut source);
            let after_return = core::mem::replace(&mut self.after_return, unit == RETURN);
            // The bytes that continue a character of UTF-8 may use the last of the room.
            let limit = if matches!(unit, 0x80..0xC0) { PIECE - 2 } else { PIECE - 6 };
            match unit {
                0 => {}
                LINE_FEED if after_return => {}
                RETURN | LINE_FEED => return Stop::LineEnd,
                CTRL_Z => return Stop::End,
                _ if piece.len() > limit => {
                    self.held = unit;
                    return Stop::Full;
                }
                _ if self.encoding == Some(Encoding::Bytes) => _ = piece.push(unit as u8),
                _ => push_utf8(unit, piece),
            }
        }
    }

    /// The next byte or unit of UTF-16; Ctrl-Z at the end.
    #[inline(never)]
    fn unit(&mut self, source: &mut impl FnMut() -> Option<u8>) -> u16 {
        if self.held != 0 {
            return core::mem::take(&mut self.held);
        }
        let Some(first) = source() else { return CTRL_Z };
        if self.encoding != Some(Encoding::Bytes) {
            let second = source();
            if second.is_none() && self.encoding.is_some() {
                return CTRL_Z;
            }
            let pair = [first, second.unwrap_or(CTRL_Z as u8)];
            let encoding = *self.encoding.get_or_insert_with(|| Encoding::of(pair));
            if encoding != Encoding::Bytes {
                return encoding.unit(pair);
            }
            self.held = pair[1].into();
        }
        first.into()
    }
}
