//! The host's side of the agent in `agent.asm`: it runs the guest in steps, through shared RAM.

mod device;
mod floppy;
mod ram;

use std::fs;
use std::time::{Duration, Instant};

use crate::emulator::Emulator;
use crate::screenshot::FONT_HEIGHTS;
use crate::{Key, Machine, Result, Screen, fail};
pub use floppy::Floppy;
use ram::Ram;

const PROGRAM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/AGENT.COM"));
const SIGNATURE: &[u8] = b"PILOTA\0\x01";

// Offsets in the agent's block.
const PARKED: usize = 0x08;
const PARK_WHEN_IDLE: usize = 0x09;
const TICKS_LEFT: usize = 0x0A;
const TICKS: usize = 0x0C;
const IDLE: usize = 0x10;
const FORCE_KEY: usize = 0x11;
const QUEUE_HEAD: usize = 0x12;
const QUEUE_TAIL: usize = 0x13;
const IDLE_POLLS: usize = 0x14;
const CURRENT_PSP: usize = 0x16;
const EXIT_CODE: usize = 0x18;
const DOS_HAS_IDLED: usize = 0x19;
const ANSWERED: usize = 0x1A;
const DOS_VERSION: usize = 0x1B;
const KEY_TIME: usize = 0x1C;
const IDLE_TIME: usize = 0x24;
const GUEST_TIMER: usize = 0x2C;
const OLD_TERMINATE: usize = 0x30;
const OLD_DOS: usize = 0x34;
const TERMINATE_HANDLER: usize = 0x38;
const MENDING_HANDLER: usize = 0x76;
const DOS_HANDLER: usize = 0x3A;
const DOS_IDLE_HANDLER: usize = 0x3C;
const MOUSE_HANDLER: usize = 0x3E;
const FONTS: usize = 0x40;
const MOUSE_BUTTONS: usize = 0x4C;
const MOUSE_X: usize = 0x4E;
const MOUSE_Y: usize = 0x50;
const MOUSE_PRESSES: usize = 0x52;
const MOUSE_RELEASES: usize = 0x56;
const SERVED_DRIVES: usize = 0x5A;
const DISK_CALL: usize = 0x5C;
const WANT_SCREEN: usize = 0x66;
const DISK_WAITS: usize = 0x67;
const DEVICE_ORDER: usize = 0x68;
const DEVICE_WAITS: usize = 0x70;
const PARKED_CLOCK: usize = 0x71;
const DISPLAY_LINES: usize = 0x72;
const WATCHDOG_HANDLER: usize = 0x74;
const QUEUE: usize = 0x800;
const SCREEN: usize = 0x1000;
const SCREEN_BYTES: usize = 80 * 60 * 2;

const BIOS_DATA: usize = 0x400;
/// F000:FF53, where every PC BIOS has an IRET.
const BIOS_IRET: [u8; 4] = [0x53, 0xFF, 0x00, 0xF0];
const TIMER_VECTOR: usize = 8 * 4;

/// The length of one timer tick in seconds.
pub const TICK: f64 = 65_536.0 / 1_193_182.0;

/// A guest whose timer is silent for this much host processor time, or real time, has hung.
const HUNG_AFTER_PROCESSOR: Duration = Duration::from_secs(4);
const HUNG_AFTER: Duration = Duration::from_secs(120);

/// A guest with the agent in it. Between calls it is parked, unless it has been released.
pub struct Agent {
    ram: Ram,
    home: usize,
    inserted: [Option<Floppy>; 2],
    pub emulator: Emulator,
}

impl Agent {
    /// Switches `machine` on, and parks it at its first timer tick.
    pub fn start(machine: &Machine) -> Result<Self> {
        let work = Emulator::work_folder()?;
        fs::write(work.path().join("AGENT.COM"), PROGRAM)?;
        let boot = format!("boot -l {}", machine.boot_drive);
        let commands = ["Y:\\AGENT", if machine.boots { &boot } else { "" }];
        machine.configure(work.path(), include_str!("../../profiles/headless.conf"), &commands)?;
        let mut emulator = Emulator::start(work, true)?;

        let started = Instant::now();
        let mut mapped = None;
        let (ram, home) = loop {
            emulator.listen(Duration::from_millis(20))?;
            mapped = mapped.or_else(|| Ram::map(&emulator.work().join("ram")));
            let signed = |ram: &Ram, home| ram.bytes(home, SIGNATURE.len()) == SIGNATURE;
            let mut homes = (0xC0000..0xE0000).step_by(0x4000);
            let home = homes.find(|&home| mapped.as_ref().is_some_and(|ram| signed(ram, home)));
            if let Some(found) = mapped.take_if(|_| home.is_some()).zip(home) {
                break found;
            }
            if started.elapsed() > HUNG_AFTER
                || emulator.processor_time() > Some(HUNG_AFTER_PROCESSOR)
            {
                fail!("DOSBox-X started, but the harness's agent did not; it needs version 2025");
            }
        };
        let mut agent = Self { ram, home, inserted: [None, None], emulator };
        agent.wait_until_parked()?;
        // A loop of fewer instructions than this does nothing but poll the keyboard.
        let idle_loop = 130;
        agent.set_word(IDLE_POLLS, (machine.cycles * 55 / idle_loop).min(0xFFFF) as u16);
        Ok(agent)
    }

    /// Runs the guest for `ticks`, or until it is idle if `until_idle`.
    pub fn step(&mut self, ticks: u16, until_idle: bool) -> Result {
        let mut ticks_left = ticks.max(1);
        loop {
            self.resume(ticks_left, until_idle);
            self.wait_until_parked()?;
            ticks_left = self.word(TICKS_LEFT);
            if !self.serve_floppy() || ticks_left == 0 || until_idle && self.is_idle() {
                return Ok(());
            }
        }
    }

    /// From now on the host answers the BIOS calls for this drive, 0 or 1.
    pub fn insert(&mut self, drive: usize, floppy: Floppy) {
        self.inserted[drive] = Some(floppy);
        self.set_byte(SERVED_DRIVES + drive, 1);
    }

    /// Answers the INT 13h that the guest waits in. False if there is none.
    fn serve_floppy(&mut self) -> bool {
        let registers = std::array::from_fn(|index| self.word(DISK_CALL + 2 * index));
        let (drive, waits) = (usize::from(registers[3] & 1), self.byte(DISK_WAITS) != 0);
        let Some(floppy) = self.inserted[drive].as_mut().filter(|_| waits) else { return false };
        let status = floppy.serve(registers, &self.ram);
        let stays = floppy.needs_serving();
        self.set_byte(SERVED_DRIVES + drive, stays.into());
        self.set_byte(DISK_CALL + 1, status);
        self.set_byte(DISK_WAITS, 0);
        true
    }

    /// Lets the guest run on for good.
    pub fn release(&mut self) {
        self.resume(0, false);
    }

    fn resume(&mut self, ticks: u16, until_idle: bool) {
        self.set_word(TICKS_LEFT, ticks);
        self.set_byte(PARK_WHEN_IDLE, until_idle.into());
        self.set_byte(PARKED, 0);
        self.emulator.set_frozen(false);
    }

    fn wait_until_parked(&mut self) -> Result {
        let mut last_tick = None;
        while self.byte(PARKED) == 0 {
            // The agent's log line ends this at once, where the emulator's log is a pipe.
            self.emulator.listen(Duration::from_millis(if cfg!(unix) { 50 } else { 1 }))?;
            if self.byte(PARKED) != 0 {
                break;
            }
            let used = self.emulator.processor_time().unwrap_or_default();
            match last_tick {
                Some((ticks, used_then, then)) if ticks == self.ticks() => {
                    let silent_for = Instant::now().duration_since(then);
                    if used.saturating_sub(used_then) > HUNG_AFTER_PROCESSOR
                        || silent_for > HUNG_AFTER
                    {
                        self.emulator.set_frozen(true);
                        fail!("the guest has hung: it no longer takes any interrupt");
                    }
                }
                _ => last_tick = Some((self.ticks(), used, Instant::now())),
            }
        }
        self.emulator.set_frozen(true);
        Ok(())
    }

    /// Hooks the vectors that a booting DOS overwrites: the NMI, idle (28h) and the mouse (33h).
    pub fn renew_hooks(&mut self, mouse: bool) {
        self.hook(0x02, WATCHDOG_HANDLER);
        self.hook(0x28, DOS_IDLE_HANDLER);
        if mouse {
            self.hook(0x33, MOUSE_HANDLER);
        } else {
            self.ram.write(0x33 * 4, &BIOS_IRET);
        }
    }

    /// Starts to watch DOS for exit codes and the running program. One that `loses_es` is mended.
    pub fn hook_dos(&mut self, loses_es: bool) {
        let terminate = self.hook(0x20, TERMINATE_HANDLER);
        self.ram.write(self.home + OLD_TERMINATE, &terminate);
        let dos = self.hook(0x21, if loses_es { MENDING_HANDLER } else { DOS_HANDLER });
        self.ram.write(self.home + OLD_DOS, &dos);
    }

    pub fn dos_has_idled(&self) -> bool {
        self.byte(DOS_HAS_IDLED) != 0
    }

    pub fn has_hooked_dos(&self) -> bool {
        self.word(OLD_DOS + 2) != 0
    }

    /// The agent asks DOS for its version in INT 28h. One that has not called that is not DOS 2.
    pub fn settle_dos_version(&mut self) {
        if self.byte(DOS_VERSION) == 0 {
            self.set_byte(DOS_VERSION, 3);
        }
    }

    fn hook(&mut self, vector: usize, handler: usize) -> Vec<u8> {
        let old = self.ram.bytes(vector * 4, 4);
        self.ram.set_word(vector * 4, self.word(handler));
        self.ram.set_word(vector * 4 + 2, (self.home / 16) as u16);
        old
    }

    /// Adds keys to the guest's queue, and returns how many fitted.
    pub fn queue(&mut self, keys: &[Key]) -> usize {
        let count = keys.len().min(255 - self.queued());
        for key in &keys[..count] {
            let tail = self.byte(QUEUE_TAIL);
            self.set_word(QUEUE + 2 * usize::from(tail), key.0);
            self.set_byte(QUEUE_TAIL, tail.wrapping_add(1));
        }
        count
    }

    /// The keys that wait for the guest to be idle.
    pub fn queued(&self) -> usize {
        self.byte(QUEUE_TAIL).wrapping_sub(self.byte(QUEUE_HEAD)).into()
    }

    /// Has the next tick deliver one key, even to a busy guest.
    pub fn force_key(&mut self) {
        self.set_byte(FORCE_KEY, 1);
    }

    /// Moves the mouse to a place in its driver's units, with `buttons` held.
    pub fn set_mouse(&mut self, (x, y): (usize, usize), buttons: u16) {
        let before = self.word(MOUSE_BUTTONS);
        for button in (0..2).filter(|button| (before ^ buttons) >> button & 1 != 0) {
            let counts = if buttons >> button & 1 != 0 { MOUSE_PRESSES } else { MOUSE_RELEASES };
            self.set_word(counts + 2 * button, self.word(counts + 2 * button).wrapping_add(1));
        }
        self.set_word(MOUSE_X, x as u16);
        self.set_word(MOUSE_Y, y as u16);
        self.set_word(MOUSE_BUTTONS, buttons);
    }

    pub fn is_idle(&self) -> bool {
        self.byte(IDLE) != 0
    }

    pub fn current_psp(&self) -> u16 {
        self.word(CURRENT_PSP)
    }

    pub fn exit_code(&self) -> u8 {
        self.byte(EXIT_CODE)
    }

    pub fn ticks(&self) -> u32 {
        self.long(TICKS)
    }

    /// The time from the last key until the guest was next idle, if it has been.
    pub fn response_seconds(&self) -> Option<f64> {
        (self.byte(ANSWERED) != 0).then(|| self.stamp(IDLE_TIME) - self.stamp(KEY_TIME))
    }

    fn stamp(&self, offset: usize) -> f64 {
        let (status, pending) = (self.byte(offset + 4), self.byte(offset + 7) & 1 != 0);
        let mut fraction = f64::from(self.word(offset + 5).wrapping_neg()) / 65_536.0;
        if status & 0b110 == 0b110 {
            // As a square wave the timer counts down twice a tick, first with its output high.
            fraction = fraction / 2.0 + if status & 0x80 == 0 { 0.5 } else { 0.0 };
        }
        let uncounted = u32::from(pending && fraction < 0.5);
        (f64::from(self.long(offset) + uncounted) + fraction) * TICK
    }

    /// The screen as last copied.
    pub fn screen(&self) -> Screen {
        let video = self.ram.bytes(self.home + SCREEN, SCREEN_BYTES);
        Screen::new(&self.ram.bytes(BIOS_DATA, 0x100), &video)
    }

    /// For a released guest: the screen if a new copy is ready. Asks for the next one.
    pub fn fresh_screen(&mut self) -> Option<Screen> {
        let screen = (self.byte(WANT_SCREEN) == 0).then(|| self.screen())?;
        self.set_byte(WANT_SCREEN, 1);
        Some(screen)
    }

    pub fn fonts(&self) -> [Vec<u8>; 3] {
        std::array::from_fn(|index| {
            let (offset, segment) =
                (self.word(FONTS + 4 * index), self.word(FONTS + 4 * index + 2));
            let address = usize::from(segment) * 16 + usize::from(offset);
            self.ram.bytes(address, 256 * FONT_HEIGHTS[index])
        })
    }

    /// Guest memory, with the timer vector that parking has borrowed shown as the guest left it.
    pub fn read(&self, address: usize, length: usize) -> Vec<u8> {
        let mut bytes = self.ram.bytes(address, length);
        for borrowed in (TIMER_VECTOR..TIMER_VECTOR + 4).filter(|&borrowed| borrowed >= address) {
            if let Some(byte) = bytes.get_mut(borrowed - address) {
                *byte = self.ram.byte(self.unborrowed(borrowed));
            }
        }
        bytes
    }

    pub fn write(&mut self, address: usize, bytes: &[u8]) {
        for (address, &byte) in (address..).zip(bytes) {
            self.ram.set_byte(self.unborrowed(address), byte);
        }
    }

    fn unborrowed(&self, address: usize) -> usize {
        match address.checked_sub(TIMER_VECTOR) {
            Some(within @ 0..4) => self.home + GUEST_TIMER + within,
            _ => address,
        }
    }

    fn byte(&self, offset: usize) -> u8 {
        self.ram.byte(self.home + offset)
    }

    fn word(&self, offset: usize) -> u16 {
        u16::from_le_bytes([self.byte(offset), self.byte(offset + 1)])
    }

    fn long(&self, offset: usize) -> u32 {
        u32::from(self.word(offset)) | u32::from(self.word(offset + 2)) << 16
    }

    fn set_byte(&mut self, offset: usize, value: u8) {
        self.ram.set_byte(self.home + offset, value);
    }

    fn set_word(&mut self, offset: usize, value: u16) {
        self.ram.set_word(self.home + offset, value);
    }
}
