//! `data/` is the data folder after a539fb7's `pilota run --mount "/tmp/DOS games"`, without the
//! files that it only copied there.

use std::fs;

use pilota_tests::Result;

use crate::released;
use crate::tmux::Terminal;

#[test]
fn mounts_the_menu_and_saved_games_outlast_an_upgrade() -> Result {
    let terminal = Terminal::open("25")?;
    let folder = &terminal.0;
    folder.copy(&released("data"), "my home")?;
    folder.copy(&released("saved/GOAT.SAV"), "my home/disk/GOAT.SAV")?;
    // The mounted folder moves into the scratch folder; the rest of the line is as it was saved.
    let mounts = fs::read_to_string(released("data/mounts.txt"))?;
    let mounts = mounts.replace("/tmp", &folder.path().to_string_lossy());
    folder.write("my home/mounts.txt", &mounts)?;
    folder.write("DOS games/HELLO/HELLO.COM", pilota_tests::exits_with(77))?;

    terminal.play("")?;
    terminal.keys(&["hello", "Enter"])?;
    terminal.wait_for("code 77")?;
    terminal.keys(&["F10"])?;
    terminal.assert_restored()?;
    assert_eq!(folder.read("my home/mounts.txt")?, mounts.as_bytes());
    for (kept, saved) in [("PILOTA.INI", "data/disk/PILOTA.INI"), ("GOAT.SAV", "saved/GOAT.SAV")] {
        assert_eq!(folder.read(&format!("my home/disk/{kept}"))?, fs::read(released(saved))?);
    }
    Ok(())
}
