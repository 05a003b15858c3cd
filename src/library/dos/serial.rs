//! COM1 or COM2, with 8 data bits, no parity, one stop bit and no flow control.

use super::sys::serial::Port;

/// The open port. Up to 2,048 bytes wait to be read.
///
/// Its interrupt is put back when it is dropped, and however the program ends. While a child runs
/// the port is the child's; afterwards it is set up again.
pub struct Serial(Port);

impl Serial {
    /// Opens COM2 if `is_second`, else COM1, at 115,200 / `divisor` baud. `None` if there is none,
    /// or if a port is open already.
    pub fn open(is_second: bool, divisor: u16) -> Option<Self> {
        Port::open(is_second, divisor).map(Self)
    }

    /// The next byte received, which stays to be read.
    pub fn peek(&self) -> Option<u8> {
        self.0.peek()
    }

    /// The next byte received, if one is waiting.
    pub fn read(&mut self) -> Option<u8> {
        self.0.read()
    }

    /// Sends bytes.
    pub fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }
}
