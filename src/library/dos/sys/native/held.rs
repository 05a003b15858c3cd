//! The host's keyboard has no interrupt.

pub enum Watch {}

impl Watch {
    pub fn start() -> Option<Self> {
        None
    }

    pub fn is_down(&self, _code: u8) -> bool {
        match *self {}
    }

    pub fn was_pressed(&mut self, _code: u8) -> bool {
        match *self {}
    }
}
