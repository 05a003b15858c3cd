//! Programs and scripts written against a539fb7, built and run by today's command.

use std::fs;
use std::process::Command;

use pilota_tests::{Drive, Profile, Result, add_child};

use crate::{PILOTA, released};

/// Runs the command in `folder`. Returns whether it succeeded, and all that it printed.
fn pilota(folder: &Drive, arguments: &[&str]) -> Result<(bool, String)> {
    let output = Command::new(PILOTA).args(arguments).current_dir(folder.path()).output()?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    Ok((output.status.success(), text))
}

fn succeed(folder: &Drive, arguments: &[&str]) -> Result {
    let (succeeded, text) = pilota(folder, arguments)?;
    assert!(succeeded, "{arguments:?}: {text}");
    Ok(())
}

fn copy_of(folder: &str) -> Result<Drive> {
    let drive = Drive::new()?;
    drive.copy(&released(folder), "")?;
    Ok(drive)
}

/// Runs a released script with the files of `drive` on C:.
fn run_among_files(drive: &Drive, script: &str) -> Result {
    let folder = Drive::new()?;
    folder.copy(drive.path(), "files")?;
    folder.write("run.script", [b"copy files\n", &fs::read(released(script))?[..]].concat())?;
    succeed(&folder, &["script", "run.script"])
}

#[test]
fn the_examples_build_and_work() -> Result {
    let drive = copy_of("examples")?;
    succeed(&drive, &["build", "hello.rs"])?;
    succeed(&drive, &["build", "fcopy.rs", "--opt", "speed", "--stack", "12000"])?;
    succeed(&drive, &["build", "timed.rs", "-o", "T.COM", "--keep", "kept"])?;
    assert!(drive.file("kept/timed.elf").exists());
    let mut pc = drive.start(Profile::XtCga)?;
    assert_eq!(pc.pipe("FCOPY HELLO.COM HI.COM", "")?.exit_code, 0);
    assert_eq!(pc.pipe("FCOPY T.COM HI.COM", "")?.exit_code, 1);
    let text = pc.pipe("T HI", "")?.text;
    assert!(text.starts_with("Hello, world!\nExit code 0 after "), "{text}");
    Ok(())
}

#[test]
fn the_whole_library_builds_and_works() -> Result {
    let drive = copy_of("programs")?;
    succeed(&drive, &["build", "surface.rs"])?;
    run_among_files(&drive, "programs/surface.script")
}

#[test]
fn the_stack_and_recursion_lines_are_heeded() -> Result {
    let drive = copy_of("examples")?;
    drive.write("deep.rs", [b"//! Stack: 300\n", &drive.read("hello.rs")?[..]].concat())?;
    succeed(&drive, &["build", "deep.rs"])?;
    drive.write(
        "deep.rs",
        [b"//! Stack: 256\n//! Recursion: 1\n", &drive.read("hello.rs")?[..]].concat(),
    )?;
    let (succeeded, text) = pilota(&drive, &["build", "deep.rs"])?;
    assert!(!succeeded && text.contains("the stack has 256 bytes"), "{text}");
    Ok(())
}

#[test]
fn the_tour_of_the_script_language_passes() -> Result {
    let drive = Drive::new()?;
    for child in ["keys", "mouse", "upper", "chart"] {
        add_child(&drive, &format!("released/programs/{child}.asm"))?;
    }
    run_among_files(&drive, "scripts/tour.script")
}

#[test]
fn scripts_that_play_the_games_pass() -> Result {
    succeed(&copy_of("scripts")?, &["script", "as_the_goat.script", "files.script", "evens.script"])
}
