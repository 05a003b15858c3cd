//! The programs in `examples/`, built by the toolchain and run in the emulator.

use pilota_tests::{Drive, Profile, Result, add_child};

fn drive_with(examples: &[&str]) -> Result<Drive> {
    let drive = Drive::new()?;
    examples.iter().try_for_each(|name| add_child(&drive, &format!("../examples/{name}.rs")))?;
    Ok(drive)
}

#[test]
fn hello_greets_in_255_bytes_at_most() -> Result {
    let drive = drive_with(&["hello"])?;
    let output = drive.start(Profile::XtCga)?.pipe("HELLO", "")?;
    assert_eq!((&*output.bytes, output.exit_code), (&b"Hello, world!\r\n"[..], 0));
    let size = drive.read("HELLO.COM")?.len();
    assert!(size <= 255, "{size} bytes");
    Ok(())
}

#[test]
fn fcopy_copies_and_never_writes_over_a_file() -> Result {
    let drive = drive_with(&["fcopy"])?;
    let mut rng = fastrand::Rng::with_seed(1);
    let contents: Vec<u8> = (0..70_000).map(|_| rng.u8(..)).collect();
    drive.write("A.BIN", &contents)?;
    let mut pc = drive.start(Profile::XtCga)?;
    for (command, exit_code, message) in [
        ("FCOPY A.BIN B.BIN", 0, ""),
        ("FCOPY FCOPY.COM B.BIN", 1, "B.BIN: It is there already"),
        ("FCOPY NONE.BIN C.BIN", 1, "NONE.BIN: "),
        ("FCOPY A.BIN", 1, "Usage"),
    ] {
        pc.run(command)?;
        assert_eq!(pc.wait_exit()?, exit_code, "{command}");
        pc.wait_for(message)?;
    }
    assert!(drive.read("B.BIN")? == contents && !drive.file("C.BIN").exists());
    Ok(())
}

#[test]
fn timed_runs_a_child_and_passes_its_exit_code_on() -> Result {
    let drive = drive_with(&["timed", "hello"])?;
    let mut pc = drive.start(Profile::XtCga)?;
    let output = pc.pipe("TIMED HELLO", "")?;
    assert!(output.text.starts_with("Hello, world!\nExit code 0 after "), "{}", output.text);
    let output = pc.pipe("TIMED TIMED", "")?;
    assert!(output.text.contains("Exit code 1 after ") && output.exit_code == 1, "{}", output.text);
    assert_eq!(pc.pipe("TIMED NOTHING.COM", "")?.exit_code, 2);
    Ok(())
}
