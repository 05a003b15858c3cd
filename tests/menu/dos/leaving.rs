//! In a small PC with only floppies, the menu leaves memory to a program and comes back.

use pilota_programs::errand::{Bookmark, Errand, Report, Tail};
use pilota_tests::floppy::Format;
use pilota_tests::{Drive, Profile, Result, add_child, disk_folder};

use pilota::dos::Error;
use pilota::dos::spawn::{Exit, Manner};

const MENU: &str = "[First]\nrun = FAIL.COM\n[Second]\nrun = DIR\ngroup = Tools\n\
                    [Stay]\nrun = RESIDENT.COM\n";

#[test]
fn the_menu_comes_back_at_its_entry_with_its_switches_and_the_users_screen() -> Result {
    let files = Drive::new()?;
    for name in ["PILOTA.COM", "SPAWN.COM"] {
        files.copy(&disk_folder().join(name), name)?;
    }
    for child in ["menu/dos/fail.asm", "spawn/zoo/resident.asm"] {
        add_child(&files, child)?;
    }
    files.write_text("MINE.INI", MENU)?;
    let scratch = Drive::new()?;
    scratch.write("DISK.IMG", files.floppy(Format::Kb360)?)?;
    let machine = scratch.machine(Profile::XtCga).memory(256);
    let mut pc = machine.floppy('A', scratch.file("DISK.IMG")).start()?;
    pc.run("A:\\PILOTA A:\\MINE.INI /MONO")?;
    let before = pc.wait_for("Second").and_then(|_| pc.wait_idle())?;

    pc.press("Enter")?;
    pc.wait_for("Press a key")?;
    let blocks = pc.memory_blocks()?;
    let used = blocks.iter().filter(|block| block.owner != 0).map(|block| block.bytes);
    assert!(used.max() < Some(24 * 1024), "the menu is still in memory");
    pc.press("Space")?;
    pc.wait_for("FAIL.COM ended with exit code")?;
    // It has no colours still, and the first entry is selected.
    assert_eq!(pc.wait_idle()?.difference(&before, &[0, 23]), None);

    for _ in 0..2 {
        pc.type_text("stay\n")?;
        pc.wait_for("RESIDENT.COM stayed in memory")?;
        assert!(pc.wait_idle()?.contains("Second"));
    }
    pc.press("F10")?;
    assert_eq!(pc.wait_exit()?, 0);
    assert!(pc.screen().contains("MINE.INI /MONO"));
    pc.memory_blocks().map(drop)
}

#[test]
fn what_is_written_is_read_or_refused() {
    let mut random = fastrand::Rng::with_seed(14);
    let mut written = 0;
    for _ in 0..2000 {
        let [program, arguments, directory, own] = [(); 4].map(|()| {
            let length = random.usize(..36);
            let mut text: Vec<u8> = (0..length).map(|_| random.u8(b' '..)).collect();
            text.push(b'.');
            text
        });
        let place = Bookmark { shelf: random.u16(..), entry: random.u16(..), arguments: &own };
        let (mut bookmark, mut there, mut back) = (Tail::new(), Tail::new(), Tail::new());
        place.write(&mut bookmark);
        let [pause, above_64k, literal] = [(); 3].map(|()| random.bool());
        let (program, arguments, directory, bookmark) =
            (&*program, &*arguments, &*directory, &**bookmark);
        let errand = Errand { program, arguments, directory, pause, above_64k, literal, bookmark };
        if !errand.write(&mut there) {
            continue;
        }
        written += 1;
        assert_eq!(Errand::read(&there), Some(errand));
        let exit = Exit { code: random.u8(..), manner: Manner::Resident };
        let result = if random.bool() { Ok(exit) } else { Err(Error(random.u8(..))) };
        let report = Report { result, program, bookmark };
        report.write(&mut back);
        assert_eq!(Report::read(&back), Some(report));
        assert_eq!(Bookmark::read(bookmark), place);
    }
    assert!(written > 1000, "{written}");
    assert_eq!(Errand::read(b" GAME /FAST"), None);
}
