//! Uses every public item of the library at a539fb7, and prints what each gives.
//! `SURFACE /UI` shows the full-screen part. Add nothing newer, and change nothing.
//!
//! Stack: 6000 bytes.
//! Recursion: 2 levels.
//! Fast: `plain_data`.
#![no_std]

use core::fmt::Write;

use pilota::base::{Arg, Args, FarMemory, Key, List, Random, Text, TextBuf, cp437, parse, path};
use pilota::dos::console::{self, Stdout};
use pilota::dos::screen::{self, SavedScreen};
use pilota::dos::serial::Serial;
use pilota::dos::spawn::{self, Command, Exit, Manner, Screen, Swap};
use pilota::dos::{self, Directory, Error, FarBlock, File, Global, Once, Reader, Writer};
use pilota::dos::{clock, keyboard, mouse, video};
use pilota::ui::{self, Color, Mono, Rect, Selection, Session, Style};

pilota::entry!(run);

macro_rules! check {
    ($($claim:expr),+ $(,)?) => {$( note($claim, line!() as u16); )+};
}

static CHECKS: Global<u16> = Global::new(0);
static TABLE: Once<[u8; 4]> = Once::new([1, 2, 3, 4]);

#[inline(never)]
fn note(holds: bool, line: u16) {
    CHECKS.set(CHECKS.get() + 1);
    if !holds {
        console::println(Text::<40>::new().add("wrong in the list at line ").number(line));
    }
}

fn run() -> u8 {
    dos::catch_errors();
    let outcome = match dos::arguments().next() {
        Some(Arg::Switch(b"UI")) => full_screen(),
        Some(Arg::Switch(_)) => devices(),
        Some(Arg::Word(_)) => dos::exit(7),
        None => {
            plain_data();
            keys_and_shapes();
            files().and_then(|()| process())
        }
    };
    if let Err(error) = outcome {
        console::eprint("failed: ");
        console::eprintln(error.sentence());
        return error.number();
    }
    let _ = write!(Stdout, "{} checks", CHECKS.get());
    console::print("\n");
    0
}

fn plain_data() {
    let mut owned = Text::<24>::default();
    let text: &mut TextBuf = &mut owned;
    text.add("a").push(b'b').number(12).padded(7, 3, b'0').signed(-4).long(70_000).pad_to(15);
    check!(text.as_bytes() == b"ab12007-470000 ", text.capacity() == 24, !text.overflowed());
    check!(text.pop() == Some(b' '), text.truncate(2).len() == 2);
    text.insert(1, b'x');
    text.remove(0);
    check!(write!(text, "{}", 5).is_ok(), text.as_ref() == b"xb5", text.clear().is_empty());
    path::join(text.set("C:\\A"), b"B");
    path::follow(text, b"..\\C");
    check!(text.as_bytes() == b"C:\\A\\C");
    check!(path::file_name(b"A\\B.C") == b"B.C", path::folder(b"A\\B.C").starts_with(b"A"));
    check!(path::extension(b"B.C").ends_with(b"C"), path::without_extension(b"B.C") == b"B");

    let mut list = List::<u8, 2>::new(0);
    check!(list.push(4), list.push(5), list.is_full(), !list.push(6), list.pop() == Some(5));
    list.set_len(2);
    list.truncate(1);
    list[0] += 1;
    check!(*list == [5], List::<u8, 2>::default().is_empty());
    list.clear();

    let mut rest = &b"a,b"[..];
    check!(parse::trim(b" a ") == b"a", parse::word(b"a b") == (b"a", b"b"));
    check!(parse::split(b"a=b", b'=') == Some((b"a", b"b")), parse::take(&mut rest, b',') == b"a");
    check!(parse::same(b"ab", b"AB"), parse::keyword(b"TWO", "one two") == Some(1));
    check!(parse::item(b"a|b", 1) == b"b", parse::number(b"65536").is_none());
    check!(parse::long(b"65536") == Some(65_536));
    let mut args = Args::new(b"/A b c");
    check!(matches!(args.next(), Some(Arg::Switch(b"A"))), parse::trim(args.rest()) == b"b c");

    check!(pilota::cp437!("già")[..] == b"gi\x85"[..], cp437::from_char('à') == Some(0x85));
    check!(cp437::to_char(0x85) == 'à', cp437::from_code_point(0xE0) == Some(0x85));
    check!(cp437::upper_code_point(0x85) == 0xE0);
    let (mut random, _) = (Random::new(1), Random::ZERO);
    console::println(text.set("random ").number(random.word()).add(" ").number(random.below(100)));
    check!(TABLE.take()[3] == 4);
    far_memory(&mut [0u8; 64][..]);
    far_memory(&mut [0u16; 32][..]);
}

fn far_memory<M: FarMemory + ?Sized>(memory: &mut M) {
    memory.set_byte(0, 1);
    memory.set_word(1, 0x302);
    memory.set_byte_at(1, 1, 4);
    memory.set_row_byte(2, 1, 5);
    memory.set_row_word(3, 1, 0x706);
    memory.write(1, 2, &[8]);
    let mut pair = [0; 2];
    memory.read(1, 1, &mut pair);
    check!(memory.rows() == 4, memory.byte(3) == 3, memory.word(0) == 1, pair == [4, 8]);
    check!(memory.byte_at(2, 1) == 5, memory.row_byte(3, 2) == 6, memory.row_word(3, 1) == 0x706);
    memory.clear();
    check!(memory.word(0) == 0);
}

#[rustfmt::skip]
const KEYS: [Key; 32] = [
    Key::CTRL_C, Key::BACKSPACE, Key::TAB, Key::ENTER, Key::ESCAPE, Key::SPACE, Key::BACK_TAB,
    Key::F1, Key::F2, Key::F3, Key::F4, Key::F5, Key::F6, Key::F7, Key::F8, Key::F9, Key::F10,
    Key::HOME, Key::UP, Key::PAGE_UP, Key::LEFT, Key::RIGHT, Key::END, Key::DOWN, Key::PAGE_DOWN,
    Key::INSERT, Key::DELETE, Key::CTRL_LEFT, Key::CTRL_RIGHT, Key::CTRL_PAGE_DOWN,
    Key::CTRL_PAGE_UP, ui::Key::CLICK,
];

#[rustfmt::skip]
const COLORS: [Color; 16] = [
    Color::Black, Color::Blue, Color::Green, Color::Cyan, Color::Red, Color::Magenta, Color::Brown,
    Color::LightGray, Color::DarkGray, Color::LightBlue, Color::LightGreen, Color::LightCyan,
    Color::LightRed, Color::LightMagenta, Color::Yellow, Color::White,
];

#[rustfmt::skip]
const ERRORS: [Error; 11] = [
    Error::FILE_NOT_FOUND, Error::PATH_NOT_FOUND, Error::ACCESS_DENIED, Error::OUT_OF_MEMORY,
    Error::BAD_FORMAT, Error::TAIL_TOO_LONG, Error::INVALID_DRIVE, Error::WRITE_PROTECTED,
    Error::NOT_READY, Error::DISK_FULL, Error::NOT_PLAIN_TEXT,
];

fn keys_and_shapes() {
    let _ = write!(Stdout, "keys {}", KEYS.iter().map(|key| key.0).sum::<u16>());
    console::print("\n");
    check!(Key::from_bios(0x1E61).character() == Some(b'a'), Key::from_bios(0x3B00) == Key::F1);
    check!(Key::from_bios(0x1E00).alt_character().is_some_and(|key| key | 32 == b'a'));
    check!(ERRORS.map(Error::number) == [2, 3, 5, 8, 11, 13, 15, 19, 21, 39, 87]);
    for (number, color) in (0..).zip(COLORS) {
        check!(Style::new(color, Color::Black, Mono::Normal).attribute(false) == number);
    }
    let mono = |mono| Style::new(Color::Red, Color::Black, mono).attribute(true);
    check!([Mono::Bright, Mono::Underline, Mono::Reverse].map(mono) == [0x0F, 0x01, 0x70]);
    check!(Style::PLAIN.on(Color::Blue).attribute(false) == 0x17);
    check!(Rect::new(1, 1, 2, 2).contains((2, 2)), !Rect::new(1, 1, 2, 2).contains((3, 2)));
    let mut selection = Selection { index: 0, top: 0 };
    selection.select(7, 10, 5);
    check!(selection.navigate(Key::DOWN, 10, 5), selection.index == 8, selection.top == 4);
    let (mut line, mut cursor) = (Text::<8>::new(), 0);
    check!(ui::edit_line(&mut line, &mut cursor, Key(b'x'.into())), cursor == 1);
    let mut words = &b"one two three"[..];
    check!(ui::wrap(&mut words, 5) == b"one", ui::wrap_words(&mut words, 5) == b"two");
}

fn files() -> dos::Result<()> {
    dos::replace_file(b"A.TXT", &mut |out: &mut Writer| _ = out.write("o").line("ne").line("two"))?;
    dos::recover_file(b"A.TXT");
    dos::rename(b"A.TXT", b"B.TXT")?;
    check!(dos::exists(b"B.TXT"), !dos::is_directory(b"B.TXT"));
    check!(File::open(b"A.TXT").err() == Some(Error(2)));
    let (mut buffer, mut line) = ([0; 64], dos::Path::new());
    let mut reader = Reader::new(File::open(b"B.TXT")?, &mut buffer);
    check!(reader.next_byte() == Some(b'o'), reader.read_line(&mut line), line[..] == *b"ne");
    reader.result()?;
    drop(reader);

    let mut file = File::create(b"C.BIN")?;
    file.write(b"0123456789")?;
    file.close()?;
    let (mut file, mut block) = (File::open(b"C.BIN")?, FarBlock::allocate(8)?);
    check!(file.size()? == 10, !file.is_device(), FarBlock::largest() > 1000);
    file.seek(4)?;
    check!(file.read(&mut buffer[..2])? == 2, file.read_far(&mut block, 1, 16)? == 4);
    check!(block.row_byte(1, 0) == b'6', FarBlock::allocate_uncleared(2)?.rows() == 2);
    block.shrink(4);
    far_memory(&mut block);
    drop(file);

    let (mut directory, _) = (Directory::new(), Directory::default());
    check!(directory.first(b"*.BIN")?, directory.name() == b"C.BIN", directory.size() == 10);
    check!(!directory.is_directory(), directory.stamp() != [0; 8], !directory.advance()?);
    dos::remove(b"C.BIN")?;
    dos::set_directory(b"C:\\")?;
    dos::current_directory(&mut line)?;
    check!(line[..] == *b"C:\\");
    dos::absolute(b"B.TXT", &mut line)?;
    check!(line[..] == *b"C:\\B.TXT");
    Ok(())
}

fn process() -> dos::Result<()> {
    let mut text = dos::Path::new();
    check!(dos::version() >= 2, parse::trim(dos::command_tail()).is_empty());
    check!(dos::environment(b"COMSPEC", &mut text), text.ends_with(b"COMMAND.COM"));
    check!(dos::program_folder(&mut text).starts_with(b"C:"));
    dos::beside_program(b"X", &mut text);
    check!(text[..] == *b"C:\\X", console::input_redirected(), console::output_redirected());
    check!(console::read_line(&mut text), text[..] == *b"typed");
    check!(clock::TICKS_PER_SECOND == 18, clock::ticks_in(10) == 182, clock::time_of_day().0 < 24);
    let (_, _): (u32, u16) = (clock::ticks(), clock::seed());
    spawn::find(b"SURFACE", &[b"C:\\"], &mut text)?;
    check!(text.ends_with(b"SURFACE.COM"));
    for (swap, screen) in
        [(Swap::Auto, Screen::Restore), (Swap::Yes, Screen::Keep), (Swap::No, Screen::Clear)]
    {
        let mut command = Command::new(b"SURFACE");
        command.arguments(b"child").directory(b"C:\\").search(&[b"C:\\"]).variables(&[b"A=B"]);
        command.swap(swap).screen(screen).pause(false).above_64k(true).literal(true);
        let Exit { code, manner } = command.run()?;
        check!(code == 7, manner == Manner::Normal);
        match manner {
            Manner::Normal | Manner::CtrlC | Manner::CriticalError | Manner::Resident => {}
        }
    }
    let _ = Command::shell();
    let _ = write!(text.clear(), "{}", Error::DISK_FULL);
    check!(!text.is_empty(), Error::DISK_FULL.sentence().ends_with(b"full"));
    Ok(())
}

/// `SURFACE /DEVICES`, on a CGA with a mouse and no key waiting.
fn devices() -> dos::Result<()> {
    video::start();
    let is_cga = match video::adapter() {
        video::Adapter::Cga => true,
        video::Adapter::Monochrome | video::Adapter::Ega | video::Adapter::Vga => false,
    };
    check!(is_cga, video::COLUMNS == 80, video::rows() == 25);
    check!(!video::is_monochrome(), !video::can_underline());
    video::write(0, 5, 1, 0x1720, b"v");
    let saved = SavedScreen::save()?;
    video::scroll([0, 0], [79, 24], true, 7);
    check!(video::read(0, 4) == 0x1776);
    screen::fill(b'#');
    check!(video::read(0, 4) as u8 == b'#');
    screen::reset();
    saved.restore();
    check!(video::read(0, 5) == 0x1776);
    video::hide_cursor();
    video::show_cursor(0, 6);
    check!(mouse::start());
    mouse::fit_screen();
    mouse::show(false);
    check!(mouse::position().0 < 80, mouse::pressed(mouse::Button::Left).is_none());
    check!(mouse::pressed(mouse::Button::Right).is_none());
    keyboard::idle();
    check!(!keyboard::waiting(), keyboard::poll().is_none());
    if let Some(mut port) = Serial::open(false, 12) {
        port.write(b"");
        check!(port.peek() == port.read());
    }
    Ok(())
}

fn full_screen() -> dos::Result<()> {
    let _session = Session::open(false)?;
    check!(ui::rows() == 25, !ui::is_mono(), ui::poll_key().is_none());
    check!(ui::wait_key_for(1).is_none(), ui::pointer().0 < 80);
    ui::hide_pointer();
    let area = Rect { x: 1, y: 1, width: 20, height: 4 };
    ui::fill(&area, b'.', Style::PLAIN);
    ui::scroll(&area, true, Style::PLAIN);
    ui::paragraph(&area, Style::BOX, b"A paragraph");
    ui::frame(&Rect::new(30, 1, 20, 4), "Frame", Style::BOX_ACCENT);
    ui::window(&Rect::new(55, 1, 20, 4), "Window", Style::BOX);
    let next = ui::put(1, 20, Style::SELECTED, "put");
    ui::cell(next, 20, b'!', Style::PLAIN);
    ui::field(1, 21, 5, Style::PLAIN, "fields");
    ui::centred(0, 22, 80, Style::PLAIN, b"centred");
    check!(ui::dialog(b"Dialog", b" Hint ", 20, 2).height == 2);
    check!(ui::wait_key() == Key::F1, keyboard::read() == Key::F2);
    let mut line = Text::<10>::new();
    check!(ui::input_line(1, 23, 10, &mut line, false) == Key::ENTER, line[..] == *b"in");
    ui::use_mono();
    ui::message("Message", "Noted");
    check!(ui::is_mono(), ui::confirm("Confirm", "Sure?"));
    check!(ui::prompt("Prompt", "Name?", line.clear()), line[..] == *b"Ada");
    check!(ui::choose("Choose", "first|second", 0) == Some(1));
    ui::help("Help", "Helpful");
    Ok(())
}
