//! The host is a PC without serial ports.

pub enum Port {}

impl Port {
    pub fn open(_is_second: bool, _divisor: u16) -> Option<Self> {
        None
    }

    pub fn peek(&self) -> Option<u8> {
        match *self {}
    }

    pub fn read(&mut self) -> Option<u8> {
        match *self {}
    }

    pub fn write(&mut self, _: &[u8]) {
        match *self {}
    }
}
