//! The compact form of move blocks and goals.
//!
//! An instruction is a word: an operation in the low byte and its argument in the high one. A test
//! is followed by an address, to which it jumps if its result is that of its `IF_TRUE` bit.

/// Set in a test that jumps when it holds. Otherwise it jumps when it fails.
pub const IF_TRUE: u8 = 0x80;

/// Set in a test that ends the block instead of jumping, and so has no address.
pub const EXITS: u8 = 0x40;

/// The bits of the operation proper.
pub const OPERATION: u8 = 0x1F;

/// The words before a block's instructions: the next block, the move type and its rank, and the
/// block's token.
pub const BLOCK_HEADER: u16 = 3;

/// Ends the block, or fails the goal.
pub const END: u8 = 0;
/// Moves the cursor in a direction.
pub const STEP: u8 = 1;
/// Moves the cursor to a square.
pub const GOTO: u8 = 2;
/// Has the next instruction look one step from the cursor.
pub const LOOK: u8 = 3;
/// Has the next instruction look at a square.
pub const LOOK_AT: u8 = 4;
/// Stores the cursor as the from square (0), the to square (1) or the mark (2).
pub const STORE: u8 = 5;
/// Moves the cursor to one of those.
pub const RECALL: u8 = 6;
/// Sets a square as part of the move. A piece with both owner bits is the mover's.
pub const EDIT: u8 = 7;
/// Closes one piece's step and opens another.
pub const CASCADE: u8 = 8;
/// Makes the next moves partial, to go on with a move type.
pub const THEN: u8 = 9;
/// Emits a move, promoting to a piece type unless that is 0.
pub const OFFER: u8 = 10;
/// Like `OFFER`, and then starts a new move.
pub const ADD: u8 = 11;
/// Sets a flag.
pub const RAISE: u8 = 12;
/// Clears a flag.
pub const LOWER: u8 = 13;
/// Jumps back. After the address comes the token of the `while`.
pub const LOOP: u8 = 14;
/// A test that always fails, and so a plain jump.
pub const NEVER: u8 = 15;
/// The first of the tests that are words of the language, in their order.
pub const EMPTY: u8 = 16;
pub const FRIEND: u8 = 17;
pub const ENEMY: u8 = 18;
pub const ON_BOARD: u8 = 19;
pub const LAST_FROM: u8 = 20;
pub const LAST_TO: u8 = 21;
pub const POSITION: u8 = 22;
pub const IN_ZONE: u8 = 23;
pub const PIECE: u8 = 24;
pub const FLAG: u8 = 25;

/// The goal is reached.
pub const REACHED: u8 = 1;
/// A line of a `relative-config` is complete.
pub const LINE: u8 = 2;
/// A square holds a pattern, which follows the address.
pub const HOLDS: u8 = 3;
/// The count of a piece, or with type 0 of a side's pieces, is that after the address.
pub const REMAINING: u8 = 4;
/// A piece was taken.
pub const CAPTURED: u8 = 5;
/// A side is to move and cannot.
pub const STALEMATED: u8 = 6;
/// The position stands for the third time.
pub const REPETITION: u8 = 7;
