//! Taking the screen over, and giving it back.

use super::{Mono, Style};
use crate::dos::screen::{SavedScreen, Shield};
use crate::dos::{self, Global, mouse, video};

static MONO: Global<bool> = Global::new(false);

/// While it lives, the program has the whole screen. Dropping it, or any end of the program,
/// brings back the user's screen, mode and cursor.
///
/// Meanwhile BREAK is off, and whatever is printed while the cursor is hidden, such as DOS's request
/// for a diskette, shows on the last row until the program next looks for a key.
pub struct Session {
    _shield: Shield,
    _users_screen: SavedScreen,
}

impl Session {
    /// Saves the screen, selects 80 columns, hides the cursor, starts the mouse and calls
    /// [`dos::catch_errors`]. The old cells stay until they are drawn over. `mono` asks for
    /// monochrome even on a colour screen.
    #[inline(never)]
    pub fn open(mono: bool) -> dos::Result<Self> {
        let users_screen = SavedScreen::save()?;
        dos::catch_errors();
        video::start();
        video::hide_cursor();
        MONO.set(mono || video::is_monochrome());
        mouse::start();
        Ok(Self { _shield: Shield::raise(), _users_screen: users_screen })
    }
}

/// The height of the screen: 25, 43 or 50. Its width is [`video::columns`].
pub fn rows() -> u8 {
    video::rows()
}

/// Shows whatever is drawn from now on in monochrome.
pub fn use_mono() {
    MONO.set(true);
}

/// Whether styles are shown in monochrome.
pub fn is_mono() -> bool {
    MONO.get()
}

/// A character and its attribute, as video memory holds them.
#[inline(never)]
pub(super) fn encode(character: u8, style: Style) -> u16 {
    let mut attribute = style.attribute(is_mono());
    // A colour adapter would show the underline attribute as dark blue.
    if attribute == Mono::Underline as u8 && is_mono() && !video::can_underline() {
        attribute = Mono::Bright as u8;
    }
    u16::from_le_bytes([character, attribute])
}
