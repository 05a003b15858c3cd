//! Input and output through the simulator's test port.
#![allow(dead_code)]

const TEST_PORT: u16 = 0xE9;

unsafe extern "C" {
    safe fn port_read(port: u16) -> u8;
    safe fn port_write(port: u16, value: u8);
}

/// Reads a 16-bit length and that many bytes.
pub fn read(buffer: &mut [u8]) -> &[u8] {
    let length = usize::from_le_bytes([port_read(TEST_PORT), port_read(TEST_PORT)]);
    buffer[..length].fill_with(|| port_read(TEST_PORT));
    &buffer[..length]
}

pub fn write(bytes: &[u8]) {
    bytes.iter().for_each(|&byte| port_write(TEST_PORT, byte));
}

pub struct Output;

impl core::fmt::Write for Output {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        write(text.as_bytes());
        Ok(())
    }
}
