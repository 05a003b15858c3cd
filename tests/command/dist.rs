//! `pilota dist`.

use std::fs;
use std::io::Write;

use pilota_tests::floppy::{Format, files_in, image};
use pilota_tests::release::{OPTIONAL, packed};
use pilota_tests::{Drive, Result, disk_folder, tool};

use crate::pilota;

#[test]
fn the_folder_the_zip_and_every_image_hold_the_whole_disk() -> Result {
    let folder = Drive::new()?;
    pilota(&folder, &["dist", "my disks", "--image", "720,1440"])?.assert(0, "does not boot");
    let shipped = files_in(&disk_folder())?;
    assert!(files_in(&folder.file("my disks/disk"))? == shipped);

    let unpacked = Drive::new()?;
    let zip = folder.file("my disks/pilota.zip");
    assert!(tool("unzip").arg("-q").arg(zip).current_dir(unpacked.path()).status()?.success());
    assert!(files_in(unpacked.path())? == shipped);

    let both = packed(&shipped);
    let (second, first): (Vec<_>, Vec<_>) =
        both.iter().cloned().partition(|(name, _)| OPTIONAL.contains(&name.as_str()));
    let images = [("360k", &first), ("360k-2", &second), ("720k", &both), ("1440k", &shipped)];
    for (size, expected) in images.into_iter().filter(|(_, files)| !files.is_empty()) {
        let (image, copies) = (folder.file(&format!("my disks/pilota-{size}.img")), Drive::new()?);
        assert!(tool("fsck.fat").arg("-n").arg(&image).output()?.status.success());
        assert!(
            tool("mcopy").arg("-i").arg(&image).arg("::*").arg(copies.path()).status()?.success()
        );
        assert!(files_in(copies.path())? == *expected, "{size}");
    }
    Ok(())
}

#[test]
fn two_runs_give_the_same_bytes() -> Result {
    let folder = Drive::new()?;
    pilota(&folder, &["dist", "one"])?.assert(0, "pilota-360k.img");
    pilota(&folder, &["dist", "two"])?.assert(0, "pilota.zip");
    let first = files_in(&folder.file("one"))?;
    assert!(first.len() >= 2 && first == files_in(&folder.file("two"))?);
    Ok(())
}

fn mtool(folder: &Drive, name: &str, arguments: &[&str]) -> Result {
    let mut command = tool(name);
    command.args(["-i", "out/pilota-360k.img"]).args(arguments).current_dir(folder.path());
    assert!(command.status()?.success());
    Ok(())
}

#[test]
fn a_second_run_keeps_the_user_s_files_until_it_is_forced() -> Result {
    let folder = Drive::new()?;
    pilota(&folder, &["dist", "out"])?.assert(0, "does not boot");
    let yours =
        ["PILOTA.INI", "CHESS.COM", "MY.SAV", "WOLVES.$$$"].map(|name| format!("out/disk/{name}"));
    yours.iter().try_for_each(|name| folder.write(name, "mine"))?;
    fs::remove_file(folder.file("out/disk/WOLVES.ZRF"))?;
    let outcome = pilota(&folder, &["dist", "out"])?;
    for name in [&yours[0], &yours[1], &yours[3]] {
        outcome.assert(0, &format!("Keeping your {name}"));
    }
    assert!(yours.iter().all(|name| folder.read(name).is_ok_and(|bytes| bytes == b"mine")));
    assert!(!folder.file("out/disk/WOLVES.ZRF").exists());

    pilota(&folder, &["dist", "out", "--force"])?.assert(0, "does not boot");
    let mut files = files_in(&folder.file("out/disk"))?;
    assert_eq!(files.extract_if(.., |(_, bytes)| bytes == b"mine").count(), 2);
    assert!(files == files_in(&disk_folder())?);
    Ok(())
}

#[test]
fn a_changed_image_is_named_and_left_whole() -> Result {
    let folder = Drive::new()?;
    folder.write("mine", "mine")?;
    pilota(&folder, &["dist", "out"])?.assert(0, "does not boot");
    let fresh = folder.read("out/pilota-360k.img")?;
    for (name, arguments, named) in [
        ("mcopy", ["mine", "::GAME.SAV"].as_slice(), "GAME.SAV"),
        ("mcopy", &["-o", "mine", "::PILOTA.INI"], "PILOTA.INI"),
        ("mmd", &["::SAVES"], "SAVES\\"),
        ("mdel", &["::CHESS.COM"], "a file deleted"),
    ] {
        mtool(&folder, name, arguments)?;
        let changed = folder.read("out/pilota-360k.img")?;
        pilota(&folder, &["dist", "out"])?
            .assert(1, &format!("360k.img has your changes: {named}"));
        assert!(folder.read("out/pilota-360k.img")? == changed);
        pilota(&folder, &["dist", "out", "--force"])?.assert(0, "does not boot");
        assert!(folder.read("out/pilota-360k.img")? == fresh);
    }
    for name in ["out/pilota-360k.img", "out/pilota.zip"] {
        folder.write(name, "mine")?;
        pilota(&folder, &["dist", "out"])?.assert(1, &format!("{name} has your changes: it is no"));
        assert_eq!(folder.read(name)?, b"mine");
    }
    Ok(())
}

#[test]
fn what_an_older_version_wrote_is_brought_up_to_date() -> Result {
    let folder = Drive::new()?;
    let old = ["PILOTA.COM", "PILOTA.INI"].map(|name| (name.to_owned(), b"old".repeat(999)));
    let write_zip = |added: &[&str]| {
        let date = zip::DateTime::from_date_and_time(1987, 11, 1, 0, 0, 0).unwrap();
        let options = zip::write::SimpleFileOptions::default();
        let mut zip = zip::ZipWriter::new(fs::File::create(folder.file("out/pilota.zip")).unwrap());
        for (name, bytes) in &old {
            zip.start_file(name, options.last_modified_time(date)).unwrap();
            zip.write_all(bytes).unwrap();
        }
        added.iter().for_each(|name| zip.start_file(name, options).unwrap());
        zip.finish().unwrap();
    };
    old.iter().try_for_each(|(name, bytes)| folder.write(&format!("out/disk/{name}"), bytes))?;
    folder.write("out/pilota-360k.img", image(Format::Kb360, &packed(&old))?)?;
    write_zip(&[]);
    pilota(&folder, &["dist", "out"])?.assert(0, "does not boot");
    pilota(&folder, &["dist", "new"])?.assert(0, "does not boot");
    assert!(files_in(&folder.file("out"))? == files_in(&folder.file("new"))?);
    assert!(files_in(&folder.file("out/disk"))? == files_in(&disk_folder())?);

    write_zip(&["NOTES.TXT"]);
    pilota(&folder, &["dist", "out"])?.assert(1, "pilota.zip has your changes: NOTES.TXT");
    Ok(())
}
