//! Disks that fail, or are not in their drive.

use pilota_tests::{Machine, Profile, Result, disk_folder};

use crate::rig::{MODES, Pc, zoo};

fn xt_with(residents: &[&str]) -> Result<Pc> {
    let mut pc = Pc::mounted(Machine::new(Profile::XtCga), zoo()?)?;
    residents.iter().try_for_each(|resident| pc.command(resident).map(drop))?;
    Ok(pc)
}

/// Fails each file call of a swapped launch in turn: in the program, the loader and the stub.
#[test]
fn no_critical_error_is_ever_ignored() -> Result {
    for residents in [&["FLAKY"][..], &["DOS2", "FLAKY"]] {
        let mut pc = xt_with(residents)?;
        let (mut refusals, mut questions) = (0, 0);
        for call in 1.. {
            pc.write_memory(0x4F6, &[call, 0, 0]);
            pc.begin("SPAWN /LEAVE /SWAP QUIT.COM")?;
            let is_asked = pc.wait_idle()?.contains("Swap lost");
            if is_asked {
                pc.press("R")?;
                questions += 1;
            }
            let report = pc.finish()?;
            let [left, ignored, reset] = pc.read_memory(0x4F6, 3)[..] else { unreachable!() };
            assert_eq!(ignored, 0, "call {call}");
            assert!([2, 3].contains(&report.exit_code), "call {call}: {}", report.text);
            refusals += u8::from(report.exit_code == 2);
            if left > 0 {
                break;
            }
            assert!(call > 3 || (reset == 1) == (residents[0] == "DOS2"), "call {call}");
        }
        assert!(refusals >= 2 && questions >= 4, "{refusals} refusals, {questions} questions");
    }
    Ok(())
}

#[test]
fn dos_2_is_given_the_disk_that_it_needs_to_start_a_child() -> Result {
    let mut pc = xt_with(&["DOS2", "NOEXEC"])?;
    for mode in MODES {
        for (key, outcome) in [("Esc", "error 94"), ("Space", "exit 3")] {
            pc.begin(&format!("PARENT {mode} /WAIT QUIT"))?;
            pc.wait_idle()?;
            pc.write_memory(0x4F6, &[1]);
            pc.press("Space*2")?;
            let screen = pc.wait_idle()?.text();
            assert_eq!(screen.matches("Insert the disk with COMMAND.COM").count(), 2, "{screen}");
            pc.write_memory(0x4F6, &[0]);
            pc.press(&format!("{key} Space"))?;
            pc.finish()?.expect(outcome);
        }
    }
    Ok(())
}

#[test]
fn on_dos_2_the_top_of_free_memory_outlasts_a_child() -> Result {
    let mut pc = xt_with(&["DOS2"])?;
    let last = *pc.memory_blocks()?.last().expect("a free block");
    let top = usize::from(last.segment) * 16 + last.bytes - 2048;
    for mode in MODES {
        pc.write_memory(top, &[0x5A; 2048]);
        pc.command(&format!("PARENT {mode} WIPE"))?.expect("exit 0");
        assert!(pc.read_memory(top, 2048) == [0x5A; 2048], "{mode}");
    }
    Ok(())
}

#[test]
fn a_shell_on_a_floppy_that_is_out_is_named() -> Result {
    let mut pc = xt_with(&["SET COMSPEC=B:\\COMMAND.COM", "PATH GONE"])?;
    let report = pc.command("SPAWN DIR")?;
    assert!(report.exit_code == 94 && report.text.contains("COMMAND.COM"), "{}", report.text);
    Ok(())
}

#[test]
fn a_request_for_a_diskette_shows_on_the_last_row_and_goes_again() -> Result {
    for profile in [Profile::XtCga, Profile::XtMda, Profile::AtVga] {
        let mut pc = Pc::mounted(Machine::new(profile), zoo()?)?;
        pc.command("PHANTOM")?;
        pc.begin("CLAIMER session")?;
        let before = pc.wait_idle()?;
        for drive in ['B', 'A'] {
            pc.press("Space")?;
            let asking = pc.wait_idle()?;
            let question =
                format!("Insert diskette for drive {drive}: and strike any key when ready");
            assert!(asking.text().lines().nth(24).is_some_and(|row| row.contains(&question)));
            assert_eq!(asking.difference(&before, &[24]), None);
        }
        pc.press("Space")?;
        assert!(pc.wait_idle()? == before, "{}", pc.screen());
        pc.press("Space")?;
        assert_eq!(pc.finish()?.exit_code, 7);
    }
    Ok(())
}

#[test]
fn ctrl_break_neither_marks_the_menu_nor_ends_its_next_child() -> Result {
    for (setting, flag) in [("BREAK ON", 1), ("BREAK OFF", 0)] {
        let mut pc = xt_with(&[setting])?;
        pc.drive.copy(&disk_folder().join("PILOTA.COM"), "PILOTA.COM")?;
        pc.drive.write_text("PILOTA.INI", "[Child]\nrun = STATE.COM\npause = yes\n")?;
        let (state, vectors) = (pc.state()?, pc.read_memory(0x10 * 4, 12 * 4));
        pc.run("PILOTA")?;
        pc.wait_for("Child")?;
        let before = pc.wait_idle()?;
        pc.interrupt("Ctrl+Break Ctrl+C")?;
        assert_eq!(pc.run_for(3.0)?.difference(&before, &[0]), None);
        pc.press("Enter")?;
        assert!(pc.wait_for("end=")?.contains(&format!("break=000{flag}")));
        pc.press("Space F10")?;
        pc.finish()?;
        assert_eq!((pc.state()?, pc.read_memory(0x10 * 4, 12 * 4)), (state, vectors));
    }
    Ok(())
}
