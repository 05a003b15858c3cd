//! A box of settings, each of which is stepped through its values.

use pilota::base::{Key, Text, parse};
use pilota::cp437;
use pilota::ui::{self, Style};

const WIDTH: u8 = 54;
const LABEL_WIDTH: u8 = 12;
const VALUE_WIDTH: u8 = 16;

/// One setting.
#[derive(Clone, Copy)]
pub struct Row {
    /// What it is called.
    pub label: &'static str,
    /// A line on what it means, or one for each value, parted by `|`.
    pub about: &'static str,
    values: Text<128>,
    count: u8,
    /// The value that is chosen.
    pub index: u8,
}

impl Row {
    /// No setting.
    pub const NONE: Self = Self { label: "", about: "", values: Text::new(), count: 0, index: 0 };

    /// Adds `values`, which are parted by `|`.
    #[inline(never)]
    pub fn offer(&mut self, mut values: &[u8]) -> &mut Self {
        while !values.is_empty() {
            self.values.add(parse::take(&mut values, b'|')).push(b'|');
            self.count += 1;
        }
        self
    }

    /// Chooses `value`, after adding it if it was not on offer.
    pub fn choose(&mut self, value: &[u8]) {
        while self.index < self.count && !parse::same(self.value(), value) {
            self.index += 1;
        }
        if self.index == self.count {
            self.offer(value);
        }
    }

    /// The value that is chosen.
    #[inline(never)]
    pub fn value(&self) -> &[u8] {
        parse::item(&self.values, self.index)
    }

    fn draw(&self, x: u8, y: u8, is_selected: bool) {
        let mut text = Text::<{ VALUE_WIDTH as usize + 4 }>::new();
        text.add(cp437!("◄ ")).add(self.value()).pad_to(usize::from(VALUE_WIDTH) + 3);
        ui::put(x, y, Style::BOX_ACCENT, self.label);
        let style = if is_selected { Style::SELECTED } else { Style::BOX };
        ui::put(x + LABEL_WIDTH, y, style, text.add(cp437!("►")));
        let index = if self.about.as_bytes().contains(&b'|') { self.index } else { 0 };
        ui::field(x, y + 1, WIDTH, Style::BOX, parse::item(self.about.as_bytes(), index));
    }
}

/// Lets the user change `rows`. Returns `true` for Enter and `false` for Esc.
#[inline(never)]
pub fn fill_in(title: &[u8], rows: &mut [Row]) -> bool {
    let count = rows.len() as u8;
    let hint = cp437!(" Enter Play    Arrows Change    Esc Cancel ");
    let inside = ui::dialog(title, hint, WIDTH, 3 * count - 1);
    let (mut selected, mut drawn) = (0, 0..count);
    loop {
        for index in drawn {
            rows[usize::from(index)].draw(inside.x, inside.y + 3 * index, index == selected);
        }
        let (before, mut key) = (selected, ui::wait_key());
        if key == Key::CLICK {
            let (x, y) = ui::pointer();
            if inside.contains((x, y)) {
                selected = (y - inside.y) / 3;
                key = if x < inside.x + LABEL_WIDTH + 2 { Key::LEFT } else { Key::RIGHT };
            } else if y == inside.y + inside.height + 1 {
                return x < 40;
            }
        }
        let row = &mut rows[usize::from(selected)];
        match key {
            Key::ENTER => return true,
            Key::ESCAPE | Key::CTRL_C => return false,
            Key::LEFT => row.index = step(row.index, row.count - 1, row.count),
            Key::RIGHT | Key::SPACE => row.index = step(row.index, 1, row.count),
            Key::UP => selected = step(selected, count - 1, count),
            Key::DOWN | Key::TAB => selected = step(selected, 1, count),
            _ => {}
        }
        drawn = before.min(selected)..before.max(selected) + 1;
    }
}

/// Goes `distance` places round a ring of `count`.
#[inline(never)]
fn step(index: u8, distance: u8, count: u8) -> u8 {
    (index + distance) % count
}
