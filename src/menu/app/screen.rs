//! The main screen: shelves, entries and details between a title bar and a key bar.
//!
//! A CGA takes one cell in each scan line, so only what changed is written.

use core::ops::Range;

use super::layout::{
    self, ACCENT, ALERT, BAR, BRAND, CURSOR, FRAME, STRONG, TEXT, TOP, overwrite, page,
};
use super::painter::{MOST_ROWS, POSITION_WIDTH, Painter};
use super::state::Menu;
use crate::menu::record::{Fact, SEARCHED_LENGTH};
use crate::menu::syntax::Sort;
use crate::menu::view::{FAVOURITES, FIRST_GROUP, RECENT};
use pilota::base::Text;
use pilota::cp437;
use pilota::dos::{clock, keyboard, video};
use pilota::ui::{self, Key, Rect, Style};

/// The first column and the width of the shelves, on a wide screen.
const SHELVES: (u8, u8) = (1, 16);
const LINE: u8 = cp437!("═")[0];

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
        let ((x, width), rows) = (layout::get().entries, page() as u8);
        ui::scroll(&Rect::new(x, TOP, width, rows), up, FRAME);
        let mut carried = 0;
        for row in 0..rows {
            let row = if up { rows - 1 - row } else { row };
            core::mem::swap(&mut carried, &mut self.entry_widths[usize::from(row) % MOST_ROWS]);
        }
    }
}

pub fn draw_clock() {
    draw_time(video::columns() - 6, 0, BAR);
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

impl Menu {
    #[inline(never)]
    pub(super) fn draw_all(&mut self) {
        self.painter.covered();
        self.draw_changes();
    }

    #[inline(never)]
    pub(super) fn draw_changes(&mut self) {
        let _dark = (!self.painter.is_intact).then(video::Dark::new);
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

    /// Draws rows that have been found since the list was.
    pub(super) fn draw_rows(&mut self, rows: Range<u16>) {
        rows.for_each(|index| self.draw_entry(index));
    }

    fn draw_frames(&mut self) {
        let (rows, columns, painter, layout) =
            (ui::rows(), video::columns(), &mut self.painter, layout::get());
        *painter = Painter::NEW;
        (painter.is_intact, painter.thumb, painter.status_width) = (true, TOP, columns);
        painter.shelves_changed();

        let title = self.catalog.settings.title.as_bytes();
        ui::field(0, 0, columns, BAR, "");
        ui::put(0, 0, BRAND, cp437!(" ■ PILOTA ■ "));
        let title = if title.is_empty() { b"Main menu" } else { title };
        ui::centred(14, 0, if layout.is_wide { 52 } else { 19 }, BAR, title);
        draw_clock();

        let (pieces, below) = (cp437!("╔═╤╗║ │║╚═╧╝╠══╣"), TOP + page() as u8);
        for y in 1..rows - 2 {
            let pieces = match y {
                1 => &pieces[..4],
                _ if y == rows - 3 => &pieces[8..12],
                _ if y == below => &pieces[12..],
                _ => &pieces[4..8],
            };
            let mut line = [pieces[1]; video::COLUMNS as usize];
            for x in [layout.entries.0 - 1, layout.scroll_bar()] {
                line[usize::from(x)] = pieces[2];
            }
            (line[0], line[usize::from(columns) - 1]) = (pieces[0], pieces[3]);
            ui::put(0, y, FRAME, &line);
        }
        if layout.is_wide {
            ui::centred(SHELVES.0, 1, SHELVES.1, STRONG, b" Groups ");
            ui::centred(layout.details.0, 1, layout.details.1, STRONG, b" About ");
            if self.catalog.index.is_file() {
                ui::put(layout.details.0 - 1, below, STRONG, " ^S Sort ^R Read ^P View ");
            }
        }
        ui::fill(&Rect::new(layout.scroll_bar(), TOP, 1, page() as u8), 0xB0, FRAME);
        ui::cell(layout.scroll_bar(), TOP, 0x1E, CURSOR);
        ui::cell(layout.scroll_bar(), below - 1, 0x1F, CURSOR);

        let (mut number, width) = (Text::<2>::new(), columns / 10);
        for (key, &label) in (1u8..).zip(KeyLabel::ALL) {
            match layout.is_wide {
                true => number.clear().padded(key.into(), 2, b' '),
                false => number.clear().number((key % 10).into()),
            };
            let x = ui::put((key - 1) * width, rows - 1, Style::PLAIN, &number);
            let is_hidden = self.is_kiosk() && label != KeyLabel::F1;
            let label = if is_hidden { &[] } else { label.text() };
            ui::field(x, rows - 1, key * width - x, CURSOR, label);
        }
    }

    fn shelf_name(&self, shelf: u16) -> &[u8] {
        match shelf {
            FAVOURITES => Shelf::Favourites.text(),
            RECENT => Shelf::Recent.text(),
            FIRST_GROUP.. => self.catalog.index.groups.name((shelf + 1 - FIRST_GROUP) as u8),
            _ => Shelf::All.text(),
        }
    }

    /// Names the order above the list; a narrow screen has no other place for the shelf.
    fn draw_heading(&self) {
        let (mut text, (x, width)) = (Text::<38>::new(), layout::get().entries);
        match layout::get().is_wide || !self.view.filter.is_empty() {
            true => text.add(" Programs "),
            false => text
                .add(cp437!(" ◄ "))
                .add(self.shelf_name(self.view.shelf.index))
                .add(cp437!(" ► ")),
        };
        match self.view.sort() {
            Sort::File => {}
            Sort::Played => _ = text.add("by last use "),
            sort => _ = text.add("by ").add(sort.word()).push(b' '),
        }
        ui::fill(&Rect::new(x, 1, width, 1), LINE, FRAME);
        ui::centred(x, 1, width, STRONG, &text);
    }

    fn draw_shelves(&mut self) {
        let mut shown = self.view.shelf;
        if !self.view.filter.is_empty() {
            shown.index = u16::MAX;
        }
        let drawn = core::mem::replace(&mut self.painter.shelf, shown);
        if shown == drawn {
            return;
        } else if shown.top != drawn.top || !layout::get().is_wide {
            self.draw_heading();
        }
        for row in 0..if layout::get().is_wide { page().min(self.shelves()) } else { 0 } {
            let shelf = shown.top + row;
            if shown.top == drawn.top && (shelf == shown.index) == (shelf == drawn.index) {
                continue;
            }
            let style = if shelf >= FIRST_GROUP { STRONG } else { TEXT };
            let style = if shelf == shown.index { CURSOR } else { style };
            let mut name = Text::<16>::new();
            ui::field(
                SHELVES.0,
                TOP + row as u8,
                SHELVES.1,
                style,
                name.push(b' ').add(self.shelf_name(shelf)),
            );
        }
    }

    #[inline(never)]
    fn draw_entry(&mut self, index: u16) {
        let (panel, row) = (layout::get().entries, (index - self.view.cursor.top) as u8);
        let used = &mut self.painter.entry_widths[usize::from(row) % MOST_ROWS];
        let Some(number) = self.view.number(index) else {
            return overwrite(panel, TOP + row, FRAME, &[], used);
        };
        let (record, width) = (self.catalog.record(number), usize::from(panel.1));
        let (mut line, mut style) = ([b' '; SEARCHED_LENGTH + 2], FRAME);
        line[2..][..record.title().len()].copy_from_slice(record.title());
        let mut length = (2 + record.title().len()).min(width - 1);
        if record.fact(Fact::Favourite) != 0 {
            (line[0], style) = (cp437!("♦")[0], ACCENT);
        }
        if number + 1 == self.carried {
            line[0] = cp437!("↕")[0];
        }
        if let key @ 1.. = record.fact(Fact::Key) {
            length = width - 1;
            line[length - 6..length].copy_from_slice(&[b' ', b'A', b'l', b't', b'-', key]);
        }
        if index == self.view.cursor.index {
            *used = panel.1;
            return ui::field(panel.0, TOP + row, panel.1, CURSOR, &line[..length]);
        }
        overwrite(panel, TOP + row, style, &line[..length], used);
    }

    /// The scroll bar's thumb, and "3 of 12".
    fn draw_position(&mut self) {
        let (index, count, x) =
            (self.view.cursor.index, self.view.count(), layout::get().scroll_bar());
        let travel = u32::from(index) * u32::from(page() - 3) / u32::from(count.max(2) - 1);
        let thumb = TOP + 1 + travel as u8;
        let old = core::mem::replace(&mut self.painter.thumb, thumb);
        if old != thumb {
            ui::cell(x, old.max(TOP + 1), 0xB0, FRAME);
            ui::cell(x, thumb, 0xDB, FRAME);
        }

        let mut text = Text::<POSITION_WIDTH>::new();
        text.push(b' ').number(count.min(index + 1)).add(" of ");
        if self.view.is_settled() { text.number(count) } else { text.add("...") }.push(b' ');
        let mut line = [LINE; POSITION_WIDTH];
        line[POSITION_WIDTH - text.len()..].copy_from_slice(&text);
        let drawn = core::mem::replace(&mut self.painter.position, line);
        let first = line.iter().zip(&drawn).take_while(|(new, old)| new == old).count();
        let end = line
            .iter()
            .zip(&drawn)
            .rposition(|(new, old)| new != old)
            .map_or(first, |last| last + 1);
        ui::put(
            x - 1 - (POSITION_WIDTH - first) as u8,
            TOP + page() as u8,
            FRAME,
            &line[first..end],
        );
    }

    fn draw_status(&mut self) {
        let y = ui::rows() - 2;
        let is_quiet = self.status.is_empty() && self.carried == 0 && self.view.filter.is_empty();
        if layout::take_announcement() {
            (self.painter.is_quiet, self.painter.status_width) = (false, video::columns());
        }
        if core::mem::replace(&mut self.painter.is_quiet, is_quiet) && is_quiet {
            return;
        }
        let mut line = Text::<80>::new();
        line.push(b' ');
        video::hide_cursor();
        if !self.status.is_empty() {
            line.add(&self.status);
            if line.len() > video::columns().into() && !layout::get().is_wide {
                // The rest takes the place of the details.
                self.painter.detailed = 0;
                self.draw_in_details(&line[1..]);
            }
        } else if !self.view.filter.is_empty() {
            video::show_cursor(line.add("Find: ").add(&self.view.filter).len() as u8, y);
        } else if self.carried > 0 {
            line.add("Moving: select its new place, then press Enter. Esc leaves it where it was.");
        } else if !layout::get().is_wide {
            line.add(cp437!("←→ Group   Type a title to find it"));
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
        let (row, layout) = (u16::from(y.wrapping_sub(TOP)), layout::get());
        let (shelf, index) = (self.view.shelf.top + row, self.view.cursor.top + row);
        if y == ui::rows() - 1 {
            Hit::Key(Key(Key::F1.0 + u16::from(x / (video::columns() / 10))))
        } else if y == 1 && !layout.is_wide {
            Hit::Key(if x < video::columns() / 2 { Key::LEFT } else { Key::RIGHT })
        } else if row >= page() {
            Hit::Nothing
        } else if x == layout.scroll_bar() {
            Hit::Key(match row {
                0 => Key::UP,
                _ if row == page() - 1 => Key::DOWN,
                _ if y < self.painter.thumb => Key::PAGE_UP,
                _ => Key::PAGE_DOWN,
            })
        } else if x < layout.entries.0 && layout.is_wide && shelf < self.shelves() {
            Hit::Shelf(shelf)
        } else if (layout.entries.0..layout.scroll_bar()).contains(&x) && index < self.view.count()
        {
            Hit::Entry(index)
        } else {
            Hit::Nothing
        }
    }
}
