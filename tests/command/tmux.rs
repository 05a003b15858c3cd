//! A terminal for `pilota run`: a tmux of its own, without a display.

use std::fs;
use std::time::{Duration, Instant};

use pilota_tests::{Drive, Result, fail, tool};

use crate::PILOTA;

const MENU: &str = "All programs";
const LIMIT: Duration = Duration::from_secs(120);

pub struct Terminal(pub Drive);

impl Terminal {
    pub fn open(rows: &str) -> Result<Self> {
        let terminal = Self(Drive::new()?);
        let folder = terminal.0.path().to_string_lossy().into_owned();
        // The shell ends by itself, in case this test is killed before it can close tmux.
        let shell = "timeout --foreground -s KILL 600 sh";
        terminal.tmux(&["new-session", "-d", "-x", "80", "-y", rows, "-c", &folder, shell])?;
        Ok(terminal)
    }

    pub fn tmux(&self, arguments: &[&str]) -> Result<String> {
        let mut tmux = tool("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S"]).arg(self.0.file("socket")).args(arguments);
        tmux.env("PILOTA", PILOTA).env("PILOTA_HOME", self.0.file("my home"));
        tmux.env("TMPDIR", self.0.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        Ok(String::from_utf8_lossy(&tmux.output()?.stdout).into_owned())
    }

    pub fn text(&self) -> Result<String> {
        self.tmux(&["capture-pane", "-p"])
    }

    pub fn keys(&self, keys: &[&str]) -> Result {
        self.tmux(&[&["send-keys"], keys].concat()).map(drop)
    }

    /// Starts the command, and waits for the menu.
    pub fn play(&self, options: &str) -> Result {
        let command = format!("sh -c 'echo $$ >pid; exec \"$PILOTA\" \"$@\"' - {options}");
        let line = format!(
            "clear; stty -g >before; {command}; code=$?; stty -g >after; echo ended $code."
        );
        self.keys(&[&line, "Enter"])?;
        self.wait_for(MENU)
    }

    pub fn wait_for(&self, text: &str) -> Result {
        self.wait_until(text, || Ok(self.text()?.contains(text)))
    }

    pub fn wait_until(&self, what: &str, test: impl Fn() -> Result<bool>) -> Result {
        let started = Instant::now();
        while !test()? {
            if started.elapsed() > LIMIT {
                fail!("gave up waiting for {what}:\n{}", self.text()?);
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        Ok(())
    }

    pub fn signal(&self, name: &str) -> Result {
        let kill = format!("kill -{name} {}", self.0.read_text("pid")?.trim());
        assert!(tool("sh").args(["-c", &kill]).status()?.success());
        Ok(())
    }

    /// An emulator works in a folder under this terminal's TMPDIR.
    pub fn has_emulator(&self) -> Result<bool> {
        let folders = fs::read_dir("/proc")?
            .flatten()
            .flat_map(|entry| fs::read_link(entry.path().join("cwd")));
        Ok(folders.into_iter().any(|folder| folder.parent() == Some(self.0.path())))
    }

    pub fn assert_restored(&self) -> Result {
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
