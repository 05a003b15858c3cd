//! Buffered reading.

use super::{File, Result};
use crate::base::TextBuf;

const END_OF_TEXT: u8 = 0x1A;

/// Reads a file by bytes or lines. An error ends the input; [`result`](Self::result) tells it.
pub struct Reader<'a> {
    file: File,
    buffer: &'a mut [u8],
    next: usize,
    filled: usize,
    after_return: bool,
    ended: bool,
    result: Result<()>,
}

impl<'a> Reader<'a> {
    /// Reads `file` through `buffer`; 512 bytes suit a disk.
    pub fn new(file: File, buffer: &'a mut [u8]) -> Self {
        Self { file, buffer, next: 0, filled: 0, after_return: false, ended: false, result: Ok(()) }
    }

    /// The next byte, or `None` at the end.
    #[inline(never)]
    pub fn next_byte(&mut self) -> Option<u8> {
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

    /// Reads a line without its ending (CR LF, LF or CR) or a UTF-8 byte order mark. Returns
    /// `false` at the end, which Ctrl-Z also marks. A line that is too long is cut, and
    /// `line.overflowed()` says so.
    #[inline(never)]
    pub fn read_line(&mut self, line: &mut TextBuf) -> bool {
        line.clear();
        while let Some(byte) = self.next_byte() {
            let after_return = core::mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                b'\r' | b'\n' => return true,
                END_OF_TEXT => self.ended = true,
                0xBF if matches!(line.as_bytes(), [0xEF, 0xBB]) => _ = line.clear(),
                _ => _ = line.push(byte),
            }
        }
        !line.is_empty()
    }

    /// The error that ended the input, if one did.
    pub fn result(&self) -> Result<()> {
        self.result
    }
}
