//! What passes from a program to its relay.

/// The most bytes that go with a message. The shim has the same number.
pub const MOST_BYTES: usize = 160;

/// The rows of cells that a relay shows.
pub const ROWS: u8 = 25;

/// What the library itself sends.
pub mod kind {
    /// `video::write`: the index is the width, the value column, row,
    /// character and attribute.
    pub const CELLS: u8 = 0;
    /// The value is the column and row of the cursor, which is hidden below the screen.
    pub const CURSOR: u8 = 1;
    /// One character of a message of DOS's, for the last row: the value is its column and the
    /// character. The shim has the same number.
    pub const NOTICE: u8 = 2;
    /// That message is over.
    pub const END_NOTICE: u8 = 3;
    /// The index is a function of a mouse driver, and the value its button. The answer is a column,
    /// a row, and the driver's BX.
    pub const MOUSE: u8 = 4;
    /// Back to text.
    pub const CLOSE: u8 = 5;
    /// From here on the kinds are the program's own.
    pub const FIRST_OWN: u8 = 8;
}

/// What a relay receives.
#[repr(C, align(2))]
pub struct Message {
    /// What is meant.
    pub kind: u8,
    /// A small number.
    pub index: u8,
    /// Four more.
    pub value: [u8; 4],
    pub(super) length: u16,
    pub(super) bytes: [u8; MOST_BYTES],
}

impl Message {
    /// Room for one.
    pub const EMPTY: Self = Self { kind: 0, index: 0, value: [0; 4], length: 0, bytes: [0; _] };

    /// What came with it.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.length.into()]
    }
}
