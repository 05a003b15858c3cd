//! A box in which the name of a file is typed, or chosen from those of a folder.

use pilota::base::{Key, List, Text, TextBuf, parse, path};
use pilota::cp437;
use pilota::dos::{self, Directory, Path};
use pilota::ui::{self, Rect, Selection, Style};

const WIDTH: u8 = 46;
const PAGE: u8 = 10;
/// The rows above the list: the advice, the name and a gap.
const LIST_TOP: u8 = 3;

/// A name in a form that sorts files before folders: a mark, the name, and blanks.
type Entry = [u8; 14];
type Entries = List<Entry, 200>;

/// Lets the user type or choose a file's `name`, which may hold an offer. The list has the files
/// with one of the `extensions`, which are parted by `|`, and the folders. Returns `false` for Esc.
#[inline(never)]
pub fn pick_file(title: &[u8], extensions: &str, name: &mut TextBuf) -> bool {
    let inside = ui::dialog(title, b" Enter OK    Esc Cancel ", WIDTH, LIST_TOP + PAGE);
    let list = Rect { y: inside.y + LIST_TOP, height: PAGE, ..inside };
    let mut entries = Entries::new([0; _]);
    loop {
        let mut folder = Path::new();
        let advice = match find_entries(folder.add(path::folder(name)), extensions, &mut entries) {
            Err(error) => error.sentence(),
            Ok(()) if entries.is_full() => b"Not all files are listed. Type a name:",
            Ok(()) => cp437!("Type a name, or choose one with ↓ and ↑:"),
        };
        ui::field(inside.x, inside.y, WIDTH, Style::BOX, advice);
        if !browse(&list, &folder, &entries, name) {
            return false;
        }
        if !parse::trim(path::file_name(name)).is_empty() {
            return true;
        }
    }
}

/// Reads keys until `name`, of a file or a folder, is taken.
fn browse(list: &Rect, folder: &[u8], entries: &[Entry], name: &mut TextBuf) -> bool {
    let (mut selection, mut is_chosen) = (Selection { index: 0, top: 0 }, false);
    let count = entries.len() as u16;
    let name_of = |index: u16| entries.get(usize::from(index)).map_or(&[][..], |entry| &entry[1..]);
    loop {
        for row in 0..PAGE {
            let index = selection.top + u16::from(row);
            let is_selected = is_chosen && index == selection.index;
            let style = if is_selected { Style::SELECTED } else { Style::BOX };
            ui::field(list.x, list.y + row, WIDTH, style, name_of(index));
        }
        let more: &[u8] =
            if selection.top + u16::from(PAGE) < count { cp437!("More ▼") } else { b"" };
        ui::field(list.x, list.y + PAGE, 6, Style::BOX_ACCENT, more);
        let key = ui::input_line(list.x, list.y - 2, WIDTH, name, folder.is_empty());
        let (x, y) = ui::pointer();
        let clicked = selection.top + u16::from(y.wrapping_sub(list.y));
        match key {
            Key::ENTER => return true,
            Key::ESCAPE | Key::CTRL_C => return false,
            Key::CLICK if y == list.y + PAGE + 1 => return x < 38,
            Key::CLICK if y == list.y + PAGE => {
                selection.navigate(Key::PAGE_DOWN, count, PAGE.into());
            }
            Key::CLICK if list.contains((x, y)) && clicked < count => {
                name.set(folder).add(parse::trim(name_of(clicked)));
                return true;
            }
            Key::DOWN if !is_chosen => {}
            _ if selection.navigate(key, count, PAGE.into()) => {}
            _ => continue,
        }
        if count > 0 {
            is_chosen = true;
            name.set(folder).add(parse::trim(name_of(selection.index)));
        }
    }
}

/// Lists the files in order, and after them the folders.
#[inline(never)]
fn find_entries(folder: &[u8], extensions: &str, entries: &mut Entries) -> dos::Result<()> {
    let (mut extensions, mut directory) = (extensions.as_bytes(), Directory::new());
    entries.clear();
    loop {
        let extension = parse::take(&mut extensions, b'|');
        let wants_folders = extension.is_empty();
        let mut is_found = directory.first(Path::new().add(folder).add("*.").add(extension))?;
        while is_found {
            if directory.is_directory() == wants_folders && directory.name() != b"." {
                insert(entries, directory.name(), wants_folders);
            }
            is_found = directory.advance()?;
        }
        if wants_folders {
            return Ok(());
        }
    }
}

fn insert(entries: &mut Entries, name: &[u8], is_folder: bool) {
    let mut text = Text::<{ size_of::<Entry>() }>::new();
    text.push(is_folder.into()).add(name).push(if is_folder { b'\\' } else { b' ' });
    let Some(&entry) = text.pad_to(size_of::<Entry>()).first_chunk() else { return };
    let mut at = entries.len();
    if entries.push(entry) {
        while at > 0 && entries[at - 1] > entry {
            entries[at] = entries[at - 1];
            at -= 1;
        }
        entries[at] = entry;
    }
}
