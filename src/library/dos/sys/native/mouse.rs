//! The host is a PC without a mouse driver.

pub fn reset() -> bool {
    false
}

pub fn set_rows(_: u8) {}

pub fn show(_: bool) {}

pub fn position() -> (u8, u8) {
    (0, 0)
}

pub fn pressed(_button: u16) -> Option<(u8, u8)> {
    None
}

pub fn is_held(_button: u16) -> bool {
    false
}

pub fn released(_button: u16) -> Option<(u8, u8)> {
    None
}
