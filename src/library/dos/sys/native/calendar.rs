//! Between the host's times and DOS's, in UTC: `std` knows no time zone.

extern crate std;

use std::time::{Duration, SystemTime};

use crate::base::date::{DateTime, FIRST_YEAR, LAST_YEAR, days_in};

const DAY: u64 = 24 * 60 * 60;
const START_OF_1980: Duration = Duration::from_secs(3652 * DAY);

/// Each year and month of DOS's calendar, with its days.
fn months() -> impl Iterator<Item = (u16, u8, u64)> {
    (FIRST_YEAR..=LAST_YEAR)
        .flat_map(|year| (1..=12).map(move |month| (year, month, days_in(year, month).into())))
}

/// A time outside DOS's calendar becomes its first or last second.
pub(super) fn from_host(time: SystemTime) -> DateTime {
    let since_1980 = time.duration_since(SystemTime::UNIX_EPOCH + START_OF_1980);
    let mut seconds = since_1980.unwrap_or_default().as_secs();
    for (year, month, days) in months() {
        if seconds < days * DAY {
            let [day, hour, minute, second] =
                [seconds / DAY + 1, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60]
                    .map(|part| part as u8);
            return DateTime { year, month, day, hour, minute, second };
        }
        seconds -= days * DAY;
    }
    DateTime { year: LAST_YEAR, month: 12, day: 31, hour: 23, minute: 59, second: 59 }
}

pub(super) fn to_host(time: DateTime) -> SystemTime {
    let earlier = months().take_while(|&(year, month, _)| (year, month) < (time.year, time.month));
    let days = earlier.map(|month| month.2).sum::<u64>() + u64::from(time.day.saturating_sub(1));
    let [hour, minute, second] = [time.hour, time.minute, time.second].map(u64::from);
    let seconds = days * DAY + hour * 3600 + minute * 60 + second;
    SystemTime::UNIX_EPOCH + START_OF_1980 + Duration::from_secs(seconds)
}
