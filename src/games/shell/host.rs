//! The machine under the shell: DOS on the 8086, anything in tests.

use pilota::base::TextBuf;

/// Success, or why a file could not be used.
pub type FileResult = Result<(), &'static [u8]>;

/// Lines, files and time.
pub trait Host {
    /// Replaces `line` with the next line of input; `false` at the end of it.
    fn read_line(&mut self, line: &mut TextBuf) -> bool;

    /// Prints `text` and ends the line.
    fn print_line(&mut self, text: &[u8]);

    /// Appends a file to `contents`; what does not fit makes it overflow.
    fn read_file(&mut self, path: &[u8], contents: &mut TextBuf) -> FileResult;

    /// Writes a file. After a failure any old file of that name is unharmed.
    fn write_file(&mut self, path: &[u8], contents: &[u8]) -> FileResult;

    /// The clock, which wraps. A test's host can drive it by the `nodes` just searched.
    fn ticks(&mut self, nodes: u16) -> u16;
}

/// The shell's way to its host. On the 8086 there is only one, so calls are direct.
#[cfg(not(target_arch = "msp430"))]
pub(super) type HostRef<'a> = &'a mut dyn Host;

#[cfg(target_arch = "msp430")]
pub(super) use on_dos::Dos as HostRef;

#[cfg(target_arch = "msp430")]
mod on_dos {
    use core::marker::PhantomData;

    use super::{FileResult, Host, TextBuf};
    use pilota::dos::{self, Error, File, console};

    pub struct Dos<'a>(pub PhantomData<&'a ()>);

    impl Host for Dos<'_> {
        fn read_line(&mut self, line: &mut TextBuf) -> bool {
            console::read_line(line)
        }

        fn print_line(&mut self, text: &[u8]) {
            console::println(text);
        }

        fn read_file(&mut self, path: &[u8], contents: &mut TextBuf) -> FileResult {
            let mut file = File::open(path).map_err(Error::sentence)?;
            if file.is_device() {
                return Err(Error::ACCESS_DENIED.sentence());
            }
            let mut chunk = [0; 512];
            while !contents.overflowed() {
                match file.read(&mut chunk).map_err(Error::sentence)? {
                    0 => break,
                    count => contents.add(chunk.get(..count).unwrap_or_default()),
                };
            }
            Ok(())
        }

        fn write_file(&mut self, path: &[u8], contents: &[u8]) -> FileResult {
            dos::replace_file(path, &mut |file| _ = file.write(contents)).map_err(Error::sentence)
        }

        fn ticks(&mut self, _nodes: u16) -> u16 {
            dos::clock::ticks() as u16
        }
    }
}
