use pilota_tests::{Button, Profile, Result};

use super::{CLOCK_ROW, drive_with, list, numbered, open, open_on, press, status, told};

const GAMES: &str = "[Doom]\nrun=TELL doom\ngroup=Action\nabout=Mars is noisy.\nkey=d\n\
                     [Pokémon]\nrun=TELL mon\nfavourite=yes\n[Loom]\nrun=TELL loom\ngroup=Story\n";

#[test]
fn the_cursor_keys_move_and_page() -> Result {
    let drive = drive_with(&numbered(50))?;
    let mut pc = open(&drive)?;
    let first = pc.screen();
    for (keys, top, selected) in
        [("Up", 1, 1), ("Down*20", 2, 21), ("PgDn", 22, 41), ("End Down", 31, 50), ("PgUp", 11, 30)]
    {
        let screen = press(&mut pc, keys)?;
        let (rows, cursor) = list(&screen);
        assert_eq!((&rows[0], cursor), (&format!("Game {top}"), format!("Game {selected}")));
        assert!(screen.contains(&format!(" {selected} of 50 ")));
    }
    assert_eq!(press(&mut pc, "Home")?.difference(&first, &[CLOCK_ROW]), None);
    Ok(())
}

#[test]
fn groups_favourites_and_details() -> Result {
    let drive = drive_with(GAMES)?;
    let mut pc = open(&drive)?;
    assert!(pc.screen().contains("Mars is noisy."));
    assert_eq!(list(&press(&mut pc, "Right")?).0, ["♦ Pokémon"]);
    let story = press(&mut pc, "Left Left")?;
    assert_eq!(list(&story).0, ["Loom"]);
    assert!(!story.contains("Mars"));
    Ok(())
}

#[test]
fn typing_filters_and_backspace_and_escape_undo_it() -> Result {
    let drive = drive_with(&GAMES.replace("key=d\n", ""))?;
    let mut pc = open(&drive)?;
    assert_eq!(list(&press(&mut pc, "o O m")?).0, ["Doom", "Loom"]);
    assert!(press(&mut pc, "x")?.contains("No title holds that."));
    assert_eq!(list(&press(&mut pc, "Backspace*3")?).0.len(), 3);
    assert_eq!(list(&press(&mut pc, "k e")?).0, ["♦ Pokémon"]);
    assert_eq!(list(&press(&mut pc, "Esc")?).0.len(), 3);
    Ok(())
}

/// The search on the 8086 is the shim's, not the one that the native tests run.
#[test]
fn the_filter_finds_what_a_plain_search_finds() -> Result {
    let mut random = fastrand::Rng::with_seed(5);
    let mut word = |most| -> String {
        (0..random.usize(1..=most)).map(|_| if random.bool() { 'a' } else { 'b' }).collect()
    };
    let titles: Vec<_> = (0..200).map(|number| word(if number < 9 { 54 } else { 8 })).collect();
    let drive =
        drive_with(&titles.iter().map(|title| format!("[{title}]\nrun=X\n")).collect::<String>())?;
    let mut pc = open(&drive)?;
    for needle in (0..12).map(|_| word(7)) {
        pc.type_text(&needle)?;
        pc.press("a b Backspace Backspace")?;
        let count = titles.iter().filter(|title| title.contains(&needle)).count();
        assert!(pc.wait_idle()?.contains(&format!(" of {count} ")), "{needle}");
        pc.press("Esc")?;
    }
    Ok(())
}

#[test]
fn the_last_played_are_remembered_from_one_run_to_the_next() -> Result {
    let drive = drive_with(GAMES)?;
    press(&mut open(&drive)?, "End Enter Alt+D")?;
    assert_eq!(told(&drive)?, "\\| doom");
    let rows = list(&press(&mut open(&drive)?, "Right Right")?).0;
    assert!(rows[0].starts_with("Doom") && rows[1..] == ["Loom"], "{rows:?}");
    Ok(())
}

#[test]
fn the_mouse_selects_starts_and_presses_keys() -> Result {
    let drive = drive_with(GAMES)?;
    let mut pc = open_on(&drive.machine(Profile::XtCga).mouse(true), "PILOTA")?;
    pc.click(4, 25, Button::Left)?;
    assert_eq!(list(&pc.wait_idle()?).1, "Loom");
    pc.click(4, 25, Button::Left)?;
    pc.wait_idle()?;
    assert_eq!(told(&drive)?, "\\| loom");
    pc.click(3, 5, Button::Left)?;
    assert_eq!(list(&pc.wait_idle()?).0, ["♦ Pokémon"]);
    pc.click(24, 3, Button::Left)?;
    pc.wait_for("Starting a program")?;
    pc.click(10, 10, Button::Right)?;
    pc.wait_gone("Starting a program")?;
    pc.click(24, 76, Button::Left)?;
    assert_eq!(pc.wait_exit()?, 0);
    Ok(())
}

#[test]
fn the_clock_runs_and_the_key_that_ends_blanking_starts_nothing() -> Result {
    let drive = drive_with(&format!("blank = 2\n{GAMES}"))?;
    let mut pc = open(&drive)?;
    let before = pc.screen();
    assert_ne!(pc.run_for(62.0)?.row(CLOCK_ROW), before.row(CLOCK_ROW));
    assert!(pc.screen().contains("All programs"));
    assert_eq!(pc.run_for(62.0)?.text().trim().len(), "12:34".len());
    assert_eq!(press(&mut pc, "Enter")?.difference(&before, &[CLOCK_ROW]), None);
    assert!(!drive.file("TOLD.TXT").exists());
    Ok(())
}

#[test]
fn kiosk_mode_wants_the_password_for_all_but_starting() -> Result {
    let drive = drive_with(&format!("password = Sesame\n{GAMES}"))?;
    let mut pc = open(&drive)?;
    let screen = press(&mut pc, "Esc Ctrl+C Ctrl+Break Enter")?;
    assert!(screen.contains("All programs") && !screen.contains("TELL"));
    assert_eq!(told(&drive)?, "\\| doom");
    for key in "F2 F3 F4 F5 F6 F7 F8 F9 F10 Ins Del".split(' ') {
        assert!(press(&mut pc, &format!("{key} n o"))?.contains("**"), "{key}");
        assert_eq!(status(&press(&mut pc, "Enter")?), "Wrong password.");
    }
    pc.press("F10")?;
    pc.type_text("sesame\n")?;
    assert_eq!(pc.wait_exit()?, 0);
    Ok(())
}

#[test]
fn random_keys_leave_a_sound_menu_and_memory() -> Result {
    let drive = drive_with(&format!("{GAMES}{}", numbered(30)))?;
    let keys: Vec<_> =
        "Up Down Down PgUp PgDn Home End Left Right Tab Enter Enter Backspace Esc Ins \
                        Del F1 F2 F3 F4 F5 F6 F7 F8 Alt+D Space a e 1 ] ; \" Ctrl+C"
            .split(' ')
            .collect();
    let mut pc = open_on(&drive.machine(Profile::AtVga), "PILOTA")?;
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..600 {
        pc.press(keys[random.usize(..keys.len())])?;
    }
    pc.press("Esc n Esc n Esc n Esc n F10")?;
    assert_eq!(pc.wait_exit()?, 0);
    pc.memory_blocks()?;
    let check = pc.pipe("PILOTA /CHECK", "")?;
    assert_eq!(check.exit_code, 0, "{}", check.text);
    Ok(())
}
