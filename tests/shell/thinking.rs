//! The thinking clock under DOS.

use std::sync::LazyLock;

use pilota_tests::{Drive, Profile, Result, Session};

const BIOS_TICKS: usize = 0x46C;
const TICKS_PER_DAY: u32 = 0x18_00B0;

fn start(cycles: u32) -> Result<(Drive, Session)> {
    static PROGRAM: LazyLock<Vec<u8>> = LazyLock::new(|| crate::sticks::build().unwrap());
    let drive = Drive::new()?;
    drive.write("STICKS.COM", &*PROGRAM)?;
    let mut pc = drive.machine(Profile::XtCga).cycles(cycles).start()?;
    pc.run("STICKS")?;
    pc.wait_for("Your move")?;
    Ok((drive, pc))
}

#[test]
fn thinking_follows_the_clock_at_any_speed_and_across_midnight() -> Result {
    for (cycles, ticks) in [(240, 1000), (3000, 1000), (240, TICKS_PER_DAY - 36)] {
        let (_drive, mut pc) = start(cycles)?;
        pc.type_text("think 5")?;
        pc.write_memory(BIOS_TICKS, &ticks.to_le_bytes());
        pc.press("Enter")?;
        let seconds = pc.response_seconds()?;
        assert!((4.7..5.3).contains(&seconds), "{seconds} s at {cycles} cycles from tick {ticks}");
        assert!(pc.screen().contains("best 1"));
    }
    Ok(())
}

#[test]
fn it_shows_its_progress_and_a_key_makes_it_move() -> Result {
    let (_drive, mut pc) = start(240)?;
    pc.type_text("think 3000\n")?;
    pc.wait_for("depth 1, best 1")?;
    pc.interrupt("x")?;
    assert_eq!(pc.wait_idle()?.row(24).trim(), "best 1");
    Ok(())
}

#[test]
fn each_clock_runs_on_its_own_turn() -> Result {
    let (_drive, mut pc) = start(240)?;
    pc.run_for(3.0)?;
    pc.press("Right Enter")?;
    pc.wait_for("6 sticks")?;
    let screen = pc.run_for(61.7)?;
    assert!(
        screen.row(2).contains(" 1:01") || screen.row(2).contains(" 1:02"),
        "{}",
        screen.text()
    );
    assert!(
        screen.row(3).contains(" 0:01") || screen.row(3).contains(" 0:02"),
        "{}",
        screen.text()
    );
    Ok(())
}

#[test]
fn escape_stops_two_computers() -> Result {
    let (_drive, mut pc) = start(240)?;
    pc.press("F7 F7 F6")?;
    pc.wait_for("depth 1")?;
    pc.interrupt("Esc")?;
    assert!(pc.wait_for("F6 lets the computer move")?.contains("9 sticks"));
    Ok(())
}
