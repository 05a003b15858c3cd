//! The whole menu, over the library's native side.

use std::fs;

use pilota::base::{Key, cp437};
use pilota::dos::{keyboard, video};
use pilota::ui::Session;
use pilota_programs::menu::Menu;
use tempfile::TempDir;

const THREE: &str =
    "[Alpha]\r\nrun = A\r\n[Beta]\r\nrun = B\r\ngroup = Tools\r\n[Gamma]\r\nrun = C\r\n";

struct Desk {
    menu: Menu,
    folder: TempDir,
    _session: Session,
}

impl Desk {
    /// A menu in a folder that holds these files.
    fn with_files(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::Builder::new().prefix("MENU").rand_bytes(4).tempdir().unwrap();
        for (name, contents) in files {
            fs::write(folder.path().join(name), contents).unwrap();
        }
        let (mut menu, _session) = (Menu::NEW, Session::open(false).unwrap());
        let ini = folder.path().join("PILOTA.INI");
        assert!(menu.locate(ini.as_os_str().as_encoded_bytes(), true) && menu.open());
        menu.show();
        Self { menu, folder, _session }
    }

    fn new(ini: impl AsRef<[u8]>) -> Self {
        Self::with_files(&[("PILOTA.INI", ini.as_ref())])
    }

    /// Presses the keys. Those that follow one that opens a box go to the box.
    fn press(&mut self, keys: &[Key]) {
        assert!(keys.iter().all(|&key| keyboard::type_ahead(key)));
        while let Some(key) = keyboard::poll() {
            assert!(self.menu.press(key));
            self.menu.show();
        }
    }

    fn ini(&self) -> Vec<u8> {
        fs::read(self.folder.path().join("PILOTA.INI")).unwrap()
    }
}

fn text(y: u8, columns: std::ops::Range<u8>) -> String {
    let cells = columns.map(|x| cp437::to_char(video::read(x, y) as u8));
    cells.collect::<String>().trim().to_owned()
}

fn listed() -> Vec<String> {
    (2..22).map(|y| text(y, 18..52)).filter(|title| !title.is_empty()).collect()
}

fn status() -> String {
    text(23, 0..80)
}

fn key(character: char) -> Key {
    Key(cp437::from_char(character).unwrap().into())
}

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
