//! The lines and the clock under the shell: the PC's, or in tests those of a stand-in.

use pilota::base::TextBuf;
use pilota::dos::{clock, console};

/// Lines and time.
pub trait Host: Send {
    /// Replaces `line` with the next line of input; `false` at the end of it.
    fn read_line(&mut self, line: &mut TextBuf) -> bool;

    /// Prints `text` and ends the line.
    fn print_line(&mut self, text: &[u8]);

    /// The clock, which wraps. A stand-in can drive it by the `nodes` just searched.
    fn ticks(&mut self, nodes: u16) -> u16;
}

/// The PC, unless there is a stand-in.
pub(super) struct Machine<'a>(pub(super) Option<&'a mut dyn Host>);

impl<'a> Machine<'a> {
    /// No .COM is built with the feature, so there the calls are direct.
    #[inline(always)]
    fn stand_in(&mut self) -> Option<&mut (dyn Host + 'a)> {
        if cfg!(feature = "stand-in") { self.0.as_deref_mut() } else { None }
    }

    pub(super) fn read_line(&mut self, line: &mut TextBuf) -> bool {
        match self.stand_in() {
            Some(host) => host.read_line(line),
            None => console::read_line(line),
        }
    }

    pub(super) fn print_line(&mut self, text: &[u8]) {
        match self.stand_in() {
            Some(host) => host.print_line(text),
            None => console::println(text),
        }
    }

    pub(super) fn ticks(&mut self, nodes: u16) -> u16 {
        match self.stand_in() {
            Some(host) => host.ticks(nodes),
            None => clock::ticks() as u16,
        }
    }
}
