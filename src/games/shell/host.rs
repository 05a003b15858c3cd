//! The machine under the shell: DOS on the 8086, anything in tests.

use super::Reply;
use crate::base::TextBuf;

/// Lines, files and time.
pub trait Host {
    /// Replaces `line` with the next line of input; `false` at the end of it.
    fn read_line(&mut self, line: &mut TextBuf) -> bool;

    /// Prints `text` and ends the line.
    fn print_line(&mut self, text: &[u8]);

    /// Fills `contents` from a file; what does not fit makes it overflow.
    fn read_file(&mut self, path: &[u8], contents: &mut TextBuf) -> Reply;

    /// Writes a file. After a failure any old file of that name is unharmed.
    fn write_file(&mut self, path: &[u8], contents: &[u8]) -> Reply;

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

    use super::{Host, Reply, TextBuf};
    use crate::dos::{self, File, Reader, console};

    pub struct Dos<'a>(pub PhantomData<&'a ()>);

    impl Host for Dos<'_> {
        fn read_line(&mut self, line: &mut TextBuf) -> bool {
            console::read_line(line)
        }

        fn print_line(&mut self, text: &[u8]) {
            console::println(text);
        }

        fn read_file(&mut self, path: &[u8], contents: &mut TextBuf) -> Reply {
            todo!()
        }

        fn write_file(&mut self, path: &[u8], contents: &[u8]) -> Reply {
            todo!()
        }

        fn ticks(&mut self, _nodes: u16) -> u16 {
            dos::clock::ticks() as u16
        }
    }
}
