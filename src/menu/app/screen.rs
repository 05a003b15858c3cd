//! The main screen: shelves, entries and details between a title bar and a key bar.
//!
//! A CGA takes one cell in each scan line, so only what changed is written.

use super::painter::{MOST_ROWS, Painter, page};
use super::state::Menu;
use crate::menu::record::Fact;
use crate::menu::syntax::Field;
use crate::menu::view::{FAVOURITES, FIRST_GROUP, RECENT};
use pilota::base::Text;
use pilota::cp437;
use pilota::dos::{clock, keyboard, video};
use pilota::ui::Color::{Black, Blue, Cyan, LightCyan, LightGray, Red, White, Yellow};
use pilota::ui::{self, Key, Mono, Rect, Style};

const BAR: Style = Style::new(Black, LightGray, Mono::Reverse);
const BRAND: Style = Style::new(White, Red, Mono::Reverse);
const FRAME: Style = Style::new(LightCyan, Blue, Mono::Normal);
const TEXT: Style = Style::new(LightGray, Blue, Mono::Normal);
const STRONG: Style = Style::new(White, Blue, Mono::Bright);
const ACCENT: Style = Style::new(Yellow, Blue, Mono::Bright);
const CURSOR: Style = Style::new(Black, Cyan, Mono::Reverse);
const ALERT: Style = Style::new(Yellow, Black, Mono::Bright);

/// The three panels, by the first column and the width of their text.
const SHELVES: (u8, u8) = (1, 16);
const ENTRIES: (u8, u8) = (18, 34);
const DETAILS: (u8, u8) = (54, 24);
const SCROLL_BAR: u8 = ENTRIES.0 + ENTRIES.1;
const TOP: u8 = 2;

/// What the details show below the description; in kiosk mode only the first.
const LABELLED: [(Field, [u8; 7]); 5] = [
    (Field::Group, *b"Group  "),
    (Field::Run, *b"Runs   "),
    (Field::Args, *b"With   "),
    (Field::Dir, *b"In     "),
    (Field::Setup, *b"Set-up "),
];

crate::messages! {
    /// The key bar, from F1 on; in kiosk mode only the first.
    enum KeyLabel {
        F1 = "Help", F2 = "Args", F3 = "Set-up", F4 = "Edit", F5 = "Mark",
        F6 = "Move", F7 = "Scan", F8 = "Delete", F9 = "DOS", F10 = "Quit",
    }
}

crate::messages! {
    /// The shelves that are not groups of the INI.
    enum Shelf { All = "All programs", Favourites = "Favourites", Recent = "Last played" }
}

/// What a click landed on.
pub enum Hit {
    Key(Key),
    Entry(u16),
    Shelf(u16),
    Nothing,
}

impl Painter {
    /// Moves the entries one row up or down.
    fn scroll(&mut self, up: bool) {
        let (x, width, rows) = (ENTRIES.0, ENTRIES.1, page() as u8);
        ui::scroll(&Rect::new(x, TOP, width, rows), up, FRAME);
        let mut carried = 0;
        for row in 0..rows {
            let row = if up { rows - 1 - row } else { row };
            core::mem::swap(&mut carried, &mut self.entry_widths[usize::from(row) % MOST_ROWS]);
        }
    }
}

/// Shows a text on the status line while the menu is busy.
pub fn announce(text: &[u8]) {
    ui::field(1, ui::rows() - 2, 79, ALERT, text);
}

pub fn draw_clock() {
    draw_time(74, 0, BAR);
}

#[inline(never)]
pub fn draw_time(x: u8, y: u8, style: Style) {
    let (hour, minute) = clock::time_of_day();
    let mut time = Text::<5>::new();
    ui::put(
        x,
        y,
        style,
        time.padded(hour.into(), 2, b'0').push(b':').padded(minute.into(), 2, b'0'),
    );
}

/// Writes `text` over what a row held before, which was `used` cells wide.
#[inline(never)]
fn overwrite((x, width): (u8, u8), y: u8, style: Style, text: &[u8], used: &mut u8) {
    let mut length = text.len().min(width.into()) as u8;
    let mut stale = core::mem::replace(used, length).saturating_sub(length);
    // The blanks have this style too, so one call draws both.
    if style == FRAME {
        length += core::mem::take(&mut stale);
    }
    if length > 0 {
        ui::field(x, y, length, style, text);
    }
    if stale > 0 {
        ui::field(x + length, y, stale, FRAME, "");
    }
}

impl Menu {
    #[inline(never)]
    pub(super) fn draw_all(&mut self) {
        self.painter.covered();
        self.draw_changes();
    }

    #[inline(never)]
    pub(super) fn draw_changes(&mut self) {
        if !self.painter.is_intact {
            self.draw_frames();
        }
        let (cursor, drawn) = (self.view.cursor, self.painter.cursor);
        if !self.painter.is_listed {
            self.draw_shelves();
        }
        let is_step = cursor.index.abs_diff(drawn.index) | cursor.top.abs_diff(drawn.top) == 1;
        if !self.painter.is_listed || (cursor.top != drawn.top && !is_step) {
            for index in cursor.top..cursor.top + page() {
                self.draw_entry(index);
            }
        } else if cursor.index != drawn.index {
            if cursor.top != drawn.top {
                self.painter.scroll(cursor.top > drawn.top);
            }
            self.draw_entry(drawn.index);
            self.draw_entry(cursor.index);
        }
        (self.painter.cursor, self.painter.is_listed) = (cursor, true);
        self.draw_position();
        // While a key repeats, the list keeps up and the details wait.
        let detailed = self.view.selected().map_or(0, |number| number + 1);
        if (detailed == 0 || detailed != self.painter.detailed) && !keyboard::waiting() {
            self.painter.detailed = detailed;
            self.draw_details();
        }
        self.draw_status();
    }

    fn draw_frames(&mut self) {
        let (rows, painter) = (ui::rows(), &mut self.painter);
        *painter = Painter::NEW;
        (painter.is_intact, painter.thumb, painter.status_width) = (true, TOP, video::COLUMNS);
        painter.shelves_changed();

        let title = self.catalog.settings.title.as_bytes();
        ui::field(0, 0, video::COLUMNS, BAR, "");
        ui::put(0, 0, BRAND, cp437!(" ■ PILOTA ■ "));
        ui::centred(14, 0, 52, BAR, if title.is_empty() { b"Main menu" } else { title });
        draw_clock();

        let pieces = cp437!("╔═╤╗║ │║╚═╧╝");
        for y in 1..rows - 2 {
            let pieces = &pieces[if y == 1 { 0 } else { 4 + 4 * usize::from(y == rows - 3) }..];
            let mut line = [pieces[1]; video::COLUMNS as usize];
            (line[0], line[79]) = (pieces[0], pieces[3]);
            (line[ENTRIES.0 as usize - 1], line[SCROLL_BAR as usize]) = (pieces[2], pieces[2]);
            ui::put(0, y, FRAME, &line);
        }
        ui::centred(SHELVES.0, 1, SHELVES.1, STRONG, b" Groups ");
        ui::centred(ENTRIES.0, 1, ENTRIES.1, STRONG, b" Programs ");
        ui::centred(DETAILS.0, 1, DETAILS.1, STRONG, b" About ");
        ui::fill(&Rect::new(SCROLL_BAR, TOP, 1, rows - 5), 0xB0, FRAME);
        ui::cell(SCROLL_BAR, TOP, 0x1E, CURSOR);
        ui::cell(SCROLL_BAR, rows - 4, 0x1F, CURSOR);

        let mut number = Text::<2>::new();
        for (key, &label) in (0u8..).zip(KeyLabel::ALL) {
            ui::put(
                key * 8,
                rows - 1,
                Style::PLAIN,
                number.clear().padded((key + 1).into(), 2, b' '),
            );
            let is_hidden = self.is_kiosk() && label != KeyLabel::F1;
            let label = if is_hidden { &[] } else { label.text() };
            ui::field(key * 8 + 2, rows - 1, 6, CURSOR, label);
        }
    }

    fn draw_shelves(&mut self) {
        let mut shown = self.view.shelf;
        if !self.view.filter.is_empty() {
            shown.index = u16::MAX;
        }
        let drawn = core::mem::replace(&mut self.painter.shelf, shown);
        if shown == drawn {
            return;
        }
        for row in 0..page().min(self.shelves()) {
            let shelf = shown.top + row;
            if shown.top == drawn.top && (shelf == shown.index) == (shelf == drawn.index) {
                continue;
            }
            let group = self.catalog.groups.get(usize::from(shelf.wrapping_sub(FIRST_GROUP)));
            let (style, name) = match group {
                Some(name) => (STRONG, name.as_bytes()),
                None => (TEXT, built_in(shelf).text()),
            };
            let style = if shelf == shown.index { CURSOR } else { style };
            ui::field(
                SHELVES.0,
                TOP + row as u8,
                SHELVES.1,
                style,
                Text::<16>::new().push(b' ').add(name),
            );
        }
    }

    #[inline(never)]
    fn draw_entry(&mut self, index: u16) {
        const WIDTH: usize = ENTRIES.1 as usize;
        let row = (index - self.view.cursor.top) as u8;
        let used = &mut self.painter.entry_widths[usize::from(row) % MOST_ROWS];
        let Some(&number) = self.view.numbers.get(usize::from(index)) else {
            return overwrite(ENTRIES, TOP + row, FRAME, &[], used);
        };
        let mut line = [b' '; WIDTH];
        let mut length = 2 + self.catalog.title(number, &mut line[2..WIDTH - 1]);
        let mut style = FRAME;
        if self.catalog.fact(number, Fact::Favourite) != 0 {
            (line[0], style) = (cp437!("♦")[0], ACCENT);
        }
        if number + 1 == self.carried {
            line[0] = cp437!("↕")[0];
        }
        if let key @ 1.. = self.catalog.fact(number, Fact::Key) {
            line[WIDTH - 7..].copy_from_slice(&[b' ', b'A', b'l', b't', b'-', key, b' ']);
            length = WIDTH;
        }
        if index == self.view.cursor.index {
            (length, style) = (WIDTH, CURSOR);
        }
        overwrite(ENTRIES, TOP + row, style, &line[..length], used);
    }

    /// The scroll bar's thumb, and "3 of 12".
    fn draw_position(&mut self) {
        let (index, count) = (self.view.cursor.index, self.view.count());
        let travel = u32::from(index) * u32::from(page() - 3) / u32::from(count.max(2) - 1);
        let thumb = TOP + 1 + travel as u8;
        let old = core::mem::replace(&mut self.painter.thumb, thumb);
        if old != thumb {
            ui::cell(SCROLL_BAR, old.max(TOP + 1), 0xB0, FRAME);
            ui::cell(SCROLL_BAR, thumb, 0xDB, FRAME);
        }

        let mut text = Text::<14>::new();
        text.push(b' ').number(count.min(index + 1)).add(" of ").number(count).push(b' ');
        let mut line = [cp437!("═")[0]; 14];
        line[14 - text.len()..].copy_from_slice(&text);
        ui::put(SCROLL_BAR - 15, ui::rows() - 3, FRAME, &line);
    }

    fn draw_details(&mut self) {
        let has_entry = self.read_selected().is_some();
        let (is_kiosk, entry) = (self.is_kiosk(), &self.entry);
        let mut flow = Flow { widths: &mut self.painter.detail_widths, row: 0 };
        if has_entry {
            flow.paragraph(ACCENT, entry.text(Field::Title));
            flow.paragraph(STRONG, entry.text(Field::About));
            let mut text = Text::<101>::new();
            for (field, label) in &LABELLED[..if is_kiosk { 1 } else { LABELLED.len() }] {
                if !entry.text(*field).is_empty() {
                    flow.lines(FRAME, text.set(label).add(entry.text(*field)));
                }
            }
        } else {
            flow.paragraph(
                TEXT,
                match self.view.shelf.index {
                    _ if !self.view.filter.is_empty() => b"No title holds that.",
                    FAVOURITES => b"F5 marks a favourite.",
                    RECENT => b"What you start is listed here.",
                    _ => b"Ins adds a program, and F7 scans for them.",
                },
            );
        }
        let filled = core::mem::replace(&mut self.painter.detail_rows, flow.row);
        while flow.row < filled {
            flow.line(TEXT, &[]);
        }
    }

    fn draw_status(&mut self) {
        let y = ui::rows() - 2;
        let is_quiet = self.status.is_empty() && self.carried == 0 && self.view.filter.is_empty();
        if core::mem::replace(&mut self.painter.is_quiet, is_quiet) && is_quiet {
            return;
        }
        let mut line = Text::<80>::new();
        line.push(b' ');
        video::hide_cursor();
        if !self.status.is_empty() {
            line.add(&self.status);
        } else if !self.view.filter.is_empty() {
            video::show_cursor(line.add("Find: ").add(&self.view.filter).len() as u8, y);
        } else if self.carried > 0 {
            line.add("Moving: select its new place, then press Enter. Esc leaves it where it was.");
        } else {
            line.add(cp437!("↑↓ Select   Enter Start   ←→ Group   Type a title to find it"));
            if !self.is_kiosk() {
                line.add("   Ins Add");
            }
        }
        let (style, length) = (if is_quiet { Style::PLAIN } else { ALERT }, line.len() as u8);
        let stale = core::mem::replace(&mut self.painter.status_width, length);
        ui::put(0, y, style, &line);
        ui::field(length, y, stale.saturating_sub(length), Style::PLAIN, "");
    }

    pub(super) fn hit(&self, (x, y): (u8, u8)) -> Hit {
        let row = u16::from(y.wrapping_sub(TOP));
        let (shelf, index) = (self.view.shelf.top + row, self.view.cursor.top + row);
        if y == ui::rows() - 1 {
            Hit::Key(Key(Key::F1.0 + u16::from(x / 8)))
        } else if row >= page() {
            Hit::Nothing
        } else if x == SCROLL_BAR {
            Hit::Key(match row {
                0 => Key::UP,
                _ if row == page() - 1 => Key::DOWN,
                _ if y < self.painter.thumb => Key::PAGE_UP,
                _ => Key::PAGE_DOWN,
            })
        } else if x < ENTRIES.0 && shelf < self.shelves() {
            Hit::Shelf(shelf)
        } else if (ENTRIES.0..SCROLL_BAR).contains(&x) && index < self.view.count() {
            Hit::Entry(index)
        } else {
            Hit::Nothing
        }
    }
}

fn built_in(shelf: u16) -> Shelf {
    match shelf {
        FAVOURITES => Shelf::Favourites,
        RECENT => Shelf::Recent,
        _ => Shelf::All,
    }
}

/// Fills the details panel from the top. What does not fit is left out.
struct Flow<'a> {
    widths: &'a mut [u8; MOST_ROWS],
    row: u8,
}

impl Flow<'_> {
    fn line(&mut self, style: Style, text: &[u8]) {
        if self.row < page() as u8 {
            let used = &mut self.widths[usize::from(self.row) % MOST_ROWS];
            overwrite(DETAILS, TOP + self.row, style, text, used);
            self.row += 1;
        }
    }

    #[inline(never)]
    fn lines(&mut self, style: Style, mut text: &[u8]) {
        while !text.is_empty() {
            self.line(style, ui::wrap_words(&mut text, DETAILS.1));
        }
    }

    #[inline(never)]
    fn paragraph(&mut self, style: Style, text: &[u8]) {
        if !text.is_empty() {
            self.lines(style, text);
            self.line(style, &[]);
        }
    }
}
