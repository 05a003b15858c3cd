//! Tests of the `pilota` command, run as a user would run it.

mod booting;
mod build;
mod dist;
mod failures;
mod floats;
#[cfg(target_os = "linux")]
mod home;
mod import;
mod install;
mod profile;
mod project;
mod script;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod tmux;

use std::process::Command;

use pilota_tests::{Drive, Result};

const PILOTA: &str = env!("CARGO_BIN_EXE_pilota");

/// How a run of the command ended.
#[derive(Debug)]
struct Outcome {
    code: Option<i32>,
    /// Standard output, then standard error.
    text: String,
}

impl Outcome {
    #[track_caller]
    fn assert(&self, code: i32, words: &str) {
        assert!(
            self.code == Some(code) && self.text.contains(words),
            "{:?}\n{}",
            self.code,
            self.text
        );
    }
}

/// Runs the command in `folder`, without a display.
fn pilota(folder: &Drive, arguments: &[&str]) -> Result<Outcome> {
    let mut command = Command::new(PILOTA);
    command.args(arguments).current_dir(folder.path()).env("PILOTA_HOME", folder.file("home"));
    outcome(command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"))
}

fn outcome(command: &mut Command) -> Result<Outcome> {
    let output = command.output()?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    Ok(Outcome { code: output.status.code(), text })
}

#[test]
fn help_version_and_setup_answer() -> Result {
    let folder = Drive::new()?;
    pilota(&folder, &["--version"])?.assert(0, concat!("pilota ", env!("CARGO_PKG_VERSION")));
    pilota(&folder, &["--help"])?.assert(0, "dist ");
    pilota(&folder, &["script", "--help"])?.assert(0, "expect exit N");
    pilota(&folder, &["setup"])?.assert(0, "Ready.");
    Ok(())
}

#[test]
fn mistakes_name_their_cause() -> Result {
    let folder = Drive::new()?;
    folder.write("file", "")?;
    pilota(&folder, &["run", "--machine", "c64"])?.assert(2, "xt-cga, xt-hercules");
    pilota(&folder, &["--mount", "no such"])?.assert(1, "no such: ");
    pilota(&folder, &["--mount", "file"])?.assert(1, "file is not a folder");
    pilota(&folder, &["--terminal"])?.assert(1, "needs a terminal");
    pilota(&folder, &["dist", "file"])?.assert(1, "file/disk: ");
    pilota(&folder, &["dist", "out", "--image", "100"])?.assert(2, "360, 720 or 1440");
    pilota(&folder, &["script", "absent"])?.assert(1, "absent: ");
    pilota(&folder, &["build", "absent.rs"])?.assert(1, "absent.rs: ");
    pilota(&folder, &["build", "file", "-o", "./file"])?.assert(1, "is the source");
    Ok(())
}

#[test]
fn a_closed_pipe_only_loses_the_output() -> Result {
    let folder = Drive::new()?;
    folder.write("a.script", "print\nscreenshot a.png")?;
    folder.write("b.script", "expect \"absent\"")?;
    folder.write("X.COM", pilota_tests::exits_with(0))?;
    folder.copy(&pilota_tests::root().join("examples/hello.rs"), "hello.rs")?;
    for (arguments, code) in [
        ("--help", 0),
        ("dist out", 0),
        ("script a.script", 0),
        ("script b.script", 1),
        ("setup", 0),
        ("build hello.rs", 0),
        ("profile X.COM", 0),
    ] {
        let closed = std::io::pipe()?.1;
        let mut command = Command::new(PILOTA);
        command.args(arguments.split(' ')).current_dir(folder.path());
        let status = command.stdout(closed.try_clone()?).stderr(closed).status()?;
        assert_eq!(status.code(), Some(code), "{arguments}");
    }
    assert!(["out/pilota.zip", "a.png", "HELLO.COM"].iter().all(|name| folder.file(name).exists()));
    Ok(())
}
