//! The example game, built as its page says and played by its script.

use std::process::Command;

use pilota_tests::{Drive, Result, Script, root};

use crate::{PILOTA, outcome};

#[test]
fn the_example_game_plays_on_four_adapters() -> Result {
    let (example, copy) = (root().join("examples/comets"), Drive::new()?);
    let mut build = Command::new(PILOTA);
    build.arg("build").arg(&example).arg("-o").arg(copy.file("COMETS.COM"));
    outcome(build.env("CARGO_TARGET_DIR", copy.file("target")))?.assert(0, "COMETS.COM: ");
    copy.copy(&example.join("pictures"), "pictures")?;
    copy.copy(&example.join("comets.script"), "comets.script")?;
    let script = Script::load(&copy.file("comets.script"))?;
    assert_eq!(script.profiles().len(), 4);
    script.profiles().iter().try_for_each(|&profile| script.run(profile, &Drive::new()?))
}
