//! The host has no ports to give.

const NO_PORTS: &str = "the host has no ports";

pub unsafe fn read(_port: u16) -> u8 {
    panic!("{NO_PORTS}")
}

pub unsafe fn write(_port: u16, _value: u8) {
    panic!("{NO_PORTS}")
}
