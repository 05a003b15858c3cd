//! The opening book: main lines, packed at compile time into a tree of two bytes a move.

use super::board::Move;
use pilota::base::Random;

/// The lines. A move is played as often as lines agree on it.
pub const LINES: &[&str] = &[
    // Ruy Lopez
    "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3 d7d6 c2c3 e8g8 h2h3",
    "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 d2d3 d7d6 c2c3 f8e7 e1g1 e8g8",
    "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1 f7f6 d2d4 e5d4 f3d4",
    "e2e4 e7e5 g1f3 b8c6 f1b5 g8f6 d2d3 f8c5 c2c3 e8g8 e1g1 d7d6",
    // Italian, Scotch, Four Knights
    "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 e1g1 e8g8",
    "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 d2d3 f8e7 e1g1 e8g8 f1e1 d7d6",
    "e2e4 e7e5 g1f3 b8c6 d2d4 e5d4 f3d4 f8c5 c1e3 d8f6 c2c3 g8e7",
    "e2e4 e7e5 g1f3 b8c6 b1c3 g8f6 f1b5 f8b4 e1g1 e8g8 d2d3 d7d6",
    // Petrov, Philidor, Vienna, Bishop's Opening
    "e2e4 e7e5 g1f3 g8f6 f3e5 d7d6 e5f3 f6e4 d2d4 d6d5 f1d3 b8c6 e1g1 f8e7",
    "e2e4 e7e5 g1f3 d7d6 d2d4 e5d4 f3d4 g8f6 b1c3 f8e7 f1e2 e8g8",
    "e2e4 e7e5 b1c3 g8f6 f1c4 b8c6 d2d3 f8b4",
    "e2e4 e7e5 f1c4 g8f6 d2d3 c7c6 g1f3 d7d5 c4b3 f8d6",
    // Sicilian
    "e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 a7a6 f1e2 e7e5 d4b3 f8e7 e1g1 e8g8",
    "e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 g7g6 f1e2 f8g7 e1g1 e8g8 c1e3 b8c6",
    "e2e4 c7c5 g1f3 b8c6 d2d4 c5d4 f3d4 g8f6 b1c3 d7d6 c1g5 e7e6 d1d2 f8e7",
    "e2e4 c7c5 g1f3 b8c6 f1b5 g7g6 e1g1 f8g7 f1e1 g8f6",
    "e2e4 c7c5 g1f3 e7e6 d2d4 c5d4 f3d4 b8c6 b1c3 d8c7 f1e2 a7a6 e1g1 g8f6",
    "e2e4 c7c5 c2c3 g8f6 e4e5 f6d5 d2d4 c5d4 g1f3 b8c6 c3d4 d7d6",
    "e2e4 c7c5 b1c3 b8c6 g2g3 g7g6 f1g2 f8g7 d2d3 d7d6",
    // French
    "e2e4 e7e6 d2d4 d7d5 b1c3 g8f6 c1g5 f8e7 e4e5 f6d7 g5e7 d8e7 f2f4 e8g8",
    "e2e4 e7e6 d2d4 d7d5 b1c3 f8b4 e4e5 c7c5 a2a3 b4c3 b2c3 g8e7",
    "e2e4 e7e6 d2d4 d7d5 b1d2 c7c5 e4d5 e6d5 g1f3 b8c6 f1b5 f8d6",
    "e2e4 e7e6 d2d4 d7d5 e4e5 c7c5 c2c3 b8c6 g1f3 d8b6",
    // Caro-Kann, Scandinavian, Pirc
    "e2e4 c7c6 d2d4 d7d5 b1c3 d5e4 c3e4 c8f5 e4g3 f5g6 h2h4 h7h6 g1f3 b8d7",
    "e2e4 c7c6 d2d4 d7d5 e4e5 c8f5 g1f3 e7e6 f1e2 c6c5",
    "e2e4 d7d5 e4d5 d8d5 b1c3 d5a5 d2d4 g8f6 g1f3 c7c6 f1c4 c8f5",
    "e2e4 d7d6 d2d4 g8f6 b1c3 g7g6 g1f3 f8g7 f1e2 e8g8 e1g1",
    // Queen's Gambit, Slav, London
    "d2d4 d7d5 c2c4 e7e6 b1c3 g8f6 c1g5 f8e7 e2e3 e8g8 g1f3 b8d7 a1c1 c7c6",
    "d2d4 d7d5 c2c4 e7e6 b1c3 g8f6 c4d5 e6d5 c1g5 c7c6 e2e3 f8e7 f1d3 b8d7",
    "d2d4 d7d5 c2c4 e7e6 g1f3 g8f6 g2g3 f8e7 f1g2 e8g8 e1g1",
    "d2d4 d7d5 c2c4 c7c6 g1f3 g8f6 b1c3 d5c4 a2a4 c8f5 e2e3 e7e6 f1c4 f8b4 e1g1 e8g8",
    "d2d4 d7d5 c2c4 c7c6 b1c3 g8f6 e2e3 e7e6 g1f3 b8d7 d1c2 f8d6",
    "d2d4 d7d5 c2c4 d5c4 g1f3 g8f6 e2e3 e7e6 f1c4 c7c5 e1g1 a7a6",
    "d2d4 d7d5 g1f3 g8f6 c1f4 c7c5 e2e3 b8c6 c2c3 e7e6 b1d2 f8d6",
    "d2d4 d7d5 c1f4 g8f6 e2e3 c7c5",
    // Indian defences, Dutch
    "d2d4 g8f6 c2c4 e7e6 b1c3 f8b4 e2e3 e8g8 f1d3 d7d5 g1f3 c7c5 e1g1 b8c6",
    "d2d4 g8f6 c2c4 e7e6 b1c3 f8b4 d1c2 e8g8 a2a3 b4c3 c2c3 b7b6",
    "d2d4 g8f6 c2c4 e7e6 g1f3 b7b6 g2g3 c8b7 f1g2 f8e7 e1g1 e8g8",
    "d2d4 g8f6 c2c4 g7g6 b1c3 f8g7 e2e4 d7d6 g1f3 e8g8 f1e2 e7e5 e1g1 b8c6 d4d5 c6e7",
    "d2d4 g8f6 c2c4 g7g6 b1c3 d7d5 c4d5 f6d5 e2e4 d5c3 b2c3 f8g7 f1c4 c7c5 g1e2",
    "d2d4 g8f6 g1f3 e7e6 e2e3 c7c5 f1d3 d7d5",
    "d2d4 f7f5 g2g3 g8f6 f1g2 e7e6 g1f3 f8e7 e1g1 e8g8 c2c4",
    // English, Reti
    "c2c4 e7e5 b1c3 g8f6 g1f3 b8c6 g2g3 d7d5 c4d5 f6d5 f1g2 d5b6 e1g1 f8e7",
    "c2c4 g8f6 b1c3 e7e6 g1f3 d7d5 d2d4 f8e7",
    "c2c4 c7c5 g1f3 g8f6 b1c3 b8c6 g2g3 g7g6 f1g2 f8g7 e1g1 e8g8",
    "g1f3 d7d5 g2g3 g8f6 f1g2 c7c6 e1g1 c8g4 d2d3 b8d7",
    "g1f3 g8f6 c2c4 e7e6 b1c3 d7d5",
];

/// The plies of the longest line, rounded up to a power of two.
const LONGEST: usize = 32;
/// Begins a line, plus the number of moves that it shares with the line before.
const NEW_LINE: u8 = 0x80;

static PACKED: [u8; pack(&mut [0; 4096])] = {
    let mut packed = [0; _];
    pack(&mut packed);
    packed
};

/// Packs [`LINES`] and returns the number of bytes. Each line ends with the next one's mark.
const fn pack(packed: &mut [u8]) -> usize {
    let (mut length, mut index) = (0, 0);
    while index < LINES.len() {
        let line = LINES[index].as_bytes();
        let previous = if index == 0 { &[] } else { LINES[index - 1].as_bytes() };
        let mut at = 0;
        while at < line.len() && at < previous.len() && line[at] == previous[at] {
            at += 1;
        }
        at -= at % 5;
        if index > 0 {
            packed[length] = NEW_LINE + (at / 5) as u8;
            length += 1;
        }
        while at < line.len() {
            let from = (line[at + 1] - b'1') << 4 | (line[at] - b'a');
            let to = (line[at + 3] - b'1') << 4 | (line[at + 2] - b'a');
            let is_castling = matches!((from, to), (0x04, 0x02 | 0x06) | (0x74, 0x72 | 0x76));
            let mv = if is_castling { Move::compound(from, to) } else { Move::plain(from, to) };
            (packed[length], packed[length + 1]) = (mv.from(), mv.plain_to());
            (length, at) = (length + 2, at + 5);
        }
        index += 1;
    }
    packed[length] = NEW_LINE;
    length + 1
}

/// A book move after `played` from the opening position, in that order or another.
///
/// The same moves in another order nearly always give the same position, but check its legality.
#[inline(never)]
pub fn suggest(played: &[Move], random: &mut Random) -> Option<Move> {
    let mut line = [Move::NONE; LONGEST];
    let (mut length, mut matches, mut choice) = (0, 0, None);
    let mut rest = &PACKED[..];
    loop {
        match rest {
            [mark @ NEW_LINE..=u8::MAX, tail @ ..] => {
                let (start, sequel) = line.split_at_checked(played.len())?;
                if length > start.len() && played.iter().rev().all(|mv| start.contains(mv)) {
                    matches += 1;
                    if random.below(matches) == 0 {
                        choice = sequel.first().copied();
                    }
                }
                (length, rest) = (usize::from(mark - NEW_LINE), tail);
            }
            [from, to, tail @ ..] => {
                line[length % LONGEST] = Move::plain(*from, *to);
                (length, rest) = (length + 1, tail);
            }
            _ => return choice,
        }
    }
}
