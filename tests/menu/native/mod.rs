//! The whole menu, over the library's native side.

mod large;
mod small;

use std::fs;

use pilota::base::{Key, cp437};
use pilota::dos::{keyboard, video};
use pilota::ui::Session;
use pilota_programs::menu::Menu;
use tempfile::TempDir;

struct Desk {
    menu: Box<Menu>,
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
        let mut this =
            Self { menu: Box::new(Menu::new()), folder, _session: Session::open(false).unwrap() };
        this.restart();
        this
    }

    /// Starts the menu anew, as after the power was cut.
    fn restart(&mut self) {
        *self.menu = Menu::new();
        let ini = self.file("INI");
        assert!(self.menu.locate(ini.as_os_str().as_encoded_bytes(), true) && self.menu.open());
        self.menu.show();
    }

    fn file(&self, extension: &str) -> std::path::PathBuf {
        self.folder.path().join(format!("PILOTA.{extension}"))
    }

    fn type_text(&mut self, text: &str) {
        self.press(&text.chars().map(key).collect::<Vec<_>>());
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
        fs::read(self.file("INI")).unwrap()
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
