//! The numbers that decide what the search leaves out, in points.

/// How far from the last score an iteration first looks.
pub const WINDOW: i16 = 15;
/// The most that the capture of a pawn, and of a minor piece, is thought to gain.
pub const PAWN_GAIN: i16 = 75;
pub const MINOR_GAIN: i16 = 215;
/// What the capture of the man who moved last may gain beyond his value.
pub const REPLY_MARGIN: i16 = 30;
/// And that of any other.
pub const CAPTURE_MARGIN: i16 = 20;
/// For each ply left, how far above beta a side must stand to be spared the search.
pub const SAFE_MARGIN: i16 = 45;
/// To this depth a score far from the window is trusted.
pub const SHALLOW: i8 = 4;
/// For each ply but the last, how far below alpha a quiet move must leave the score to be left out.
pub const SIFT_MARGIN: i16 = 35;
/// No quiet move is generated where it would have to gain this much.
pub const HOPELESS_GAIN: i16 = 40;
/// No check is generated where a move would have to gain this much.
pub const CHECK_GAIN: i16 = 500;
/// Near the leaves so many quiet moves are searched, and so many more for each ply left.
pub const MOVES: u8 = 2;
pub const MOVES_PER_PLY: u8 = 4;
/// To these depths a check, and another move, is left out if it seems to lose material.
pub const SOUND_CHECK_DEPTH: i8 = 1;
pub const SOUND_MOVE_DEPTH: i8 = 2;
/// After so many moves the search is one ply shallower at first, and after so many two.
pub const LATE: u8 = 3;
pub const VERY_LATE: u8 = 8;
/// How much a move's appeal can rise above its worth, and by how much for each ply when it is best.
pub const MOST_PRAISE: u8 = 40;
pub const PRAISE: u8 = 4;
/// So many moves are taken in the order of their ranks, and so many more for each ply left.
pub const SORTED: u8 = 2;
pub const SORTED_PER_PLY: u8 = 2;
/// Near the leaves no quiet move is generated that loses more than this for each ply left.
pub const GAIN_FLOOR: i16 = 4;
/// A pass is searched so many plies less deeply, and one more for so many of depth.
pub const PASS_REDUCTION: i8 = 2;
pub const PASS_DEPTHS: i8 = 4;
/// From this depth on late moves are reduced.
pub const REDUCING_DEPTH: i8 = 3;
/// The ranks of moves that have no appeal.
pub const CAPTURE_RANK: u8 = 128;
pub const CASTLING_RANK: u8 = 145;
pub const BLOCK_RANK: u8 = 128;
