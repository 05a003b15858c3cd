use pilota_tests::{Profile, Result, disk};

use super::{CLOCK_ROW, STATUS_ROW, open_on, press};

fn a_game_of_melole_leaves_the_menu_as_it_was(profile: Profile) -> Result {
    let drive = disk()?;
    let mut pc = open_on(&drive.machine(profile), "PILOTA")?;
    let before = press(&mut pc, "Down")?;
    pc.press("Enter")?;
    pc.wait_for("Quale scegli")?;
    pc.type_text("3\nS\nS\nN\n")?;
    let mut moves = 0;
    while !pc.wait_idle()?.contains("vinto") {
        pc.type_text("1\n")?;
        moves += 1;
        assert!(moves <= 11, "the game does not end:\n{}", pc.screen());
    }
    pc.type_text("N\n")?;
    pc.wait_for("Quale scegli")?;
    pc.type_text("2\nMINE\n \n7\n")?;
    pc.wait_for("All programs")?;

    let after = pc.wait_idle()?;
    assert_eq!(drive.read("MINE.STR")?.len(), 66);
    assert_eq!(after.bytes().len(), 4000);
    assert_eq!(after.difference(&before, &[CLOCK_ROW, STATUS_ROW]), None);
    assert_eq!(after.bytes()[..148], before.bytes()[..148], "the title bar, up to the clock");
    Ok(())
}

#[test]
fn on_cga() -> Result {
    a_game_of_melole_leaves_the_menu_as_it_was(Profile::XtCga)
}

#[test]
fn on_hercules() -> Result {
    a_game_of_melole_leaves_the_menu_as_it_was(Profile::XtHercules)
}

#[test]
fn on_vga() -> Result {
    a_game_of_melole_leaves_the_menu_as_it_was(Profile::AtVga)
}
