//! Guessing from file names which program of a folder is the one to start.

use super::command::{DataFile, Program, is_program, program_kind};
use super::entry::Entry;
use super::syntax::Field;
use pilota::base::{Text, TextBuf, parse, path};

/// The likeliest first.
const SET_UP: &str = "setup install config setsound setsnd sound sndsetup setblast instal";
const STARTERS: &str = "go play run start game";
/// Programs that come with others, and DOS's own start-up files.
const HELPERS: &str = "pilota command autoexec readme read help helpme order catalog uninst \
    uninstal dos4gw dos32a cwsdpmi rtm dpmiload pkunzip lha arj deice mouse univbe";

/// The best candidates among the files of one folder.
pub struct Guess {
    program: Text<12>,
    setup: Text<12>,
    score: u8,
    size: u32,
    setup_rank: u8,
}

impl Guess {
    /// Before any file was seen.
    pub const NONE: Self =
        Self { program: Text::new(), setup: Text::new(), score: 0, size: 0, setup_rank: 0 };

    /// Considers the file `name`, of `size` bytes, in the folder whose last part is `folder`.
    ///
    /// A name like the folder's wins, or one such as GO or PLAY; among those a batch file, which
    /// is there to start the other. Failing that the largest .EXE, .COM or .BAT does.
    pub fn consider(&mut self, folder: &[u8], name: &[u8], size: u32) {
        let kind = match program_kind(name) {
            Some(Program::Batch) => 0,
            Some(Program::Com) => 1,
            Some(Program::Exe) => 2,
            None => return,
        };
        let (stem, folder) = (path::without_extension(name), path::without_extension(folder));
        if let Some(rank) = setup_rank(stem) {
            if rank > self.setup_rank {
                self.setup_rank = rank;
                self.setup.set(name);
            }
            return;
        }
        let shared = stem.iter().zip(folder).take_while(|(a, b)| a == b).count();
        let score = if stem == folder {
            12 - kind
        } else if is_helper(stem) {
            return;
        } else if parse::keyword(stem, STARTERS).is_some() {
            9 - kind
        } else if shared >= 3 {
            4 + kind
        } else {
            1 + kind
        };
        if (score, size) > (self.score, self.size) {
            (self.score, self.size) = (score, size);
            self.program.set(name);
        }
    }

    /// Sets `entry` to the best guess for `folder`; `false` if there is none. It is named after
    /// the folder and grouped by the one above. Below `home` its directory is relative.
    pub fn describe(&self, folder: &[u8], home: &[u8], entry: &mut Entry) -> bool {
        entry.clear();
        let name = match path::file_name(folder) {
            [] => path::without_extension(&self.program),
            name => name,
        };
        title_from(name, entry.get_mut(Field::Title));
        entry.get_mut(Field::Run).set(&self.program);
        entry.get_mut(Field::Setup).set(&self.setup);
        let directory = match folder.strip_prefix(home) {
            Some([b'\\', below @ ..]) => below,
            Some(below) if below.is_empty() || home.ends_with(b"\\") => below,
            _ => folder,
        };
        entry.get_mut(Field::Dir).set(directory);
        if let [parent @ .., b'\\'] = path::folder(directory) {
            title_from(path::file_name(parent), entry.get_mut(Field::Group));
        }
        !self.program.is_empty()
    }
}

/// Higher for a likelier set-up program; `None` for any other.
fn setup_rank(stem: &[u8]) -> Option<u8> {
    let affixed =
        stem.ends_with(b"SETUP") || stem.starts_with(b"SETUP") || stem.starts_with(b"INST");
    parse::keyword(stem, SET_UP).map(|index| 20 - index).or(affixed.then_some(1))
}

/// Whether a file that lies beside a menu without an INI should be offered.
pub fn is_worth_listing(name: &[u8]) -> bool {
    let is_data = DataFile::find(path::extension(name)).is_some();
    (is_data || is_program(name)) && !is_helper(path::without_extension(name))
}

fn is_helper(stem: &[u8]) -> bool {
    parse::keyword(stem, HELPERS).is_some()
}

/// Sets `title` to a DOS name as a title: `SIM_CITY` becomes `Sim city`.
pub fn title_from(name: &[u8], title: &mut TextBuf) {
    for byte in title.set(name).iter_mut().skip(1) {
        *byte = if *byte == b'_' { b' ' } else { byte.to_ascii_lowercase() };
    }
}
