//! Copies of zips, natively.

use std::fs;

use pilota_programs::unpack::Unpacker;
use pilota_programs::unpack::fault::{Cause, Fault};
use pilota_programs::unpack::inflate::{Inflater, WINDOW};
use pilota_tests::collection::{zip, zip_with};
use tempfile::TempDir;
use zip::CompressionMethod;
use zip::write::SimpleFileOptions;

struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("ZIP").rand_bytes(4).tempdir().unwrap())
    }

    fn unpack(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        let [archive, copies] = [name, "U"].map(|name| self.0.path().join(name));
        fs::create_dir_all(archive.parent().unwrap())
            .and_then(|()| fs::write(&archive, bytes))
            .unwrap();
        let (mut inflater, mut window) = (Inflater::ZERO, [0; WINDOW]);
        let [archive, copies] = [&archive, &copies].map(|path| path.as_os_str().as_encoded_bytes());
        Unpacker::new(&mut inflater, &mut window).unpack(archive, copies, false)
    }

    /// Each file but the zips, with its text.
    fn files(&self) -> Vec<String> {
        let (mut files, mut waiting) = (Vec::new(), vec![self.0.path().to_owned()]);
        while let Some(path) = waiting.pop() {
            let name = path.strip_prefix(self.0.path()).unwrap().to_string_lossy().into_owned();
            match fs::read_dir(&path) {
                Ok(entries) => waiting.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) if name.ends_with(".ZIP") => {}
                Err(_) if name.contains("/PILOTA.") => files.push(name),
                Err(_) => files.push(format!("{name} {}", fs::read_to_string(&path).unwrap())),
            }
        }
        files.sort();
        files
    }
}

#[test]
fn every_member_gets_a_name_of_its_own_inside_the_copy() {
    let names = "../../UP.TXT|/ROOT.TXT|C:\\DRIVE.TXT|nul.txt|Con|pilota.all|readme|README|Long name 1.text|Long name 2.text|.hidden|a.b.c|Città.txt|Sub/a|SUB/b";
    let files: Vec<_> =
        names.split('|').zip(0..).map(|(name, number)| (name, format!("{number}"))).collect();
    let disk = Disk::new();
    assert_eq!(disk.unpack("A.ZIP", &zip(&files)), Ok(()));
    let expected = "AB~1.C 11|CITT__~1.TXT 12|CON~1 4|C_~1/DRIVE.TXT 2|HIDDEN~1 10|LONGNA~1.TEX 8|LONGNA~2.TEX 9|NUL~1.TXT 3|\
                    PILOTA.ALL|PILOTA~1.ALL 5|README 6|README~1 7|ROOT.TXT 1|SUB/A 13|SUB/B 14|UP.TXT 0";
    assert_eq!(
        disk.files(),
        expected.split('|').map(|file| format!("U/A/{file}")).collect::<Vec<_>>()
    );
}

#[test]
fn hundreds_of_names_that_begin_alike_stay_apart() {
    let files: Vec<_> = (0..600).map(|number| (format!("Screenshot {number}.pcx"), "")).collect();
    let disk = Disk::new();
    assert_eq!((disk.unpack("A.ZIP", &zip(&files)), disk.files().len()), (Ok(()), 601));
}

#[test]
fn zips_of_one_name_have_a_copy_each() {
    let disk = Disk::new();
    for (name, text) in [("X/A.ZIP", "x"), ("Y/A.ZIP", "y"), ("X/A.ZIP", "x")] {
        assert_eq!(disk.unpack(name, &zip(&[("F", text)])), Ok(()));
    }
    assert_eq!(disk.files(), ["U/A.1/F y", "U/A.1/PILOTA.ALL", "U/A/F x", "U/A/PILOTA.ALL"]);
}

#[test]
fn what_surrounds_a_zip_does_not_matter() {
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let bytes = zip_with(&[("F", "text")], stored);
    for bytes in [[&[b'M'; 999][..], &bytes].concat(), [&bytes, &[0x1A; 700][..]].concat()] {
        let disk = Disk::new();
        assert_eq!((disk.unpack("A.ZIP", &bytes), &disk.files()[0][..]), (Ok(()), "U/A/F text"));
    }
}

#[test]
fn a_damaged_zip_gives_the_right_files_or_none() {
    let text = "The quick brown fox. ".repeat(9);
    let (sound, mut random, mut causes) =
        (zip(&[("A", &text), ("B/C", &text)]), fastrand::Rng::with_seed(1), Vec::new());
    for round in 0..600 {
        let (mut bytes, disk, at) = (sound.clone(), Disk::new(), random.usize(..sound.len()));
        if round % 10 == 0 {
            bytes.truncate(at)
        } else {
            bytes[at] ^= 1 << random.u8(..8)
        }
        match disk.unpack("A.ZIP", &bytes) {
            Ok(()) => assert!(
                disk.files().iter().all(|file| file.ends_with(&text) || file.ends_with(".ALL")),
                "at {at}"
            ),
            Err(fault) => {
                assert_eq!(disk.files(), [""; 0], "at {at}: {fault:?}");
                causes.push(fault);
            }
        }
    }
    assert!(
        [Cause::NoZip, Cause::Damaged, Cause::Checksum]
            .iter()
            .all(|&cause| causes.contains(&cause.into()))
    );
}
