//! COM1 or COM2, with 8 data bits, no parity, one stop bit and no flow control.

use super::call::bios_word;

unsafe extern "C" {
    fn serial_open(port: u16, interrupt: u16, divisor: u16);
    fn serial_close();
    safe fn serial_next(advance: u16) -> u16;
    fn serial_send(byte: u8);
}

/// An open port. Up to 2,048 bytes wait to be read. Open only one at a time.
pub struct Port(());

impl Port {
    /// Opens COM2 if `is_second`, else COM1, at 115,200 / `divisor` baud. `None` if there is none.
    pub fn open(is_second: bool, divisor: u16) -> Option<Self> {
        let port = bios_word(u8::from(is_second) * 2);
        // The wiring goes by address: 3F8h has IRQ 4, and 2F8h has IRQ 3.
        let interrupt = if port & 0x100 != 0 { 0x100C } else { 0x080B };
        (port != 0).then(|| {
            // SAFETY: the BIOS found a UART there, and dropping puts the vector back.
            unsafe { serial_open(port, interrupt, divisor) };
            Self(())
        })
    }

    /// The next byte received, which stays to be read.
    pub fn peek(&self) -> Option<u8> {
        serial_next(0).try_into().ok()
    }

    /// The next byte received, if one is waiting.
    pub fn read(&mut self) -> Option<u8> {
        serial_next(1).try_into().ok()
    }

    /// Sends bytes.
    pub fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            // SAFETY: the port is open.
            unsafe { serial_send(byte) }
        }
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        // SAFETY: the port is open.
        unsafe { serial_close() }
    }
}
