//! From the terminal's keys to the PC's.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use pilota_dosbox::Key;

/// Whether this is Ctrl+], which most terminals cannot tell from Ctrl+5.
pub fn leaves(key: KeyEvent) -> bool {
    key.modifiers == KeyModifiers::CONTROL && matches!(key.code, KeyCode::Char(']' | '5'))
}

/// The PC's key, if it has one. A modifier that it lacks for that key is dropped.
pub fn translate(key: KeyEvent) -> Option<Key> {
    let name = match key.code {
        // Terminals have no Break key; Ctrl+\ arrives as Ctrl+4.
        KeyCode::Char('\\' | '4') if key.modifiers == KeyModifiers::CONTROL => "Break".to_owned(),
        KeyCode::Char(character) => character.to_string(),
        KeyCode::F(number) => format!("F{number}"),
        KeyCode::BackTab => "Shift+Tab".to_owned(),
        KeyCode::Delete => "Del".to_owned(),
        KeyCode::Insert => "Ins".to_owned(),
        // Enter, Esc, Tab, Backspace, the arrows, Home, End and the page keys have our names.
        other => format!("{other:?}"),
    };
    let modifiers = [
        (KeyModifiers::CONTROL, "Ctrl"),
        (KeyModifiers::ALT, "Alt"),
        (KeyModifiers::SHIFT, "Shift"),
    ];
    let held = modifiers.iter().filter(|(modifier, _)| key.modifiers.contains(*modifier));
    let mut names = held.map(|(_, prefix)| format!("{prefix}+{name}")).chain([name.clone()]);
    names.find_map(|name| name.parse().ok())
}
