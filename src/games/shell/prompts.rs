//! What the shell shows and asks between drawings, on the screen or in a dialogue.

use super::Shell;
use super::text::{self, status};
use crate::disks::{self, Disk};
use crate::games::Reply;
use pilota::base::{Key, Text, TextBuf, parse};
use pilota::dos::{clock, mouse};
use pilota::ui;

/// The ticks between two looks at the clocks.
pub(super) const CLOCK_GAP: u8 = 8;

impl Shell<'_> {
    /// Has the whole screen drawn afresh, as is needed after a box.
    pub fn repaint(&mut self) {
        self.is_drawn = false;
    }

    /// Prints lines of text, or shows them in a window.
    #[inline(never)]
    pub fn page(&mut self, mut text: &[u8]) {
        if self.on_screen {
            self.repaint();
            return ui::help("", text);
        }
        while !text.is_empty() {
            self.machine.print_line(parse::take(&mut text, b'\n'));
        }
    }

    /// On the screen, asks a question. Pass the refusal on: it is silent.
    #[inline(never)]
    pub fn confirm(&mut self, question: &[u8]) -> Reply {
        if self.is_text() {
            return Ok(());
        }
        self.repaint();
        if ui::confirm("", question) { Ok(()) } else { Err("") }
    }

    /// On the screen, asks for the second floppy if that should have the file `name`. Returns whether
    /// it did.
    #[inline(never)]
    pub fn ask_for_disk(&mut self, name: &str) -> bool {
        let has_asked = self.on_screen && disks::ask_for(name.as_bytes(), Disk::Second);
        self.is_drawn &= !has_asked;
        has_asked
    }

    /// Offers a few `items`, parted by `|`, in a box. Only for the screen.
    pub fn choose(&mut self, title: &[u8], items: &[u8]) -> Option<u8> {
        self.repaint();
        ui::choose(title, items, 0)
    }

    /// The same, with item number `index` selected.
    pub fn choose_from(&mut self, title: &[u8], items: &[u8], index: u8) -> Option<u8> {
        self.repaint();
        ui::choose(title, items, index)
    }

    /// Offers any number of `lines`, each of which ends in `\n`. Only for the screen.
    pub fn choose_line(&mut self, title: &str, lines: &[u8]) -> Option<u16> {
        self.repaint();
        text::choose_line(title, lines)
    }

    /// Completes a `command` with the name of a file that the user picks; `false` for Esc.
    pub fn ask_for_file(&mut self, command: &mut TextBuf, extensions: &str) -> bool {
        let (mut title, mut name) = (Text::<8>::new(), Text::<100>::new());
        if let Some(initial) = title.add(command).first_mut() {
            initial.make_ascii_uppercase();
        }
        if self.was_game_saved && parse::same(command, b"save") {
            name.add(&self.last_saved);
        }
        self.repaint();
        let is_picked = text::pick_file(&title, extensions, &mut name);
        command.push(b' ').add(&name);
        is_picked
    }

    /// On the screen, shows `text` under the board at once.
    #[inline(never)]
    pub fn show_status(&mut self, text: &[u8]) {
        if self.on_screen {
            status::show_message(text);
        }
    }

    /// Whether a key was pressed; the key is used up. Esc also stops two computers.
    #[inline(never)]
    pub fn is_interrupted(&mut self) -> bool {
        if !self.has_keyboard {
            return false;
        }
        if (clock::seed() as u8).is_multiple_of(CLOCK_GAP) {
            self.tick();
        }
        let key = ui::poll_key();
        self.paused |= matches!(key, Some(Key::ESCAPE | Key::CTRL_C));
        key.is_some()
    }

    /// For work that fills a wait: whether a key has come, which is then obeyed as usual. Meanwhile
    /// the clocks run and the pointer follows the mouse, which was at `rest` when the wait began.
    #[inline(never)]
    pub fn has_key(&mut self, rest: (u8, u8)) -> bool {
        if self.held_key == Key(0) {
            if self.now().wrapping_sub(self.last_tick) >= CLOCK_GAP.into() {
                mouse::show(false);
                self.tick();
            }
            self.held_key = ui::watch_for_key(rest).unwrap_or(Key(0));
        }
        self.held_key != Key(0)
    }

    pub(super) fn take_held_key(&mut self) -> Option<Key> {
        mouse::show(false);
        Some(core::mem::replace(&mut self.held_key, Key(0))).filter(|&key| key != Key(0))
    }

    pub(super) fn tick(&mut self) {
        if let Some(on_tick) = self.on_tick {
            on_tick(self);
        }
    }
}
