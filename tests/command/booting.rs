//! `pilota dist --dos`, and `pilota import` into its images.

use std::path::PathBuf;
use std::{env, fs};

use pilota_tests::collection::zip;
use pilota_tests::floppy::{Format, files_in, image};
use pilota_tests::{Drive, Result, add_child, disk_folder, tool};

use crate::pilota;

/// A folder with `dos.img`: files that pass for a DOS of this `version`, and a boot sector that only
/// tells what it was given.
fn folder_with_dos(version: &str) -> Result<Drive> {
    let folder = Drive::new()?;
    add_child(&folder, "command/children/tellboot.asm")?;
    let files = [
        ("IO.SYS", vec![1; 22_000]),
        ("MSDOS.SYS", vec![2; 30_000]),
        ("COMMAND.COM", format!("{:25000}Version {version}", "").into()),
    ];
    let mut disk = image(Format::Kb360, &files.map(|(name, bytes)| (name.into(), bytes)))?;
    let code = folder.read("TELLBOOT.COM")?;
    disk[62..code.len()].copy_from_slice(&code[62..]);
    folder.write("dos.img", disk)?;
    Ok(folder)
}

fn run(folder: &Drive, arguments: &str) -> Result<crate::Outcome> {
    pilota(folder, &Vec::from_iter(arguments.split(' ')))
}

/// Checks the volume, and copies its files out with mtools.
fn contents(folder: &Drive, name: &str) -> Result<Drive> {
    let (bytes, copies) = (folder.read(name)?, Drive::new()?);
    folder.write("volume", &bytes[if name.contains("fixed") { 512 } else { 0 }..])?;
    let check = tool("fsck.fat").arg("-n").arg(folder.file("volume")).output()?;
    assert!(check.status.success(), "{name}: {}", String::from_utf8_lossy(&check.stdout));
    let mut copy = tool("mcopy");
    assert!(
        copy.args(["-s", "-i"])
            .arg(folder.file("volume"))
            .arg("::*")
            .arg(copies.path())
            .status()?
            .success()
    );
    Ok(copies)
}

#[test]
fn each_disk_has_dos_first_and_then_pilota() -> Result {
    let (folder, shipped) = (folder_with_dos("3.30")?, files_in(&disk_folder())?);
    run(&folder, "dist out --dos dos.img")?.assert(0, "pilota-720k.img has no room for UNPACK.COM");
    for (name, home) in [("720k", ""), ("1440k", ""), ("fixed", "PILOTA")] {
        let name = format!("out/pilota-{name}.img");
        let (copies, bytes) = (contents(&folder, &name)?, folder.read(&name)?);
        assert!(copies.read_text("AUTOEXEC.BAT")?.ends_with("\nPILOTA\n"));
        assert_eq!(copies.read("MSDOS.SYS")?, vec![2; 30_000]);
        let first =
            bytes.windows(12).position(|entry| entry == b"IO      SYS\x07").expect("a hidden file");
        assert!(first % 512 == 0 && bytes[first + 32..].starts_with(b"MSDOS   SYS\x07"));
        let found = files_in(&copies.file(home))?;
        assert!(name.contains("720") || shipped.iter().all(|file| found.contains(file)), "{name}");
    }
    let first = files_in(&folder.file("out"))?;
    run(&folder, "dist out --dos dos.img")?.assert(0, "straight into the menu");
    assert!(files_in(&folder.file("out"))? == first);
    Ok(())
}

#[test]
fn the_fixed_disk_boots_with_the_heads_and_sectors_that_the_bios_has() -> Result {
    let folder = folder_with_dos("5.00")?;
    run(&folder, "dist out --dos dos.img --image 1440 --fixed-disk 10")?
        .assert(0, "pilota-fixed.img");
    // The harness takes the geometry from the partition's end: 306 x 4 x 17 sectors are 153 x 4 x 34.
    let mut card = folder.read("out/pilota-fixed.img")?;
    card[0x1C4..0x1C6].copy_from_slice(&[34, 152]);
    folder.write("card.img", card)?;
    for (name, told) in [("out/pilota-fixed.img", "80 11 04"), ("card.img", "80 22 04")] {
        folder.write("t.script", format!("disk {name}\nboot C:\nwait \"{told}\""))?;
        run(&folder, "script t.script")?.assert(0, "ok");
    }
    Ok(())
}

#[test]
fn what_cannot_boot_is_refused_and_nothing_is_written() -> Result {
    let folder = folder_with_dos("3.20")?;
    let mut other_sector = folder.read("dos.img")?;
    other_sector[62..510].fill(0);
    folder.write("sector.img", other_sector)?;
    folder.write("data.img", image(Format::Kb360, &[])?)?;
    folder.write("blank.img", vec![0; 720 * 1024])?;
    folder.write("text.img", "DOS")?;
    for (options, cause) in [
        ("absent.img", "absent.img: "),
        ("text.img", "not 3 bytes"),
        ("blank.img", "blank.img is no boot disk that can be used: its files cannot be read"),
        ("data.img", "it has neither IO.SYS"),
        ("sector.img", "its boot sector does not load IO.SYS"),
        ("dos.img --image 1440", "a floppy of 1440 KB needs DOS 3.30, and this is 3.20"),
        ("dos.img --fixed-disk 33", "a fixed disk of 33 MB needs DOS 4.00"),
    ] {
        run(&folder, &format!("dist out --dos {options}"))?.assert(1, cause);
        assert!(!folder.file("out").exists());
    }
    run(&folder, "dist out --dos dos.img --fixed-disk 600")?.assert(2, "from 10 to 504 MB");
    Ok(())
}

#[test]
fn a_collection_goes_into_an_image_whole_or_not_at_all() -> Result {
    let folder = folder_with_dos("3.30")?;
    run(&folder, "dist out --dos dos.img --image 1440")?.assert(0, "pilota-fixed.img");
    folder.write("few/Small Game.zip", zip(&[("GO.BAT", "ECHO")]))?;
    folder.write("large/Large Game/GO.COM", vec![1; 900_000])?;
    for (name, home) in [("out/pilota-1440k.img", ""), ("out/pilota-fixed.img", "PILOTA/")] {
        run(&folder, &format!("import few --to {name}"))?.assert(0, "1 added, 0 there already");
        run(&folder, &format!("import few --to {name}"))?.assert(0, "0 added, 1 there already");
        let copies = contents(&folder, name)?;
        let menu = copies.read_text(&format!("{home}PILOTA.INI"))?;
        assert!(menu.contains("[Small Game]") && menu.contains("[Chess]"), "{menu}");
        assert_eq!(files_in(&copies.file(&format!("{home}GAMES/001")))?.len(), 1);
    }
    let before = folder.read("out/pilota-1440k.img")?;
    run(&folder, "import few large --to out/pilota-1440k.img")?
        .assert(1, "has no room for 1 of the games");
    run(&folder, "dist out --dos dos.img --image 1440")?
        .assert(1, "pilota-fixed.img has your changes");
    assert!(folder.read("out/pilota-1440k.img")? == before);
    run(&folder, "import large --to out/pilota-1440k.img --size 2M")?.assert(0, "1 did not fit");
    run(&folder, "import few --to dos.img")?.assert(1, "has no PILOTA.COM");
    run(&folder, "import few --to TELLBOOT.COM")?.assert(1, "is no image of a DOS disk");
    run(&folder, "import few --to absent.img")?.assert(1, "there is no image absent.img");
    Ok(())
}

/// Each disk that each DOS can boot starts the menu, a game of ours, and an imported one.
#[test]
#[ignore = "needs $DOS_IMAGES"]
fn every_dos_boots_into_the_menu() -> Result {
    let images = PathBuf::from(env::var_os("DOS_IMAGES").expect("a folder of boot disks"));
    let (mut booted, mut failures) = (0, String::new());
    for dos in fs::read_dir(images)? {
        let (dos, folder) = (dos?.path(), Drive::new()?);
        folder
            .write("games/Hello.zip", zip(&[("GO.BAT", "ECHO Hello from a zip\r\nPAUSE\r\n")]))?;
        for megabytes in [10, 20, 32, 200] {
            let options =
                format!("dist out --force --fixed-disk {megabytes} --dos {}", dos.display());
            let outcome = run(&folder, &options)?;
            if outcome.code != Some(0) {
                println!("{}", outcome.text.lines().last().unwrap_or_default());
                break;
            }
            run(&folder, "import games --to out/pilota-fixed.img")?.assert(0, "1 added");
            let zipped = "type \"hello\" Enter\nwait \"Hello from a zip\"";
            let mut starts = vec![("disk out/pilota-fixed.img\nboot C:".to_owned(), zipped)];
            let floppies = ["out/pilota-720k.img", "out/pilota-1440k.img"].into_iter();
            let floppies = floppies.filter(|name| megabytes == 10 && folder.file(name).exists());
            starts.extend(floppies.map(|name| (format!("boot {name}"), "")));
            for (start, more) in starts {
                let game = "wait \"Thinking games\"\nkey Alt+F\nwait \"Your move\"\nkey Esc\nwait \"Thinking games\"";
                folder.write("t.script", format!("machine xt-mda\n{start}\n{game}\n{more}"))?;
                match run(&folder, "script t.script")? {
                    outcome if outcome.code == Some(0) => booted += 1,
                    outcome => {
                        failures +=
                            &format!("{}, {megabytes} MB, {start}: {}", dos.display(), outcome.text)
                    }
                }
            }
        }
    }
    println!("{booted} disks booted");
    assert!(booted > 0 && failures.is_empty(), "{failures}");
    Ok(())
}
