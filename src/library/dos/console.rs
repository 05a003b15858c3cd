//! Standard input, output and error, redirected or not. `\n` is written as CR LF.
//!
//! For bytes as they are, use [`File::stdin`] and [`File::stdout`].

use core::fmt;

use super::file::File;
use super::format;
use super::reader::Reader;
use super::sys::console::{ERROR, INPUT, OUTPUT, is_device, with_input, write};
use super::sys::file::Handle;
use crate::base::TextBuf;

/// Writes to standard output.
#[inline(always)]
pub fn print<T: AsRef<[u8]> + ?Sized>(text: &T) {
    write(text.as_ref(), OUTPUT);
}

/// Writes a line to standard output.
#[inline(always)]
pub fn println<T: AsRef<[u8]> + ?Sized>(text: &T) {
    write_line(text.as_ref(), OUTPUT);
}

/// Writes to standard error.
#[inline(always)]
pub fn eprint<T: AsRef<[u8]> + ?Sized>(text: &T) {
    write(text.as_ref(), ERROR);
}

/// Writes a line to standard error.
#[inline(always)]
pub fn eprintln<T: AsRef<[u8]> + ?Sized>(text: &T) {
    write_line(text.as_ref(), ERROR);
}

fn write_line(text: &[u8], handle: u16) {
    write(text, handle);
    write(b"\n", handle);
}

/// Reads a line from standard input, as [`Reader::read_line`] does. `false` at its end.
pub fn read_line(line: &mut TextBuf) -> bool {
    static mut BUFFER: [u8; 130] = [0; 130];
    static mut READER: Option<Reader<'static>> = None;
    let (buffer, reader) = (&raw mut BUFFER, &raw mut READER);
    with_input(|| {
        // SAFETY: only this closure names the statics, and it never runs twice at once.
        unsafe { (*reader).get_or_insert_with(|| Reader::new(File(Handle::INPUT), &mut *buffer)) }
            .read_line(line)
    })
}

/// Whether standard input is a file or a pipe.
pub fn input_redirected() -> bool {
    !is_device(INPUT)
}

/// Whether standard output is a file or a pipe.
pub fn output_redirected() -> bool {
    !is_device(OUTPUT)
}

/// Standard output for `write!`, converted to code page 437. `core::fmt` costs a few KB.
pub struct Stdout;

impl fmt::Write for Stdout {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        format::text(text, &mut |bytes| print(bytes));
        Ok(())
    }

    #[inline(always)]
    fn write_fmt(&mut self, arguments: fmt::Arguments) -> fmt::Result {
        format::arguments(arguments, &mut |bytes| print(bytes))
    }
}

/// Standard error, as [`Stdout`] is standard output.
pub struct Stderr;

impl fmt::Write for Stderr {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        format::text(text, &mut |bytes| eprint(bytes));
        Ok(())
    }

    #[inline(always)]
    fn write_fmt(&mut self, arguments: fmt::Arguments) -> fmt::Result {
        format::arguments(arguments, &mut |bytes| eprint(bytes))
    }
}
