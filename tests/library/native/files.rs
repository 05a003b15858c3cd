use std::fs;
use std::time::{Duration, SystemTime};

use pilota::base::{FarMemory, Text};
use pilota::dos::{self, Directory, Error, FarBlock, File, Path, Reader, Result};
use tempfile::TempDir;

/// Makes a folder with these files, and enters it.
pub fn enter(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("p").tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    dos::set_directory(folder.path().to_str().unwrap().as_bytes()).unwrap();
    folder
}

fn listing(pattern: &str) -> Result<Vec<String>> {
    let (mut search, mut names) = (Directory::new(), Vec::new());
    let mut found = search.first(pattern.as_bytes())?;
    while found {
        let slash = if search.is_directory() { "\\" } else { "" };
        names.push(format!("{}{slash}", search.name().escape_ascii()));
        found = search.advance()?;
    }
    Ok(names)
}

#[test]
fn what_is_written_is_read_back_by_a_name_in_any_case() -> Result<()> {
    let folder = enter(&[]);
    let mut file = File::create(b"Mixed.bin")?;
    file.write(b"0123\n\x1A6789")?;
    file.close()?;
    assert_eq!(fs::read(folder.path().join("Mixed.bin")).unwrap(), b"0123\n\x1A6789");

    let (mut file, mut pair) = (File::open(b"MIXED.BIN")?, [0; 2]);
    assert_eq!((file.size()?, file.is_device()), (10, false));
    file.seek(4)?;
    assert_eq!((file.read(&mut pair)?, &pair), (2, b"\n\x1A"));
    let mut block = FarBlock::allocate(2)?;
    assert_eq!((file.read_far(&mut block, 1, 16)?, block.row_byte(1, 3)), (4, b'9'));
    assert_eq!(file.read(&mut pair)?, 0);
    assert_eq!(file.write(b"x"), Err(Error::ACCESS_DENIED));
    Ok(())
}

#[test]
fn failures_have_the_numbers_of_dos() {
    let folder = enter(&[("a.txt", "a"), ("b.txt", "b"), ("sub/c.txt", "c")]);
    for (name, error) in [
        ("none", Error::FILE_NOT_FOUND),
        ("none\\a.txt", Error::PATH_NOT_FOUND),
        ("a.txt\\b.txt", Error::PATH_NOT_FOUND),
        ("D:a.txt", Error::PATH_NOT_FOUND),
        ("sub", Error::ACCESS_DENIED),
    ] {
        assert_eq!(File::open(name.as_bytes()).err(), Some(error), "{name}");
        assert_eq!(dos::remove(name.as_bytes()), Err(error), "{name}");
    }
    assert_eq!(dos::rename(b"A.TXT", b"B.TXT"), Err(Error::ACCESS_DENIED));
    assert_eq!(dos::rename(b"NONE", b"NEW"), Err(Error::FILE_NOT_FOUND));
    assert_eq!(dos::set_directory(b"A.TXT"), Err(Error::PATH_NOT_FOUND));
    assert_eq!(dos::set_directory(b"D:\\"), Err(Error::INVALID_DRIVE));

    let protected = folder.path().join("b.txt");
    let mut permissions = protected.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&protected, permissions).unwrap();
    assert_eq!(File::create(b"B.TXT").err(), Some(Error::ACCESS_DENIED));
    assert_eq!(dos::remove(b"B.TXT"), Err(Error::ACCESS_DENIED));
    assert_eq!(fs::read(protected).unwrap(), b"b");
}

#[test]
fn nul_is_a_device_in_every_directory() -> Result<()> {
    let _folder = enter(&[("sub/c.txt", "c")]);
    let mut sink = File::create(b"SUB\\nul.txt")?;
    sink.write(b"gone")?;
    assert_eq!((sink.is_device(), sink.read(&mut [0])?), (true, 0));
    assert_eq!(listing("SUB\\N*.*")?, [""; 0]);
    Ok(())
}

#[test]
fn a_replaced_file_is_read_by_lines() -> Result<()> {
    let _folder = enter(&[("old.txt", "the old text")]);
    dos::replace_file(b"OLD.TXT", &mut |out| _ = out.line("one").line("two"))?;
    assert_eq!(listing("OLD.*")?, ["OLD.TXT"]);
    let (mut buffer, mut line) = ([0; 3], Text::<9>::new());
    let mut reader = Reader::new(File::open(b"old.txt")?, &mut buffer);
    for expected in [b"one", b"two"] {
        assert!(reader.read_line(&mut line) && line.as_bytes() == expected);
    }
    assert!(!reader.read_line(&mut line));
    reader.result()
}

#[test]
fn wildcards_match_as_on_dos() -> Result<()> {
    let names = ["a", "ab.c", "abc.com", "b.com", ".hidden", "sub/x.com"];
    let _folder = enter(&names.map(|name| (name, "")));
    assert_eq!(listing("*.*")?, [".\\", "..\\", "A", "AB.C", "ABC.COM", "B.COM", "SUB\\"]);
    assert_eq!(listing("*.COM")?, ["ABC.COM", "B.COM"]);
    assert_eq!(listing("A?.*")?, ["A", "AB.C"]);
    assert_eq!(listing("a*")?, ["A"]);
    assert_eq!(listing("SUB\\*.COM")?, ["X.COM"]);
    assert_eq!(listing("NONE\\*.*"), Err(Error::PATH_NOT_FOUND));
    Ok(())
}

#[test]
fn a_stamp_is_that_of_a_directory_entry() -> Result<()> {
    let folder = enter(&[("leap.txt", "12345")]);
    // 29 February 1988, 13:45:58.
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(573_140_758);
    let file = fs::File::options().write(true).open(folder.path().join("leap.txt"));
    file.unwrap().set_modified(time).unwrap();
    let mut search = Directory::new();
    assert!(search.first(b"LEAP.TXT")?);
    assert_eq!((search.stamp(), search.size()), ([0xBD, 0x6D, 0x5D, 0x10, 5, 0, 0, 0], 5));
    Ok(())
}

#[test]
fn the_current_directory_is_the_threads_own() -> Result<()> {
    let _folder = enter(&[("sub/c.txt", "c")]);
    let (mut top, mut path) = (Path::new(), Path::new());
    dos::current_directory(&mut top)?;
    dos::set_directory(b"Sub")?;
    assert!(dos::exists(b"C.TXT") && dos::is_directory(b"..\\SUB") && !dos::is_directory(b"\\"));
    dos::absolute(b"..\\x", &mut path)?;
    assert_eq!(path.as_bytes(), top.add("\\X").as_bytes());
    assert!(!std::thread::spawn(|| dos::exists(b"C.TXT")).join().unwrap());
    Ok(())
}
