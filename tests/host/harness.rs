//! The harness as a library, against small programs whose behaviour is known exactly.

use pilota_tests::floppy::Format;
use pilota_tests::{Button, Cell, Drive, Machine, Profile, Result};

use crate::drive_with;

#[test]
fn every_profile_shows_cells_cursor_and_mode() -> Result {
    let drive = drive_with(&["chart"])?;
    for profile in Profile::ALL {
        let mut pc = drive.start(profile)?;
        pc.run("CHART")?;
        let screen = pc.wait_idle()?;
        let monochrome = matches!(profile, Profile::XtHercules | Profile::XtMda);
        assert_eq!(screen.mode, if monochrome { 7 } else { 3 }, "{profile}");
        assert_eq!(screen.bytes().len(), 4000);
        assert_eq!(screen.cell(2, 40), Cell { character: 200, attribute: 200 });
        assert_eq!(screen.find("ABC"), Some((0, 65)));
        assert_eq!(screen.cursor, Some((10, 5)));
    }
    Ok(())
}

#[test]
fn keys_arrive_with_their_bios_codes() -> Result {
    let drive = drive_with(&["keys"])?;
    let mut pc = drive.start(Profile::XtCga)?;
    for command in ["KEYS", "KEYS BY-POLLING"] {
        pc.run("CLS")?;
        pc.run(command)?;
        pc.press("a Z Enter Up*2 F10 Shift+F1 Ctrl+A Alt+X Alt+1 Shift+Tab * è")?;
        let codes = "1E61 2C5A 1C0D 4800 4800 4400 5400 1E01 2D00 7800 0F00 092A 008A";
        assert!(pc.screen().contains(codes), "{}", pc.screen());
        pc.press("Esc")?;
        assert_eq!(pc.wait_exit()?, 42);
    }
    Ok(())
}

#[test]
fn more_keys_than_the_queue_holds_all_arrive() -> Result {
    let drive = drive_with(&["keys"])?;
    let mut pc = drive.start(Profile::AtVga)?;
    pc.run("KEYS >KEYS.TXT")?;
    pc.type_text(&"ab".repeat(350))?;
    pc.press("Esc")?;
    pc.wait_exit()?;
    assert_eq!(drive.read_text("KEYS.TXT")?, "1E61 3062 ".repeat(350));
    Ok(())
}

#[test]
fn ctrl_break_raises_its_interrupt() -> Result {
    let drive = drive_with(&["stop"])?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("STOP")?;
    assert!(!pc.is_idle());
    pc.interrupt("Ctrl+Break")?;
    assert_eq!(pc.wait_exit()?, 27);
    Ok(())
}

#[test]
fn watching_the_screen_costs_the_guest_no_time() -> Result {
    let drive = drive_with(&["work"])?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("WORK")?;
    pc.press("Space")?;
    let unwatched = pc.response_seconds()?;
    assert!((5.0..5.07).contains(&unwatched), "{unwatched}");

    pc.press("Space")?;
    pc.run("WORK")?;
    pc.press("Space")?;
    while !pc.is_idle() {
        pc.run_for(0.01)?;
    }
    let watched = pc.response_seconds()?;
    assert!((watched - unwatched).abs() < 0.03, "{watched} against {unwatched}");
    Ok(())
}

#[test]
fn halting_is_idle_but_thinking_between_polls_is_not() -> Result {
    let drive = drive_with(&["think"])?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("THINK")?;
    pc.wait_idle()?;
    assert!(pc.screen().contains("DONE"), "idle after {} seconds", pc.seconds());
    Ok(())
}

#[test]
fn the_agent_takes_no_dos_memory() -> Result {
    let drive = drive_with(&["size"])?;
    for (kilobytes, top) in [(256, "3FFF"), (640, "9FFF")] {
        let mut pc = drive.machine(Profile::XtCga).memory(kilobytes).start()?;
        let report = pc.pipe("SIZE", "")?.text;
        assert_eq!(report.split(' ').nth(1), Some(top), "{report}");
        let blocks = pc.memory_blocks()?;
        assert!(
            blocks.iter().all(|block| [0, blocks[0].owner].contains(&block.owner)),
            "{blocks:?}"
        );
    }
    Ok(())
}

#[test]
fn an_at_has_the_memory_drivers_asked_for() -> Result {
    let drive = drive_with(&["size"])?;
    for (xms, ems) in [(true, true), (true, false), (false, true), (false, false)] {
        let mut pc = drive.machine(Profile::AtVga).xms(xms).ems(ems).start()?;
        let report = pc.pipe("SIZE", "")?.text;
        assert_eq!((report.contains(" 0080 "), report.contains(" 4D45 ")), (xms, ems), "{report}");
    }
    Ok(())
}

#[test]
fn a_pipe_gives_output_and_exit_code_each_time() -> Result {
    let drive = drive_with(&["upper"])?;
    let mut pc = drive.start(Profile::XtMda)?;
    let output = pc.pipe("UPPER", "one\ntwo é\n")?;
    assert_eq!((output.text.as_str(), output.exit_code), ("ONE\nTWO é\n", 3));
    assert_eq!(pc.pipe_bytes("UPPER", b"x\n")?.bytes, b"X\n");
    Ok(())
}

#[test]
fn clicks_reach_the_mouse_driver() -> Result {
    let drive = drive_with(&["mouse"])?;
    let mut pc = drive.machine(Profile::XtCga).mouse(true).start()?;
    pc.run("MOUSE")?;
    pc.click(2, 32, Button::Right)?;
    pc.wait_for("0002 0100 0010")?;
    assert_eq!(drive.start(Profile::XtCga)?.pipe("MOUSE", "")?.exit_code, 1);
    Ok(())
}

#[test]
fn waits_time_out_and_show_the_screen() -> Result {
    let drive = drive_with(&["hang"])?;
    let mut pc = drive.machine(Profile::XtCga).timeout(3.0).start()?;
    let error = pc.wait_for("never").unwrap_err().to_string();
    assert!(
        error.contains("\"never\" after 3 guest seconds") && error.contains("C:\\>"),
        "{error}"
    );
    let error = pc.run("HANG").unwrap_err().to_string();
    assert!(error.contains("has hung"), "{error}");
    Ok(())
}

#[test]
fn a_protected_floppy_can_be_read_and_stays_unchanged() -> Result {
    let image = drive_with(&["upper"])?.floppy(Format::Kb360)?;
    let shelf = Drive::new()?;
    shelf.write("a \"100%\" né.img", &image)?;
    let path = shelf.file("a \"100%\" né.img");
    let mut pc = Machine::new(Profile::XtCga).protected_floppy('A', &path).start()?;
    assert_eq!(pc.pipe("UPPER", "a")?.text, "A");
    pc.run("COPY UPPER.COM TWO.COM")?;
    pc.wait_exit()?;
    assert_eq!(std::fs::read(path)?, image);
    Ok(())
}
