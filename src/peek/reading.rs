//! Showing texts. Only as much of one is read as has been scrolled to.

use super::ansi::Terminal;
use super::sheet::{PLAIN, Sheet};
use pilota::base::{Text, path};
use pilota::cp437;
use pilota::dos::{self, File, Path, Reader, clock, keyboard, video};
use pilota::ui::{self, Color, Key, Mono, Session, Style};

const BAR: Style = Style::new(Color::Black, Color::LightGray, Mono::Reverse);
const CTRL_Z: u8 = 0x1A;

/// Shows the files, one at a time, until Esc.
pub fn show(papers: &[(u8, Path)], mono: bool) -> dos::Result<()> {
    video::allow_40_columns();
    let _session = Session::open(mono)?;
    ui::use_joystick();
    let (mut sheet, mut index, mut top) = (Sheet::new()?, 0, 0);
    loop {
        let mut heading = Text::<40>::new();
        heading.push(b' ').add(path::file_name(&papers[index].1));
        heading
            .add("  (")
            .number(index as u16 + 1)
            .add(" of ")
            .number(papers.len() as u16)
            .push(b')');
        ui::field(0, 0, video::COLUMNS, BAR, &heading);
        let hint = cp437!(" ↑↓ Scroll   ←→ Other text   Esc Back");
        ui::field(0, ui::rows() - 1, video::COLUMNS, BAR, hint);
        index = match browse(&papers[index].1, &mut sheet, &mut top)? {
            None => continue,
            Some(Key::RIGHT | Key::TAB) => (index + 1) % papers.len(),
            Some(Key::LEFT | Key::BACK_TAB) => (index + papers.len() - 1) % papers.len(),
            Some(_) => return Ok(()),
        };
        top = 0;
    }
}

/// Scrolls through one file from row `top`. Returns the key that leaves it, or `None` if it must be
/// read again for rows that the sheet no longer has.
fn browse(name: &[u8], sheet: &mut Sheet, top: &mut u16) -> dos::Result<Option<Key>> {
    let (mut file, mut buffer) = (File::open(name)?, [0; 512]);
    let length = file.read(&mut buffer)?;
    let is_art = buffer[..length].windows(2).any(|pair| pair == b"\x1B[");
    file.seek(0)?;
    let mut source = Source {
        reader: Reader::new(file, &mut buffer),
        terminal: is_art.then_some(Terminal::NEW),
        has_ended: false,
        line: Text::new(),
        wide: Text::new(),
    };
    let (page, mut is_fresh) = (u16::from(ui::rows() - 2), true);
    sheet.height = 0;
    loop {
        // Art may go back up, to paint over what it has drawn.
        let wanted = top.saturating_add(if is_art { 2 * page } else { page });
        let (is_short, begun) = (
            |source: &Source, sheet: &Sheet| !source.has_ended && sheet.height < wanted,
            clock::seed(),
        );
        while is_short(&source, sheet)
            && clock::seed().wrapping_sub(begun) < clock::TICKS_PER_SECOND
        {
            source.read_line(sheet);
        }
        source.reader.result()?;
        let shown = (*top).min(sheet.height.saturating_sub(page));
        if shown < sheet.first() && !is_fresh {
            return Ok(None);
        }
        // While a key repeats, the screen waits.
        if !keyboard::waiting() {
            (0..page).for_each(|row| draw(row as u8 + 1, sheet, shown.max(sheet.first()) + row));
            if is_short(&source, sheet) {
                continue;
            }
        }
        (*top, is_fresh) = (shown.max(sheet.first()), false);
        *top = match ui::wait_key() {
            Key::UP => top.saturating_sub(1),
            Key::DOWN => *top + 1,
            Key::PAGE_UP => top.saturating_sub(page),
            Key::PAGE_DOWN | Key::SPACE | Key::CLICK => top.saturating_add(page),
            Key::HOME => 0,
            Key::END => u16::MAX,
            key @ (Key::ESCAPE
            | Key::ENTER
            | Key::F10
            | Key::LEFT
            | Key::RIGHT
            | Key::TAB
            | Key::BACK_TAB) => return Ok(Some(key)),
            _ => *top,
        };
    }
}

fn draw(screen_row: u8, sheet: &Sheet, y: u16) {
    let ([characters, attributes], mut x) = (sheet.line(y), 0);
    for run in attributes.chunk_by(|a, b| a == b) {
        let attribute = match run[0] {
            colours if !ui::is_mono() => colours,
            colours if colours & 0x70 != 0 && colours & 0x0F == 0 => 0x70,
            colours if colours & 0x7F == 0 => 0,
            colours => colours & 0x08 | PLAIN,
        };
        video::write(
            x as u8,
            screen_row,
            run.len() as u8,
            u16::from_le_bytes([b' ', attribute]),
            &characters[x..],
        );
        x += run.len();
    }
}

struct Source<'a> {
    reader: Reader<'a>,
    /// For ANSI art.
    terminal: Option<Terminal>,
    has_ended: bool,
    /// A line of plain text, and the same with its tabs as blanks.
    line: Text<4096>,
    wide: Text<4200>,
}

impl Source<'_> {
    #[inline(never)]
    fn read_line(&mut self, sheet: &mut Sheet) {
        let Some(terminal) = &mut self.terminal else { return self.read_text(sheet) };
        for _ in 0..256 {
            match self.reader.next_byte() {
                None | Some(CTRL_Z) => {
                    self.has_ended = true;
                    return terminal.flush(sheet);
                }
                Some(byte) => terminal.feed(byte, sheet),
            }
        }
    }

    fn read_text(&mut self, sheet: &mut Sheet) {
        let (line, wide) = (&mut self.line, self.wide.clear());
        self.has_ended = !self.reader.read_line(line);
        if self.has_ended {
            return;
        }
        for (piece, number) in line.split(|&byte| byte == b'\t').zip(0..) {
            let stop = if number == 0 { 0 } else { (wide.len() | 7) + 1 };
            wide.pad_to(stop).add(piece);
        }
        if line.overflowed() {
            wide.add(" (the rest of this line is too long to show)");
        }
        let mut rest = wide.as_bytes();
        loop {
            let fits = rest.len() <= video::columns().into();
            let row = if fits {
                core::mem::take(&mut rest)
            } else {
                ui::wrap(&mut rest, video::columns())
            };
            sheet.write(0, sheet.height, PLAIN, row);
            if rest.is_empty() {
                return;
            }
        }
    }
}
