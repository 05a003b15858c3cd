//! The timer, the speaker, held keys and handlers, in the emulator.

mod joystick;

use std::path::PathBuf;
use std::sync::LazyLock;

use pilota_tests::{Drive, Machine, Profile, Result, Session, add_child, floppy};

static PROGRAM: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let drive = Drive::new().expect("a scratch drive");
    add_child(&drive, "library/devices/devices.rs")
        .and_then(|()| drive.read("DEVICES.COM"))
        .expect("it builds")
});

fn drive() -> Result<Drive> {
    let drive = Drive::new()?;
    drive.write("DEVICES.COM", &*PROGRAM)?;
    Ok(drive)
}

/// Runs `DEVICES` on a clear screen, and returns its exit code and what it printed.
fn devices(pc: &mut Session, arguments: &str) -> Result<(u8, String)> {
    begin(pc, arguments)?;
    finish(pc)
}

fn begin(pc: &mut Session, arguments: &str) -> Result {
    pc.run("CLS")?;
    pc.wait_exit()?;
    pc.run(&format!("DEVICES {arguments}"))
}

fn finish(pc: &mut Session) -> Result<(u8, String)> {
    let (code, text) = (pc.wait_exit()?, pc.screen().text());
    let lines = text.lines().map(str::trim_end).filter(|it| !it.is_empty() && !it.contains('>'));
    Ok((code, lines.collect::<Vec<_>>().join("\n")))
}

#[track_caller]
fn assert_heard(pc: &mut Session, played: &[f64]) {
    let heard = pc.tones().unwrap();
    let is_near = |(heard, played): (&f64, &f64)| (heard / played - 1.0).abs() < 0.01;
    assert!(heard.len() == played.len() && heard.iter().zip(played).all(is_near), "{heard:?}");
}

fn check_the_timer(pc: &mut Session) -> Result {
    for hertz in [19, 140, 2000] {
        // It starts one tick late, and ten seconds are 182.07.
        let (code, text) = devices(pc, &format!("timer {hertz}"))?;
        let is_right = (182..=183).any(|ticks| text == format!("clock, uncalled {ticks} 0"));
        assert!(code == 7 && is_right, "{hertz} Hz: {text}");
    }
    Ok(())
}

fn check_the_keys(pc: &mut Session) -> Result {
    begin(pc, "keys")?;
    pc.wait_for("Ready")?;
    let tap = |pc: &mut Session, key| pc.key_down(key).and_then(|()| pc.key_up(key));
    pc.key_down("Left Shift a")?;
    tap(pc, "Space")?;
    tap(pc, "Enter")?;
    pc.key_up("Left Shift")?;
    // More than the BIOS's buffer holds.
    (0..15).try_for_each(|_| pc.key_down("a"))?;
    tap(pc, "Enter")?;
    pc.key_up("a")?;
    tap(pc, "Esc")?;
    assert_eq!(finish(pc)?, (7, "Ready\nkeys 1 1 1 1 1\nkeys 2 0 0 1 0\ntyped 27".into()));
    let screen = pc.screen();
    let (row, column) = screen.cursor.expect("a cursor");
    assert_eq!(screen.cell(row, column - 1).character, b'>', "a key has reached the prompt");
    Ok(())
}

fn check_every_ending(pc: &mut Session) -> Result {
    let before = devices(pc, "state")?;
    assert!(before.1.contains("gates 1 ") && before.1.ends_with(" 0"), "{}", before.1);
    let taken = devices(pc, "look")?.1;
    assert!(before.1.lines().zip(taken.lines()).all(|(old, new)| old != new), "{taken}");
    assert!(taken.contains("gates 0 ") && taken.ends_with(" 3"), "{taken}");

    for way in ["drop", "swap DEVICES state", "keep DEVICES state"] {
        assert_eq!(devices(pc, way)?, before, "{way}");
    }
    for (ending, code) in [("exit", 7), ("panic", 255), ("handler", 255), ("swap DEVICES exit", 7)]
    {
        let (found, text) = devices(pc, ending)?;
        assert_eq!((found, text.starts_with("Panic at")), (code, code == 255), "{ending}: {text}");
        assert_eq!(devices(pc, "state")?, before, "{ending}");
    }
    begin(pc, "break")?;
    pc.wait_idle()?;
    pc.press("Ctrl+Break")?;
    pc.wait_exit()?;
    assert_eq!(devices(pc, "state")?, before);
    Ok(())
}

#[test]
fn a_fast_timer_keeps_the_clock_right() -> Result {
    check_the_timer(&mut drive()?.start(Profile::XtCga)?)
}

#[test]
fn keys_are_down_until_released_and_taps_are_kept() -> Result {
    let drive = drive()?;
    [Profile::XtCga, Profile::AtVga]
        .iter()
        .try_for_each(|&it| check_the_keys(&mut drive.start(it)?))
}

#[test]
fn every_ending_and_every_child_gets_the_machine_as_it_was() -> Result {
    check_every_ending(&mut drive()?.start(Profile::XtCga)?)
}

#[test]
fn a_handler_serves_a_software_interrupt_with_every_register() -> Result {
    let expected = "registers 2 3 4 5 6 7 8 9 1 1\nregisters 2 3 4 5 6 7 8 9 1 0\n\
                    hooked 0 1 1 1 1 1 1 1 0\npassed on 640\nthrough DS:DX";
    assert_eq!(devices(&mut drive()?.start(Profile::XtCga)?, "service")?, (7, expected.into()));
    Ok(())
}

#[test]
fn tunes_have_their_pitches_and_lengths_on_any_processor_and_end_in_silence() -> Result {
    let drive = drive()?;
    for profile in [Profile::XtCga, Profile::AtVga] {
        let mut pc = drive.machine(profile).speaker(true).start()?;
        // The tune's two seconds are 36.4 ticks.
        let (code, text) = devices(&mut pc, "play")?;
        assert!(code == 7 && ["ticks 35", "ticks 36"].contains(&&*text), "{text}");
        assert_heard(&mut pc, &[440.0, 2093.0, 55.0, 1000.0]);
        let (code, text) = devices(&mut pc, "music")?;
        assert!(code == 7 && ["ticks 36 1", "ticks 37 1"].contains(&&*text), "{text}");
        pc.tones()?;
        pc.run_for(0.5)?;
        assert_heard(&mut pc, &[]);
    }
    Ok(())
}

#[test]
fn music_is_heard_note_by_note() -> Result {
    let drive = drive()?;
    let mut pc = drive.machine(Profile::XtCga).speaker(true).start()?;
    // The sound goes on while the guest is stopped, which changes no pitch.
    devices(&mut pc, "music")?;
    assert_heard(&mut pc, &[440.0, 2093.0, 55.0]);
    assert_eq!(devices(&mut pc, "stick")?.0, 1, "this machine has no game port");
    Ok(())
}

#[test]
#[ignore = "needs $DOS_IMAGES"]
fn all_of_it_holds_on_real_dos() -> Result {
    let images = PathBuf::from(std::env::var_os("DOS_IMAGES").expect("DOS_IMAGES is set"));
    for name in ["PCDOS200-DISK1.img", "PCDOS330-DISK1.img"] {
        let drive = drive()?;
        drive.write("B.IMG", drive.floppy(floppy::Format::Kb360)?)?;
        let machine = Machine::new(Profile::XtCga).boot(images.join(name));
        let mut pc = machine.floppy('B', drive.file("B.IMG")).start()?;
        pc.type_text("\n\n")?;
        pc.run("B:")?;
        check_the_timer(&mut pc)?;
        check_the_keys(&mut pc)?;
        check_every_ending(&mut pc)?;
    }
    Ok(())
}
