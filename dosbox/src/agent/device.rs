//! Scan codes, pictures and sound, through the emulator's integration device: see `device.inc`.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{Agent, DEVICE_ORDER, DEVICE_WAITS, DISPLAY_LINES, HUNG_AFTER, PARKED_CLOCK};
use crate::{Result, fail};

const KEYBOARD: u32 = 0x80_4200;
const CAPTURE: u32 = 0xC5_4010;
const TAKE_PICTURE: u32 = 1;
const START_OR_STOP_SOUND: u32 = 4;

/// The emulator follows a change of mode after 50 ms, and then needs a whole frame.
const MODE_CHANGE_MS: u32 = 100;
/// It draws every eleventh frame, so no picture in this time means that the display has stopped.
const NO_PICTURE_MS: u32 = 2000;

impl Agent {
    /// Has the keyboard send a byte. Its interrupt comes as soon as the guest runs.
    pub fn send_scan_code(&mut self, code: u8) -> Result {
        self.order(KEYBOARD, code.into())
    }

    /// The lines of the display, as the adapter is set.
    pub fn display_lines(&mut self) -> Result<u16> {
        self.linger(MODE_CHANGE_MS, |_| false)?;
        Ok(self.word(DISPLAY_LINES))
    }

    /// What the monitor shows, as a PNG file, unless it gets no signal.
    pub fn take_picture(&mut self) -> Result<Option<Vec<u8>>> {
        self.linger(MODE_CHANGE_MS, |_| false)?;
        self.order(CAPTURE, TAKE_PICTURE)?;
        self.linger(NO_PICTURE_MS, |agent| agent.captured("png").is_some())?;
        self.collect("png")
    }

    pub fn start_recording(&mut self) -> Result {
        self.order(CAPTURE, START_OR_STOP_SOUND)
    }

    /// The speaker's sound since the recording started, as a WAV file.
    pub fn stop_recording(&mut self) -> Result<Vec<u8>> {
        // The mixer lags behind, and the file is made with its first samples.
        self.linger(MODE_CHANGE_MS, |_| false)?;
        self.order(CAPTURE, START_OR_STOP_SOUND)?;
        let Some(sound) = self.collect("wav")? else { fail!("DOSBox-X has recorded no sound") };
        Ok(sound)
    }

    fn captured(&self, extension: &str) -> Option<PathBuf> {
        let files = fs::read_dir(self.emulator.work().join("captured")).ok()?.flatten();
        files
            .map(|file| file.path())
            .find(|path| path.extension().is_some_and(|it| it == extension))
    }

    fn collect(&mut self, extension: &str) -> Result<Option<Vec<u8>>> {
        let Some(path) = self.captured(extension) else { return Ok(None) };
        // The emulator's time stands still until it has written the whole file.
        self.linger(1, |_| false)?;
        let bytes = fs::read(&path)?;
        fs::remove_file(path)?;
        Ok(Some(bytes))
    }

    fn order(&mut self, register: u32, value: u32) -> Result {
        self.ram.write(self.home + DEVICE_ORDER, &[register, value].map(u32::to_le_bytes).concat());
        self.set_byte(DEVICE_WAITS, 1);
        self.linger(u32::MAX, |agent| agent.byte(DEVICE_WAITS) == 0)
    }

    /// Runs the emulator, with the guest still parked, for a time of its own or until `done`.
    fn linger(&mut self, milliseconds: u32, done: impl Fn(&Self) -> bool) -> Result {
        let (started, mut clock, mut passed) = (Instant::now(), self.byte(PARKED_CLOCK), 0);
        self.emulator.set_frozen(false);
        while passed < milliseconds && !done(self) {
            if started.elapsed() > HUNG_AFTER {
                fail!("DOSBox-X's integration device does not answer");
            }
            self.emulator.listen(Duration::from_micros(300))?;
            let earlier = std::mem::replace(&mut clock, self.byte(PARKED_CLOCK));
            passed = passed.saturating_add(16 * u32::from(clock.wrapping_sub(earlier)));
        }
        self.emulator.set_frozen(true);
        Ok(())
    }
}
