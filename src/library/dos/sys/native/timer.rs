//! The host is a PC whose timer cannot be had.

pub enum Timer {}

impl Timer {
    pub fn start(_period: u16) -> Option<Self> {
        None
    }

    pub fn ticks(&self) -> u32 {
        match *self {}
    }

    pub fn wait_until(&self, _tick: u32) {
        match *self {}
    }

    pub unsafe fn on_tick(&self, _: Option<fn()>) {
        match *self {}
    }

    pub unsafe fn on_tick_for_music(&self, _: Option<fn()>) {
        match *self {}
    }
}

pub fn period() -> u16 {
    unreachable!("no timer runs")
}
