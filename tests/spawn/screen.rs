//! The screen comes back on every adapter.

use pilota_tests::{Machine, Profile, Result};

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
