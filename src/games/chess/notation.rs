//! Moves as text: coordinates (`e2e4`) and standard algebraic notation (`Nf3`).

use super::board::*;
use pilota::base::{Text, TextBuf};

crate::keywords! {
    /// With its dashes gone.
    enum Castling { Short = "oo", Long = "ooo" }
}

/// Appends a move as coordinates.
#[inline(never)]
pub fn write_coordinates(mv: Move, out: &mut TextBuf) {
    out.add(&square_name(mv.from())).add(&square_name(mv.to()));
    if mv.promotion() != 0 {
        out.push(letter(BLACK | mv.promotion()));
    }
}

/// Appends a legal move in standard algebraic notation.
#[inline(never)]
pub fn write_san(board: &mut Board, mv: Move, out: &mut TextBuf) {
    let (from, to, kind) = (mv.from(), mv.to(), board.kind_at(mv.from()));
    if kind == KING && mv.is_compound() {
        out.add(if to > from { "O-O" } else { "O-O-O" });
    } else {
        let is_capture = board.at(to) != 0 || mv.is_compound();
        let (mut needs_file, mut needs_rank) = (is_capture, false);
        if kind != PAWN {
            out.push(letter(kind));
            (needs_file, needs_rank) = distinction(board, mv);
        }
        let [file, rank] = square_name(from);
        for (is_needed, byte) in [(needs_file, file), (needs_rank, rank), (is_capture, b'x')] {
            if is_needed {
                out.push(byte);
            }
        }
        out.add(&square_name(to));
        if mv.promotion() != 0 {
            out.push(b'=').push(letter(mv.promotion()));
        }
    }
    let before = board.state;
    board.make(mv);
    if board.is_check() {
        out.push(if board.can_move() { b'+' } else { b'#' });
    }
    board.unmake(mv, &before);
}

/// Whether the origin's file and rank are needed to tell a piece's move from those of its like.
fn distinction(board: &mut Board, mv: Move) -> (bool, bool) {
    let (mut has_rival, mut shares_file, mut shares_rank) = (false, false, false);
    for man in board.state.side..board.state.side + 16 {
        let rival = Move::plain(board.square(man), mv.plain_to());
        if rival != mv
            && board.kind(man) == board.kind_at(mv.from())
            && board.is_plausible(rival)
            && board.is_legal(rival)
        {
            has_rival = true;
            shares_file |= (rival.from() ^ mv.from()) & 0x07 == 0;
            shares_rank |= (rival.from() ^ mv.from()) & 0x70 == 0;
        }
    }
    (has_rival && (!shares_file || shares_rank), shares_file)
}

const NO_MOVE: &str = "not a command, nor a move such as e2e4 or Nf3";

/// What a text says about a move. The masks have the bits of a square that it gives.
struct Pattern {
    /// 0 for any.
    kind: Kind,
    from: Square,
    from_mask: u8,
    to: Square,
    promotion: Kind,
}

/// Reads a legal move in either notation, forgiving case, punctuation and needless detail.
#[inline(never)]
pub fn read_move(board: &mut Board, text: &[u8]) -> Result<Move, &'static str> {
    let mut core = Text::<8>::new();
    for &byte in text {
        if byte.is_ascii_alphanumeric() && byte | 0x20 != b'x' {
            core.push(if byte == b'0' { b'o' } else { byte });
        }
    }
    let core = core.strip_suffix(b"ep").unwrap_or(&core);
    let king = board.king(board.state.side);
    if let Some(wing) = Castling::find(core) {
        let to = king & 0x70 | if wing == Castling::Short { 6 } else { 2 };
        let castling =
            Pattern { kind: KING, from: king & 0x70 | 4, from_mask: 0x77, to, promotion: 0 };
        return find(board, &castling).map_err(|_| "castling is not allowed now");
    }
    // A `b` is a file or a bishop: as a capital the bishop comes first, else the file.
    let is_piece = core.first().is_some_and(|&first| first != b'b' && kind_of(first) != 0);
    let found = find(board, &Pattern::read(core, is_piece).ok_or(NO_MOVE)?);
    match (found, core, Pattern::read(core, !is_piece)) {
        (Err(_), [b'b', ..] | [b'B', b'1'..=b'8', ..], Some(other)) => {
            find(board, &other).or(found)
        }
        _ => found,
    }
}

impl Pattern {
    #[inline(never)]
    fn read(mut text: &[u8], is_piece: bool) -> Option<Self> {
        let mut pattern = Self { kind: PAWN, from: 0, from_mask: 0, to: 0, promotion: 0 };
        if let [first, rest @ ..] = text
            && is_piece
        {
            (pattern.kind, text) = (kind_of(*first), rest);
        }
        if let [rest @ .., last @ b'A'..=b'z'] = text {
            (pattern.promotion, text) = (Some(kind_of(*last)).filter(|&kind| kind != 0)?, rest);
        }
        let (origin, target) = text.split_last_chunk::<2>()?;
        pattern.to = square_named(target)?;
        (pattern.from, pattern.from_mask) = match *origin {
            [] => (pattern.to, if pattern.kind == PAWN { 0x07 } else { 0 }),
            [rank @ ..=b'9'] => (square_named(&[b'a', rank])?, 0x70),
            [file] => (square_named(&[file, b'1'])?, 0x07),
            _ => (square_named(origin)?, 0x77),
        };
        if pattern.from_mask == 0x77 && !is_piece {
            pattern.kind = 0;
        }
        Some(pattern)
    }
}

#[inline(never)]
fn find(board: &mut Board, pattern: &Pattern) -> Result<Move, &'static str> {
    let mut found = Err(if board.is_check() {
        "illegal move: the king is in check"
    } else {
        "illegal move: no such piece can go there"
    });
    let first = board.generate_all();
    while let Some(mv) = board.pop(first) {
        if (mv.from() ^ pattern.from) & pattern.from_mask != 0
            || (pattern.kind != 0 && pattern.kind != board.kind_at(mv.from()))
            || mv.to() != pattern.to
        {
            continue;
        }
        // A promotion that names no piece is to a queen.
        if mv.promotion() != pattern.promotion && (mv.promotion(), pattern.promotion) != (QUEEN, 0)
        {
            continue;
        }
        if !board.is_legal(mv) {
            found = found.or(Err("illegal move: the king would be in check"));
        } else if found.is_ok() {
            board.top = first;
            return Err("ambiguous move: say which piece, as in Nbd2");
        } else {
            found = Ok(mv);
        }
    }
    found
}
