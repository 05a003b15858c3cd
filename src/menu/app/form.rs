//! The form for an entry, and the password box.

use crate::menu::entry::{Entry, FIELDS};
use crate::menu::rewrite::is_writable_title;
use crate::menu::syntax::{Field, is_valid};
use crate::menu::trail::Trail;
use pilota::base::{Text, TextBuf, parse};
use pilota::cp437;
use pilota::dos::video;
use pilota::ui::{self, Color, Key, Mono, Rect, Style};

crate::messages! {
    /// In the order of the [`FIELDS`], as are the hints.
    enum Label {
        Title = "Title", Run = "Program", Args = "Arguments", Dir = "Directory", Ask = "Question",
        Setup = "Set-up", Group = "Group", About = "About", Key = "Hot key", Swap = "Swap",
        Pause = "Pause", Loadfix = "Above 64 KB", Favourite = "Favourite",
        Year = "Year", By = "By", Picture = "Picture", Before = "Before", After = "After",
    }
}

crate::messages! {
    enum Hint {
        Title = "The name shown in the list.",
        Run = "A program, a batch file, or a data file such as GAME.BAS.",
        Args = "%1 stands for the answer to the question.",
        Dir = "Where it runs. Empty means the program's own directory.",
        Ask = "Asked at every start. The answer goes into the arguments.",
        Setup = "The program that F3 starts.",
        Group = "A new name makes a new group.",
        About = "A few words of description.",
        Key = "A letter or digit that, with Alt, starts the entry.",
        Swap = "Give the program the menu's memory too.",
        Pause = "Wait for a key when it ends.",
        Loadfix = "Cures \"Packed file is corrupt\".",
        Favourite = "List it among the favourites.",
        Year = "When it came out, such as 1987.",
        By = "Its author or publisher.",
        Picture = "The PCX file that Ctrl-P shows.",
        Before = "A command to run first, such as a slow-down or a driver.",
        After = "A command to run when it has ended.",
    }
}

const LABEL_WIDTH: u8 = 13;
const VALUE_WIDTH: u8 = 51;
const VALUE: Style = Style::new(Color::Black, Color::Cyan, Mono::Underline);
const COMPLAINT: Style = Style::new(Color::Red, Color::LightGray, Mono::Reverse);

/// The fields from here on are on the form's second page.
const SECOND_PAGE: u8 = Field::Year as u8;

/// Lets the user change `entry`. `true` for Enter, with every value fit to save.
pub fn edit(title: &[u8], entry: &mut Entry, trail: &mut Trail) -> bool {
    let hint = cp437!(" ↑↓ Field   PgDn More   Space Yes/no   Enter Save   Esc Cancel ");
    let (mut place, mut complaint) = (0, "");
    loop {
        let inside = ui::dialog(title, hint, LABEL_WIDTH + VALUE_WIDTH, SECOND_PAGE + 2);
        let page =
            if place < SECOND_PAGE { 0..SECOND_PAGE } else { SECOND_PAGE..FIELDS.len() as u8 };
        let (first, last) = (page.start, page.end - 1);
        let value_of = |place: u8| {
            let width = inside.width - LABEL_WIDTH;
            let area = Rect::new(inside.x + LABEL_WIDTH, inside.y + place - first, width, 1);
            Value::new(FIELDS[usize::from(place)], area)
        };
        for place in page.clone() {
            let label = Label::ALL[usize::from(place)].text();
            ui::put(inside.x, inside.y + place - first, Style::BOX, label);
            value_of(place).draw(entry, VALUE);
        }
        while page.contains(&place) {
            let (style, note) = match core::mem::take(&mut complaint) {
                "" => (Style::BOX_ACCENT, Hint::ALL[usize::from(place)].text()),
                complaint => (COMPLAINT, complaint.as_bytes()),
            };
            ui::field(inside.x, inside.y + SECOND_PAGE + 1, inside.width, style, note);
            let value = value_of(place);
            let key = value.edit(entry, trail);
            value.draw(entry, VALUE);
            match key {
                Key::ESCAPE => return false,
                Key::ENTER => match fault(entry) {
                    Some((field, why)) => (place, complaint) = (field as u8, why),
                    None => return true,
                },
                Key::DOWN | Key::TAB => place = if place == last { first } else { place + 1 },
                Key::UP | Key::BACK_TAB => place = if place == first { last } else { place - 1 },
                Key::PAGE_DOWN | Key::PAGE_UP => place = SECOND_PAGE - first,
                Key::CLICK if inside.contains(ui::pointer()) => {
                    place = (first + ui::pointer().1 - inside.y).min(last);
                }
                _ => {}
            }
        }
    }
}

fn is_choice(field: Field) -> bool {
    (Field::Swap as u8..=Field::Favourite as u8).contains(&(field as u8))
}

/// Where the value of a field stands in the form.
struct Value {
    field: Field,
    area: Rect,
}

impl Value {
    fn new(field: Field, mut area: Rect) -> Self {
        if field == Field::Key || is_choice(field) {
            area.width = 5;
        }
        Self { field, area }
    }

    #[inline(never)]
    fn draw(&self, entry: &Entry, style: Style) {
        let value: &[u8] = match entry.flag(self.field) {
            _ if !is_choice(self.field) => entry.text(self.field),
            Some(true) => b"yes",
            None if self.field == Field::Swap => b"auto",
            _ => b"no",
        };
        ui::field(self.area.x, self.area.y, self.area.width, style, value);
    }

    /// Returns the first key that does not change the value.
    fn edit(&self, entry: &mut Entry, trail: &mut Trail) -> Key {
        let field = self.field;
        if !is_choice(field) {
            return self.edit_text(entry.get_mut(field), trail);
        }
        loop {
            self.draw(entry, Style::SELECTED);
            let key = ui::wait_key();
            if !matches!(key, Key::SPACE | Key::LEFT | Key::RIGHT) {
                return key;
            }
            // The default needs no line in the file.
            let next = match (entry.flag(field), field) {
                (Some(true), Field::Swap) => "no",
                (Some(true), _) | (Some(false), Field::Swap) => "",
                _ => "yes",
            };
            entry.get_mut(field).set(next);
            trail.replace(field);
        }
    }

    /// Like [`ui::input_line`], but leaves a trail.
    fn edit_text(&self, value: &mut TextBuf, trail: &mut Trail) -> Key {
        let (Rect { x, y, width, .. }, mut cursor) = (self.area, value.len());
        loop {
            let hidden = (cursor + 1).saturating_sub(width.into());
            ui::field(x, y, width, Style::SELECTED, value.get(hidden..).unwrap_or_default());
            video::show_cursor(x + (cursor - hidden) as u8, y);
            let key = ui::wait_key();
            if self.field == Field::Key && key.character().is_some() {
                cursor = value.clear().len();
                trail.replace(self.field);
            }
            if !trail.edit(self.field, value, &mut cursor, key) {
                video::hide_cursor();
                return key;
            }
        }
    }
}

fn fault(entry: &Entry) -> Option<(Field, &'static str)> {
    let title = parse::trim(entry.text(Field::Title));
    Some(if title.is_empty() {
        (Field::Title, "An entry needs a title.")
    } else if !is_writable_title(title) {
        (Field::Title, "In a title, ; and # cannot follow a ].")
    } else if parse::trim(entry.text(Field::Run)).is_empty() {
        (Field::Run, "An entry needs a program.")
    } else if !is_valid(Field::Key, parse::trim(entry.text(Field::Key))) {
        (Field::Key, "A hot key is one letter or digit.")
    } else {
        return None;
    })
}

/// Asks for the password, in any case, without showing it. `None` for Esc.
pub fn password_matches(password: &[u8]) -> Option<bool> {
    let inside = ui::dialog(b"Password", b" Enter OK    Esc Cancel ", 34, 1);
    let mut typed = Text::<32>::new();
    loop {
        ui::field(inside.x, inside.y, inside.width, Style::SELECTED, "");
        ui::fill(&Rect { width: typed.len() as u8, ..inside }, b'*', Style::SELECTED);
        match ui::wait_key() {
            Key::ENTER => return Some(parse::same(&typed, password)),
            Key::ESCAPE => return None,
            Key::BACKSPACE => _ = typed.pop(),
            key => _ = key.character().map(|character| typed.push(character)),
        }
    }
}
