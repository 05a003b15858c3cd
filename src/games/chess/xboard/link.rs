//! The line to the GUI: standard input and output, or a serial port.

use crate::games::chess::launch::Launch;
use crate::games::shell::Shell;
use pilota::base::{Key, TextBuf};
use pilota::dos::keyboard;
use pilota::dos::serial::Serial;

pub(super) struct Link {
    port: Option<Serial>,
}

impl Link {
    pub(super) fn open(shell: &mut Shell, launch: &Launch) -> Result<Self, &'static str> {
        let &Launch::Serial { is_second_port, divisor } = launch else {
            return Ok(Self { port: None });
        };
        let port = Serial::open(is_second_port, divisor);
        let port = Some(port.ok_or("this PC has no such serial port")?);
        shell.say("Listening on the serial port. Esc leaves.");
        Ok(Self { port })
    }

    pub(super) fn receive(&mut self, shell: &mut Shell, line: &mut TextBuf) -> bool {
        let Some(port) = &mut self.port else { return shell.read_line(line) };
        line.clear();
        loop {
            match port.read() {
                Some(b'\n' | b'\r') => return true,
                Some(byte) => _ = line.push(byte),
                None if keyboard::poll() == Some(Key::ESCAPE) => return false,
                None => keyboard::idle(),
            }
        }
    }

    /// Sends [`Shell::line`] and `text`. What goes to the serial port is shown too.
    #[inline(never)]
    pub(super) fn send(&mut self, shell: &mut Shell, text: &[u8]) {
        if let Some(port) = &mut self.port {
            for part in [&shell.line, text, b"\n"] {
                port.write(part);
            }
        }
        shell.say(text);
    }

    /// Whether lines come when they are sent, rather than from a file.
    pub(super) fn is_live(&self, shell: &Shell) -> bool {
        self.port.is_some() || shell.has_keyboard()
    }

    /// The first byte of the next line on the serial port, if that has begun.
    #[inline(never)]
    fn peek(&mut self) -> Option<u8> {
        let port = self.port.as_mut()?;
        if port.peek() == Some(b'\n') {
            port.read();
        }
        port.peek()
    }

    /// Whether a line has begun, or a key is waiting.
    pub(super) fn has_input(&mut self) -> bool {
        self.peek().is_some() || keyboard::waiting()
    }

    /// Whether `?`, `quit`, `result`, `force` or `new` is waiting, so that thinking should end.
    pub(super) fn is_urgent(&mut self) -> bool {
        matches!(self.peek(), Some(b'?' | b'q' | b'r' | b'f' | b'n'))
    }
}
