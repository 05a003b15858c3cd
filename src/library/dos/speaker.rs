//! The PC speaker: tones, tunes that the program waits for, and tunes that play while it goes on.
//!
//! ```
//! use pilota::dos::speaker::{Note, Speaker};
//!
//! const WON: &[Note] = &[Note::new(523, 80), Note::rest(20), Note::new(784, 160)];
//!
//! if let Some(mut speaker) = Speaker::open() {
//!     speaker.play(WON);
//! }
//! ```

use super::clock;
use super::interrupt::Shared;
use super::sys::{speaker as sys, timer as sys_timer};
use super::timer::{COUNTS_PER_SECOND, Timer, counts_in_cycle};

const COUNTS_PER_MILLISECOND: u16 = (COUNTS_PER_SECOND / 1000) as u16;

/// A tone or a rest, and its length. Make notes in a `const`, so that the build does the division.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// Counts of the timer chip in a cycle; zero for a rest.
    period: u16,
    milliseconds: u16,
}

impl Note {
    /// A tone. Panics unless its pitch is from 19 to 20,000 Hz.
    pub const fn new(hertz: u16, milliseconds: u16) -> Self {
        assert!(19 <= hertz && hertz <= 20_000, "a pitch is from 19 to 20,000 Hz");
        Self { period: counts_in_cycle(hertz), milliseconds }
    }

    /// Silence. Without one, two notes of one pitch sound as one.
    pub const fn rest(milliseconds: u16) -> Self {
        Self { period: 0, milliseconds }
    }
}

/// The speaker. It falls silent when this is dropped, however the program ends, and for a child.
pub struct Speaker(sys::Speaker);

impl Speaker {
    /// `None` on the host, or if it is open already.
    pub fn open() -> Option<Self> {
        sys::Speaker::open().map(Self)
    }

    /// Starts a tone, which lasts until the next call. Panics as [`Note::new`] does.
    #[inline(always)]
    pub fn tone(&mut self, hertz: u16) {
        self.0.sound(Note::new(hertz, 0).period);
    }

    /// Ends the tone.
    pub fn silence(&mut self) {
        self.0.sound(0);
    }

    /// Plays a tune to its end. It hooks no interrupt, and keeps time on any processor.
    #[inline(never)]
    pub fn play(&mut self, tune: &[Note]) {
        for note in tune {
            let period = self.0.sound(note.period);
            self.wait(period, note.milliseconds);
        }
        self.silence();
    }

    /// Counts half cycles of the tone itself. A slow processor misses some of a very high one, so
    /// the clock sets a limit.
    fn wait(&self, period: u16, milliseconds: u16) {
        let (start, most_ticks) = (clock::seed(), milliseconds / 32 + 2);
        let (mut left, mut half_counts, mut last) = (milliseconds, 0, u16::MAX);
        while left > 0 && clock::seed().wrapping_sub(start) < most_ticks {
            if half_counts >= 2 * COUNTS_PER_MILLISECOND {
                (left, half_counts) = (left - 1, half_counts - 2 * COUNTS_PER_MILLISECOND);
                continue;
            }
            let count = self.0.countdown();
            if count > last {
                half_counts += period;
            }
            last = count;
        }
    }
}

/// The speaker, playing from a timer's interrupt while the program goes on. A note ends at the
/// first tick after its time, and the next one makes up for that.
pub struct Music<'timer>(&'timer Timer);

struct Player {
    speaker: Option<Speaker>,
    /// What is still to come, if a tune is playing.
    notes: Option<&'static [Note]>,
    /// Until the present note ends.
    counts_left: i32,
}

static PLAYER: Shared<Player> = Shared::new(Player { speaker: None, notes: None, counts_left: 0 });

impl<'timer> Music<'timer> {
    /// Keeps the speaker until it is dropped.
    pub fn new(speaker: Speaker, timer: &'timer Timer) -> Self {
        PLAYER.set(Player { speaker: Some(speaker), notes: None, counts_left: 0 });
        // SAFETY: it uses only a `Shared` and the speaker's ports.
        unsafe { timer.0.on_tick_for_music(Some(tick)) };
        Self(timer)
    }

    /// Starts a tune, in place of any that is playing. An empty one brings silence.
    pub fn play(&mut self, tune: &'static [Note]) {
        PLAYER.with(|player| {
            (player.notes, player.counts_left) = (Some(tune), 0);
            player.next_note();
        });
    }

    /// Whether the last tune has yet to end.
    pub fn is_playing(&self) -> bool {
        PLAYER.with(|player| player.notes.is_some())
    }
}

impl Drop for Music<'_> {
    fn drop(&mut self) {
        // SAFETY: there is no handler.
        unsafe { self.0.0.on_tick_for_music(None) };
        let _silenced = PLAYER.with(|player| player.speaker.take());
    }
}

fn tick() {
    PLAYER.with(|player| {
        if player.notes.is_some() {
            player.counts_left -= i32::from(sys_timer::period());
            if player.counts_left <= 0 {
                player.next_note();
            }
        }
    });
}

impl Player {
    #[inline(never)]
    fn next_note(&mut self) {
        let next = self.notes.and_then(<[Note]>::split_first);
        let note = next.map_or(Note::rest(0), |(note, _)| *note);
        self.notes = next.map(|(_, rest)| rest);
        self.counts_left += i32::from(note.milliseconds) * i32::from(COUNTS_PER_MILLISECOND);
        if let Some(speaker) = &mut self.speaker {
            speaker.0.sound(note.period);
        }
    }
}
