//! Waiting for the user: the clock, catching up and the screen blanker.

use super::bar::Patience;
use super::screen;
use super::state::Menu;
use pilota::dos::{clock, mouse, video};
use pilota::ui::{self, Color, Key, Mono, Rect, Style};

const SECOND: u16 = clock::TICKS_PER_SECOND;
const TICKS_PER_MINUTE: u32 = clock::ticks_in(60);
/// How long after the last key a large INI takes in the changes.
const CATCH_UP_TICKS: u32 = clock::ticks_in(5);

impl Menu {
    /// The next key or click. The one that ends blanking does nothing else.
    pub(super) fn wait(&mut self) -> Key {
        let patience = u32::from(self.catalog.settings.blank_minutes) * TICKS_PER_MINUTE;
        let (mut since, mut pointer) = (clock::ticks(), mouse::position());
        loop {
            if let Some(key) = ui::wait_key_for(SECOND) {
                return key;
            }
            screen::draw_clock();
            let may_save = !(self.is_stuck || self.painter.has_last_lines) && self.carried == 0;
            if self.catalog.is_behind() && may_save && clock::ticks() - since >= CATCH_UP_TICKS {
                self.catch_up(Patience::UntilKey);
                self.show();
            }
            if core::mem::replace(&mut pointer, mouse::position()) == pointer {
                if patience == 0 || clock::ticks() - since < patience {
                    continue;
                }
                blank();
                self.draw_all();
            }
            since = clock::ticks();
        }
    }
}

/// Shows only the time, in a new place every few seconds, until a key or the mouse is touched.
fn blank() {
    const DIM: Style = Style::new(Color::Cyan, Color::Black, Mono::Normal);
    let (mut x, mut y, pointer) = (0, 0, mouse::position());
    video::hide_cursor();
    ui::hide_pointer();
    ui::fill(&Rect::new(0, 0, video::COLUMNS, ui::rows()), b' ', Style::PLAIN);
    loop {
        (x, y) = ((x + 29) % (video::columns() - 4), (y + 7) % 25);
        screen::draw_time(x, y, DIM);
        for _ in 0..10 {
            if ui::wait_key_for(SECOND / 2).is_some() || mouse::position() != pointer {
                return;
            }
        }
        ui::field(x, y, 5, Style::PLAIN, "");
    }
}
