//! Shows that long work goes on, and lets Esc stop it.

use crate::games::shell::Shell;
use crate::games::shell::text::show_message;
use pilota::base::{Key, List, Text};
use pilota::dos::{clock, console, keyboard};

/// The ticks for which work shows nothing, and those between two lines.
const QUIET_TICKS: u16 = 27;
const GAP_TICKS: u16 = 9;

/// One piece of work.
#[derive(Clone, Copy)]
pub struct Progress {
    is_watched: bool,
    is_on_screen: bool,
    has_shown: bool,
    due: u16,
}

impl Progress {
    /// Work that nobody watches.
    pub const UNWATCHED: Self =
        Self { is_watched: false, is_on_screen: false, has_shown: false, due: 0 };

    /// Work that begins now.
    #[inline(never)]
    pub fn begin(shell: &Shell) -> Self {
        let due = clock::seed().wrapping_add(QUIET_TICKS);
        Self {
            is_watched: shell.has_keyboard(),
            is_on_screen: !shell.is_text(),
            has_shown: false,
            due,
        }
    }

    /// Now and then shows `what`, `count` and `unit`. Returns whether to go on.
    #[inline(never)]
    pub fn goes_on(&mut self, what: &str, count: u16, unit: &str) -> bool {
        if !self.is_watched || clock::seed().wrapping_sub(self.due).cast_signed() < 0 {
            return true;
        }
        (self.due, self.has_shown) = (clock::seed().wrapping_add(GAP_TICKS), true);
        let mut text = Text::<60>::new();
        self.show(text.add(what).number(count).add(unit).add(" (Esc stops)"));
        // Other keys are meant for the game.
        let mut keys = List::<Key, 16>::new(Key(0));
        while keyboard::poll().is_some_and(|key| keys.push(key)) {}
        !keys.iter().any(|&key| key == Key::ESCAPE || key == Key::CTRL_C) && {
            keys.iter().for_each(|&key| _ = keyboard::type_ahead(key));
            true
        }
    }

    /// Removes the line.
    pub fn end(&mut self) {
        if core::mem::take(&mut self.has_shown) {
            self.show(b"");
        }
    }

    #[inline(never)]
    fn show(&self, text: &[u8]) {
        if self.is_on_screen {
            show_message(text);
        } else {
            console::eprint(Text::<61>::new().add(text).pad_to(60).push(b'\r'));
        }
    }
}
