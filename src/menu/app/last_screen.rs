//! What the last program left on the screen.

use super::state::Menu;
use pilota::base::{Text, parse};
use pilota::dos::screen::{self, SavedScreen, ScreenCopy};
use pilota::dos::spawn::{Exit, Manner};
use pilota::dos::{self, mouse, video};
use pilota::ui::{self, Color, Key, Mono, Style};

pub const CTRL_O: Key = Key(15);

const COLUMNS: u8 = video::COLUMNS;
const RULE: Style = Style::new(Color::White, Color::Red, Mono::Reverse);

/// The last lines on the screen that are not blank, from the bottom up.
pub struct LastLines {
    lines: [[u8; COLUMNS as usize]; 6],
    count: u8,
}

/// Does `work`, which runs programs, on a blank screen, of which a `copy` is kept. If it fails, its
/// last `lines` are read.
#[inline(never)]
pub fn run(
    work: &mut dyn FnMut() -> dos::Result<Exit>,
    copy: &mut Option<ScreenCopy>,
    lines: Option<&mut LastLines>,
) -> dos::Result<Exit> {
    *copy = None;
    let menu = SavedScreen::save()?;
    screen::reset();
    let exit = work()?;
    *copy = ScreenCopy::take();
    let has_failed = exit.code != 0 || matches!(exit.manner, Manner::CtrlC | Manner::CriticalError);
    if let (Some(lines), true) = (lines, has_failed && copy.is_some()) {
        video::start();
        lines.read();
        drop(menu);
        video::start();
    }
    Ok(exit)
}

impl LastLines {
    pub const NONE: Self = Self { lines: [[0; _]; _], count: 0 };

    fn read(&mut self) {
        for y in (0..video::rows()).rev() {
            let Some(line) = self.lines.get_mut(usize::from(self.count)) else { return };
            for (cell, x) in line.iter_mut().zip(0..) {
                *cell = (video::read(x, y) as u8).max(b' ');
            }
            self.count += u8::from(!parse::trim(line).is_empty());
        }
    }
}

impl Menu {
    /// Draws the lines above the status line, where they stay until the next key.
    #[inline(never)]
    pub(super) fn show_last_lines(&mut self, last: &LastLines, program: &[u8]) {
        if last.count == 0 {
            return;
        }
        self.show();
        let mut y = ui::rows() - 3;
        for line in last.lines.iter().take(last.count.into()) {
            ui::put(0, y, Style::PLAIN, line);
            y -= 1;
        }
        let mut heading = Text::<{ COLUMNS as usize }>::new();
        heading.add(" The last lines of ").add(program).pad_to(54).add("Ctrl-O: its whole screen");
        ui::field(0, y, COLUMNS, RULE, &heading);
        self.painter.has_last_lines = true;
    }

    /// Shows the copy until a key is pressed.
    pub(super) fn show_last_screen(&mut self) {
        match (&self.last_screen, SavedScreen::save()) {
            (Some(copy), Ok(menu)) => {
                copy.show();
                ui::wait_key();
                drop(menu);
                mouse::fit_screen();
            }
            (Some(_), Err(error)) => _ = self.status.set(error.sentence()),
            (None, _) => _ = self.status.set("No program has left a text screen to see."),
        }
    }
}
