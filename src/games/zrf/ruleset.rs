//! A compiled game.
//!
//! All that grows with a game lies in the *pool*: first where each square's papers are, then the
//! *maps* of directions and zones with a word for each square, the code, and tables.

pub use super::limits::*;
use super::lines::Lines;
pub use super::lines::Pool;
use super::papers::{Papers, Site};
use pilota::base::{Text, TextBuf, parse};

/// What can make a goal hold. A goal is tested only after a turn in which one of its own happens.
pub mod event {
    /// Any turn.
    pub const TURN: u8 = 1;
    /// There is no move, or the position is repeated.
    pub const DEADLOCK: u8 = 2;
    /// Some line is complete.
    pub const LINE: u8 = 4;
    /// A piece arrives where an `absolute-config` wants one of its owner's.
    pub const ARRIVAL: u8 = 8;
    /// The number of some pieces changes.
    pub const COUNT: u8 = 16;
}

/// What the goals say of a cell.
pub mod role {
    /// It may not be left under attack.
    pub const ROYAL: u8 = 1;
    /// Its captures are counted.
    pub const MISSED: u8 = 2;
    /// It can be promoted.
    pub const RISING: u8 = 4;
}

/// What follows when a player reaches the goal of a condition.
pub mod result {
    pub const WIN: u8 = 0;
    pub const LOSS: u8 = 1;
    pub const DRAW: u8 = 2;
    pub const COUNT: u8 = 3;
}

/// What a game may or may not have. The first are the options, in the order of their words.
#[derive(Clone, Copy)]
pub enum Feature {
    Passing,
    PartialPassing,
    MaximalCaptures,
    RecycledCaptures,
    RecycledPromotions,
    CountedReserves,
    ForcedPassing,
    /// Pieces can come from nowhere, so that a capture can be undone.
    Creation,
    /// The aim is to be rid of pieces.
    Giveaway,
    /// Pieces change sides.
    Turncoats,
    Attributes,
    Royals,
    /// A move into check may be listed, and is then found out by the answer that takes the king.
    LateChecks,
    PartialMoves,
    /// The legal moves depend on the last one.
    Hindsight,
    Repetition,
    Stalemates,
    /// A player can win by having no move.
    StuckWins,
    /// Then the events whose sound clause is empty, in the order of their words.
    SilentMove,
    SilentCapture,
    SilentDrop,
    SilentChange,
    SilentWin,
    SilentLoss,
    SilentDraw,
}

const FEATURES: usize = Feature::SilentDraw as usize + 1;

/// In the pool, where the word for square 0 would be that holds the address of its papers.
const SQUARE_PAPERS: u16 = 0;

/// The words of an entry in a table of `moves` blocks: the map of its first step; the company that
/// must hold the square there, and its move type; and where its code goes on, or 0 if it only adds
/// that move. An entry without a company ends the table.
pub const MOVE_ENTRY: usize = 3;
/// One for `drops` begins with a list of squares that ends in 0, and has the cell as a fourth word.
pub const DROP_ENTRY: usize = 4;

/// The squares that a search picks out of a large board to drop on.
pub const FOCUS: u16 = 24;

/// The rules of one game. Before it is compiled it is all zero bytes.
pub struct Ruleset {
    pub squares: Square,
    pub pool_end: u16,
    /// The map that leads from each square to itself. A 0 follows it.
    pub identity: u16,
    /// Room for a list of [`FOCUS`] squares.
    pub focus: u16,
    /// The cells at the start, by square; and the pieces off the board, by cell.
    pub setup: u16,
    pub reserves: u16,
    /// The first condition. It is the address of the next, its events and its result, and for each
    /// player the address of the goal. For one who is not named that is 0, an `END`.
    pub conditions: u16,
    /// The header of the last block: the address of the one before, and the block's token.
    pub last_block: u16,
    /// The events of all conditions.
    pub events: u8,
    pub pieces: u8,
    pub players: u8,
    /// The number of move types in `move-priorities`. They have the lowest numbers.
    pub priorities: u8,
    /// The owner bits of those who move at random; who never move; and who can win or lose.
    pub random: u8,
    pub neutral: u8,
    pub rivals: u8,
    /// The players who choose moves, in the order of their first turns.
    pub seat_count: u8,
    pub seats: [u8; MAX_PLAYERS as usize],
    pub turn_count: u8,
    /// Where the turn order starts again.
    pub repeat_from: u8,
    /// Who chooses, whose pieces move, and the move type allowed.
    pub turns: [[u8; 3]; MAX_TURNS],
    pub features: [u8; FEATURES],
    /// The company that attacks and its move type, for each kind of `attacked?`.
    pub questions: [[u8; 2]; MAX_QUESTIONS],
    /// The directions among the maps, up to a 0.
    pub directions: [u8; MAPS],
    /// By player and number, the address of a map after symmetry; and then before it.
    pub maps: [u16; MAPS * (MAX_PLAYERS as usize + 1)],
    /// By player, the table of `drops` blocks.
    pub drop_blocks: [u16; 8],
    /// By cell: the table of `moves` blocks, the type, the owner bit and the roles.
    pub move_blocks: [u16; 256],
    pub types: [u8; 256],
    pub owners: [u8; 256],
    pub roles: [u8; 256],
    /// By cell: what the computer takes it to be worth, and the map of what each square adds.
    pub values: [u16; 256],
    pub shapes: [u16; 256],
    /// By type: the attributes at the start, the letter, and the piece of the stock.
    pub attributes: [u8; 256],
    pub letters: [u8; 256],
    pub figures: [u8; 256],
    /// By square, the owner bits of the pieces that an `absolute-config` asks about there.
    pub targets: [u8; SQUARES],
    /// The numbers of columns and rows.
    pub size: [u8; 2],
    /// 0 unless labels along the edges name the squares; 2 if a name begins with that of its row.
    pub labelling: u8,
    pub labels: [[[u8; 2]; 24]; 2],
    pub title: Text<60>,
    /// The players in lower case, parted by `|`.
    pub player_names: Text<200>,
    pub lines: Lines,
    pub papers: Papers,
    pub pool: Pool,
}

impl Ruleset {
    /// No game.
    pub const EMPTY: Self = Self {
        squares: 0,
        pool_end: 0,
        identity: 0,
        focus: 0,
        setup: 0,
        reserves: 0,
        conditions: 0,
        last_block: 0,
        events: 0,
        pieces: 0,
        players: 0,
        priorities: 0,
        random: 0,
        neutral: 0,
        rivals: 0,
        seat_count: 0,
        seats: [0; _],
        turn_count: 0,
        repeat_from: 0,
        turns: [[0; _]; _],
        features: [0; _],
        questions: [[0; _]; _],
        directions: [0; _],
        maps: [0; _],
        drop_blocks: [0; _],
        move_blocks: [0; _],
        types: [0; _],
        owners: [0; _],
        roles: [0; _],
        values: [0; _],
        shapes: [0; _],
        attributes: [0; _],
        letters: [0; _],
        figures: [0; _],
        targets: [0; _],
        size: [0; _],
        labelling: 0,
        labels: [[[0; _]; _]; _],
        title: Text::new(),
        player_names: Text::new(),
        lines: Lines::EMPTY,
        papers: Papers::EMPTY,
        pool: Pool::EMPTY,
    };

    #[inline(always)]
    pub fn has(&self, feature: Feature) -> bool {
        self.features[feature as usize] != 0
    }

    #[inline(always)]
    pub fn note(&mut self, feature: Feature) {
        self.features[feature as usize] = 1;
    }

    /// The highest cell.
    pub fn last_cell(&self) -> Cell {
        self.players * self.pieces
    }

    /// A player's piece of a type.
    pub fn cell(&self, player: u8, piece: u8) -> Cell {
        player * self.pieces + piece
    }

    /// The player whose piece a cell holds.
    pub fn player_of(&self, cell: Cell) -> u8 {
        (cell - 1) / self.pieces.max(1)
    }

    /// The address of a map as a player sees it.
    #[inline(never)]
    pub fn map(&self, player: u8, number: u8) -> u16 {
        self.maps[usize::from(player) * MAPS + usize::from(number)]
    }

    /// The same as it was declared.
    pub fn plain_map(&self, number: u8) -> u16 {
        self.map(MAX_PLAYERS, number)
    }

    /// The owner bits of each company, as a player sees them.
    #[inline(always)]
    pub fn companies(&self, player: u8) -> [u8; 8] {
        let (own, neutral) = (bit(player), self.neutral & !bit(player));
        [EMPTY, own, ANYBODY ^ own, neutral, !EMPTY, !own, EMPTY | own, !neutral]
    }

    /// The addresses of the maps of all directions.
    pub fn links(&self) -> impl Iterator<Item = u16> {
        self.directions
            .iter()
            .take_while(|&&number| number != 0)
            .map(|&number| self.maps[MAPS * usize::from(MAX_PLAYERS) + usize::from(number) % MAPS])
    }

    /// Takes so many words of the pool; `None` if there is no room. A table is read in whole
    /// entries, so a few words past them are usable too.
    #[inline(never)]
    pub fn allocate(&mut self, words: u16) -> Option<u16> {
        let start = self.pool_end;
        self.pool.reserve(start.checked_add(words)?.checked_add(8)?).then(|| {
            self.pool_end += words;
            start
        })
    }

    /// The same, filled with zeros.
    #[inline(never)]
    pub fn allocate_zeros(&mut self, words: u16) -> Option<u16> {
        let start = self.allocate(words)?;
        match self.pool.near.get_mut(usize::from(start)..usize::from(self.pool_end)) {
            Some(near) => near.as_flattened_mut().fill(0),
            None => (start..self.pool_end).for_each(|at| self.pool.set(at, 0)),
        }
        Some(start)
    }

    /// The token of the block that has code at `address`: that of the last to begin before it.
    pub fn token_of(&self, address: u16) -> u16 {
        let mut header = self.last_block;
        while header > address {
            header = self.pool.get(header);
        }
        self.pool.get(header + 1)
    }

    /// The entry of a square among the papers.
    pub fn paper(&self, square: Square) -> u16 {
        self.pool.get(SQUARE_PAPERS + square)
    }

    /// A word of a square's [`Site`].
    #[inline(never)]
    pub fn site(&self, square: Square, offset: u16) -> u16 {
        self.papers.word(self.paper(square) + offset)
    }

    /// The column and row of a square, from 1; both are 0 if it is not drawn.
    pub fn place(&self, square: Square) -> [u8; 2] {
        self.site(square, Site::PLACE).to_le_bytes()
    }

    /// The squares that are drawn, in order.
    pub fn drawn_squares(&self) -> impl Iterator<Item = Square> + Clone {
        (1..self.squares + 1).filter(|&square| self.place(square)[0] != 0)
    }

    /// Appends the name of a square.
    #[inline(never)]
    pub fn write_square(&self, square: Square, out: &mut TextBuf) {
        self.papers.write(self.paper(square), Site::BYTES, out);
    }

    /// The name of a player.
    #[inline(never)]
    pub fn player_name(&self, player: u8) -> &[u8] {
        parse::item(&self.player_names, player)
    }

    /// The label of a column (axis 0) or a row, from 1.
    #[inline(never)]
    pub fn label(&self, axis: usize, line: u8) -> &[u8] {
        self.labels[axis % 2].get(usize::from(line - 1)).map_or(&[], |label| parse::trim(label))
    }
}
