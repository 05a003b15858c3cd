//! Where the program goes, what it leaves the child, and how it comes back.

use std::fs;

use pilota_tests::{Drive, Machine, Profile, Result, disk_folder, floppy};

use crate::rig::{MODES, Pc, Report, program, zoo};

const BUDGET: usize = 512;
const QUESTION: &str = "Swap lost. Retry/Quit?";

fn xt() -> Machine {
    Machine::new(Profile::XtCga)
}

fn swap_files(folder: &std::path::Path) -> Result<usize> {
    Ok(floppy::files_in(folder)?.iter().filter(|(name, _)| name.ends_with(".SWP")).count())
}

/// Counts the swap files in `folder` while a child waits, and checks that none is left.
fn swap_files_during(pc: &mut Pc, parent: &str, folder: &std::path::Path) -> Result<usize> {
    pc.begin(&format!("{parent} C:\\WAIT"))?;
    pc.wait_for("child waits")?;
    let count = swap_files(folder)?;
    pc.press("Space")?;
    pc.finish()?.expect("exit 7");
    assert_eq!(swap_files(folder)?, 0);
    Ok(count)
}

#[test]
fn a_swapped_parent_costs_its_child_512_bytes_at_most() -> Result {
    let mut pc = Pc::mounted(xt(), zoo()?)?;
    pc.drive.write("PILOTA/SPAWN.COM", program("SPAWN.COM"))?;
    for launcher in ["SPAWN /LEAVE", "PARENT /KB 200", "PILOTA\\SPAWN /LEAVE"] {
        let cost = pc.cost(launcher)?;
        assert!(cost <= BUDGET, "{launcher} costs {cost}");
    }
    assert!(pc.cost("SPAWN /LEAVE /KEEP")? > 8000);
    Ok(())
}

#[test]
fn the_menu_costs_its_child_no_more() -> Result {
    let mut pc = Pc::mounted(xt(), zoo()?)?;
    let alone = pc.command("SHOW")?.hex("paragraphs");
    pc.drive.copy(&disk_folder().join("PILOTA.COM"), "PILOTA.COM")?;
    pc.drive.write_text("PILOTA.INI", "[Child]\nrun = SHOW.COM\npause = yes\n")?;
    pc.run("PILOTA")?;
    pc.wait_for("Child")?;
    pc.press("Enter")?;
    let report = Report { exit_code: 0, text: pc.wait_for("end=")?.text() };
    let cost = (alone - report.hex("paragraphs")) * 16;
    assert!(cost <= BUDGET, "{cost}");
    Ok(())
}

#[test]
fn the_last_128_bytes_of_the_stub_are_only_stack() -> Result {
    let mut pc = Pc::xt()?;
    for arguments in ["", "1", "12345678", "**12345"] {
        pc.command(&format!("PARENT /SWAP STOMP {arguments}"))?.expect("exit 0");
    }
    Ok(())
}

#[test]
fn ems_and_xms_come_before_the_disk_and_are_given_back() -> Result {
    for (ems, xms) in [(true, false), (false, true)] {
        let mut pc = Pc::mounted(Machine::new(Profile::AtVga).ems(ems).xms(xms), zoo()?)?;
        let root = pc.drive.path().to_owned();
        let cost = pc.cost("PARENT")?;
        assert!(cost <= BUDGET, "{cost}");
        // Twelve of these are more than the machine has.
        pc.command("PARENT /KB 400 /TIMES 12 QUIT")?.expect("exit 3");
        assert_eq!(swap_files_during(&mut pc, "PARENT /KB 400", &root)?, 0);
        pc.command("PARENT /KB 77 WIPE")?.expect("exit 0");
    }
    Ok(())
}

#[test]
fn full_ems_and_xms_leave_the_disk() -> Result {
    let machine = Machine::new(Profile::AtVga).setting("dosbox", "memsizekb", "1280");
    let mut pc = Pc::mounted(machine, zoo()?)?;
    let root = pc.drive.path().to_owned();
    assert_eq!(swap_files_during(&mut pc, "PARENT /KB 400", &root)?, 1);
    Ok(())
}

#[test]
fn the_swap_file_goes_to_temp_or_else_beside_the_program() -> Result {
    let mut pc = Pc::mounted(xt(), zoo()?)?;
    let (root, games) = (pc.drive.path().to_owned(), pc.drive.file("GAMES"));
    for temp in ["C:\\GAMES", "c:\\games\\", "GAMES"] {
        pc.command(&format!("SET TEMP={temp}"))?;
        assert_eq!(swap_files_during(&mut pc, "PARENT /DIR GAMES", &games)?, 1, "{temp}");
    }
    pc.command("CD GAMES")?;
    for temp in ["", "C:\\GONE", "W:\\"] {
        pc.command(&format!("SET TEMP={temp}"))?;
        assert_eq!(swap_files_during(&mut pc, "\\PARENT", &root)?, 1, "{temp}");
    }
    Ok(())
}

/// An XT whose A: holds SPAWN, SHOW and `ballast` bytes, and is the current drive.
fn on_floppy(images: &Drive, ballast: usize, protected: bool) -> Result<Pc> {
    let mut files =
        ["SPAWN.COM", "SHOW.COM"].map(|name| (name.into(), program(name).to_vec())).to_vec();
    files.push(("BALLAST".into(), vec![0; ballast]));
    let image = images.file("a.img");
    fs::write(&image, floppy::image(floppy::Format::Kb360, &files)?)?;
    let machine =
        if protected { xt().protected_floppy('A', image) } else { xt().floppy('A', image) };
    let mut pc = Pc::mounted(machine, Drive::new()?)?;
    pc.command("A:")?;
    Ok(pc)
}

#[test]
fn a_floppy_is_used_only_on_request() -> Result {
    let images = Drive::new()?;
    let mut pc = on_floppy(&images, 1, false)?;
    assert!(pc.cost("SPAWN /LEAVE")? > 8000);
    assert!(pc.cost("SPAWN /LEAVE /SWAP")? <= BUDGET);
    assert!(!pc.has_swap_file()?);
    Ok(())
}

#[test]
fn with_a_full_or_protected_floppy_the_child_runs_all_the_same() -> Result {
    for (ballast, protected) in [(1, true), (340 * 1024, false)] {
        let images = Drive::new()?;
        let mut pc = on_floppy(&images, ballast, protected)?;
        assert_eq!(pc.cost("SPAWN /LEAVE /SWAP")?, pc.cost("SPAWN /LEAVE /KEEP")?);
        assert!(!pc.has_swap_file()?);
    }
    Ok(())
}

#[test]
fn a_missing_or_altered_swap_file_is_never_run() -> Result {
    let mut pc = Pc::xt()?;
    pc.command("QUIT")?;
    let free = pc.free_memory()?;
    for damage in ["D", "L", "P", "T"] {
        pc.begin(&format!("PARENT /SWAP SPOIL {damage}"))?;
        pc.wait_for(QUESTION)?;
        for (key, questions) in [("R", 2), ("Esc", 3)] {
            pc.press(key)?;
            assert_eq!(
                pc.wait_idle()?.text().replace('\n', "").matches("Quit?").count(),
                questions
            );
        }
        pc.type_text("Q")?;
        let report = pc.finish()?;
        assert_eq!((report.exit_code, report.text.contains("outcome=")), (254, false));
        assert!(!pc.has_swap_file()?);
    }
    assert_eq!(pc.free_memory()?, free);
    Ok(())
}

#[test]
fn a_retry_succeeds_once_the_floppy_is_back() -> Result {
    let mut pc = Pc::xt()?;
    pc.begin("PARENT /SWAP EJECT")?;
    pc.wait_for(QUESTION)?;
    pc.press("R")?;
    pc.wait_idle()?;
    pc.press("R")?;
    pc.finish()?.expect("exit 0");
    assert!(!pc.has_swap_file()?);
    Ok(())
}

#[test]
fn a_resident_child_is_kept_and_the_parent_carries_on_above_it() -> Result {
    for mode in MODES {
        let mut pc = Pc::xt()?;
        // Each round moves the parent again, and each later one swaps from the new place.
        pc.command(&format!("PARENT {mode} /KB 70 /GROW /TIMES 3 RESIDENT"))?.expect("resident 0");
        pc.command("WIPE")?;
        let ticks = pc.word(0x4F0);
        pc.run_for(1.0)?;
        assert!(pc.word(0x4F0) > ticks + 10);
        assert!(!pc.has_swap_file()?);
    }
    Ok(())
}

#[test]
fn a_program_that_a_batch_file_made_resident_is_kept_too() -> Result {
    let drive = zoo()?;
    drive.write_text("LOAD.BAT", "RESIDENT\n")?;
    let mut pc = Pc::start(xt(), drive)?;
    assert_eq!(pc.command("PARENT /SWAP /KB 70 LOAD")?.field("parent"), "whole");
    let ticks = pc.word(0x4F0);
    pc.run_for(1.0)?;
    assert!(pc.word(0x4F0) > ticks + 10);
    Ok(())
}

#[test]
fn launchers_nest() -> Result {
    let mut pc = Pc::xt()?;
    for (outer, inner) in [(0, 0), (0, 1), (1, 0)].map(|(a, b)| (MODES[a], MODES[b])) {
        let command = format!("PARENT {outer} SPAWN {inner} SPAWN {outer} QUIT");
        pc.command(&command)?.expect("exit 3");
    }
    assert!(!pc.has_swap_file()?);
    Ok(())
}

#[test]
fn a_parent_that_fills_256_kb_comes_back() -> Result {
    let mut pc = Pc::mounted(xt().memory(256), zoo()?)?;
    let room = pc.command("SHOW")?.hex("paragraphs") / 64 - program("PARENT.COM").len() / 1024;
    pc.command(&format!("PARENT /KB {} WIPE", room - 16))?.expect("exit 0");
    Ok(())
}
