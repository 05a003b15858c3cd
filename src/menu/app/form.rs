//! The form for an entry, and the password box.

use crate::menu::entry::{Entry, FIELDS};
use crate::menu::rewrite::is_writable_title;
use crate::menu::syntax::{Field, is_valid};
use crate::menu::trail::Trail;
use pilota::base::{Text, TextBuf, parse};
use pilota::cp437;
use pilota::dos::video;
use pilota::ui::{self, Color, Key, Mono, Rect, Style};

// The labels and the hints are in the order of `FIELDS`.
const _: () = assert!(Label::ALL.len() == FIELDS.len() && Hint::ALL.len() == FIELDS.len());

crate::messages! {
    enum Label {
        Title = "Title", Run = "Program", Args = "Arguments", Dir = "Directory", Ask = "Question",
        Setup = "Set-up", Group = "Group", About = "About", Key = "Hot key", Swap = "Swap",
        Pause = "Pause", Loadfix = "Above 64 KB", Favourite = "Favourite",
        Year = "Year", By = "By", Picture = "Picture", Before = "Before", After = "After",
        Start = "In the zip", Choose = "Ask which",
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
        Year = "When it came out.",
        By = "Its author or publisher.",
        Picture = "A .PCX or .BMP file, which Ctrl-P shows.",
        Before = "A command to run first, such as a slow-down or a driver.",
        After = "A command to run when it has ended.",
        Start = "Which of an archive's programs is started.",
        Choose = "Offer the folder's programs at the next start.",
    }
}

const LABEL_WIDTH: u8 = 13;
const VALUE_WIDTH: u8 = 51;
/// The fields on the first page. The others are on the second.
const PAGE: u8 = 13;
const VALUE: Style = Style::new(Color::Black, Color::Cyan, Mono::Underline);
const COMPLAINT: Style = Style::new(Color::Red, Color::LightGray, Mono::Reverse);

/// Lets the user change `entry`. `true` for Enter, with every value fit to save.
pub fn edit(title: &[u8], entry: &mut Entry, trail: &mut Trail) -> bool {
    let hint = match video::columns() {
        video::COLUMNS => {
            &cp437!(" ↑↓ Field   PgDn More   Space Yes/no   Enter Save   Esc Cancel ")[..]
        }
        _ => b" PgDn More  Enter Save  Esc ",
    };
    let (mut inside, mut drawn) = (Rect::new(0, 0, 0, 0), u8::MAX);
    let (mut row, mut complaint) = (0, "");
    loop {
        let first = row - row % PAGE;
        let count = PAGE.min(FIELDS.len() as u8 - first);
        if core::mem::replace(&mut drawn, first) != first {
            inside = ui::dialog(title, hint, LABEL_WIDTH + VALUE_WIDTH, PAGE + 2);
            for row in first..first + count {
                ui::put(
                    inside.x,
                    inside.y + row % PAGE,
                    Style::BOX,
                    Label::ALL[usize::from(row)].text(),
                );
                draw_value(&inside, row, entry, VALUE);
            }
        }
        let (style, note) = match core::mem::take(&mut complaint) {
            "" => (Style::BOX_ACCENT, Hint::ALL[usize::from(row)].text()),
            complaint => (COMPLAINT, complaint.as_bytes()),
        };
        let lines = 1 + u8::from(inside.width < LABEL_WIDTH + VALUE_WIDTH);
        ui::paragraph(
            &Rect { y: inside.y + PAGE + 2 - lines, height: lines, ..inside },
            style,
            note,
        );
        let key = edit_value(&inside, row, entry, trail);
        draw_value(&inside, row, entry, VALUE);
        match key {
            Key::ESCAPE => return false,
            Key::ENTER => match fault(entry) {
                Some((field, why)) => {
                    (row, complaint) =
                        (FIELDS.iter().take_while(|&&other| other != field).count() as u8, why);
                }
                None => return true,
            },
            Key::DOWN | Key::TAB => row = first + (row - first + 1) % count,
            Key::UP | Key::BACK_TAB => row = first + (row - first + count - 1) % count,
            Key::PAGE_DOWN | Key::PAGE_UP => row = PAGE - first,
            Key::CLICK if inside.contains(ui::pointer()) => {
                row = first + (ui::pointer().1 - inside.y).min(count - 1);
            }
            _ => {}
        }
    }
}

fn value_width(inside: &Rect, field: Field) -> u8 {
    if (field as u8) < Field::Key as u8 { inside.width - LABEL_WIDTH } else { 5 }
}

fn is_choice(field: Field) -> bool {
    field as u8 >= Field::Swap as u8
}

#[inline(never)]
fn draw_value(inside: &Rect, row: u8, entry: &Entry, style: Style) {
    let field = FIELDS[usize::from(row)];
    let value: &[u8] = match entry.flag(field) {
        _ if !is_choice(field) => entry.text(field),
        Some(true) => b"yes",
        None if field == Field::Swap => b"auto",
        _ => b"no",
    };
    ui::field(
        inside.x + LABEL_WIDTH,
        inside.y + row % PAGE,
        value_width(inside, field),
        style,
        value,
    );
}

/// Returns the first key that does not change the value.
fn edit_value(inside: &Rect, row: u8, entry: &mut Entry, trail: &mut Trail) -> Key {
    let field = FIELDS[usize::from(row)];
    if !is_choice(field) {
        return edit_text(inside, inside.y + row % PAGE, field, entry.get_mut(field), trail);
    }
    loop {
        draw_value(inside, row, entry, Style::SELECTED);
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
fn edit_text(inside: &Rect, y: u8, field: Field, value: &mut TextBuf, trail: &mut Trail) -> Key {
    let (x, width) = (inside.x + LABEL_WIDTH, value_width(inside, field));
    let mut cursor = value.len();
    loop {
        let hidden = (cursor + 1).saturating_sub(width.into());
        ui::field(x, y, width, Style::SELECTED, value.get(hidden..).unwrap_or_default());
        video::show_cursor(x + (cursor - hidden) as u8, y);
        let key = ui::wait_key();
        if field == Field::Key && key.character().is_some() {
            cursor = value.clear().len();
            trail.replace(field);
        }
        if !trail.edit(field, value, &mut cursor, key) {
            video::hide_cursor();
            return key;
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
