//! Which keys are down, for games in which a key acts for as long as it is held.

use super::sys::held as sys;

/// A key by its place: the code that an XT's keyboard sends when it goes down. A later keyboard's
/// grey arrows, and its second Ctrl, Alt and Enter, count as the keys that they repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scan(pub u8);

macro_rules! named_keys {
    ($($name:ident = $code:literal,)*) => {
        $(#[doc = concat!("The key `", stringify!($name), "`.")]
        pub const $name: Self = Self($code);)*
    };
}

impl Scan {
    named_keys! {
        ESCAPE = 0x01, TAB = 0x0F, ENTER = 0x1C, SPACE = 0x39,
        CTRL = 0x1D, LEFT_SHIFT = 0x2A, RIGHT_SHIFT = 0x36, ALT = 0x38,
        UP = 0x48, LEFT = 0x4B, RIGHT = 0x4D, DOWN = 0x50,
    }

    /// The key that has this letter or digit on an American keyboard. Panics for anything else.
    pub const fn of(character: u8) -> Self {
        const BY_CODE: &[u8] = b"  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
        assert!(character.is_ascii_alphanumeric(), "only letters and digits name keys");
        let mut code = 0;
        while BY_CODE[code] != character.to_ascii_uppercase() {
            code += 1;
        }
        Self(code as u8)
    }
}

/// Follows the keyboard's interrupt, until it is dropped or the program ends.
///
/// The BIOS still sees every key, so [`keyboard`](super::keyboard) and Ctrl-Alt-Del work. Its
/// buffer loses the oldest key instead of beeping when it is full, and is emptied at the end and
/// for a child. A key that was down before the start or a child counts once it repeats.
pub struct HeldKeys(sys::Watch);

impl HeldKeys {
    /// `None` on the host, or if the keyboard's interrupt is hooked already.
    pub fn start() -> Option<Self> {
        sys::Watch::start().map(Self)
    }

    /// Whether the key is down now.
    pub fn is_down(&self, key: Scan) -> bool {
        self.0.is_down(key.0)
    }

    /// Whether the key has gone down since this was last asked of it, however briefly.
    pub fn was_pressed(&mut self, key: Scan) -> bool {
        self.0.was_pressed(key.0)
    }
}
