//! Finding, starting, freezing and ending the DOSBox-X process.

use std::collections::VecDeque;
use std::env;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pilota_toolchain::{executable, installed};
use tempfile::TempDir;

use crate::{Error, Machine, Result, fail};

/// Where installers put programs without adding them to PATH.
const USUAL_FOLDERS: [&str; 9] = [
    "/usr/games",
    "/usr/sbin",
    "/sbin",
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "/Applications/dosbox-x.app/Contents/MacOS",
    r"C:\DOSBox-X",
    r"C:\Program Files\DOSBox-X",
    r"C:\Program Files (x86)\DOSBox-X",
];

/// Looks for a host program on PATH, in the cache, then where installers put it.
pub fn find_tool(name: &str) -> Option<PathBuf> {
    let usual = USUAL_FOLDERS.iter().filter_map(|folder| executable(Path::new(folder), name));
    std::path::absolute(installed(name).chain(usual).next()?).ok()
}

/// DOSBox-X: the file that `PILOTA_DOSBOX` names, else as [`find_tool`] finds it.
pub fn find_emulator() -> Result<PathBuf> {
    if let Some(chosen) = env::var_os("PILOTA_DOSBOX").filter(|chosen| !chosen.is_empty()) {
        return Ok(std::path::absolute(chosen)?);
    }
    find_tool("dosbox-x").ok_or_else(|| {
        Error::new(
            "DOSBox-X is missing. Run `dosbox/setup` or `pilota setup`, \
             or put its path in PILOTA_DOSBOX.",
        )
    })
}

/// A running DOSBox-X, which ends when this is dropped.
pub(crate) struct Emulator {
    child: Child,
    log: Receiver<String>,
    last_lines: VecDeque<String>,
    work: TempDir,
}

impl Emulator {
    /// Starts in `work`, which holds `dosbox.conf`.
    pub fn start(work: TempDir, headless: bool) -> Result<Self> {
        let program = find_emulator()?;
        let mut command = Command::new(&program);
        command.args(["-conf", "dosbox.conf", "-nomenu", "-fastlaunch", "-nopromptfolder"]);
        command.current_dir(&work).stdin(Stdio::null()).stdout(Stdio::null());
        if headless {
            command.env("SDL_VIDEODRIVER", "dummy").env("SDL_AUDIODRIVER", "dummy");
            // Else SDL makes two system calls for each emulated millisecond.
            command.env("SDL_AUTO_UPDATE_JOYSTICKS", "0");
        }
        die_with_this_thread(&mut command);

        let (started, start) = mpsc::channel();
        let (lines, log) = mpsc::channel();
        // The thread that starts the process also reads its log, and so lives exactly as long.
        thread::spawn(move || {
            let mut child = command.stderr(Stdio::piped()).spawn();
            let output = child.as_mut().ok().and_then(|child| child.stderr.take());
            let _ = started.send(child);
            for line in output.into_iter().flat_map(|pipe| BufReader::new(pipe).split(b'\n')) {
                let Ok(line) = line else { break };
                let _ = lines.send(String::from_utf8_lossy(&line).into_owned());
            }
        });
        let child = start.recv().map_err(Error::new)?.map_err(Error::at(&program))?;
        Ok(Self { child, log, last_lines: VecDeque::new(), work })
    }

    /// A folder for one run's configuration and files.
    pub fn work_folder() -> Result<TempDir> {
        Ok(TempDir::with_prefix("pilota-")?)
    }

    /// The host folder behind drive Y:.
    pub fn work(&self) -> &Path {
        self.work.path()
    }

    /// Sleeps until the emulator logs a line, but no longer than `limit`. Fails once it has ended.
    pub fn listen(&mut self, limit: Duration) -> Result {
        match self.log.recv_timeout(limit) {
            Ok(line) if line.contains("port E9h") => {}
            Ok(line) => {
                self.last_lines.truncate(7);
                self.last_lines.push_front(line);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                let status = self.child.wait()?;
                let lines: Vec<_> = self.last_lines.iter().rev().map(String::as_str).collect();
                fail!("DOSBox-X ended ({status}). Its last words:\n{}", lines.join("\n"));
            }
        }
        Ok(())
    }

    /// Whether the process has ended without complaint.
    pub fn has_quit(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(Some(status)) if status.success())
    }

    /// Keeps a parked guest from using the host's processor, where the system allows that.
    pub fn set_frozen(&mut self, frozen: bool) {
        #[cfg(unix)]
        if let Ok(None) = self.child.try_wait() {
            let signal = if frozen { libc::SIGSTOP } else { libc::SIGCONT };
            // SAFETY: the id is that of our own child, which has not been reaped.
            unsafe { libc::kill(self.child.id() as libc::pid_t, signal) };
        }
        #[cfg(not(unix))]
        let _ = frozen;
    }

    /// The processor time that the emulator has used, where the system tells.
    pub fn processor_time(&self) -> Option<Duration> {
        let figures =
            std::fs::read_to_string(format!("/proc/{}/schedstat", self.child.id())).ok()?;
        Some(Duration::from_nanos(figures.split(' ').next()?.parse().ok()?))
    }
}

impl Drop for Emulator {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Has the kernel end the emulator even if this process is killed outright.
fn die_with_this_thread(command: &mut Command) {
    #[cfg(target_os = "linux")]
    // SAFETY: prctl is a plain system call, so it may run between fork and exec.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(command, || {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
    #[cfg(not(target_os = "linux"))]
    let _ = command;
}

impl Machine {
    /// Opens the PC in a window, runs DOS `commands`, and returns when they end or it is closed.
    pub fn open_window(&self, commands: &[&str]) -> Result {
        let work = Emulator::work_folder()?;
        let monochrome = matches!(self.profile, crate::Profile::XtHercules | crate::Profile::XtMda);
        let first = if monochrome { "mode mono" } else { "cls" };
        let commands = [&[first], commands, &["exit"]].concat();
        let real_time = self.clone().turbo(false);
        real_time.configure(work.path(), include_str!("../profiles/window.conf"), &commands)?;
        let mut emulator = Emulator::start(work, false)?;
        loop {
            if let Err(ending) = emulator.listen(Duration::from_secs(60)) {
                return if emulator.has_quit() { Ok(()) } else { Err(ending) };
            }
        }
    }
}
