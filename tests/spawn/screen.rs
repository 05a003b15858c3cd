//! The screen comes back on every adapter.

use pilota_tests::{Machine, Profile, Result, disk_folder};

use crate::rig::{MODES, Pc, zoo};

fn page_and_equipment(pc: &Pc) -> [u16; 2] {
    [pc.word(0x462), pc.word(0x410)]
}

/// `lines` is the argument of LINES.COM, which dresses the screen up.
fn comes_back(profile: Profile, lines: &str, rows: usize) -> Result {
    let drive = zoo()?;
    // A prompt between the two might change the cursor.
    drive.write_text("GO.BAT", "LINES %1\nPARENT %2 /WAIT %3\n")?;
    let mut pc = Pc::start(Machine::new(profile), drive)?;
    for (mode, child) in MODES.into_iter().zip(["GRAPHICS", "SCRIBBLE"]) {
        pc.run(&format!("GO {lines} {mode} {child}"))?;
        let before = pc.wait_idle()?;
        let bios = page_and_equipment(&pc);
        assert_eq!((before.rows(), before.cursor_shape), (rows, (2, 6)));
        pc.press("Space")?;
        let after = pc.wait_idle()?;
        assert_eq!(after.difference(&before, &[]), None, "after {child}");
        assert!(after == before, "the cursor's shape or blinking differs after {child}");
        assert_eq!(page_and_equipment(&pc), bios);
        pc.press("Space")?;
        pc.finish()?;
    }
    Ok(())
}

#[test]
fn on_every_adapter() -> Result {
    Profile::ALL.into_iter().try_for_each(|profile| comes_back(profile, "X", 25))
}

#[test]
fn on_page_1() -> Result {
    comes_back(Profile::XtCga, "P", 25)?;
    comes_back(Profile::AtVga, "P", 25)
}

#[test]
fn with_43_and_50_lines() -> Result {
    comes_back(Profile::AtEga, "4", 43)?;
    comes_back(Profile::AtVga, "4", 43)?;
    comes_back(Profile::AtVga, "5", 50)
}

#[test]
fn a_panic_restores_the_oldest_screen_and_prints_an_address() -> Result {
    for profile in [Profile::XtCga, Profile::XtHercules] {
        let report = Pc::start(Machine::new(profile), zoo()?)?.command("PARENT /PANIC")?;
        assert_eq!(report.exit_code, 255);
        assert!(report.text.contains("PARENT /PANIC"), "{}", report.text);
        let address = report.text.lines().find_map(|line| line.strip_prefix("Panic at "));
        assert!(address.is_some_and(|digits| u16::from_str_radix(digits, 16).is_ok()));
    }
    Ok(())
}

#[test]
fn a_loaded_font_reaches_the_child_and_outlasts_it() -> Result {
    for (profile, lines) in [(Profile::AtEga, "X"), (Profile::AtVga, "X"), (Profile::AtVga, "5")] {
        let mut pc = Pc::mounted(Machine::new(profile), zoo()?)?;
        pc.drive.write_text("PILOTA.INI", "[Child]\nrun = FONT.COM\npause = yes\n")?;
        // CLS would set the mode.
        let mut font_after = |command: &str| -> Result<String> {
            for command in [command, "FONT"] {
                pc.run(command)?;
                pc.wait_exit()?;
            }
            Ok(pc.screen().text().rsplit("font=").next().unwrap_or_default()[..4].into())
        };
        assert_eq!(font_after(&format!("LINES {lines}"))?, "0000");
        for command in ["FONT load", "SPAWN /SWAP GRAPHICS", "SPAWN /KEEP GRAPHICS"] {
            assert_eq!(font_after(command)?, "5A5A", "{profile} {lines} {command}");
        }
        if lines == "X" {
            pc.drive.copy(&disk_folder().join("PILOTA.COM"), "PILOTA.COM")?;
            pc.run("PILOTA")?;
            pc.wait_for("Child")?;
            pc.press("Enter")?;
            assert!(pc.wait_for("Press a key")?.contains("font=5A5A"), "{}", pc.screen());
        }
    }
    Ok(())
}

#[test]
fn a_cursor_shape_that_ibms_bios_notes_wrongly_is_not_given_back_to_it() -> Result {
    for (profile, noted, given) in [
        (Profile::XtMda, 0x0607_u16, 0),
        (Profile::XtMda, 0x0067, 0),
        (Profile::XtCga, 0x0067, 0),
        (Profile::XtMda, 0x000D, 0x000D),
        (Profile::XtCga, 0x0607, 0x0607),
    ] {
        let mut pc = Pc::start(Machine::new(profile), zoo()?)?;
        pc.command("SHAPES")?;
        pc.begin("PARENT /WAIT QUIT")?;
        pc.wait_idle()?;
        pc.write_memory(0x460, &noted.to_le_bytes());
        pc.write_memory(0x4F6, &[0, 0]);
        pc.press("Space")?;
        pc.wait_idle()?;
        assert_eq!([pc.word(0x460), pc.word(0x4F6)], [noted, given], "{profile}");
    }
    Ok(())
}

/// An Olivetti M24 keeps 60 where an EGA keeps its last row.
#[test]
fn without_an_ega_there_are_25_rows_whatever_the_bios_data_holds() -> Result {
    let mut pc = Pc::mounted(Machine::new(Profile::XtCga), zoo()?)?;
    let mut room_for_the_child = |bytes: [u8; 2]| -> Result<usize> {
        pc.begin("PARENT /KEEP /WAIT WAIT")?;
        pc.wait_idle()?;
        pc.write_memory(0x484, &bytes);
        pc.press("Space")?;
        pc.wait_idle()?;
        let room = pc.memory_blocks()?.last().expect("the child's block").bytes;
        pc.press("Space*2")?;
        pc.finish()?.expect("exit 7");
        Ok(room)
    };
    assert_eq!(room_for_the_child([0, 0])?, room_for_the_child([60, 200])?);
    Ok(())
}
