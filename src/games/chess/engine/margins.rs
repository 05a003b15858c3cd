//! The numbers that decide what the search leaves out, in points. They were tuned in matches.

/// How far from the last score an iteration first looks.
pub const WINDOW: i16 = 16;
/// The most that the capture of a pawn, and of a minor piece, is thought to gain.
pub const PAWN_GAIN: i16 = 77;
pub const MINOR_GAIN: i16 = 232;
/// What the capture of the man who moved last may gain beyond his value.
pub const REPLY_MARGIN: i16 = 39;
/// And that of any other.
pub const CAPTURE_MARGIN: i16 = 16;
/// For each ply left, how far above beta a side must stand to be spared the search.
pub const SAFE_MARGIN: i16 = 42;
/// The same for each ply but the last, if the move before threatens nothing.
pub const CALM_MARGIN: i16 = 17;
/// To this depth a score far from the window is trusted, and to that even in the main line.
pub const SHALLOW: i8 = 6;
pub const SHALLOW_LINE: i8 = 2;
/// From this depth on, a position that is not in the table is searched one ply less deeply.
pub const NEW_DEPTH: i8 = 4;
/// So many moves of a threatened piece come first, and they may gain so much less than others.
pub const FLIGHTS: u8 = 4;
pub const FLIGHT_MARGIN: i16 = 10;
/// For each ply but the last, how far below alpha a quiet move must leave the score to be left out.
pub const SIFT_MARGIN: i16 = 51;
/// No quiet move is generated where it would have to gain this much.
pub const HOPELESS_GAIN: i16 = 37;
/// Near the leaves so many quiet moves are searched, and so many more for each ply left.
pub const MOVES: u8 = 4;
pub const MOVES_PER_PLY: u8 = 5;
/// To this depth a move that gives no check is left out if it seems to lose material.
pub const SOUND_MOVE_DEPTH: i8 = 3;
/// After so many moves the search is one ply shallower at first, except in the main line.
pub const LATE: u8 = 3;
/// Below this rank such a move loses one more.
pub const DULL_RANK: u8 = 127;
/// A side that needs this much may have made a sacrifice, so its checks are not reduced.
pub const SACRIFICE: i16 = 80;
/// How much a move's appeal can rise above its worth, and by how much for each ply when it is best.
pub const MOST_PRAISE: u8 = 58;
pub const PRAISE: u8 = 8;
/// How much it can fall below, and by how much when it fails.
pub const MOST_BLAME: u8 = 24;
pub const BLAME: u8 = 2;
/// For each ply left, so many moves are taken in the order of their ranks.
pub const SORTED_PER_PLY: u8 = 3;
/// Near the leaves no quiet move is generated that gains less than this.
pub const GAIN_FLOOR: i16 = -6;
/// A pass is searched so many plies less deeply, and one more for so many of depth.
pub const PASS_REDUCTION: i8 = 3;
pub const PASS_DEPTHS: i8 = 5;
/// From this depth on late moves are reduced, and passes tried.
pub const REDUCING_DEPTH: i8 = 3;
/// The ranks of moves that have no appeal.
pub const CAPTURE_RANK: u8 = 128;
pub const CASTLING_RANK: u8 = 145;
pub const BLOCK_RANK: u8 = 120;
/// In the hunt of a bare king, how many moves are tried below the root, and as the last of a line.
pub const BREADTH: u8 = 12;
pub const LAST_BREADTH: u8 = 24;
