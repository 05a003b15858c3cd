//! Waiting for the keyboard and the mouse.

use super::{Key, Style, edit_line, field};
use crate::base::TextBuf;
use crate::dos::joystick::Joystick;
use crate::dos::mouse::{self, Button};
use crate::dos::{Global, clock, keyboard, screen, video};

static CLICKED: Global<(u8, u8)> = Global::new((0, 0));
static MOUSE_IN_USE: Global<bool> = Global::new(false);

type KeySource = fn() -> Option<Key>;

/// A pointer, so that only a program that sets it carries the code.
static JOYSTICK: Global<Option<KeySource>> = Global::new(None);

/// From now on the first joystick, if there is one, gives [keys](Joystick::key) to all that waits
/// for them. Where its stick is now counts as the centre.
pub fn use_joystick() {
    static STICK: Global<Option<Joystick>> = Global::new(None);
    STICK.set(Joystick::open(false));
    JOYSTICK.set(Some(|| {
        let mut stick = STICK.get()?;
        let key = stick.key();
        STICK.set(Some(stick));
        key
    }));
}

/// Keeps the mouse pointer off the screen until the mouse is next moved.
pub fn hide_pointer() {
    MOUSE_IN_USE.set(false);
}

/// The column and row of the last [`Key::CLICK`].
pub fn pointer() -> (u8, u8) {
    CLICKED.get()
}

/// The next key or mouse click, if there is one.
#[inline(never)]
pub fn poll_key() -> Option<Key> {
    screen::remove_notice();
    if let Some(place) = mouse::pressed(Button::Left) {
        CLICKED.set(place);
        Some(Key::CLICK)
    } else if mouse::pressed(Button::Right).is_some() {
        Some(Key::ESCAPE)
    } else {
        keyboard::poll()
    }
}

/// Waits for a key or a mouse click. On the host it panics if no key was typed ahead.
#[inline(never)]
pub fn wait_key() -> Key {
    loop {
        keyboard::expect_key();
        if let Some(key) = wait_key_for(u16::MAX) {
            return key;
        }
    }
}

/// Waits for a key or a mouse click, but for no more than so many clock ticks.
///
/// The mouse pointer appears once the mouse moves, and goes away at the next key.
#[inline(never)]
pub fn wait_key_for(mut ticks: u16) -> Option<Key> {
    let (resting_place, mut tick) = (mouse::position(), clock::seed());
    let key = loop {
        let key = next_key();
        if key.is_some() || ticks == 0 {
            break key;
        }
        follow_mouse(resting_place);
        keyboard::idle();
        if core::mem::replace(&mut tick, clock::seed()) != tick {
            ticks -= 1;
        }
    };
    mouse::show(false);
    key
}

#[inline(always)]
fn next_key() -> Option<Key> {
    poll_key().or_else(|| JOYSTICK.get()?()).inspect(|&key| MOUSE_IN_USE.set(key == Key::CLICK))
}

#[inline(always)]
fn follow_mouse(resting_place: (u8, u8)) {
    if mouse::position() != resting_place {
        MOUSE_IN_USE.set(true);
    }
    mouse::show(MOUSE_IN_USE.get());
}

/// One round of [`wait_key`] that does not rest, for Pilota's own programs when they work during a
/// wait. The pointer may be left showing.
#[doc(hidden)]
pub fn watch_for_key(resting_place: (u8, u8)) -> Option<Key> {
    let key = next_key();
    if key.is_none() {
        follow_mouse(resting_place);
        keyboard::let_residents_work();
    }
    key
}

/// Lets the user edit `line` in a field of `width` cells, which scrolls sideways. Returns the
/// first key that is not for editing, such as Enter, Esc or Tab.
///
/// With `replace`, a character typed before any other key replaces the whole line.
#[inline(never)]
pub fn input_line(x: u8, y: u8, width: u8, line: &mut TextBuf, mut replace: bool) -> Key {
    let mut cursor = line.len();
    loop {
        let hidden = (cursor + 1).saturating_sub(width.into());
        field(x, y, width, Style::SELECTED, line.get(hidden..).unwrap_or_default());
        video::show_cursor(x + (cursor - hidden) as u8, y);
        let key = wait_key();
        if core::mem::take(&mut replace) && key.character().is_some() {
            line.clear();
            cursor = 0;
        }
        if !edit_line(line, &mut cursor, key) {
            video::hide_cursor();
            return key;
        }
    }
}
