//! Moves and positions as text.
//!
//! The grid has files `a` to `i` and ranks `1` to `9`, with the field at `b2` to `h8`. A move is
//! the border square on which the stone enters. A position is the field's rows from the top, in
//! `W`, `B` and `.`, joined by `/`, and then `w` or `b` for the side to move.

use super::board::{Board, Entry, FAR_END, SIZE, cell_at, entries};
use super::tracks::COLUMNS;
use crate::games::{Reply, Side};
use pilota::base::{TextBuf, parse};

/// The file and the rank of `entry` on the grid, both from 0 at `a1`.
pub fn square(entry: Entry) -> (u8, u8) {
    let (along, across) = (if entry < FAR_END { 0 } else { SIZE + 1 }, entry % 8 + 1);
    if entry & COLUMNS == 0 { (along, across) } else { (across, along) }
}

/// The name of `entry`, such as `e1`.
#[inline(never)]
pub fn name(entry: Entry) -> [u8; 2] {
    let (file, rank) = square(entry);
    [b'a' + file, b'1' + rank]
}

/// The entry that `text` names, in either case.
pub fn parse_entry(text: &[u8]) -> Result<Entry, &'static str> {
    entries().find(|&entry| parse::same(&name(entry), text)).ok_or(match text {
        [_, b'0'..=b'9'] => "stones enter at b1-h1, b9-h9, a2-a8 and i2-i8",
        _ => "that is no entry, such as e1, and no command; try help",
    })
}

/// The letter for what is on a cell.
pub fn letter(owner: Option<Side>) -> u8 {
    owner.map_or(b'.', |side| b"WB"[side.index()])
}

/// Appends the position.
pub fn write_position(board: &Board, out: &mut TextBuf) {
    for row in (0..SIZE).rev() {
        for column in 0..SIZE {
            out.push(letter(board.owner(cell_at(column, row))));
        }
        out.push(if row == 0 { b' ' } else { b'/' });
    }
    out.push(b"wb"[board.side().index()]);
}

/// Sets up the position in `text`. A refusal changes nothing.
pub fn read_position(board: &mut Board, text: &[u8]) -> Reply {
    const SHAPE: &str = "give 7 rows of 7 squares, joined by /, and then w or b";
    let (mut field, side) = parse::word(text);
    let mut rows = [[0; SIZE as usize]; 2];
    for row in (0..usize::from(SIZE)).rev() {
        let squares;
        (squares, field) =
            if row == 0 { (field, field) } else { parse::split(field, b'/').ok_or(SHAPE)? };
        if squares.len() != usize::from(SIZE) {
            return Err(SHAPE);
        }
        for (column, square) in squares.iter().enumerate() {
            match square {
                b'W' | b'w' => rows[0][row] |= 1 << column,
                b'B' | b'b' => rows[1][row] |= 1 << column,
                b'.' => {}
                _ => return Err("a square holds W, B or a dot"),
            }
        }
    }
    let side = match side {
        b"w" | b"W" => Side::First,
        b"b" | b"B" => Side::Second,
        _ => return Err("end with the side to move, w or b"),
    };
    board.set_up(&rows, side);
    Ok(())
}
