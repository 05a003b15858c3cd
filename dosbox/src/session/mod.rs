//! A running PC: keys and clicks go in, screens come out.

mod disks;
mod dos;
mod live;
mod sight;

use std::fmt::Display;

use crate::agent::{Agent, TICK};
use crate::{Error, Key, Machine, Result, Screen, keys, tones};
pub use dos::{MemoryBlock, Output};
pub use live::Live;

/// How long a program gets to finish drawing, in ticks.
const SETTLE: u16 = 18;

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The left button.
    Left = 1,
    /// The right button.
    Right = 2,
}

/// A running PC. Its clock stands still between calls, and dropping it ends the emulator.
///
/// The guest is *idle* when it waits for a key: it is blocked in INT 16h, calls INT 28h, or does
/// nothing but poll the keyboard. All seconds are the guest's.
pub struct Session {
    agent: Agent,
    machine: Machine,
    timeout: f64,
    patience: f64,
    screen: Screen,
    graphics: Option<sight::Graphics>,
    /// Whether the guest has run since `graphics` was brought up to date.
    has_run: bool,
    shell_psp: u16,
}

impl Session {
    pub(crate) fn start(machine: &Machine) -> Result<Self> {
        let agent = Agent::start(machine)?;
        let mut session = Self {
            screen: agent.screen(),
            graphics: None,
            has_run: false,
            agent,
            machine: machine.clone(),
            timeout: 120.0,
            patience: 5.0,
            shell_psp: 0,
        };
        loop {
            session.agent.renew_hooks(machine.mouse);
            if session.is_idle() {
                break;
            }
            if session.seconds() > session.timeout {
                return Err(session.timed_out("DOS to start"));
            }
            session.step(SETTLE, true)?;
        }
        session.timeout = machine.timeout;
        if machine.speaker {
            session.agent.start_recording()?;
        }
        Ok(session)
    }

    /// What the monitor shows now.
    pub fn screen(&self) -> Screen {
        self.screen.clone()
    }

    /// Sets how many seconds any one wait may take.
    pub fn set_timeout(&mut self, seconds: f64) {
        self.timeout = seconds;
    }

    /// Sets how many seconds a key waits for a busy guest before it is typed ahead. At first, five.
    pub fn set_patience(&mut self, seconds: f64) {
        self.patience = seconds;
    }

    /// The time since the PC started, to one tick (55 ms).
    pub fn seconds(&self) -> f64 {
        f64::from(self.agent.ticks()) * TICK
    }

    /// Whether the guest is waiting for a key.
    pub fn is_idle(&self) -> bool {
        self.agent.is_idle()
    }

    /// Presses keys by name, such as `Down*3 Alt+F Enter`. See [`Self::send`].
    pub fn press(&mut self, names: &str) -> Result {
        self.send(&Key::list(names)?)
    }

    /// Types text; `\n` is Enter. See [`Self::send`].
    pub fn type_text(&mut self, text: &str) -> Result {
        self.send(&text.chars().map(Key::typing).collect::<Result<Vec<_>>>()?)
    }

    /// Gives the guest each key once it is idle, or has outlasted our patience. Then lets it
    /// run until it is idle again, but for no more than about a second.
    pub fn send(&mut self, mut keys: &[Key]) -> Result {
        let mut last_progress = self.agent.ticks();
        while !keys.is_empty() || self.agent.queued() > 0 {
            keys = &keys[self.agent.queue(keys)..];
            let waiting = self.agent.queued();
            if f64::from(self.agent.ticks() - last_progress) * TICK >= self.patience {
                self.agent.force_key();
            }
            self.advance(4, true)?;
            if self.agent.queued() < waiting {
                last_progress = self.agent.ticks();
            } else if f64::from(self.agent.ticks() - last_progress) * TICK > self.timeout {
                return Err(self.timed_out("the guest to take a key"));
            }
        }
        self.settle()
    }

    /// Leaves a few keys for the guest to take when it next runs, to watch an animation closely.
    pub fn queue(&mut self, names: &str) -> Result {
        self.agent.queue(&Key::list(names)?);
        Ok(())
    }

    /// Presses keys at once, one a tick, however busy the guest is.
    pub fn interrupt(&mut self, names: &str) -> Result {
        self.strike(names)?;
        self.settle()
    }

    /// Like [`Self::interrupt`], but gives the guest no time after the last key's tick.
    pub fn strike(&mut self, names: &str) -> Result {
        for key in Key::list(names)? {
            self.agent.queue(&[key]);
            self.agent.force_key();
            self.advance(1, false)?;
        }
        self.look()
    }

    /// Holds keys down at the keyboard's port, one a tick: `Left Shift a`, or `Ctrl+C` for both.
    pub fn key_down(&mut self, names: &str) -> Result {
        self.send_scan_codes(keys::scan_codes(names)?)
    }

    /// Lets go of keys that [`Self::key_down`] holds, one a tick, the last first.
    pub fn key_up(&mut self, names: &str) -> Result {
        self.send_scan_codes(keys::scan_codes(names)?.into_iter().rev().map(|code| code | 0x80))
    }

    fn send_scan_codes(&mut self, codes: impl IntoIterator<Item = u8>) -> Result {
        for code in codes {
            self.agent.send_scan_code(code)?;
            self.advance(1, false)?;
        }
        self.look()
    }

    /// The pitch in hertz of each tone that the speaker has played since the last call, or since
    /// the start. The machine needs [`Machine::speaker`].
    pub fn tones(&mut self) -> Result<Vec<f64>> {
        if !self.machine.speaker {
            return Err(Error::new("this machine has no speaker"));
        }
        let recording = self.agent.stop_recording()?;
        self.agent.start_recording()?;
        tones::find(&recording)
    }

    /// Runs until the guest waits for a key.
    pub fn wait_idle(&mut self) -> Result<Screen> {
        let deadline = self.seconds() + self.timeout;
        while !self.is_idle() {
            let left = deadline - self.seconds();
            if left <= 0.0 {
                return Err(self.timed_out("the guest to ask for a key"));
            }
            self.step((left / TICK).ceil() as u16, true)?;
        }
        Ok(self.screen())
    }

    /// Runs until `text` is on the screen, within one row. See [`Self::wait_until`].
    pub fn wait_for(&mut self, text: &str) -> Result<Screen> {
        self.wait_until(format_args!("\"{text}\""), |screen| screen.contains(text))
    }

    /// Runs until `text` is no longer on the screen. See [`Self::wait_until`].
    pub fn wait_gone(&mut self, text: &str) -> Result<Screen> {
        self.wait_until(format_args!("\"{text}\" to go"), |screen| !screen.contains(text))
    }

    /// Runs until the screen passes `test`, then gives a busy guest up to a second to finish
    /// drawing. Returns the last screen that passed. `what` completes "waiting for ...".
    pub fn wait_until(
        &mut self,
        what: impl Display,
        mut test: impl FnMut(&Screen) -> bool,
    ) -> Result<Screen> {
        let started = self.agent.ticks();
        while !test(&self.screen) {
            let waited = self.agent.ticks() - started;
            if f64::from(waited) * TICK >= self.timeout {
                return Err(self.timed_out(what));
            }
            self.step((2 + waited / 16).min(1000) as u16, !self.is_idle())?;
        }
        let first = self.screen();
        self.settle()?;
        Ok(if test(&self.screen) { self.screen() } else { first })
    }

    /// Lets the guest run for a time, idle or not.
    pub fn run_for(&mut self, seconds: f64) -> Result<Screen> {
        let end = self.seconds() + seconds;
        while self.seconds() < end {
            self.step(((end - self.seconds()) / TICK).ceil() as u16, false)?;
        }
        Ok(self.screen())
    }

    /// Waits until the guest is idle, and returns the time from the last key until then, to about
    /// a millisecond. After [`Self::run`] that is the time that the program took to start, or end.
    pub fn response_seconds(&mut self) -> Result<f64> {
        self.wait_idle()?;
        self.agent.response_seconds().ok_or_else(|| self.failure("the guest has not answered"))
    }

    /// Reads guest memory at a linear address. Video memory is not there: see [`Self::screen`].
    pub fn read_memory(&self, address: usize, length: usize) -> Vec<u8> {
        self.agent.read(address, length)
    }

    /// Writes guest memory at a linear address.
    pub fn write_memory(&mut self, address: usize, bytes: &[u8]) {
        self.agent.write(address, bytes);
    }

    /// An error that shows the screen under `message`.
    pub fn failure(&self, message: impl Display) -> Error {
        Error::new(format!("{message}\n{}", self.screen))
    }

    pub(crate) fn rom_fonts(&self) -> [Vec<u8>; 3] {
        self.agent.fonts()
    }

    fn timed_out(&self, what: impl Display) -> Error {
        self.failure(format_args!(
            "gave up waiting for {what} after {} guest seconds",
            self.timeout
        ))
    }

    fn settle(&mut self) -> Result {
        if self.is_idle() { self.look() } else { self.step(SETTLE, true) }
    }

    fn step(&mut self, ticks: u16, until_idle: bool) -> Result {
        self.advance(ticks, until_idle)?;
        self.look()
    }

    /// Runs the guest. A graphics screen, which is slow to read, is left to [`Self::look`].
    fn advance(&mut self, mut ticks: u16, until_idle: bool) -> Result {
        self.has_run = true;
        loop {
            // DOS 6 wants a key before its kernel loads, and the kernel then overwrites our hooks.
            let is_booting =
                self.machine.boots && !self.agent.dos_has_idled() && !self.agent.has_hooked_dos();
            let part = if is_booting { ticks.min(SETTLE) } else { ticks };
            let stepped = self.agent.step(part, until_idle);
            stepped
                .map_err(|cause| self.failure(format_args!("{cause}\nThe last screen seen:")))?;
            self.screen = self.agent.screen();
            if is_booting && !self.agent.dos_has_idled() {
                self.agent.renew_hooks(self.machine.mouse);
            }
            ticks -= part;
            if ticks == 0 || until_idle && self.is_idle() {
                return Ok(());
            }
        }
    }
}
