//! Buffered reading.

use super::{File, Result};
use crate::base::TextBuf;
use crate::base::decode::{Decoder, Piece, Stop, to_cp437};

/// Reads a file by bytes or lines. An error ends the input; [`result`](Self::result) tells it.
pub struct Reader<'a> {
    bytes: Bytes<'a>,
    decoder: Decoder,
}

struct Bytes<'a> {
    file: File,
    buffer: &'a mut [u8],
    next: usize,
    filled: usize,
    ended: bool,
    result: Result<()>,
}

impl<'a> Reader<'a> {
    /// Reads `file` through `buffer`; 512 bytes suit a disk.
    pub fn new(file: File, buffer: &'a mut [u8]) -> Self {
        let bytes = Bytes { file, buffer, next: 0, filled: 0, ended: false, result: Ok(()) };
        Self { bytes, decoder: Decoder::default() }
    }

    /// The next byte as it stands in the file, or `None` at the end.
    #[inline]
    pub fn next_byte(&mut self) -> Option<u8> {
        match core::mem::take(&mut self.decoder.held) {
            0 => self.bytes.next(),
            held => Some(held as u8),
        }
    }

    /// Reads a line as code page 437, without its ending (CR LF, LF or CR). UTF-8 and UTF-16 are
    /// [decoded](crate::base::decode). Returns `false` at the end, which Ctrl-Z also marks. A line
    /// that is too long is cut, and `line.overflowed()` says so.
    #[inline(never)]
    pub fn read_line(&mut self, line: &mut TextBuf) -> bool {
        let mut piece = Piece::new();
        line.clear();
        loop {
            let stop = self.decoder.read(|| self.bytes.next(), &mut piece);
            to_cp437(&piece, line);
            match stop {
                Stop::Full => {}
                Stop::LineEnd => return true,
                Stop::End => {
                    (self.bytes.ended, self.decoder.held) = (true, 0);
                    return !line.is_empty();
                }
            }
        }
    }

    /// The error that ended the input, if one did.
    pub fn result(&self) -> Result<()> {
        self.bytes.result
    }
}

impl Bytes<'_> {
    #[inline(never)]
    fn next(&mut self) -> Option<u8> {
        if self.next == self.filled && !self.ended {
            (self.next, self.filled) = (0, 0);
            match self.file.read(self.buffer) {
                Ok(count) => self.filled = count,
                Err(error) => self.result = Err(error),
            }
            self.ended = self.filled == 0;
        }
        if self.ended {
            return None;
        }
        self.next += 1;
        self.buffer.get(self.next - 1).copied()
    }
}
