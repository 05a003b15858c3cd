//! The host is a PC without a game port.

#[derive(Clone, Copy)]
pub enum GamePort {}

impl GamePort {
    pub fn open(_is_second: bool) -> Option<Self> {
        None
    }

    pub fn measure(&self, _most: u16) -> Option<[u16; 2]> {
        match *self {}
    }

    pub fn buttons(&self) -> [bool; 2] {
        match *self {}
    }
}
