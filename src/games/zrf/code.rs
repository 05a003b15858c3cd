//! The compact form of move blocks and goals.
//!
//! An instruction is a word: an operation in the low byte and its argument in the high one. The
//! commonest tests have a bit of their own, as testing a bit is quicker than a table of jumps.

/// Set in a test that is *taken* when it holds. Otherwise it is taken when it fails.
pub const IF_TRUE: u8 = 0x80;
/// Set in a test that jumps, when taken, to the address after it. Otherwise it ends the block.
pub const JUMPS: u8 = 0x01;

/// The words before a block's instructions: the next block, the move type and its rank, and the
/// block's token.
pub const BLOCK_HEADER: u16 = 3;

/// Tests whether a cell has any of these bits, with the owners swapped for the second player.
pub const CELL: u8 = 0x40;
/// Tests whether a square is in the mover's zone.
pub const IN_ZONE: u8 = 0x20;

/// Ends the block, or fails the goal.
pub const END: u8 = 0;
/// Moves the cursor in a direction.
pub const STEP: u8 = 1;
/// Has the next instruction look one step from the cursor.
pub const LOOK: u8 = 2;
/// Has the next instruction look at a square.
pub const LOOK_AT: u8 = 3;
/// Emits a move, promoting to a piece type unless that is 0, and starts a new one.
pub const ADD: u8 = 4;
/// Like `ADD`, but keeps the move for another promotion.
pub const OFFER: u8 = 5;
/// Moves the cursor to a square.
pub const GOTO: u8 = 6;
/// Stores the cursor as the from square (0), the to square (1) or the mark (2).
pub const STORE: u8 = 7;
/// Moves the cursor to one of those.
pub const RECALL: u8 = 8;
/// Sets a square as part of the move. A piece with both owner bits is the mover's.
pub const EDIT: u8 = 9;
/// Closes one piece's step and opens another.
pub const CASCADE: u8 = 10;
/// Makes the next move partial, to go on with a move type.
pub const THEN: u8 = 11;
/// Sets flag `argument / 2` to the argument's lowest bit.
pub const SET_FLAG: u8 = 12;

/// A test that always fails, and so a plain jump. The operations from here on are tests.
pub const NEVER: u8 = 14;
/// Holds until the loops have run too long. After its address come `END` and the `while`'s token.
pub const LOOP: u8 = 16;
pub const ON_BOARD: u8 = 18;
pub const LAST_FROM: u8 = 20;
pub const LAST_TO: u8 = 22;
pub const POSITION: u8 = 24;
pub const PIECE: u8 = 26;
pub const FLAG: u8 = 28;

/// The goal is reached.
pub const REACHED: u8 = 2;
/// A line of a `relative-config` is complete.
pub const LINE: u8 = 4;
/// A square holds a pattern, which follows the address.
pub const HOLDS: u8 = 6;
/// The count of a piece, or with type 0 of a side's pieces, is that after the address.
pub const REMAINING: u8 = 8;
/// A piece was taken.
pub const CAPTURED: u8 = 10;
/// A side is to move and cannot; for side 0, the position stands for the third time.
pub const DEADLOCK: u8 = 12;
