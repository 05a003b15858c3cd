//! What the index holds of each entry, and its limits.

use pilota::base::{List, Text};

/// The most entries in a menu.
pub const MAX_ENTRIES: u16 = 2000;
/// The most groups in a menu.
pub const MAX_GROUPS: usize = 50;
/// How much of a title the filter sees.
pub const SEARCHED_LENGTH: usize = 54;
/// How much of a group's name counts.
pub const GROUP_LENGTH: usize = 20;
/// The size of a record, in rows of far memory.
pub const RECORD_ROWS: u16 = 4;

/// The groups' names, in the order in which they first appear.
pub type Groups = List<Text<GROUP_LENGTH>, MAX_GROUPS>;

/// A byte of an entry's record, by its offset. Those before are the title, folded, with its length.
#[derive(Clone, Copy)]
pub enum Fact {
    /// Where the entry's first line starts within its row.
    Offset = 1 + SEARCHED_LENGTH as isize,
    /// The 16-byte row of the document in which that line starts; two bytes.
    Row,
    /// Where the title starts in that line; 0 unless it stands there just as it is shown.
    TitleColumn = Self::Row as isize + 2,
    /// The length of the title, up to what the filter sees.
    TitleLength,
    /// Its group, counted from 1; or 0.
    Group,
    /// Its hot key, as a capital letter or a digit; or 0.
    Key,
    /// 1 for a favourite.
    Favourite,
    /// How many characters of the filter the title is known to hold.
    Matched,
}
