//! Guessing from file names which program of a folder is the one to start.

use super::command::{DataFile, Program, is_archive, is_program, program_kind};
use super::entry::Entry;
use super::syntax::Field;
use pilota::base::{List, Text, parse, path};

/// The likeliest first.
const SET_UP: &str = "setup install config setsound setsnd sound sndsetup setblast instal";
const STARTERS: &str = "go play run start game launch";
/// Programs that come with others, and DOS's own start-up files.
const HELPERS: &str = "pilota unpack peek command autoexec read dos4gw dos32a rtm pkunzip lha arj \
    deice mouse univbe gwbasic basica qbasic commit ultramid";
/// Parts of the names of such programs, of overlays and of drivers.
const HELPER_PARTS: &[u8] = b"HELP READM ORDER CATALOG DEALER VENDOR PRINT INFO DOCS MANUAL SETUP \
    INST CONFIG CFG PATCH FIX EDIT VIEW BOOT TEST DPMI MODEM BBS VESA DRV DRIVER SND SOUND BLAST OVR OVL";

/// How a file's name speaks for it, from the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    /// It looks like a helper or a set-up program.
    Against,
    /// It says nothing.
    Nothing,
    /// It has the title's beginning, one of its words, or some of its letters in their order.
    Related,
    /// GO, PLAY and their like.
    Starter,
    /// It is named like the folder or the title.
    Namesake,
    /// Whoever made the folder says so: AUTORUN.
    Declared,
}

/// A program that may be the one.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// The file's name.
    pub name: Text<12>,
    sign: Sign,
    /// Among equal signs: the kind of file, then its size.
    weight: u32,
}

/// The best candidates among the files of one folder.
pub struct Guess {
    /// The likeliest first.
    pub candidates: List<Candidate, 12>,
    /// The set-up program, if there is one.
    pub setup: Text<12>,
    setup_rank: u8,
    /// The folder's name and the title, in capitals.
    folder: Text<12>,
    title: Text<54>,
}

impl Guess {
    /// Before any file was seen of the folder with this name, which holds something of this title.
    #[inline(never)]
    pub fn new(folder: &[u8], title: &[u8]) -> Self {
        let none = Candidate { name: Text::new(), sign: Sign::Against, weight: 0 };
        let (candidates, setup) = (List::new(none), Text::new());
        let mut this =
            Self { candidates, setup, setup_rank: 0, folder: Text::new(), title: Text::new() };
        this.folder.set(path::without_extension(folder)).make_ascii_uppercase();
        this.title.set(title).make_ascii_uppercase();
        this
    }

    /// Considers the file `name`, in capitals, of `size` bytes.
    #[inline(never)]
    pub fn consider(&mut self, name: &[u8], size: u32) {
        let (stem, kind) = (path::without_extension(name), program_kind(name));
        if kind.is_none() && DataFile::find(path::extension(name)) != Some(DataFile::Basic) {
            return;
        }
        let setup_rank = setup_rank(stem).filter(|_| kind.is_some());
        if let Some(rank) = setup_rank.filter(|&rank| rank > self.setup_rank) {
            self.setup_rank = rank;
            self.setup.set(name);
        }
        let sign = if setup_rank.is_some() { Sign::Against } else { self.sign_of(stem) };
        // A batch file with such a name is there to start the others.
        let rank: u32 = match kind {
            None => 0,
            Some(Program::Batch) if sign >= Sign::Starter => 4,
            Some(Program::Batch) => 1,
            Some(Program::Com) => 2,
            Some(Program::Exe) => 3,
        };
        let mut new =
            Candidate { name: Text::new(), sign, weight: rank << 24 | size.min(0xFF_FFFF) };
        new.name.set(name);
        for known in self.candidates.iter_mut() {
            if (new.sign, new.weight, known.name.as_bytes())
                > (known.sign, known.weight, new.name.as_bytes())
            {
                core::mem::swap(known, &mut new);
            }
        }
        self.candidates.push(new);
    }

    fn sign_of(&self, stem: &[u8]) -> Sign {
        let (mut squeezed, mut bare) = (Text::<12>::new(), Text::<12>::new());
        for (text, letters) in [(self.title.as_bytes(), &mut squeezed), (stem, &mut bare)] {
            text.iter()
                .filter(|byte| byte.is_ascii_alphanumeric())
                .for_each(|&byte| _ = letters.push(byte));
        }
        if stem == b"AUTORUN" {
            Sign::Declared
        } else if stem == self.folder.as_bytes() || bare.as_bytes() == squeezed.as_bytes() {
            Sign::Namesake
        } else if is_helper(stem) || has_helper_part(stem) && !holds(&self.title, stem) {
            Sign::Against
        } else if parse::keyword(stem, STARTERS).is_some() || holds(stem, b"LAUNCH") {
            Sign::Starter
        } else if is_related(stem, &self.title) || is_related(stem, &self.folder) {
            Sign::Related
        } else {
            Sign::Nothing
        }
    }

    fn sign_at(&self, place: usize) -> Sign {
        self.candidates.get(place).map_or(Sign::Against, |candidate| candidate.sign)
    }

    /// The best guess; empty if all look like helpers.
    #[inline(never)]
    pub fn program(&self) -> &[u8] {
        if self.sign_at(0) > Sign::Against { &self.candidates[0].name } else { &[] }
    }

    /// How the best guess's name speaks for it.
    pub fn sign(&self) -> Sign {
        self.sign_at(0)
    }

    /// The best name, without its extension, that is more than a word such as GO.
    pub fn own_name(&self) -> Option<&[u8]> {
        let is_own = |candidate: &&Candidate| {
            matches!(candidate.sign, Sign::Nothing | Sign::Related | Sign::Namesake)
        };
        self.candidates
            .iter()
            .find(is_own)
            .map(|candidate| path::without_extension(&candidate.name))
    }

    /// Gives `entry` the best guess, and notes any doubt.
    pub fn describe(&self, entry: &mut Entry) {
        entry.get_mut(Field::Run).set(self.program());
        entry.get_mut(Field::Setup).set(&self.setup);
        entry.get_mut(Field::Choose).set(if self.is_sure() { "" } else { "yes" });
    }

    /// Whether no other candidate comes near it.
    #[inline(never)]
    pub fn is_sure(&self) -> bool {
        let (best, next) = (self.sign_at(0), self.sign_at(1));
        best >= Sign::Namesake || best > next && (best, next) != (Sign::Starter, Sign::Related)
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
    let (stem, extension) = (path::without_extension(name), path::extension(name));
    let is_data = DataFile::find(extension).is_some() || is_archive(name);
    let is_paperwork =
        parse::keyword(stem, "readme help helpme order catalog uninst uninstal cwsdpmi dpmiload")
            .is_some();
    let is_basic = parse::keyword(stem, "gwbasic basica qbasic").is_some();
    (is_data || is_program(name)) && (is_basic || !is_helper(stem)) && !is_paperwork
}

fn is_helper(stem: &[u8]) -> bool {
    parse::keyword(stem, HELPERS).is_some()
}

/// Whether the name of a program or a folder has a part that helpers have.
#[inline(never)]
pub fn has_helper_part(stem: &[u8]) -> bool {
    HELPER_PARTS.split(|&byte| byte == b' ').any(|part| holds(stem, part))
}

#[inline(never)]
fn holds(text: &[u8], part: &[u8]) -> bool {
    (0..text.len()).any(|at| text[at..].starts_with(part))
}

/// Whether `stem` shares three letters with the beginning of a word of `title`, or is made of its
/// letters, from the first, in their order. Digits in the stem count for nothing.
#[inline(never)]
fn is_related(stem: &[u8], title: &[u8]) -> bool {
    let title = title.strip_prefix(b"THE ").unwrap_or(title);
    let shares = |word: &[u8]| word.len() >= 3 && stem.starts_with(&word[..3]) && word != b"THE";
    let mut rest = title.iter();
    title.split(|byte| !byte.is_ascii_alphanumeric()).any(shares)
        || stem.len() > 1
            && stem.first() == title.first()
            && stem
                .iter()
                .all(|letter| letter.is_ascii_digit() || rest.any(|found| found == letter))
}
