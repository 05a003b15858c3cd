//! Large menus, other screens, and what a scan finds.

use pilota_tests::collection::{ini, zip};
use pilota_tests::floppy::Format;
use pilota_tests::{Machine, Profile, Result};

use super::{add_tells, drive_with, full_drive_with, list, open, open_on, press, status, told};

#[test]
fn a_large_menu_is_indexed_sorted_searched_and_saved_in_256_kb() -> Result {
    let text = ini(1500, "TELL.COM");
    let drive = full_drive_with(&text)?;
    let mut pc = drive.machine(Profile::XtCga).memory(256).start()?;
    pc.run("PILOTA")?;
    pc.wait_for("Indexing the menu █")?;
    pc.wait_for("1 of 1500")?;
    let titles = list(&press(&mut pc, "Ctrl+S t Enter")?).0;
    assert!(titles.is_sorted() && titles[0].starts_with("Adventure"), "{titles:?}");
    assert!(list(&press(&mut pc, "1 2 3 4 F5 Enter")?).1.starts_with('♦'));
    assert_eq!((told(&drive)?, drive.read_text("PILOTA.INI")? == text), ("\\| 1234".into(), true));
    pc.run_for(10.0)?;
    assert!(
        drive.read_text("PILOTA.INI")?.contains("favourite = yes")
            && !drive.file("PILOTA.JNL").exists()
    );
    press(&mut pc, "Esc Down F5 F10")?;
    assert_eq!(drive.read_text("PILOTA.INI")?.matches("favourite = yes").count(), 2);
    let index = drive.read("PILOTA.IDX")?;
    pc.run("PILOTA")?;
    assert_eq!(list(&press(&mut pc, "Right")?).0.len(), 2);
    assert!(drive.read("PILOTA.IDX")? == index);
    Ok(())
}

#[test]
fn esc_stops_the_indexing_and_leaves_no_index_that_counts() -> Result {
    let drive = full_drive_with(&ini(3000, "TELL.COM"))?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("PILOTA")?;
    pc.wait_for("Indexing the menu")?;
    pc.interrupt("Esc")?;
    assert!(status(&pc.wait_for("Stopped")?).contains("later entries are missing"));
    press(&mut pc, "Enter F10")?;
    assert_eq!(told(&drive)?, "\\| 0");
    pc.run("PILOTA")?;
    pc.wait_for("1 of 3000").map(drop)
}

#[test]
fn a_protected_floppy_needs_no_index_and_no_overlay() -> Result {
    let drive = drive_with(&ini(3000, "TELL.COM"))?;
    drive.write("DISK.IMG", drive.floppy(Format::Kb720)?)?;
    let machine = Machine::new(Profile::XtMda).memory(256).timeout(600.0);
    let mut pc = machine.protected_floppy('A', drive.file("DISK.IMG")).start()?;
    pc.set_patience(120.0);
    pc.run("PILOTA")?;
    assert!(
        status(&pc.wait_for("1 of 3000")?)
            .starts_with("Cannot index without PILOTA.OVL: The file was not found")
    );
    assert!(press(&mut pc, "End")?.contains("TELL.COM 2999"));
    for keys in ["Ctrl+S t Enter", "Ctrl+R", "Ctrl+P", "Ctrl+A"] {
        assert!(press(&mut pc, keys)?.contains("Insert Pilota's disk 2 for PILOTA.OVL"), "{keys}");
        assert!(status(&press(&mut pc, "Esc")?).starts_with("Cannot load PILOTA.OVL"), "{keys}");
    }
    Ok(())
}

#[test]
fn an_overlay_of_another_build_is_refused() -> Result {
    let drive = full_drive_with("sort = title\n[B]\nrun = B\n[A]\nrun = A\n")?;
    assert_eq!(list(&open(&drive)?.screen()).0, ["A", "B"]);
    let mut overlay = drive.read("PILOTA.OVL")?;
    overlay[100] ^= 1;
    drive.write("PILOTA.OVL", overlay)?;
    let screen = open(&drive)?.screen();
    assert_eq!(list(&screen).0, ["B", "A"]);
    assert!(status(&screen).starts_with("Cannot load PILOTA.OVL: It is not a valid program"));
    Ok(())
}

#[test]
fn before_and_after_run_round_the_program() -> Result {
    let entry = "[A]\nrun = ECHO main>>LOG\nbefore = ECHO before>>LOG\nafter = ECHO after>>LOG\n";
    let drive = drive_with(&format!("{entry}[B]\nrun = TELL\nbefore = SLOW.COM 50\n"))?;
    let mut pc = open(&drive)?;
    press(&mut pc, "Enter")?;
    assert_eq!(drive.read_text("LOG")?, "before\nmain\nafter\n");
    assert!(status(&press(&mut pc, "Down Enter")?).starts_with("Cannot start SLOW.COM"));
    assert!(!drive.file("TOLD.TXT").exists());
    Ok(())
}

#[test]
fn forty_columns_stay_and_have_the_list_the_details_and_the_form() -> Result {
    let drive = drive_with(
        "[Alpha]\nrun = TELL a\nabout = The first.\n[Beta]\nrun = TELL b\ngroup = Tools\n",
    )?;
    // mov ax, 1; int 10h; ret
    drive.write("CO40.COM", [0xB8, 1, 0, 0xCD, 0x10, 0xC3])?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("CO40")?;
    pc.wait_exit()?;
    pc.run("PILOTA")?;
    let screen = pc.wait_for("to find it")?;
    assert!(screen.row(1).chars().count() == 40 && screen.contains("The first."), "{screen}");
    assert!(press(&mut pc, "Left")?.contains("◄ Tools ►"));
    assert!(press(&mut pc, "F4 s Enter Enter")?.contains("Betas"));
    assert_eq!(told(&drive)?, "\\| b");
    Ok(())
}

#[test]
fn a_scan_finds_zips_basic_and_titles_and_leaves_a_game_s_parts_out() -> Result {
    let drive = full_drive_with("")?;
    add_tells(
        &drive,
        "G/MOON/MOON.COM G/MOON/VESA/ATI/ATI.COM G/MOON/DATA/CONV.COM G/PACK/AUTORUN.COM",
    )?;
    add_tells(&drive, "G/PACK/SUB/SUB.COM G/BASIC/GWBASIC.COM G/TWO/ONE.COM G/TWO/OTHER.COM")?;
    add_tells(&drive, "H/COMMAN~1/KEEN1.COM")?;
    drive.write_text("G/MOON/FILE_ID.DIZ", "┌──┐\n│ MOON RALLY v1.2 │\n")?;
    for name in ["G/BASIC/LANDER.BAS", "G/BASIC/WUMPUS.BAS", "G/ZIPS/KEEN.ZIP"] {
        drive.write(name, zip(&[("A", "")]))?;
    }
    let mut pc = drive.start(Profile::XtCga)?;
    let output = pc.pipe("PILOTA /SCAN G", "")?.text;
    let mut found: Vec<_> = output.lines().map(|line| line.trim_start_matches("C:\\G\\")).collect();
    found.sort();
    let expected = [
        "BASIC\\LANDER.BAS",
        "BASIC\\WUMPUS.BAS",
        "MOON\\MOON.COM",
        "New entries: 6.",
        "PACK\\AUTORUN.COM",
        "TWO\\ONE.COM",
        "ZIPS\\KEEN.ZIP",
    ];
    assert_eq!(found, expected);
    let ini = drive.read_text("PILOTA.INI")?;
    assert!(
        ini.contains("[Moon Rally]")
            && ini.contains("[Keen]\nrun = KEEN.ZIP\ndir = G\\ZIPS\ngroup = Zips\n"),
        "{ini}"
    );
    assert_eq!(pc.pipe("PILOTA /SCAN G", "")?.text, "New entries: 0.\n");

    pc.pipe("PILOTA /SCAN H", "")?;
    assert!(drive.read_text("PILOTA.INI")?.contains("[Keen1]"));

    // In doubt, the first start asks; the answer stays, until Ctrl-A asks again.
    let mut pc = open(&drive)?;
    assert!(press(&mut pc, "t w o Enter")?.contains("OTHER.COM"));
    assert!(press(&mut pc, "Down Enter Enter")?.contains("Runs   OTHER.COM"));
    assert!(
        told(&drive)?.starts_with("\\G\\TWO") && !drive.read_text("PILOTA.INI")?.contains("choose")
    );
    assert!(press(&mut pc, "Ctrl+A Up Enter")?.contains("Runs   ONE.COM"));
    Ok(())
}

#[test]
fn long_names_become_titles_where_dos_knows_them() -> Result {
    let drive = full_drive_with("")?;
    drive.write("G/Board games/Moon Rally (1991)(Acme)/MR.COM", drive.read("TELL.COM")?)?;
    drive.write("G/Star Orcs v2 (1988) [Action].zip", zip(&[("A", "")]))?;
    let machine = drive.machine(Profile::AtVga).setting("dos", "lfn", "true");
    machine.start()?.pipe("PILOTA /SCAN G", "")?;
    let ini = drive.read_text("PILOTA.INI")?;
    assert!(
        ini.contains("[Star Orcs]\n")
            && ini.contains("group = Board games\nyear = 1991\nby = Acme\n"),
        "{ini}"
    );
    let mut pc = open_on(&drive.machine(Profile::AtVga), "PILOTA")?;
    press(&mut pc, "m o o n Enter")?;
    assert_eq!(told(&drive)?, "\\G\\BOARDG~1\\MOONRA~1|");
    Ok(())
}

#[test]
fn a_scan_at_the_prompt_first_takes_in_a_journal_that_was_left() -> Result {
    let drive = full_drive_with(&ini(512, "TELL.COM"))?;
    add_tells(&drive, "G/MOON/MOON.COM")?;
    let journal = "; Pilota: changes that the INI has yet to take in, version 1\n[Left]\nrun = A\n[] replaces 65535 0 \n";
    drive.write_text("PILOTA.JNL", journal)?;
    assert_eq!(drive.start(Profile::XtCga)?.pipe("PILOTA /SCAN G", "")?.exit_code, 0);
    assert!(drive.read_text("PILOTA.INI")?.contains("\n\n[Left]\nrun = A\n\n[Moon]\n"));
    assert!(!drive.file("PILOTA.JNL").exists());
    Ok(())
}
