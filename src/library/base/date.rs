//! Dates and times, as DOS keeps them.

use core::fmt;

/// A local date and time from 1980 to 2099. Later ones compare as greater.
///
/// ```
/// use pilota::base::DateTime;
///
/// let issue = DateTime::new(1987, 11, 1, 9, 30, 0).unwrap();
/// assert_eq!(issue.to_string(), "1987-11-01 09:30:00");
/// assert_eq!(DateTime::new(1987, 2, 29, 0, 0, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DateTime {
    pub(crate) year: u16,
    pub(crate) month: u8,
    pub(crate) day: u8,
    pub(crate) hour: u8,
    pub(crate) minute: u8,
    pub(crate) second: u8,
}

pub(crate) const FIRST_YEAR: u16 = 1980;
pub(crate) const LAST_YEAR: u16 = 2099;

/// Within DOS's calendar every fourth year is a leap year.
pub(crate) const fn days_in(year: u16, month: u8) -> u8 {
    match month {
        2 => 28 + year.is_multiple_of(4) as u8,
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    }
}

impl DateTime {
    /// `None` unless DOS's calendar has such a day, and a day such a time.
    pub const fn new(
        year: u16,
        month: u8,
        day: u8,
        hour: u8,
        minute: u8,
        second: u8,
    ) -> Option<Self> {
        let is_date =
            matches!(year, FIRST_YEAR..=LAST_YEAR) && day >= 1 && day <= days_in(year, month);
        if is_date && hour < 24 && minute < 60 && second < 60 {
            Some(Self { year, month, day, hour, minute, second })
        } else {
            None
        }
    }

    /// The year, month and day.
    pub const fn date(self) -> (u16, u8, u8) {
        (self.year, self.month, self.day)
    }

    /// The hour, minute and second.
    pub const fn time(self) -> (u8, u8, u8) {
        (self.hour, self.minute, self.second)
    }

    /// From the two words of a directory entry, whatever they hold.
    pub(crate) fn from_words(date: u16, time: u16) -> Self {
        Self {
            year: FIRST_YEAR + (date >> 9),
            month: (date >> 5) as u8 & 15,
            day: date as u8 & 31,
            hour: (time >> 11) as u8,
            minute: (time >> 5) as u8 & 63,
            second: (time as u8 & 31) * 2,
        }
    }

    /// The date and the time of a directory entry, which has no odd seconds.
    pub(crate) fn to_words(self) -> (u16, u16) {
        (
            (self.year - FIRST_YEAR) << 9 | u16::from(self.month) << 5 | u16::from(self.day),
            u16::from(self.hour) << 11 | u16::from(self.minute) << 5 | u16::from(self.second / 2),
        )
    }
}

impl fmt::Display for DateTime {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { year, month, day, hour, minute, second } = self;
        write!(formatter, "{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
    }
}
