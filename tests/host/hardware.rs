//! Pictures, scan codes, the speaker and a taken timer, against small programs that use them.

use pilota_tests::{Button, Drive, Profile, Result, Script};

use crate::drive_with;

const LINE: &str = "Your move: a1-b2, 42%!";

/// Runs a script that lies on the drive, so that its pictures go there.
fn run(drive: &Drive, source: &str) -> Result {
    let script = Script::parse(source, &drive.file("t.script"))?;
    script.profiles().iter().try_for_each(|&profile| script.run(profile, drive))
}

#[track_caller]
fn assert_fails(drive: &Drive, source: &str, cause: &str) {
    let error = run(drive, source).expect_err(source).to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn every_graphics_mode_gives_its_pixels_its_text_and_the_mouse_s_place() -> Result {
    let drive = drive_with(&["draw"])?;
    for (profile, mode, size, colour, click) in [
        (Profile::XtCga, "04", (320, 200), 0xFFFFFF, "0028 000C"),
        (Profile::XtCga, "06", (640, 200), 0xFFFFFF, "0014 000C"),
        (Profile::AtEga, "0D", (320, 200), 0x00AAAA, "0028 000C"),
        (Profile::AtEga, "0E", (640, 200), 0x00AAAA, "0014 000C"),
        (Profile::AtEga, "10", (640, 350), 0x00AAAA, "0014 0015"),
        (Profile::AtVga, "04", (320, 200), 0xFFFFFF, "0028 000C"),
        (Profile::AtVga, "12", (640, 480), 0x00AAAA, "0014 0018"),
        (Profile::AtVga, "13", (320, 200), 0x00AAAA, "0028 000C"),
    ] {
        let mut pc = drive.machine(profile).mouse(true).start()?;
        pc.run(&format!("DRAW {mode}"))?;
        let (screen, picture) = (pc.wait_idle()?, pc.picture()?);
        assert_eq!(screen.text().trim_end(), format!("\n  {LINE}\n[?] ☺"), "{profile} {mode}");
        assert_eq!((picture.width(), picture.height()), size, "{profile} {mode}");
        let around = [(101, 51), (100, 51), (102, 51), (101, 50), (101, 52)];
        let found = around.map(|(x, y)| picture.pixel(x, y).unwrap());
        assert_eq!(found, [colour, 0, 0, 0, 0], "{profile} {mode}: {:06X}", found[0]);
        pc.click(1, 2, Button::Left)?;
        pc.wait_for(click)?;
        pc.press("Space Space")?;
        assert_eq!((pc.wait_exit()?, pc.screen().mode), (0, 3));
    }
    Ok(())
}

#[test]
fn a_hercules_card_s_graphics_are_seen_and_read_off_the_grid() -> Result {
    let script = r#"
        machine hercules
        run HERCULES
        wait "Game over - 1:0."
        expect "Game over" at 13 10
        expect pixel 1 347 000000
        screenshot hercules.png
        key Space
        wait "C:\>"
        expect no "Game over"
    "#;
    let drive = drive_with(&["hercules"])?;
    run(&drive, script)?;
    assert_eq!(drive.read("hercules.png")?[16..24], [720_u32, 348].map(u32::to_be_bytes).concat());
    Ok(())
}

#[test]
fn one_pixel_fails_a_comparison_and_leaves_three_pictures() -> Result {
    let drive = drive_with(&["draw"])?;
    let same = "run DRAW 04\nscreenshot {machine}.png\nremember it\nexpect picture xt-cga.png\n\
                compare it\nkey Space\ncompare it except 6\nexpect pixel 102 51 FFFFFF";
    run(&drive, same)?;
    let one = "1 of the pixels differ; the first, 102 51, is FFFFFF and not 000000";
    assert_fails(&drive, "run DRAW 04\nremember it\nkey Space\ncompare it", one);
    assert_fails(&drive, "run DRAW 04\nkey Space\nexpect picture {machine}.png", one);
    let [stored, expected, actual, difference] = ["", ".expected", ".actual", ".difference"]
        .map(|kind| drive.read(&format!("xt-cga{kind}.png")).unwrap());
    assert!(stored == expected && actual != expected && difference != actual);
    run(&drive, "run DRAW 04\nkey Space\nexpect picture xt-cga.actual.png")?;

    assert_fails(
        &drive,
        "machine mda\nexpect picture xt-cga.png",
        "720 by 350 pixels, not 640 by 400",
    );
    assert_fails(&drive, "expect picture new.png", "the screen is in ");
    run(&drive, "expect picture new.actual.png")?;
    assert_fails(&drive, "expect picture DRAW.COM", "DRAW.COM: ");
    assert_fails(&drive, "run DRAW 04\nexpect pixel 101 51 000000", "that pixel is FFFFFF");
    assert_fails(&drive, "run DRAW 04\nexpect pixel 320 0 000000", "which has 320 by 200");
    Ok(())
}

#[test]
fn the_mouse_goes_to_a_pixel_or_to_text() -> Result {
    let script = r#"
        machine vga
        mouse on
        run DRAW 12
        point 5 5
        click pixel 639 479
        wait "027F 01DF"
        click "move"
        wait "003C 0018"
        key Space*2
        run MOUSE
        click right pixel 90 32
        wait "0002 0050 0010"
    "#;
    run(&drive_with(&["draw", "mouse"])?, script)
}

#[test]
fn keys_go_down_and_up_at_the_port_whoever_has_the_timer() -> Result {
    let drive = drive_with(&["takeover", "keys"])?;
    for timer in ["BIOS", "FAST", "MASKED"] {
        let script = format!(
            "machine cga vga\nrun TAKEOVER {timer}\npress Left Ctrl+c\nrelease Ctrl+c\nwait 1\n\
             release Left\nwait \"004B 001D 002E 00AE 009D 00CB\"\npress Esc\nrelease Esc\n\
             expect exit 0\nrun KEYS\npress Shift a\nrelease Shift a\nwait \"1E41\""
        );
        run(&drive, &script)?;
    }
    Ok(())
}

#[test]
fn a_taken_timer_keeps_its_rate_however_often_the_screen_is_read() -> Result {
    let drive = drive_with(&["takeover"])?;
    for step in [10.0, 0.01] {
        let mut pc = drive.start(Profile::XtCga)?;
        pc.run("TAKEOVER F")?;
        pc.key_up("Space")?;
        let end = pc.seconds() + 10.0;
        while pc.seconds() < end {
            pc.run_for(step)?;
        }
        pc.key_up("Esc")?;
        let text = pc.wait_for("#")?.text();
        let count = u16::from_str_radix(&text.split_once('#').unwrap().1[..4], 16).unwrap();
        // `run` took a second too.
        assert!((1090..1150).contains(&count), "{count} interrupts with steps of {step}");
    }
    Ok(())
}

#[test]
fn each_note_is_heard_once_and_in_order() -> Result {
    let drive = drive_with(&["tune"])?;
    let mut pc = drive.machine(Profile::XtCga).speaker(true).start()?;
    pc.run("TUNE")?;
    assert_eq!(pc.tones()?, []);
    pc.press("Space")?;
    let (heard, played) = (pc.tones()?, [440.0, 466.0, 110.0, 4699.0, 4978.0]);
    assert!(
        heard.len() == 5 && heard.iter().zip(played).all(|(a, b)| (a / b - 1.0).abs() < 0.01),
        "{heard:?}"
    );

    let tune = "machine cga vga\nrun TUNE\nexpect no tone\nkey Space\n";
    run(&drive, &format!("{tune}expect tone 440 110\nexpect no tone\nkey Space\nexpect tone"))?;
    for wrong in ["expect no tone", "expect tone 110 440", "expect tone 415"] {
        assert_fails(&drive, &format!("{tune}{wrong}"), "the speaker has played 440 466 110 ");
    }
    assert_fails(&drive, "expect tone", "has played no tone");
    Ok(())
}
