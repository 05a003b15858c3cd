//! The command as `cargo install` makes it, away from the checkout.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use pilota_tests::{Drive, Result, root, tool};

use crate::{outcome, pilota};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn cargo(folder: &Path, target: &Drive) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(folder).env("CARGO_TARGET_DIR", target.file("target"));
    command
}

/// Opens the menu, and builds and runs a new project, with the command that `folder` has in `bin`.
fn try_out(folder: &Drive) -> Result {
    fs::remove_dir_all(folder.file("target"))?;
    fs::remove_dir_all(folder.file("packages")).ok();
    let installed = |arguments: &str| {
        let mut command = Command::new(folder.file("bin/pilota"));
        outcome(
            command
                .args(arguments.split(' '))
                .current_dir(folder.path())
                .env_remove("CARGO_TARGET_DIR"),
        )
    };
    folder.write(
        "menu.script",
        "run PILOTA\nwait \"Thinking games\"\nkey Alt+C\nwait \"Your move\"",
    )?;
    installed("script menu.script")?.assert(0, "ok");
    installed("new hello")?.assert(0, "hello");
    installed("build hello -o HELLO.COM")?.assert(0, "HELLO.COM");
    folder.write("hello.script", "copy HELLO.COM\nrun HELLO\nexpect exit 0")?;
    installed("script hello.script")?.assert(0, "ok");
    // Where it was built leaves no trace in what it ships.
    installed("dist ours")?.assert(0, "pilota.zip");
    pilota(folder, &["dist", "checkouts"])?.assert(0, "pilota.zip");
    assert!(folder.read("ours/pilota.zip")? == folder.read("checkouts/pilota.zip")?);
    Ok(())
}

#[test]
#[ignore = "builds everything anew"]
fn it_installs_from_its_packages() -> Result {
    let folder = Drive::new()?;
    outcome(cargo(root(), &folder).args(["package", "--no-verify", "--allow-dirty"]))?
        .assert(0, "Packaged");
    fs::create_dir(folder.file("packages"))?;
    // The packages stand in for those of a registry.
    let mut patches = String::from("[patch.crates-io]\n");
    for package in fs::read_dir(folder.file("target/package"))? {
        let (file, ending) = (package?.path(), format!("-{VERSION}.crate"));
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if let Some(name) = name.strip_suffix(&ending) {
            assert!(
                tool("tar")
                    .arg("xf")
                    .arg(&file)
                    .current_dir(folder.file("packages"))
                    .status()?
                    .success()
            );
            if name != "pilota-dosbox" {
                patches += &format!("{name}.path = \"packages/{name}-{VERSION}\"\n");
            }
        }
    }
    // A package leaves the workspace's profiles behind, and the code generator is slow without.
    folder.write(
        ".cargo/config.toml",
        patches + "[profile.release.build-override]\nopt-level = 2\n",
    )?;
    let path = format!("packages/pilota-dosbox-{VERSION}");
    outcome(cargo(folder.path(), &folder).args(["install", "--root", ".", "--path", &path]))?
        .assert(0, "Installed");
    fs::remove_dir_all(folder.file(".cargo"))?;
    try_out(&folder)
}

#[test]
#[ignore = "builds everything anew, from the last commit"]
fn it_installs_from_a_git_url() -> Result {
    let (folder, url) = (Drive::new()?, format!("file://{}", root().canonicalize()?.display()));
    let arguments = ["install", "--locked", "--root", ".", "--git", &url, "pilota-dosbox"];
    outcome(cargo(folder.path(), &folder).args(arguments))?.assert(0, "Installed");
    try_out(&folder)
}

#[test]
fn bash_completes_its_commands_and_options() -> Result {
    let folder = Drive::new()?;
    for shell in ["zsh", "fish", "powershell"] {
        pilota(&folder, &["completions", shell])?.assert(0, "fixed-disk");
    }
    pilota(&folder, &["completions", "cmd"])?.assert(2, "bash");
    folder.write("script", pilota(&folder, &["completions", "bash"])?.text)?;
    let ask = ". ./script; COMP_WORDS=(pilota dist --fi); COMP_CWORD=2; _pilota pilota --fi dist; echo $COMPREPLY";
    outcome(Command::new("bash").args(["-c", ask]).current_dir(folder.path()))?
        .assert(0, "--fixed-disk");
    Ok(())
}
