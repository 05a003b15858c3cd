//! Reading and writing the games' files, with refusals that name the cause.

use super::Shell;
use crate::games::Reply;
use pilota::base::{TextBuf, parse};
use pilota::dos::{self, Error, File, Reader};

/// A text file of a game's own format, in which `#` begins a comment.
pub struct TextFile<'a> {
    path: &'a [u8],
    reader: Reader<'a>,
}

impl<'a> TextFile<'a> {
    /// Opens the file, to be read through `buffer`.
    pub fn open(
        shell: &mut Shell,
        path: &'a [u8],
        buffer: &'a mut [u8; 512],
    ) -> Result<Self, &'static str> {
        Ok(Self { path, reader: Reader::new(shell.open_file(path)?, buffer) })
    }

    /// Replaces `line` with the next that holds more than a comment; at the end it stays empty.
    /// Returns whether all of it fitted.
    #[inline(never)]
    pub fn next_line(
        &mut self,
        shell: &mut Shell,
        line: &mut TextBuf,
    ) -> Result<bool, &'static str> {
        while self.reader.read_line(line) {
            let starts_comment = |at: usize| line[at] == b'#' && (at == 0 || line[at - 1] <= b' ');
            match (0..line.len()).find(|&at| starts_comment(at)) {
                Some(comment) => _ = line.truncate(comment),
                None if line.overflowed() => return Ok(false),
                None => {}
            }
            if !parse::trim(line).is_empty() {
                return Ok(true);
            }
        }
        line.clear();
        self.reader.result().map(|()| true).map_err(|error| shell.file_error(self.path, error))
    }
}

/// A device is refused, since it might never end.
#[inline(never)]
fn open(path: &[u8]) -> dos::Result<File> {
    let file = dos::open_saved(path)?;
    if file.is_device() { Err(Error::ACCESS_DENIED) } else { Ok(file) }
}

impl Shell<'_> {
    /// Opens a file for reading.
    #[inline(never)]
    pub fn open_file(&mut self, path: &[u8]) -> Result<File, &'static str> {
        open(path).map_err(|error| self.file_error(path, error))
    }

    /// Whether there is such a file. A disk that cannot say is an error.
    pub fn has_file(&mut self, path: &[u8]) -> Result<bool, &'static str> {
        match open(path) {
            // What was opened may be a draft under another name.
            Ok(_) => Ok(dos::exists(path)),
            Err(Error::FILE_NOT_FOUND) => Ok(false),
            Err(error) => Err(self.file_error(path, error)),
        }
    }

    /// Reads a file as it is. One that does not fit makes `contents` overflow.
    #[inline(never)]
    pub fn read_file(&mut self, path: &[u8], contents: &mut TextBuf) -> Reply {
        let (mut file, mut chunk) = (self.open_file(path)?, [0; 512]);
        while !contents.overflowed() {
            match file.read(&mut chunk).map_err(|error| self.file_error(path, error))? {
                0 => break,
                count => contents.add(chunk.get(..count).unwrap_or_default()),
            };
        }
        Ok(())
    }

    /// Writes a file, keeping the old one if that fails.
    pub fn write_file(&mut self, path: &[u8], contents: &[u8]) -> Reply {
        dos::replace_file(path, &mut |file| _ = file.write(contents))
            .map_err(|error| self.file_error(path, error))
    }

    /// The reason to give when the file `path` could not be used.
    #[inline(never)]
    pub fn file_error(&mut self, path: &[u8], error: Error) -> &'static str {
        self.line.add(path).add(": ").add(error.sentence());
        ""
    }
}
