//! Floppy images, judged by mtools and fsck.fat.

use pilota_tests::floppy::{Format, files_in, image};
use pilota_tests::{Drive, Machine, Profile, Result, tool};

#[test]
fn random_files_come_back_from_every_format() -> Result {
    let mut random = fastrand::Rng::with_seed(360);
    for format in [Format::Kb360, Format::Kb720, Format::Kb1440] {
        let sizes = [0, 1, 511, 512, 513, 1024, 1025, 70_000, random.usize(..200_000)];
        let mut file = |(number, size)| {
            (
                format!("F{number}.BIN"),
                std::iter::repeat_with(|| random.u8(..)).take(size).collect(),
            )
        };
        let files: Vec<_> = sizes.into_iter().enumerate().map(&mut file).collect();
        let (shelf, copies) = (Drive::new()?, Drive::new()?);
        shelf.write("disk.img", image(format, &files)?)?;
        let path = shelf.file("disk.img");
        assert_eq!(shelf.read("disk.img")?.len(), format as usize * 1024);

        let check = tool("fsck.fat").arg("-n").arg(&path).output()?;
        assert!(check.status.success(), "{check:?}");
        assert!(
            tool("mcopy").arg("-i").arg(&path).arg("::*").arg(copies.path()).status()?.success()
        );
        assert!(files_in(copies.path())? == files, "{format:?}");
    }
    Ok(())
}

#[test]
fn what_does_not_fit_is_refused() {
    let refusal = |files: &[_]| image(Format::Kb360, files).err().map(|error| error.to_string());
    let file = |name: &str, size| (name.to_owned(), vec![0; size]);
    assert_eq!(refusal(&[file("FULL", 354 * 1024)]), None);
    assert!(refusal(&[file("FULL", 354 * 1024 + 1)]).unwrap().contains("room for 362496"));
    assert!(refusal(&vec![file("A", 0); 112]).unwrap().contains("too many"));
    for name in ["NINECHARS", "A.LONG", "A B", ".INI", "A.B.C", "É"] {
        assert!(refusal(&[file(name, 1)]).unwrap().contains("not a DOS file name"), "{name}");
    }
}

#[test]
fn booting_the_image_says_that_it_holds_no_dos() -> Result {
    let shelf = Drive::new()?;
    shelf.write("disk.img", image(Format::Kb360, &[])?)?;
    let mut pc = Machine::new(Profile::XtCga).boot(shelf.file("disk.img")).start()?;
    pc.wait_for("This disk holds no DOS.").map(drop)
}
