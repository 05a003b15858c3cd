//! `pilota run` without a display, in a tmux of its own.

use std::fs;
use std::time::{Duration, Instant};

use pilota_tests::{Drive, Result, add_child, fail, tool};

use crate::PILOTA;

const MENU: &str = "All programs";
const LIMIT: Duration = Duration::from_secs(120);

struct Terminal(Drive);

impl Terminal {
    fn open(rows: &str) -> Result<Self> {
        let terminal = Self(Drive::new()?);
        let folder = terminal.0.path().to_string_lossy().into_owned();
        // The shell ends by itself, in case this test is killed before it can close tmux.
        let shell = "timeout --foreground -s KILL 600 sh";
        terminal.tmux(&["new-session", "-d", "-x", "80", "-y", rows, "-c", &folder, shell])?;
        Ok(terminal)
    }

    fn tmux(&self, arguments: &[&str]) -> Result<String> {
        let mut tmux = tool("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S"]).arg(self.0.file("socket")).args(arguments);
        tmux.env("PILOTA", PILOTA).env("PILOTA_HOME", self.0.file("my home"));
        tmux.env("TMPDIR", self.0.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        Ok(String::from_utf8_lossy(&tmux.output()?.stdout).into_owned())
    }

    fn text(&self) -> Result<String> {
        self.tmux(&["capture-pane", "-p"])
    }

    fn keys(&self, keys: &[&str]) -> Result {
        self.tmux(&[&["send-keys"], keys].concat()).map(drop)
    }

    /// Starts the command, and waits for the menu.
    fn play(&self, options: &str) -> Result {
        let command = format!("sh -c 'echo $$ >pid; exec \"$PILOTA\" \"$@\"' - {options}");
        let line = format!(
            "clear; stty -g >before; {command}; code=$?; stty -g >after; echo ended $code."
        );
        self.keys(&[&line, "Enter"])?;
        self.wait_for(MENU)
    }

    fn wait_for(&self, text: &str) -> Result {
        self.wait_until(text, || Ok(self.text()?.contains(text)))
    }

    fn wait_until(&self, what: &str, test: impl Fn() -> Result<bool>) -> Result {
        let started = Instant::now();
        while !test()? {
            if started.elapsed() > LIMIT {
                fail!("gave up waiting for {what}:\n{}", self.text()?);
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        Ok(())
    }

    fn signal(&self, name: &str) -> Result {
        let kill = format!("kill -{name} {}", self.0.read_text("pid")?.trim());
        assert!(tool("sh").args(["-c", &kill]).status()?.success());
        Ok(())
    }

    /// An emulator works in a folder under this terminal's TMPDIR.
    fn has_emulator(&self) -> Result<bool> {
        let folders = fs::read_dir("/proc")?
            .flatten()
            .flat_map(|entry| fs::read_link(entry.path().join("cwd")));
        Ok(folders.into_iter().any(|folder| folder.parent() == Some(self.0.path())))
    }

    fn assert_restored(&self) -> Result {
        self.wait_for("ended 0.")?;
        assert_eq!(self.0.read("before")?, self.0.read("after")?);
        let state = self.tmux(&[
            "display",
            "-p",
            "#{alternate_on}#{mouse_any_flag}#{cursor_flag}#{wrap_flag}",
        ])?;
        assert_eq!(state, "0011\n");
        assert!(!self.has_emulator()?);
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.tmux(&["kill-server"]);
    }
}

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
