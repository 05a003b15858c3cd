//! The progress bar, and the keys that stop long work.

use super::layout;
use crate::menu::progress::{STOPPED, Task};
use pilota::base::{List, Text};
use pilota::dos::{self, clock, console, keyboard, video};
use pilota::ui::{self, Key};

/// Work that takes less shows nothing, and leaves a waiting Esc to whatever comes next.
const QUIET_TICKS: u16 = 18;
const WIDTH: u8 = 20;

/// What stops the work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// The user is waiting for it.
    UntilEscape,
    /// Nobody is, so it gives way to any key, which stays waiting.
    UntilKey,
}

/// Watches one piece of work.
pub struct Bar {
    patience: Patience,
    begun: u16,
    drawn: u16,
}

impl Bar {
    pub fn new(patience: Patience) -> Self {
        let begun = clock::seed();
        Self { patience, begun, drawn: begun.wrapping_add(QUIET_TICKS) }
    }

    /// Serves as a [`Watch`](crate::menu::progress::Watch).
    pub fn watcher(&mut self) -> impl FnMut(Task, u32, u32) -> dos::Result<()> {
        |task, done, total| self.watch(task, done, total)
    }

    #[inline(never)]
    pub fn watch(&mut self, task: Task, done: u32, total: u32) -> dos::Result<()> {
        let now = clock::seed();
        if self.patience == Patience::UntilKey && keyboard::waiting() {
            return Err(STOPPED);
        } else if now.wrapping_sub(self.begun) < self.drawn.wrapping_sub(self.begun) {
            return Ok(());
        }
        self.drawn = now.wrapping_add(QUIET_TICKS / 2);
        if self.patience == Patience::UntilEscape || task != Task::Searching {
            draw(task, (done / (total / u32::from(WIDTH) + 1)) as u8);
        }
        if self.patience == Patience::UntilEscape && takes_escape() { Err(STOPPED) } else { Ok(()) }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if ui::rows() == 0 && self.drawn.wrapping_sub(self.begun) != QUIET_TICKS {
            show_at_prompt(&[]);
        }
    }
}

fn draw(task: Task, filled: u8) {
    let mut line = Text::<64>::new();
    line.add(task.text()).push(b' ');
    let is_wide = video::columns() == video::COLUMNS;
    for cell in (0..WIDTH).step_by(if is_wide { 1 } else { 2 }) {
        line.push(if cell < filled { 0xDB } else { 0xB0 });
    }
    line.add(" Esc stops");
    if ui::rows() > 0 { layout::announce(&line) } else { show_at_prompt(&line) }
}

/// Shows a line that the next will replace, unless the output goes to a file.
#[inline(never)]
pub fn show_at_prompt(text: &[u8]) {
    if !console::output_redirected() {
        console::print(Text::<80>::new().add(text).truncate(70).pad_to(70).push(b'\r'));
    }
}

/// Whether Esc or Ctrl-C is waiting. Other keys stay, in their order.
#[inline(never)]
fn takes_escape() -> bool {
    let mut keys = List::<Key, 16>::new(Key::ESCAPE);
    while !keys.is_full()
        && let Some(key) = keyboard::poll()
    {
        if matches!(key, Key::ESCAPE | Key::CTRL_C) {
            return true;
        }
        keys.push(key);
    }
    keys.iter().for_each(|&key| _ = keyboard::type_ahead(key));
    false
}
