//! Entries that are zips, and the helpers that the menu runs.

use pilota_tests::collection::zip;
use pilota_tests::floppy::Format;
use pilota_tests::{Drive, Profile, Result};

use super::{full_drive_with, open, press, status, told};

fn noise(length: usize) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(length as u64);
    (0..length).map(|_| random.u8(..16)).collect()
}

#[test]
fn a_zip_is_unpacked_once_and_its_copy_keeps_the_saves() -> Result {
    let drive = full_drive_with("[Moon Rally]\nrun = ZIPS\\MOON.ZIP /fast\n")?;
    let tell = drive.read("TELL.COM")?;
    let files = [
        ("Moon Rally/MR.COM", &tell),
        ("Moon Rally/SETUP.COM", &tell),
        ("Moon Rally/Track one.data", &noise(70_000)),
    ];
    drive.write("ZIPS/MOON.ZIP", zip(&files))?;
    let mut pc = open(&drive)?;
    pc.press("Enter")?;
    pc.wait_for("█")?;
    pc.wait_for("All programs")?;
    pc.wait_idle()?;
    assert_eq!(told(&drive)?, "\\UNPACKED\\MOON\\MOONRA~1| /fast");
    assert!(drive.read("UNPACKED/MOON/MOONRA~1/TRACKO~1.DAT")? == *files[2].1);
    drive.write("UNPACKED/MOON/MOONRA~1/TRACKO~1.DAT", "saved")?;
    std::fs::remove_file(drive.file("UNPACK.COM"))?;
    press(&mut pc, "F3")?;
    assert_eq!(told(&drive)?, "\\UNPACKED\\MOON\\MOONRA~1|");
    assert_eq!(drive.read_text("UNPACKED/MOON/MOONRA~1/TRACKO~1.DAT")?, "saved");
    Ok(())
}

#[test]
fn a_doubtful_zip_offers_its_programs_and_remembers_the_answer() -> Result {
    let drive = full_drive_with("[Two]\nrun = TWO.ZIP\n")?;
    drive.write("TWO.ZIP", zip(&[("A.BAT", "ECHO a>\\LOG"), ("B.BAT", "ECHO b>\\LOG")]))?;
    let mut pc = open(&drive)?;
    assert!(press(&mut pc, "Enter")?.contains("Which program starts it?"));
    press(&mut pc, "Down Enter Enter")?;
    assert_eq!(
        [drive.read_text("LOG")?, drive.read_text("PILOTA.INI")?],
        ["b\n", "[Two]\nrun = TWO.ZIP\nstart = B.BAT\n"]
    );
    press(&mut pc, "Ctrl+A Up Enter")?;
    assert_eq!(drive.read_text("LOG")?, "a\n");
    Ok(())
}

#[test]
fn a_failure_is_shown_and_leaves_no_copy() -> Result {
    let drive =
        full_drive_with("[Bad]\nrun = BAD.ZIP\n[Long]\nrun = LONG.ZIP\n[Gone]\nrun = GONE.ZIP\n")?;
    let mut bytes = zip(&[("GO.COM", vec![0xC3]), ("DATA", noise(200_000))]);
    drive.write("LONG.ZIP", &bytes)?;
    let checksum = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap_or(0) + 16;
    bytes[checksum] ^= 1;
    drive.write("BAD.ZIP", bytes)?;
    let mut pc = open(&drive)?;
    pc.set_patience(60.0);
    assert!(
        press(&mut pc, "Enter")?.contains("Cannot unpack BAD.ZIP, at DATA: The checksum is wrong")
    );
    pc.press("Down Enter")?;
    pc.wait_for("Unpacking LONG.ZIP")?;
    pc.wait_for("█")?;
    pc.interrupt("Esc")?;
    pc.wait_for("at DATA: Stopped.")?;
    assert_eq!(drive.file("UNPACKED").read_dir()?.count(), 0);
    assert!(
        status(&press(&mut pc, "Down Enter")?)
            .starts_with("Cannot open GONE.ZIP: The file was not found")
    );
    Ok(())
}

#[test]
fn the_ini_s_own_program_for_zips_comes_first() -> Result {
    let drive = full_drive_with(".zip = TELL.COM\n[A]\nrun = A.ZIP\n")?;
    drive.write("A.ZIP", zip(&[("A.COM", "")]))?;
    press(&mut open(&drive)?, "Enter")?;
    assert_eq!(told(&drive)?, "\\| A.ZIP");
    Ok(())
}

#[test]
fn a_full_disk_offers_other_copies_and_asks_apart_for_their_saves() -> Result {
    let (drive, floppy) = (full_drive_with("")?, Drive::new()?);
    for name in ["A.ZIP", "B.ZIP", "C.ZIP"] {
        drive.write(name, zip(&[("DATA", vec![0; 140_000]), ("SCORES", vec![0; 10])]))?;
    }
    floppy.write("EMPTY", "")?;
    drive.write("DISK.IMG", floppy.floppy(Format::Kb360)?)?;
    let machine = drive.machine(Profile::AtVga).floppy('A', drive.file("DISK.IMG"));
    let mut pc = machine.start()?;
    for command in ["C:UNPACK C:A.ZIP A:\\U", "C:UNPACK C:B.ZIP A:\\U"] {
        assert_eq!(pc.pipe(command, "")?.exit_code, 0);
    }
    pc.run("COPY /Y C:A.ZIP A:\\U\\A\\SCORES")?;
    pc.wait_exit()?;
    pc.run("C:UNPACK C:C.ZIP A:\\U")?;
    pc.wait_for("Remove the unpacked copy of C:\\A.ZIP")?;
    press(&mut pc, "n n")?;
    assert!(pc.wait_exit()? == 1 && pc.screen().contains("The disk is full"));
    pc.run("C:UNPACK C:C.ZIP A:\\U")?;
    press(&mut pc, "y")?;
    assert_eq!(pc.wait_exit()?, 0);
    let files = |pc: &mut pilota_tests::Session, copy| {
        pc.pipe(&format!("DIR /B A:\\U\\{copy}"), "").map(|output| output.text)
    };
    assert_eq!(files(&mut pc, "A")?, "PILOTA.UNP\nSCORES\n");

    // Nothing of a copy whose zip has gone can be had again.
    std::fs::remove_file(drive.file("B.ZIP"))?;
    pc.run("C:UNPACK C:A.ZIP A:\\U")?;
    pc.press("y")?;
    pc.wait_for("New or changed files in it: 2")?;
    press(&mut pc, "y")?;
    assert_eq!(pc.wait_exit()?, 0);
    pc.run("COPY A:\\U\\A\\SCORES C:KEPT")?;
    pc.wait_exit()?;
    assert!(drive.read("KEPT")? == drive.read("A.ZIP")?);
    Ok(())
}

#[test]
fn an_older_method_goes_to_pkunzip() -> Result {
    let drive = full_drive_with("")?;
    let mut bytes = zip(&[("GO.BAT", "exploded\r\n")]);
    let method = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap_or(0) + 10;
    bytes[method] = 6;
    drive.write("OLD.ZIP", bytes)?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("UNPACK OLD.ZIP")?;
    assert!(pc.wait_exit()? == 1 && pc.screen().contains("only PKUNZIP reads"));
    for (written, code) in [("spoilt", 1), ("exploded", 0)] {
        drive.write_text("PKUNZIP.BAT", &format!("ECHO {written}>GO.BAT\n"))?;
        pc.run("UNPACK OLD.ZIP")?;
        assert_eq!(
            (pc.wait_exit()?, drive.file("UNPACKED/OLD/GO.BAT").exists()),
            (code, code == 0)
        );
    }
    Ok(())
}

#[test]
fn ctrl_r_shows_the_texts_of_a_zip_without_the_rest() -> Result {
    let drive = full_drive_with("[A]\nrun = A.ZIP\n[B]\nrun = TELL.COM\npicture = B.BMP\n")?;
    let long: String = (1..=900).map(|line| format!("Line\t{line}\r\n")).collect();
    drive.write(
        "A.ZIP",
        zip(&[
            ("A.COM", ""),
            ("README", &long),
            ("A.ANS", "\x1B[255B\x1B[255B.\x1B[3;5H\x1B[1;33mArt"),
        ]),
    )?;
    let mut pc = open(&drive)?;
    let screen = press(&mut pc, "Ctrl+R")?;
    assert_eq!((screen.row(3).trim_end(), screen.cell(3, 4).attribute), ("    Art", 0x0E));
    assert!(!drive.file("UNPACKED/A/A.COM").exists());
    pc.set_patience(60.0);
    assert_eq!(press(&mut pc, "Right End")?.row(23).trim_end(), "Line    900");
    assert_eq!(press(&mut pc, "Home")?.row(1).trim_end(), "Line    1");
    assert!(status(&press(&mut pc, "Esc Ctrl+P")?).starts_with("This entry has no picture"));
    assert!(
        press(&mut pc, "Down Ctrl+P")?.contains("Cannot show C:\\B.BMP: The file was not found")
    );
    Ok(())
}
