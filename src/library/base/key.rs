//! Keys, as the BIOS reports them.

/// A character (0 to 255), or 256 plus the scan code of a key that has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u16);

macro_rules! named_keys {
    ($($name:ident = $code:literal,)*) => {
        $(#[doc = concat!("The key `", stringify!($name), "`.")]
        pub const $name: Self = Self($code);)*
    };
}

impl Key {
    named_keys! {
        CTRL_C = 3, BACKSPACE = 8, TAB = 9, ENTER = 13, ESCAPE = 27, SPACE = 32, BACK_TAB = 0x10F,
        F1 = 0x13B, F2 = 0x13C, F3 = 0x13D, F4 = 0x13E, F5 = 0x13F,
        F6 = 0x140, F7 = 0x141, F8 = 0x142, F9 = 0x143, F10 = 0x144,
        HOME = 0x147, UP = 0x148, PAGE_UP = 0x149, LEFT = 0x14B, RIGHT = 0x14D,
        END = 0x14F, DOWN = 0x150, PAGE_DOWN = 0x151, INSERT = 0x152, DELETE = 0x153,
        CTRL_LEFT = 0x173, CTRL_RIGHT = 0x174, CTRL_PAGE_DOWN = 0x176, CTRL_PAGE_UP = 0x184,
    }

    /// The left mouse button. The right one is [`ESCAPE`](Self::ESCAPE).
    pub const CLICK: Self = Self(0x1FF);

    /// The key for what INT 16h returns: the scan code above the character.
    pub const fn from_bios(code: u16) -> Self {
        match code.to_le_bytes() {
            // Ctrl-Break
            [0, 0] => Self::CTRL_C,
            [0, scan] | [0xE0, scan @ 1..=0xFF] => Self(0x100 | scan as u16),
            [character, _] => Self(character as u16),
        }
    }

    /// The printable character that the key types, if any.
    pub const fn character(self) -> Option<u8> {
        match self.0 {
            0x20..=0x7E | 0x80..=0xFF => Some(self.0 as u8),
            _ => None,
        }
    }

    /// The capital letter or digit that was pressed with Alt, if any.
    pub fn alt_character(self) -> Option<u8> {
        let (row, first): (&[u8], u16) = match self.0 {
            0x178.. => (b"1234567890", 0x178),
            _ => (b"QWERTYUIOP    ASDFGHJKL     ZXCVBNM", 0x110),
        };
        row.get(usize::from(self.0.wrapping_sub(first))).copied().filter(|&byte| byte != b' ')
    }
}
