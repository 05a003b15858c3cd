//! The line to the GUI: standard input and output, or a serial port.

use crate::games::chess::commands::Launch;
use crate::games::shell::Shell;
use pilota::base::TextBuf;

pub(super) struct Link {
    #[cfg(target_arch = "msp430")]
    port: Option<pilota::dos::serial::Serial>,
}

#[cfg(target_arch = "msp430")]
impl Link {
    pub(super) fn open(shell: &mut Shell, launch: &Launch) -> Result<Self, &'static str> {
        if launch.switch < 3 {
            return Ok(Self { port: None });
        }
        let port = pilota::dos::serial::Serial::open(launch.switch == 4, launch.divisor);
        let port = Some(port.ok_or("this PC has no such serial port")?);
        shell.say("Listening on the serial port. Esc leaves.");
        Ok(Self { port })
    }

    pub(super) fn receive(&mut self, shell: &mut Shell, line: &mut TextBuf) -> bool {
        use pilota::{base::Key, dos::keyboard};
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

    /// Whether `?`, `quit`, `result`, `force` or `new` is waiting, so that thinking should end.
    pub(super) fn is_urgent(&mut self) -> bool {
        let Some(port) = &mut self.port else { return false };
        if port.peek() == Some(b'\n') {
            port.read();
        }
        matches!(port.peek(), Some(b'?' | b'q' | b'r' | b'f' | b'n'))
    }

    pub(super) fn ticks() -> u16 {
        pilota::dos::clock::ticks() as u16
    }
}

#[cfg(not(target_arch = "msp430"))]
impl Link {
    pub(super) fn open(_shell: &mut Shell, launch: &Launch) -> Result<Self, &'static str> {
        if launch.divisor == 0 || launch.switch < 3 { Ok(Self {}) } else { Err("no serial port") }
    }

    pub(super) fn receive(&mut self, shell: &mut Shell, line: &mut TextBuf) -> bool {
        shell.read_line(line)
    }

    pub(super) fn send(&mut self, shell: &mut Shell, text: &[u8]) {
        shell.say(text);
    }

    pub(super) fn is_urgent(&mut self) -> bool {
        false
    }

    pub(super) fn ticks() -> u16 {
        0
    }
}
