//! The system's clock, in UTC: `std` knows no time zone.

extern crate std;

use std::time::{Duration, SystemTime};

use super::calendar;
use crate::base::DateTime;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// 65,536 counts of the PC's timer.
pub(super) const TICK: Duration = Duration::from_nanos(54_925_494);

fn today() -> Duration {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Duration::new(now.as_secs() % DAY.as_secs(), now.subsec_nanos())
}

pub fn since_midnight() -> u32 {
    (today().as_nanos() / TICK.as_nanos()) as u32
}

pub fn low_word() -> u16 {
    since_midnight() as u16
}

pub fn time_of_day() -> (u8, u8) {
    let minutes = today().as_secs() / 60;
    ((minutes / 60) as u8, (minutes % 60) as u8)
}

pub fn now() -> DateTime {
    calendar::from_host(SystemTime::now())
}
