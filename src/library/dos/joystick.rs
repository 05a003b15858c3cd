//! A joystick at the game port.

use super::clock;
use super::sys::joystick::GamePort;
use crate::base::Key;

/// A stick at rest answers within a millisecond, and no PC reads a port in half a microsecond.
const MOST_READS_AT_REST: u16 = 2000;
/// How far the stick must go to count as an arrow key, and how far back to let go of it.
const PUSHED: u8 = 50;
const LET_GO: u8 = 30;
/// Clock ticks until an arrow repeats: at first, and after that.
const DELAY: u16 = 7;
const REPEAT: u16 = 2;

/// What the player is doing with a joystick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stick {
    /// From -100 at the left to 100 at the right. Few sticks reach either, or rest at exactly 0.
    pub x: i8,
    /// From -100 away from the player to 100 towards them.
    pub y: i8,
    /// Whether the first and the second button are down.
    pub buttons: [bool; 2],
}

/// A joystick that is plugged in.
#[derive(Clone, Copy)]
pub struct Joystick {
    port: GamePort,
    /// How long each axis took at rest.
    centre: [u16; 2],
    /// The key that it stands for now, and the tick from which that repeats.
    held: Option<Key>,
    repeats_at: u16,
}

impl Joystick {
    /// The first joystick, or the second. Where its stick is now counts as the centre. `None` if
    /// there is none, as on the host.
    pub fn open(is_second: bool) -> Option<Self> {
        let port = GamePort::open(is_second)?;
        let centre = port.measure(MOST_READS_AT_REST).filter(|&[x, y]| x > 0 && y > 0)?;
        let mut joystick = Self { port, centre, held: None, repeats_at: 0 };
        // A button that is stuck, or still down from the last program, is no press.
        joystick.key();
        Some(joystick)
    }

    /// Takes about a millisecond, with interrupts off. An unplugged stick is at rest.
    #[inline(never)]
    pub fn read(&self) -> Stick {
        let most = 4 * self.centre[0].max(self.centre[1]);
        let [x, y] = self.port.measure(most).unwrap_or(self.centre);
        let (x, y) = (deflection(x, self.centre[0]), deflection(y, self.centre[1]));
        Stick { x, y, buttons: self.port.buttons() }
    }

    /// The joystick as a keyboard: arrows that repeat, and Enter and Esc for the buttons. Call it
    /// at each clock tick or more often.
    #[inline(never)]
    pub fn key(&mut self) -> Option<Key> {
        let Stick { x, y, buttons } = self.read();
        let enough = if self.held.is_some() { LET_GO } else { PUSHED };
        let (across, along) = (x.unsigned_abs(), y.unsigned_abs());
        let key = match buttons {
            [true, _] => Some(Key::ENTER),
            [_, true] => Some(Key::ESCAPE),
            _ if across.max(along) < enough => None,
            _ if across > along => Some(if x < 0 { Key::LEFT } else { Key::RIGHT }),
            _ => Some(if y < 0 { Key::UP } else { Key::DOWN }),
        };
        let now = clock::seed();
        let is_waiting = self.repeats_at.wrapping_sub(now).wrapping_sub(1) < DELAY;
        let wait = match core::mem::replace(&mut self.held, key) == key {
            false => DELAY,
            true if is_waiting || buttons != [false; 2] => return None,
            true => REPEAT,
        };
        self.repeats_at = now.wrapping_add(wait);
        key
    }
}

/// An axis takes next to no time at one end, and twice the centre's at the other.
#[inline(never)]
fn deflection(reads: u16, centre: u16) -> i8 {
    let hundredths = u32::from(reads) * 100 / u32::from(centre);
    (hundredths.min(200) as i16 - 100) as i8
}
