//! What the index holds of each entry, and its limits.

/// The most entries in a menu.
pub const MAX_ENTRIES: u16 = 30_000;
/// How much of a title the list, the filter and sorting see.
pub const SEARCHED_LENGTH: usize = 54;
/// The size of a record.
pub const RECORD_BYTES: usize = 64;

/// The start of an entry's title, and a few [facts](Fact). A deleted entry has no title.
#[derive(Clone, Copy)]
pub struct Record(pub [u8; RECORD_BYTES]);

/// A byte of a record, by its offset. The last two are left to the index.
#[derive(Clone, Copy)]
pub enum Fact {
    /// The length of the title, which comes first.
    TitleLength = SEARCHED_LENGTH as isize,
    /// Its group, counted from 1; or 0.
    Group,
    /// Its hot key, as a capital letter or a digit; or 0.
    Key,
    /// 1 for a favourite.
    Favourite,
    /// Its year less 1900; or [`NO_YEAR`].
    Year,
    /// Where its title's line starts, counted from where its chapter does; three bytes.
    Start,
}

/// Sorts after every year.
pub const NO_YEAR: u8 = u8::MAX;

impl Record {
    /// That of a deleted entry.
    pub const NONE: Self = Self([0; _]);

    /// The title, as it is shown.
    #[inline(always)]
    pub fn title(&self) -> &[u8] {
        title_of(&self.0)
    }

    /// Whether the entry is still there.
    #[inline(always)]
    pub fn is_present(&self) -> bool {
        self.fact(Fact::TitleLength) != 0
    }

    /// One fact.
    #[inline(always)]
    pub fn fact(&self, fact: Fact) -> u8 {
        self.0[fact as usize]
    }

    /// Changes one fact.
    #[inline(always)]
    pub fn set(&mut self, fact: Fact, value: u8) {
        self.0[fact as usize] = value;
    }

    /// [`Fact::Start`], whole.
    #[inline(always)]
    pub fn start(&self) -> u32 {
        let [.., low, middle, high, _, _] = self.0;
        u32::from_le_bytes([low, middle, high, 0])
    }

    /// Changes [`Fact::Start`].
    #[inline(always)]
    pub fn set_start(&mut self, start: u32) {
        let [.., low, middle, high, _, _] = &mut self.0;
        [*low, *middle, *high, _] = start.to_le_bytes();
    }
}

/// The title in a record's bytes.
#[inline(always)]
pub fn title_of(record: &[u8; RECORD_BYTES]) -> &[u8] {
    &record[..usize::from(record[Fact::TitleLength as usize]).min(SEARCHED_LENGTH)]
}

/// The [`Fact::Year`] of a value that begins with a year, such as `1991` or `1987-90`.
#[inline(always)]
pub fn year_of(value: &[u8]) -> u8 {
    match *value {
        [b'1', b'9', tens @ b'0'..=b'9', units @ b'0'..=b'9', ..] => tens % 16 * 10 + units % 16,
        [b'2', b'0', tens @ b'0'..=b'9', units @ b'0'..=b'9', ..] => {
            100 + tens % 16 * 10 + units % 16
        }
        _ => NO_YEAR,
    }
}
