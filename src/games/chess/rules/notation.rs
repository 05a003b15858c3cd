//! Moves as text: coordinates (`e2e4`) and standard algebraic notation (`Nf3`).

use super::pieces::*;
use super::position::{Position, Undo};
use pilota::base::TextBuf;

/// Appends a move as coordinates.
#[inline(never)]
pub fn write_coordinates(mv: Move, out: &mut TextBuf) {
    out.add(&square_name(mv.from())).add(&square_name(mv.to()));
    if mv.promotion() != 0 {
        out.push(letter(BLACK | mv.promotion()));
    }
}

/// What standard algebraic notation says of a move, beside its target: a kind, and these bits.
#[derive(Clone, Copy)]
pub struct Spelling(pub u8);

const CAPTURE: u8 = 0x08;
const WITH_FILE: u8 = 0x10;
const WITH_RANK: u8 = 0x20;
const CHECK: u8 = 0x40;
const MATE: u8 = 0x80;

impl Spelling {
    /// The kind of the piece that moved.
    pub fn kind(self) -> Kind {
        self.0 & 7
    }

    /// Whether the move mates.
    pub fn is_mate(self) -> bool {
        self.0 & MATE != 0
    }

    /// Appends the move that it is the spelling of.
    #[inline(never)]
    pub fn write(self, mv: Move, out: &mut TextBuf) {
        if self.kind() == KING && mv.is_compound() {
            out.add(if mv.to() > mv.from() { "O-O" } else { "O-O-O" });
        } else {
            if self.kind() != PAWN {
                out.push(letter(self.kind()));
            }
            let [file, rank] = square_name(mv.from());
            self.mark(WITH_FILE, file, out);
            self.mark(WITH_RANK, rank, out);
            self.mark(CAPTURE, b'x', out);
            out.add(&square_name(mv.to()));
            if mv.promotion() != 0 {
                out.push(b'=').push(letter(mv.promotion()));
            }
        }
        self.mark(CHECK, b'+', out);
        self.mark(MATE, b'#', out);
    }

    #[inline(never)]
    fn mark(self, bit: u8, sign: u8, out: &mut TextBuf) {
        if self.0 & bit != 0 {
            out.push(sign);
        }
    }
}

/// Makes a legal move, and tells how it is spelt.
#[inline(never)]
pub fn play(position: &mut Position, mv: Move) -> (Spelling, Undo) {
    let mut bits = position.at(mv.from()) & 7;
    if !matches!(bits, PAWN | KING) {
        bits |= distinction(position, mv);
    }
    let undo = position.play(mv);
    if undo.0[0] != 0 {
        bits |= if bits == PAWN { CAPTURE | WITH_FILE } else { CAPTURE };
    }
    if position.note_check() {
        bits |= if position.can_move() { CHECK } else { MATE };
    }
    (Spelling(bits), undo)
}

/// Makes a legal move, and appends it in standard algebraic notation.
#[inline(never)]
pub fn play_and_write(position: &mut Position, mv: Move, out: &mut TextBuf) {
    play(position, mv).0.write(mv, out);
}

/// What it takes of the origin to tell a piece's move from those of its like.
fn distinction(position: &mut Position, mv: Move) -> u8 {
    let (from, mut next) = (mv.from(), 0);
    let (mut has_rival, mut shares_file, mut shares_rank) = (false, false, false);
    let piece = position.at(from);
    while let Some(rival) = position.seek(piece, next) {
        if rival != from && position.can_go(rival, mv.plain_to()) {
            has_rival = true;
            shares_file |= (rival ^ from) & 0x07 == 0;
            shares_rank |= (rival ^ from) & 0x70 == 0;
        }
        next = rival + 1;
    }
    match (has_rival, shares_file, shares_rank) {
        (false, ..) => 0,
        (_, false, _) => WITH_FILE,
        (_, true, false) => WITH_RANK,
        (_, true, true) => WITH_FILE | WITH_RANK,
    }
}

/// The refusal of a text that has not even the shape of a move.
pub const NO_MOVE: &str = "not a command, nor a move such as e2e4 or Nf3";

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
pub fn read_move(position: &mut Position, text: &[u8]) -> Result<Move, &'static str> {
    let (mut core, mut length) = ([0; 8], 0);
    for &byte in text {
        if matches!(byte | 0x20, b'a'..=b'w' | b'y' | b'z') || byte.is_ascii_digit() {
            *core.get_mut(length).ok_or(NO_MOVE)? = if byte == b'0' { b'o' } else { byte };
            length += 1;
        }
    }
    let ([core @ .., b'e', b'p'] | core) = &core[..length];
    let king = position.king();
    if matches!(core.len(), 2 | 3) && core.iter().all(|&byte| byte | 0x20 == b'o') {
        let to = king & 0x70 | if core.len() == 2 { 6 } else { 2 };
        let castling =
            Pattern { kind: KING, from: king & 0x70 | 4, from_mask: 0x77, to, promotion: 0 };
        return find(position, &castling).map_err(|_| "castling is not allowed now");
    }
    // A `b` is a file or a bishop: as a capital the bishop comes first, else the file.
    let is_piece = core.first().is_some_and(|&first| first != b'b' && kind_of(first) != 0);
    let found = find(position, &Pattern::read(core, is_piece).ok_or(NO_MOVE)?);
    if let (Err(_), [b'b', ..] | [b'B', b'1'..=b'8', ..]) = (found, core)
        && let Some(other) = Pattern::read(core, !is_piece)
    {
        return find(position, &other).or(found);
    }
    found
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

    /// The move that it would mean for the piece on `from`.
    fn move_from(&self, position: &Position, from: Square) -> Option<Move> {
        if (from ^ self.from) & self.from_mask != 0 {
            return None;
        }
        let mv = position.move_between(from, self.to)?;
        match (mv.promotion(), self.promotion) {
            // A promotion that names no piece is to a queen.
            (_, 0) => Some(mv),
            (QUEEN, KNIGHT..=QUEEN) => Some(Move::promoting(from, self.to, self.promotion)),
            _ => None,
        }
    }
}

#[inline(never)]
fn find(position: &mut Position, pattern: &Pattern) -> Result<Move, &'static str> {
    let kind = if pattern.kind == 0 { position.at(pattern.from) & 7 } else { pattern.kind };
    let (mut found, mut next) = (Err(""), 0);
    while let Some(from) = position.seek(position.side | kind, next) {
        if let Some(mv) = pattern.move_from(position, from) {
            if !position.is_legal(mv) {
                found = found.or(Err("illegal move: the king would be in check"));
            } else if found.is_ok() {
                return Err("ambiguous move: say which piece, as in Nbd2");
            } else {
                found = Ok(mv);
            }
        }
        next = from + 1;
    }
    match found {
        Err(_) if position.is_check() => Err("illegal move: the king is in check"),
        Err("") => Err("illegal move: no such piece can go there"),
        _ => found,
    }
}
