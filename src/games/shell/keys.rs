//! The keys that stand for commands.

use super::scene::Shortcut;
use super::text::panel;
use pilota::base::Key;
use pilota::ui;

const ALT_N: Key = Key(0x131);
const ALT_R: Key = Key(0x113);
const ALT_S: Key = Key(0x11F);
const CTRL_HOME: Key = Key(0x177);
const CTRL_END: Key = Key(0x175);

/// The command that opens the new-game box.
pub(super) const NEW_GAME: &str = "newgame";

/// The keys that every game has. The panel has places of their own for the first five.
static COMMON: [Shortcut; 18] = [
    Shortcut::new(ALT_N, "Alt+N New game, level", NEW_GAME),
    Shortcut::new(CTRL_HOME, "Ctrl+Home", "first"),
    Shortcut::new(Key::CTRL_LEFT, "\x1B", "back"),
    Shortcut::new(Key::CTRL_RIGHT, "\x1A", "forward"),
    Shortcut::new(CTRL_END, "End", "last"),
    Shortcut::new(Key::F1, "F1 Help", "help"),
    Shortcut::new(Key::F2, "F2 Save", "save"),
    Shortcut::new(Key::F3, "F3 Load", "load"),
    Shortcut::new(Key::F4, "F4 Restart", "reset"),
    Shortcut::new(Key::F5, "F5 Hint", "hint"),
    Shortcut::new(Key::F6, "F6 Go", "go"),
    Shortcut::new(Key::F7, "F7 Player 1", "player 1"),
    Shortcut::new(Key::F8, "F8 Player 2", "player 2"),
    Shortcut::new(Key::F9, "F9 Undo", "undo"),
    Shortcut::new(Key::F10, "F10 Redo", "redo"),
    Shortcut::new(ALT_R, "Alt+R Resign", "resign"),
    Shortcut::new(ALT_S, "Alt+S Sound", "sound"),
    Shortcut::new(Key::ESCAPE, "Esc Quit", "quit"),
];

/// The common keys, and after them a game's own.
#[derive(Clone, Copy)]
pub(super) struct Keys(pub(super) &'static [Shortcut]);

impl Keys {
    pub(super) const fn count(self) -> u8 {
        (COMMON.len() + self.0.len()) as u8
    }

    #[inline(never)]
    pub(super) fn get(self, index: u8) -> &'static Shortcut {
        let index = usize::from(index);
        COMMON.get(index).unwrap_or_else(|| &self.0[index - COMMON.len()])
    }

    /// The command that a key, or a click on its label, stands for; empty if there is none.
    pub(super) fn command_for(self, key: Key) -> &'static str {
        let key = if key == Key::CTRL_C { Key::ESCAPE } else { key };
        for index in 0..self.count() {
            let shortcut = self.get(index);
            if shortcut.key == key
                || key == Key::CLICK && panel::key_area(index, self.count()).contains(ui::pointer())
            {
                return shortcut.command;
            }
        }
        ""
    }
}
