//! The lines before the first section.

use super::command::DataFile;
use super::document::Document;
use super::lines::Lines;
use super::syntax::{Field, Kind, MAX_LINE, Sort, is_valid, yes_or_no};
use super::value::clean;
use pilota::base::{Text, TextBuf, parse};
use pilota::dos::Path;

const DEFAULT_BLANK_MINUTES: u16 = 5;

/// What applies to the whole menu.
pub struct Settings {
    /// Shown at the top.
    pub title: Text<48>,
    /// Unlocks kiosk mode.
    pub password: Text<32>,
    /// Idle minutes before the screen goes dark; 0 for never.
    pub blank_minutes: u16,
    /// Monochrome even on a colour screen.
    pub mono: bool,
    /// The order in which the list starts.
    pub sort: Sort,
    /// Where archives are unpacked, from the INI's folder.
    pub unpack: Path,
    kiosk: Option<bool>,
}

impl Settings {
    /// All zero bytes; [`read`](Self::read) gives the defaults.
    pub const ZERO: Self = Self {
        title: Text::new(),
        password: Text::new(),
        blank_minutes: 0,
        mono: false,
        sort: Sort::File,
        unpack: Path::new(),
        kiosk: Some(false),
    };

    /// Takes those that `document` has, and the defaults for the others.
    #[inline(never)]
    pub fn read(&mut self, document: &Document) {
        self.title.clear();
        self.password.clear();
        self.unpack.set("UNPACKED");
        (self.blank_minutes, self.mono, self.kiosk) = (DEFAULT_BLANK_MINUTES, false, None);
        self.sort = Sort::File;
        let (mut lines, mut scratch) = (Lines::new(document, 0), Text::<MAX_LINE>::new());
        while lines.advance() {
            match lines.parse() {
                (Kind::Section | Kind::OpenSection, _) => return,
                (Kind::Pair(field), raw) => self.set(field, clean(raw, &mut scratch)),
                _ => {}
            }
        }
    }

    fn set(&mut self, field: Field, value: &[u8]) {
        match field {
            _ if !is_valid(field, value) => {}
            Field::Title => _ = self.title.set(value),
            Field::Password => _ = self.password.set(value),
            Field::Blank => {
                self.blank_minutes = parse::number(value).unwrap_or(DEFAULT_BLANK_MINUTES);
            }
            Field::Mono => self.mono = yes_or_no(value) == Some(true),
            Field::Kiosk => self.kiosk = yes_or_no(value),
            Field::Sort => self.sort = Sort::find(value).unwrap_or(Sort::File),
            Field::Unpack if !value.is_empty() => _ = self.unpack.set(value),
            _ => {}
        }
    }

    /// Whether DOS is hidden. A password alone says so too.
    pub fn is_kiosk(&self) -> bool {
        self.kiosk.unwrap_or(!self.password.is_empty())
    }
}

/// Sets `command` to what opens files with `extension`, such as `.BAS`; empty if nothing does.
pub fn association(document: &Document, extension: &[u8], command: &mut TextBuf) {
    command.set(match DataFile::find(extension) {
        Some(DataFile::Basic) => "GWBASIC",
        Some(DataFile::Rules) => "ZRF",
        None => "",
    });
    let (mut lines, mut scratch) = (Lines::new(document, 0), Text::<MAX_LINE>::new());
    while lines.advance() {
        match lines.parse() {
            (Kind::Section | Kind::OpenSection, _) => return,
            (Kind::OtherPair, pair) => {
                if let Some((key, value)) = parse::split(pair, b'=')
                    && parse::same(parse::trim(key), extension)
                {
                    command.set(clean(value, &mut scratch));
                }
            }
            _ => {}
        }
    }
}
