//! The host is a PC without a speaker.

/// Has no values, but the compiler must not know, or it would warn of all code that holds one.
pub struct Speaker(Never);

enum Never {}

impl Speaker {
    pub fn open() -> Option<Self> {
        None
    }

    pub fn sound(&mut self, _period: u16) -> u16 {
        match self.0 {}
    }

    pub fn countdown(&self) -> u16 {
        match self.0 {}
    }
}
