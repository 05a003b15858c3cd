//! `pilota run` without a display.

use std::fs;

use pilota_tests::{Drive, Result, add_child};

use crate::tmux::Terminal;

#[test]
fn the_menu_has_colours_and_keys_on_24_rows() -> Result {
    let terminal = Terminal::open("24")?;
    terminal.play("--machine xt-cga")?;
    assert!(terminal.has_emulator()?);
    assert!(
        terminal.tmux(&["capture-pane", "-p", "-e"])?.contains("48;5;19m"),
        "no blue background"
    );
    terminal.wait_for("10Quit")?;
    let mut second = std::process::Command::new(crate::PILOTA);
    second.env("DISPLAY", "none").env("PILOTA_HOME", terminal.0.file("my home"));
    crate::outcome(&mut second)?.assert(1, "another `pilota run` is using");
    terminal.keys(&["Down", "Down"])?;
    terminal.wait_for("Four wolves")?;
    terminal.keys(&["F10"])?;
    terminal.assert_restored()
}

#[test]
fn the_terminal_is_restored_however_the_command_ends() -> Result {
    let terminal = Terminal::open("30")?;
    terminal.play("")?;
    terminal.keys(&["C-]"])?;
    terminal.assert_restored()?;
    for signal in ["TERM", "INT", "HUP"] {
        terminal.play("run --terminal")?;
        terminal.signal(signal)?;
        terminal.assert_restored()?;
    }
    Ok(())
}

#[test]
fn no_emulator_outlives_the_command_or_its_terminal() -> Result {
    for kill_outright in [true, false] {
        let terminal = Terminal::open("25")?;
        terminal.play("")?;
        if kill_outright {
            terminal.signal("KILL")?
        } else {
            drop(terminal.tmux(&["kill-server"])?)
        }
        terminal.wait_until("the emulator to end", || Ok(!terminal.has_emulator()?))?;
        let folder = format!("/proc/{}/cwd", terminal.0.read_text("pid")?.trim());
        terminal.wait_until("the command to end", || Ok(fs::read_link(&folder).is_err()))?;
    }
    Ok(())
}

#[test]
fn mounted_programs_and_the_user_s_files_last() -> Result {
    let (terminal, programs) = (Terminal::open("25")?, Drive::new()?);
    add_child(&programs, "host/children/keys.asm")?;
    terminal.0.copy(programs.path(), "my programs/KEYS")?;
    terminal.play("--mount 'my programs'")?;
    terminal.keys(&["F10"])?;
    terminal.assert_restored()?;

    // As after an upgrade: an old program, an old text that was never edited, and a saved game.
    let home = &terminal.0;
    for name in [
        "disk/PILOTA.COM",
        "disk/README.TXT",
        "originals/README.TXT",
        "originals/PILOTA.INI",
        "disk/MY.SAV",
    ] {
        home.write(&format!("my home/{name}"), "old")?;
    }
    terminal.play("")?;
    terminal.keys(&["keys", "Enter"])?;
    terminal.wait_until("KEYS to start", || Ok(!terminal.text()?.contains("10Quit")))?;
    terminal.keys(&["M-x", "C-a", "F2", "BTab", "PPage", "é"])?;
    terminal.wait_for("2D00 1E01 3C00 0F00 4900 0082")?;
    terminal.keys(&["C-]"])?;
    terminal.wait_for("Keeping your PILOTA.INI")?;
    assert_ne!(home.read("my home/disk/README.TXT")?, b"old");
    assert_eq!(home.read("my home/disk/MY.SAV")?, b"old");
    Ok(())
}
