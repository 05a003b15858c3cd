//! Channel 0 of the timer chip, sped up. The BIOS still gets an interrupt each 65,536 counts.

use super::call::{port_write, uninterrupted};
use super::claim::{Claim, Resource, Step};
use super::interrupt::Hook;
use super::statics::Variable;
use crate::dos::registers::{Next, Registers};

unsafe extern "C" {
    safe fn halt();
}

#[derive(Clone, Copy)]
enum Rate {
    Usual,
    /// A new rate starts the count afresh, so it waits for a tick, when the clock loses nothing.
    Changing,
    Fast,
}

const CLAIM: Claim = Claim(Resource::Timer, switch);

// The program uses these only with interrupts off, or while they are not hooked.
static RATE: Variable<Rate> = Variable::new(Rate::Usual);
static PERIOD: Variable<u16> = Variable::new(0);
static TICKS: Variable<u32> = Variable::new(0);
/// Counts that the BIOS has not been told of. They stay for the next timer.
static OWED: Variable<u16> = Variable::new(0);
static MUSIC: Variable<Option<fn()>> = Variable::new(None);
static USERS: Variable<Option<fn()>> = Variable::new(None);

pub struct Timer(#[allow(dead_code)] Hook);

impl Timer {
    pub fn start(period: u16) -> Option<Self> {
        // SAFETY: `tick` keeps the rules.
        let hook = unsafe { Hook::new(8, tick) }?;
        uninterrupted(|| {
            PERIOD.set(period);
            TICKS.set(0);
            MUSIC.set(None);
            USERS.set(None);
        });
        CLAIM.take();
        Some(Self(hook))
    }

    #[inline(never)]
    pub fn ticks(&self) -> u32 {
        uninterrupted(|| TICKS.get())
    }

    pub fn wait_until(&self, tick: u32) {
        while uninterrupted(|| {
            let is_early = (TICKS.get().wrapping_sub(tick) as i32) < 0;
            if is_early {
                halt();
            }
            is_early
        }) {}
    }

    pub unsafe fn on_tick(&self, handler: Option<fn()>) {
        uninterrupted(|| USERS.set(handler));
    }

    pub unsafe fn on_tick_for_music(&self, handler: Option<fn()>) {
        uninterrupted(|| MUSIC.set(handler));
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        CLAIM.end();
    }
}

/// The counts in a tick.
pub fn period() -> u16 {
    PERIOD.get()
}

fn tick(_: &mut Registers) -> Next {
    // Unlike a square wave, it can be stopped at almost any moment without a false tick.
    const PULSES: u8 = 0x34;
    match RATE.get() {
        Rate::Usual => return Next::PassOn,
        Rate::Changing => {
            RATE.set(Rate::Fast);
            program(PULSES, PERIOD.get());
            return Next::PassOn;
        }
        Rate::Fast => TICKS.set(TICKS.get().wrapping_add(1)),
    }
    if let Some(handler) = MUSIC.get() {
        handler();
    }
    if let Some(handler) = USERS.get() {
        handler();
    }
    let (owed, is_due) = OWED.get().overflowing_add(PERIOD.get());
    OWED.set(owed);
    if is_due { Next::PassOn } else { Next::Done }
}

#[inline(never)]
fn program(mode: u8, period: u16) {
    const COUNT: u16 = 0x40;
    const CONTROL: u16 = 0x43;
    let [low, high] = period.to_le_bytes();
    // SAFETY: interrupts are off, and the handler makes up for the rate.
    unsafe {
        port_write(CONTROL, mode);
        port_write(COUNT, low);
        port_write(COUNT, high);
    }
}

#[inline(never)]
extern "C" fn switch(step: Step) {
    const SQUARE_WAVE: u8 = 0x36;
    uninterrupted(|| {
        if let Rate::Fast = RATE.get() {
            program(SQUARE_WAVE, 0);
        }
        RATE.set(if step == Step::Take { Rate::Changing } else { Rate::Usual });
    });
}
