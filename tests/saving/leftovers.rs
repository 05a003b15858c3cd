//! What `open_saved` and `replace_file` make of the files that a crash leaves, natively.

use std::collections::BTreeMap;
use std::fs;

use pilota::dos::{self, Error};
use tempfile::TempDir;

/// The names beside `A.SAV` while "old" is replaced. Users' disks may hold them, so they must stay.
const DRAFT: &str = "A.$CM";
const OLD: &str = "A.#CP";

struct Folder(TempDir);

impl Folder {
    /// Makes it the thread's current directory.
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::Builder::new().prefix("SAVE").rand_bytes(4).tempdir().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        dos::set_directory(folder.path().as_os_str().as_encoded_bytes()).unwrap();
        Self(folder)
    }

    #[track_caller]
    fn holds(&self, expected: &[(&str, &str)]) {
        let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap());
        let files = paths.map(|it| (it.file_name(), fs::read_to_string(it.path()).unwrap()));
        let expected = expected.iter().map(|&(name, text)| (name.into(), text.into()));
        assert_eq!(files.collect::<BTreeMap<_, _>>(), expected.collect());
    }
}

fn load(name: &str) -> dos::Result<String> {
    let mut buffer = [0; 100];
    let count = dos::open_saved(name.as_bytes())?.read(&mut buffer)?;
    Ok(String::from_utf8_lossy(&buffer[..count]).into())
}

fn save(name: &str, text: &str) -> dos::Result<()> {
    dos::replace_file(name.as_bytes(), &mut |file| _ = file.write(text))
}

#[test]
fn a_draft_counts_only_once_the_old_file_has_stepped_aside() {
    let folder = Folder::with(&[("A.SAV", "old"), (DRAFT, "ne")]);
    assert_eq!(load("A.SAV"), Ok("old".into()));
    assert_eq!(save("A.SAV", "third"), Ok(()));
    folder.holds(&[("A.SAV", "third")]);

    let _first_save = Folder::with(&[(DRAFT, "ne")]);
    assert_eq!(load("A.SAV"), Err(Error::FILE_NOT_FOUND));

    for new in [DRAFT, "A.SAV"] {
        let folder = Folder::with(&[(OLD, "old"), (new, "new")]);
        assert_eq!(load("A.SAV"), Ok("new".into()));
        folder.holds(&[("A.SAV", "new")]);
    }
}

#[test]
fn a_name_is_the_same_in_any_case_and_as_far_as_dos_keeps_it() {
    for name in ["a.sav", "A.SAVED"] {
        let _folder = Folder::with(&[(OLD, "old"), (DRAFT, "new")]);
        assert_eq!(load(name), Ok("new".into()));
    }
}

#[test]
fn other_extensions_leave_a_cut_save_alone() {
    let cut = [(OLD, "old"), (DRAFT, "new")];
    let folder = Folder::with(&cut);
    for name in ["A", "A.PGN", "A.HXP", "A.STR", "A.FEN", "A.SA1", "A.SA2", "A.VAS", "A.INI"] {
        assert_eq!(load(name), Err(Error::FILE_NOT_FOUND), "{name}");
        assert_eq!(save(name, "old").and(save(name, "other")), Ok(()), "{name}");
        dos::remove(name.as_bytes()).unwrap();
        folder.holds(&cut);
    }
}

/// After a cut in DOS's delete the name may show, and would free, the clusters of another file.
#[test]
fn an_old_file_that_holds_something_else_is_not_deleted() {
    let mine = [(OLD, "another file"), ("A.$$$", "mine"), ("A.BAK", "mine"), ("A.#01", "mine")];
    let folder = Folder::with(&[&mine[..], &[("A.SAV", "new")]].concat());
    assert_eq!(load("A.SAV"), Ok("new".into()));
    assert_eq!(save("A.SAV", "third"), Ok(()));
    folder.holds(&[&mine[..], &[("A.SAV", "third")]].concat());
}

#[test]
fn a_lone_draft_of_version_0_1_is_found() {
    let folder = Folder::with(&[("A.$$$", "new")]);
    assert_eq!(load("A.SAV"), Ok("new".into()));
    folder.holds(&[("A.$$$", "new")]);
    dos::recover_file(b"A.SAV");
    folder.holds(&[("A.SAV", "new")]);
}

#[test]
fn read_only_files_and_the_names_of_drafts_are_refused() {
    let folder = Folder::with(&[("A.SAV", "old")]);
    let path = folder.0.path().join("A.SAV");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for name in ["A.SAV", DRAFT, "A.$$$"] {
        assert_eq!(save(name, "new"), Err(Error::ACCESS_DENIED), "{name}");
    }
    folder.holds(&[("A.SAV", "old")]);
}
