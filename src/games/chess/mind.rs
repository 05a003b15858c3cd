//! What the computer keeps in mind from one move to the next.

use super::rules::{Move, Setup};
use super::sheet::Id;
use pilota::base::Text;

pub(super) struct Mind {
    /// Whether `ponder off`, or a switch, has forbidden thinking on the opponent's time.
    pub(super) never_ponders: bool,
    /// Whether the screen analyses whatever position it shows.
    pub(super) is_analysing: bool,
    /// The node and the move of its last search at full strength, and the answer that it expects.
    pub(super) found: (Id, Move),
    pub(super) guess: Move,
    /// The score of its last move.
    pub(super) last_score: i16,
    /// Whether the engine is in a search of `subject`, which it can go on with.
    pub(super) is_ready: bool,
    pub(super) subject: Setup,
    /// Whether that search has nothing more to find.
    pub(super) is_done: bool,
    /// Whether the hash table has had all the memory that it may.
    pub(super) has_large_table: bool,
    /// Whether the overlay has been looked for in this game.
    pub(super) has_sought_overlay: bool,
    /// Whether `book off` was given.
    pub(super) shuns_book: bool,
    /// How many more positions of this game may be looked for in the book in vain.
    pub(super) book_patience: u8,
    /// What is to be said of the book with the next move: the opening's name, or a fault.
    pub(super) book_remark: Text<69>,
    /// Whether scores are told in the xboard protocol's numbers, and with the whole line.
    pub(super) tells_numbers: bool,
    pub(super) tells_line: bool,
}

impl Mind {
    pub(super) const BLANK: Self = Self {
        never_ponders: false,
        is_analysing: false,
        found: (0, Move::NONE),
        guess: Move::NONE,
        last_score: 0,
        is_ready: false,
        subject: Setup::BLANK,
        is_done: false,
        has_large_table: false,
        has_sought_overlay: false,
        shuns_book: false,
        book_patience: 0,
        book_remark: Text::new(),
        tells_numbers: false,
        tells_line: false,
    };

    pub(super) fn open_game(&mut self, is_from_opening: bool) {
        (self.found.1, self.is_ready) = (Move::NONE, false);
        self.has_sought_overlay = false;
        self.book_patience = if is_from_opening { 4 } else { 0 };
    }
}
