//! Editing one line of text.

use super::Key;
use crate::base::TextBuf;

/// Applies a typed character, Backspace, Del, Left, Right, Home or End to `line` and its `cursor`.
/// Returns `false` for any other key.
#[inline(never)]
pub fn edit_line(line: &mut TextBuf, cursor: &mut usize, key: Key) -> bool {
    let (at, len) = (*cursor, line.len());
    *cursor = match key {
        Key::LEFT => at.saturating_sub(1),
        Key::RIGHT => len.min(at + 1),
        Key::HOME => 0,
        Key::END => len,
        Key::BACKSPACE | Key::DELETE => {
            let at = if key == Key::DELETE { at } else { at.wrapping_sub(1) };
            line.remove(at);
            if at > len { 0 } else { at }
        }
        _ => {
            let Some(character) = key.character() else { return false };
            if len == line.capacity() {
                return true;
            }
            line.insert(at, character);
            at + 1
        }
    };
    true
}
