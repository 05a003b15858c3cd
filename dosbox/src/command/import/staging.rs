//! What a game becomes on the DOS disk: its files, and its entry.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use pilota::base::{Text, path};
use pilota::dos::Path as DosPath;
use pilota_dosbox::{Error, Result, cp437, fail};
use pilota_programs::menu::entry::Entry;
use pilota_programs::menu::guess::{Guess, Sign};
use pilota_programs::menu::syntax::Field;
use pilota_programs::menu::titles;
use pilota_programs::unpack::names::Names;

use super::contents::{Contents, Zip, open_zip};
use super::item::{Form, Item, for_dos};
use super::shelves::Shelves;
use super::{Report, pictures};

/// A game that has been found sound, and has its place.
pub struct Game<'a> {
    item: &'a Item,
    contents: &'a Contents,
    zip: Option<Zip>,
    pub entry: Entry,
    /// The DOS path of each file, from the collection's root, and where its bytes come from.
    files: Vec<(Vec<u8>, Origin)>,
}

enum Origin {
    Member(usize),
    Folder,
    WholeZip,
    Made(Vec<u8>),
}

impl<'a> Game<'a> {
    /// Reads all of it, so that a fault shows before anything is written.
    pub fn new(
        item: &'a Item,
        contents: &'a Contents,
        unpack: bool,
        shelves: &mut Shelves,
        report: &Report,
    ) -> Result<Self> {
        let zip = (item.form == Form::Zip).then(|| open_zip(item)).transpose()?;
        let mut this = Self { item, contents, zip, entry: Entry::EMPTY, files: Vec::new() };
        for (index, member) in contents
            .members
            .iter()
            .enumerate()
            .filter(|(_, member)| !contents.is_old_zip && !member.name.ends_with(b"/"))
        {
            let named =
                |cause| Error::new(format!("{}: {cause}", String::from_utf8_lossy(&member.name)));
            contents.copy(&mut this.zip, index, &mut io::sink()).map_err(named)?;
        }
        this.name();
        let place = shelves.place(this.entry.text(Field::Title));
        if contents.is_old_zip {
            report.note(
                &item.path,
                "is packed in an old way, and stays a zip; starting it needs PKUNZIP on the PATH",
            );
        }
        if item.form == Form::Zip && (!unpack || contents.is_old_zip) {
            this.entry.get_mut(Field::Run).set(&place).add(".ZIP");
            this.files.push((this.entry.text(Field::Run).into(), Origin::WholeZip));
        } else if item.form != Form::Elsewhere {
            this.place_members(&place)?;
            this.guess()?;
        }
        this.take_listed(&place)?;
        match item.picture.as_ref().map(|picture| (picture, pictures::convert(picture))) {
            Some((_, Ok((extension, bytes)))) => {
                this.entry.get_mut(Field::Picture).set(&place).push(b'.').add(extension);
                this.files.push((this.entry.text(Field::Picture).into(), Origin::Made(bytes)));
            }
            Some((picture, Err(cause))) => {
                report.note(picture, format!("the picture is left out: {cause}"))
            }
            None => {}
        }
        Ok(this)
    }

    /// A name that is only a DOS name gives way to the title in FILE_ID.DIZ.
    fn name(&mut self) {
        let name = for_dos(&self.item.name);
        titles::describe(&name, &mut self.entry);
        let is_dos_name = name.len() <= 8
            && !name.contains(&b' ')
            && (name == name.to_ascii_lowercase() || name == name.to_ascii_uppercase());
        let described = self
            .contents
            .members
            .iter()
            .position(|member| member.name.eq_ignore_ascii_case(b"FILE_ID.DIZ"));
        let (mut text, mut title) = (Vec::new(), Text::<54>::new());
        if let Some(index) = described.filter(|_| is_dos_name && self.item.listed.is_none())
            && self.contents.copy(&mut self.zip, index, &mut text).is_ok()
            && text
                .split(|&byte| byte == b'\n')
                .take(titles::DESCRIPTION_LINES)
                .any(|line| titles::from_description(line, &mut title))
        {
            self.entry.get_mut(Field::Title).set(&title);
        } else if self.entry.text(Field::Title).trim_ascii().is_empty() {
            self.entry.get_mut(Field::Title).set("Untitled");
        }
        if self.entry.text(Field::Group).is_empty() {
            self.entry.get_mut(Field::Group).set(&for_dos(&self.item.group));
        }
    }

    fn place_members(&mut self, place: &str) -> Result {
        let sentence = |fault: pilota_programs::unpack::fault::Fault| {
            Error::new(cp437::decode(fault.sentence()).to_lowercase())
        };
        let mut names =
            Names::new(self.contents.members.len().min(0x7FFF) as u16).map_err(sentence)?;
        let (folder, mut target) = (format!("C:\\{place}"), DosPath::new());
        for (index, member) in self.contents.members.iter().enumerate() {
            let is_utf8 = str::from_utf8(&member.name).is_ok();
            names.place(folder.as_bytes(), &member.name, is_utf8, &mut target).map_err(sentence)?;
            let is_folder =
                matches!(member.name.last(), Some(b'/' | b'\\')) || target.len() == folder.len();
            self.files.push((
                target["C:\\".len()..].into(),
                if is_folder { Origin::Folder } else { Origin::Member(index) },
            ));
        }
        Ok(())
    }

    /// As the menu does in a copy: the first folder whose program is named for the game, or the best.
    fn guess(&mut self) -> Result {
        let mut guesses = BTreeMap::new();
        for (target, origin) in &self.files {
            if let Origin::Member(index) = *origin {
                let folder = path::folder(target).strip_suffix(b"\\").unwrap_or_default();
                let guess = guesses.entry(folder).or_insert_with(|| {
                    Guess::new(path::file_name(folder), self.entry.text(Field::Title))
                });
                guess.consider(path::file_name(target), self.contents.members[index].size as u32);
            }
        }
        let with_programs = guesses.iter().filter(|(_, guess)| !guess.candidates.is_empty());
        let Some((folder, guess)) =
            with_programs.rev().max_by_key(|(_, guess)| guess.sign().min(Sign::Related))
        else {
            fail!("it has no program");
        };
        guess.describe(&mut self.entry);
        if guess.program().is_empty() {
            self.entry.get_mut(Field::Run).set(&guess.candidates[0].name);
        }
        self.entry.get_mut(Field::Dir).set(folder);
        Ok(())
    }

    fn take_listed(&mut self, place: &str) -> Result {
        let Some(listed) = &self.item.listed else { return Ok(()) };
        let directory = if self.item.form == Form::Elsewhere { &listed.directory } else { place };
        for (field, value) in [
            (Field::Dir, directory),
            (Field::Run, &listed.program),
            (Field::Setup, &listed.setup),
            (Field::Choose, ""),
        ] {
            self.entry.get_mut(field).set(&for_dos(value));
        }
        if let Some(about) = &listed.about {
            let text = cp437::decode(&fs::read(about).map_err(Error::at(about))?);
            let words =
                text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
            self.entry
                .get_mut(Field::About)
                .set(&for_dos(&words.collect::<Vec<_>>().join(" ").replace('*', "")));
        }
        Ok(())
    }

    /// The sizes of its files; a folder counts as one of a byte.
    pub fn sizes(&self) -> impl Iterator<Item = u64> {
        let size = |(_, origin): &(Vec<u8>, Origin)| match origin {
            Origin::Member(index) => self.contents.members[*index].size,
            Origin::Folder => 1,
            Origin::WholeZip => fs::metadata(&self.item.path).map_or(0, |about| about.len()),
            Origin::Made(bytes) => bytes.len() as u64,
        };
        let has_folder = !self.entry.text(Field::Dir).is_empty();
        self.files.iter().map(size).chain([u64::from(has_folder)])
    }

    /// Writes its files below `stage`.
    pub fn write(&mut self, stage: &Path) -> Result {
        for (target, origin) in &self.files {
            let path: PathBuf = stage.join(cp437::decode(target).split('\\').collect::<PathBuf>());
            let mut write = || -> io::Result<()> {
                fs::create_dir_all(path.parent().unwrap_or(stage))?;
                match origin {
                    Origin::Folder => fs::create_dir_all(&path),
                    Origin::Made(bytes) => fs::write(&path, bytes),
                    Origin::WholeZip => {
                        io::copy(&mut File::open(&self.item.path)?, &mut File::create(&path)?)
                            .map(drop)
                    }
                    &Origin::Member(index) => {
                        let mut file = File::create(&path)?;
                        self.contents.copy(&mut self.zip, index, &mut file)?;
                        let source = self.contents.members[index].path.as_ref();
                        source.map_or(Ok(()), |source| {
                            file.set_modified(fs::metadata(source)?.modified()?)
                        })
                    }
                }
            };
            write().map_err(Error::at(&path))?;
        }
        Ok(())
    }
}

/// Moves each game and picture from `stage` to its place in `to`.
pub fn move_in(stage: &Path, to: &Path) -> Result {
    let staged = walkdir::WalkDir::new(stage).min_depth(3).max_depth(3).into_iter().flatten();
    for path in staged.map(walkdir::DirEntry::into_path).collect::<Vec<_>>() {
        let target = to.join(path.strip_prefix(stage).map_err(Error::new)?);
        fs::create_dir_all(target.parent().unwrap_or(to))
            .and_then(|()| fs::rename(&path, &target))
            .map_err(Error::at(&target))?;
    }
    fs::remove_dir_all(stage).ok();
    Ok(())
}
