//! The compact form of move blocks and goals.
//!
//! An instruction is a word: an operation in the low byte and its argument in the high one. Some
//! have operands in the words after it.

/// Set in a test that is *taken* when it holds. Otherwise it is taken when it fails.
pub const IF_TRUE: u8 = 0x80;
/// Set in a test that jumps, when taken, to the address after it. Otherwise it ends the block.
pub const JUMPS: u8 = 0x40;
/// The other bits of a test.
pub const TEST: u8 = 0x3F;

macro_rules! numbered {
    ($group:ident: $($(#[$about:meta])* $name:ident)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum $group { $($name),* }
        $($(#[$about])* pub const $name: u8 = $group::$name as u8;)*
    };
}

numbered! { Operation:
    /// Ends the block, or fails the goal.
    END
    /// Moves the cursor in a direction.
    STEP
    /// Ends the block unless the cursor's square is of a company.
    REQUIRE
    /// Jumps to the address after it if the cursor's square is of a company.
    BRANCH
    /// Jumps to the address after it.
    JUMP
    /// Emits a move, promoting to a piece type unless that is 0, and starts a new one.
    ADD
    /// A whole `while` that steps along squares of a company. Its operands are the direction with
    /// the manner, and the `while`'s token.
    SLIDE
    /// Jumps back, until the loops have run too long. After the address comes the `while`'s token.
    LOOP
    /// Runs the instructions at the address after it, up to `RETURN`.
    CALL
    RETURN
    /// Its operand is the square for the next `IS_AIM`.
    AIM
    /// Has the next instruction look one step from the cursor.
    LOOK
    /// Has the next instruction look at the square after this one.
    LOOK_AT
    /// Moves the cursor to the square that is looked at.
    GOTO
    /// Like `ADD`, but keeps the move for another promotion.
    OFFER
    /// Stores the square as one of the draft's.
    STORE
    /// Moves the cursor to one of those, or to a square of the last move.
    RECALL
    /// Closes one piece's step and opens another.
    CASCADE
    /// Makes the next move partial, to go on with a move type.
    THEN
    /// Makes the next move leave its piece behind, too.
    COPY
    /// Sets flag `argument / 2` to the argument's lowest bit.
    SET_FLAG
    /// The same for a position flag.
    SET_POSITION_FLAG
    /// Creates the mover's piece of a type, or for 0 of the block's own.
    CREATE
    /// Names the player of the next `CREATE`.
    FOR_PLAYER
    /// The move also empties the square. This and the next four are kept in a part as they are.
    CAPTURE
    /// Its piece goes to the next player.
    FLIP
    /// Its piece goes to the mover.
    CHANGE_OWNER
    CHANGE_TYPE
    /// Sets attribute `argument / 2` to the argument's lowest bit.
    SET_ATTRIBUTE
    /// A test that always fails. The operations from here on are tests.
    NEVER
    /// Whether the square is of a company.
    IS_HELD
    IN_ZONE
    ON_BOARD
    LAST_FROM
    LAST_TO
    IS_AIM
    IS_MARKED
    IS_GOAL
    BESIDE_ENEMY
    PIECE
    FLAG
    POSITION_FLAG
    ATTRIBUTE
    /// Whether the answer to one of the game's questions about attacks is yes.
    ATTACKED
    /// The goal is reached. The operations from here on are those of goals.
    REACHED
    /// A line of a `relative-config` is complete.
    LINE
    /// A place holds a piece of a type. After the address come a square or a zone's map, and a word
    /// of the owner bits, with `EMPTY` for "anything else", and the zone's player's bit.
    HOLDS
    /// The pieces of a type, or for 0 of all, are so many. After the address come the count and
    /// the owner bits.
    REMAINING
    /// A cell was taken.
    CAPTURED
    /// The player with this owner bit is to move, and cannot.
    STALEMATED
    /// The same, in check.
    CHECKMATED
    /// The position stands for the third time.
    REPEATED
}

numbered! { Company:
    /// The first of the *companies*: sets of owner bits, as the mover sees them.
    VACANT
    FRIENDS
    ENEMIES
    NEUTRALS
}

/// Added to a company, it means all other squares of the board.
pub const OTHERS: u8 = 4;

numbered! { Manner:
    /// `(while test d)`
    PASSING
    /// `(while test add d)`
    ADDING
    /// `(while (test d) d)`
    PEERING
}

numbered! { Kept:
    /// The squares of `STORE` and `RECALL`.
    FROM
    TO
    MARK
    PREVIOUS_FROM
    PREVIOUS_TO
}
