//! A menu that is all in memory.

use pilota::base::Key;

use super::{Desk, key, listed, status, text};

const THREE: &str =
    "[Alpha]\r\nrun = A\r\n[Beta]\r\nrun = B\r\ngroup = Tools\r\n[Gamma]\r\nrun = C\r\n";

#[test]
fn shelves_and_the_filter_choose_what_is_listed() {
    let mut desk = Desk::new(THREE);
    assert_eq!(listed(), ["Alpha", "Beta", "Gamma"]);
    let shelves: Vec<_> = (2..6).map(|y| text(y, 1..17)).collect();
    assert_eq!(shelves, ["All programs", "Favourites", "Last played", "Tools"]);
    assert!(text(24, 0..80).starts_with("1Help   2Args   3Set-up"));
    desk.press(&[Key::LEFT]);
    assert_eq!(listed(), ["Beta"]);
    desk.press(&[key('M'), key('m')]);
    assert_eq!((listed(), status()), (vec!["Gamma".into()], "Find: Mm".into()));
}

#[test]
fn the_form_saves_a_utf_16_file_as_utf_16() {
    let saved = |text: &str| -> Vec<u8> {
        format!("\u{FEFF}; Меню\r\n{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let mut desk = Desk::new(saved(THREE));
    desk.press(&[Key::DOWN, Key::F4, key('é'), Key::ENTER]);
    assert_eq!(listed(), ["Alpha", "Betaé", "Gamma"]);
    assert_eq!(desk.ini(), saved(&THREE.replace("Beta", "Betaé")));
}

#[test]
fn kiosk_mode_wants_the_password() {
    let mut desk = Desk::new(format!("password = x\r\n{THREE}"));
    desk.press(&[Key::DELETE, key('y'), Key::ENTER]);
    assert_eq!((listed().len(), status()), (3, "Wrong password.".into()));
    desk.press(&[Key::DELETE, key('X'), Key::ENTER, key('y')]);
    assert_eq!(listed(), ["Beta", "Gamma"]);
}

#[test]
fn a_program_that_is_missing_is_named() {
    let mut desk = Desk::new("[Gone]\nrun = GONE.EXE");
    desk.press(&[Key::ENTER]);
    assert_eq!(status(), "Cannot start GONE.EXE: The file was not found (DOS error 2)");
}

#[test]
fn a_line_too_long_to_read_again_is_not_written() {
    let ini = format!("[A]\nrun = A\nabout = {}\n", "Ж".repeat(251));
    let mut desk = Desk::new(&ini);
    let to_about = [[Key::F4].as_slice(), &[Key::DOWN; 7]].concat();
    desk.press(&[&to_about[..], &[key('!'), Key::ENTER, Key::SPACE, Key::ESCAPE]].concat());
    assert_eq!(desk.ini(), ini.as_bytes());
    desk.press(&[&to_about[..], &[Key::BACKSPACE, key('é'), Key::ENTER]].concat());
    assert_eq!(desk.ini(), ini.replace("Ж\n", "é\n").as_bytes());
}

#[test]
fn a_draft_that_version_0_1_left_goes_to_the_file_that_it_was_meant_for() {
    let desk = Desk::with_files(&[("PILOTA.$$$", THREE.as_bytes())]);
    assert_eq!((listed().len(), desk.ini()), (3, THREE.into()));
    drop(desk);
    let list = b"Pilota: last played, version 1\r\nGo\r\n";
    let mut desk = Desk::with_files(&[("PILOTA.$$$", list), ("GO.COM", b"")]);
    assert!(status().starts_with("There is no PILOTA.INI yet"));
    desk.press(&[Key::LEFT]);
    assert_eq!(listed(), ["Go"]);
}

#[test]
fn the_filter_searches_every_shelf_whatever_the_case_and_accents() {
    let mut desk = Desk::new("[Doom II]\nrun=A\n[Pokémon]\nrun=A\nfavorite=yes\n[Loom]\nrun=A\n");
    desk.press(&[Key::RIGHT]);
    assert_eq!(listed(), ["♦ Pokémon"]);
    for (typed, expected) in
        [("OOM", &["Doom II", "Loom"][..]), ("kem", &["♦ Pokémon"]), ("m x", &[])]
    {
        desk.type_text(typed);
        assert_eq!(listed(), expected);
        desk.press(&[Key::ESCAPE]);
    }
}

#[test]
fn the_last_played_come_latest_first_by_their_whole_title() {
    let titles: Vec<_> = (1..=40).map(|number| format!("Game {number}")).collect();
    let ini: String = titles.iter().map(|title| format!("[{title}]\nrun = A\n")).collect();
    let list =
        format!("Pilota: last played, version 1\n{}\nGone\nGAME 1\n", titles[20..30].join("\n"));
    let files = [("PILOTA.INI", format!("sort = played\n{ini}")), ("PILOTA.LST", list)];
    let mut desk = Desk::with_files(&files.each_ref().map(|(name, text)| (*name, text.as_bytes())));
    let numbers = || listed().iter().map(|title| title[5..].parse().unwrap()).collect::<Vec<u8>>();
    assert_eq!(numbers()[..13], [1, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 2, 3]);
    desk.press(&[Key::LEFT]);
    assert_eq!(numbers(), [1, 30, 29, 28, 27, 26, 25]);
}

#[test]
fn the_second_page_of_the_form_has_the_newer_fields() {
    let mut desk = Desk::new(THREE);
    desk.press(&[
        Key::F4,
        Key::PAGE_DOWN,
        key('1'),
        key('9'),
        key('8'),
        key('7'),
        Key::DOWN,
        key('X'),
        Key::ENTER,
    ]);
    assert_eq!(desk.ini(), THREE.replace("= A\r\n", "= A\r\nyear = 1987\r\nby = X\r\n").as_bytes());
    assert_eq!([text(4, 54..78), text(5, 54..78)], ["Year   1987", "By     X"]);
}
