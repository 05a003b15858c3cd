//! Cells, and the windows of `ui`.

use pilota::base::{Text, cp437};
use pilota::dos::{Result, keyboard, screen, video};
use pilota::ui::{self, Key, Rect, Session, Style};

fn row(y: u8) -> String {
    let cells = (0..video::COLUMNS).map(|x| cp437::to_char(video::read(x, y) as u8));
    cells.collect::<String>().trim_end().into()
}

fn shows(text: &str) -> bool {
    (0..video::rows()).any(|y| row(y).contains(text))
}

fn type_ahead(text: &str, keys: &[Key]) {
    let letters = text.bytes().map(|letter| Key(letter.into()));
    assert!(letters.chain(keys.iter().copied()).all(keyboard::type_ahead));
}

#[test]
fn cells_are_padded_clipped_and_scrolled() {
    video::write(0, 0, 5, 0x1720, b"early");
    video::start();
    video::write(76, 1, 9, 0x172E, b"ab");
    video::write(0, 25, 1, 0x1720, b"x");
    assert_eq!([row(0), row(1).trim().into(), row(2)], ["", "ab..", ""]);
    assert_eq!([video::read(76, 1), video::read(79, 1), video::read(80, 1)], [0x1761, 0x172E, 0]);
    video::scroll([77, 0], [79, 1], true, 0x70);
    assert_eq!([row(0).trim(), row(1).trim()], ["b..", "a"]);
    assert_eq!(video::read(77, 1), 0x7020);
}

#[test]
fn a_window_is_drawn_and_the_session_takes_it_away() -> Result<()> {
    screen::fill(b'.');
    let session = Session::open(false)?;
    ui::window(&Rect::new(1, 0, 12, 3), "Title", Style::BOX);
    ui::put(3, 1, Style::SELECTED, "in");
    let start = |y| row(y).chars().take(16).collect::<String>();
    assert_eq!(
        [0, 1, 2, 3].map(start),
        [".╔═ Title ══╗...", ".║ in       ║  .", ".╚══════════╝  .", "...            ."]
    );
    assert_eq!([video::read(1, 0) >> 8, video::read(3, 1) >> 8], [0x70, 0x1F]);
    ui::use_mono();
    ui::put(3, 1, Style::SELECTED, "in");
    assert_eq!(video::read(3, 1) >> 8, 0x70);
    drop(session);
    assert_eq!(row(1), ".".repeat(80));
    Ok(())
}

#[test]
fn boxes_answer_to_the_keys_typed_ahead() -> Result<()> {
    let _session = Session::open(false)?;
    type_ahead("xN", &[]);
    assert!(!ui::confirm("Confirm", "Sure?") && shows("Sure?"));
    let mut name = Text::<8>::new();
    type_ahead("Adam", &[Key::BACKSPACE, Key::ENTER]);
    assert!(ui::prompt("Prompt", "Name?", name.set("offer")));
    assert_eq!(name.as_bytes(), b"Ada");
    type_ahead("t", &[Key::DOWN, Key::ENTER]);
    assert_eq!(ui::choose("Choose", "one|two|three", 0), Some(2));
    type_ahead("", &[Key::END, Key::ESCAPE]);
    ui::help("Help", &(1..=40).map(|line| format!("line {line}.\n")).collect::<String>());
    assert!(shows("line 40.") && !shows("line 21."));
    assert_eq!(ui::wait_key_for(1), None);
    Ok(())
}

#[test]
#[should_panic = "a key that cannot come"]
fn a_box_that_nobody_can_answer_panics_instead_of_hanging() {
    let _session = Session::open(false);
    ui::message("Message", "Noted");
}
