//! Draws an album's board and pieces where a scene has changed.

use super::album::{Album, Area, LARGEST_SPRITE, Sheet};
use crate::games::shell::graphics::canvas::{self, LINE_BYTES};
use crate::games::shell::scene::{Place, Spot};
use crate::games::zrf::ruleset::{Ruleset, Square};
use pilota::base::{FarMemory, List};
use pilota::dos::FarBlock;

/// The ink of a board that has no picture.
const PLAIN_INK: u8 = 6;
/// The painter's marks and pieces take at most so many pixels each way.
const LARGEST_MARK: u16 = 64;

/// One line of a strip of the screen, by plane.
type Line = [[u8; LINE_BYTES]; 4];

/// For each place, its square and what was drawn on it.
pub struct Shown(Option<FarBlock>);

impl Shown {
    pub const NONE: Self = Self(None);

    /// Draws the places that differ from those shown, or all on a screen that `is_blank`.
    #[inline(never)]
    pub fn draw_pictures(
        &mut self,
        album: &Album,
        rules: &Ruleset,
        places: &[Place],
        is_blank: bool,
    ) {
        let count = places.len() as Spot;
        if is_blank {
            self.0 = None;
            self.0 = FarBlock::allocate(count / 4 + 1).ok();
        }
        let Some(shown) = &mut self.0 else { return };
        if is_blank {
            for (spot, square) in (0..count).zip(rules.drawn_squares()) {
                shown.set_word(2 * spot, square);
            }
            draw_region(album, rules.squares, album.ground, &[]);
        }
        for (spot, place) in (0..count).zip(places) {
            let [_, _, piece, marks] = place.to_bytes();
            let (old, new) = (shown.word(2 * spot + 1), u16::from_le_bytes([piece, marks]));
            shown.set_word(2 * spot + 1, new);
            if if is_blank { piece != 0 || album.board[0] == 0 } else { old != new } {
                redraw(album, rules.squares, shown, places, spot);
            } else if is_blank {
                expose(album, spot, shown.word(2 * spot));
            }
        }
    }
}

/// An area of this size in the middle of another, but not past the screen's left or top.
#[inline(never)]
fn centred([x, y, width, height]: Area, [across, down]: [u16; 2]) -> Area {
    [
        (x + width / 2).saturating_sub(across / 2),
        (y + height / 2).saturating_sub(down / 2),
        across,
        down,
    ]
}

/// All that may be drawn for a square.
#[inline(never)]
fn cover(album: &Album, square: Square) -> Area {
    let area = album.area(square);
    centred(area, [area[2].max(album.reach[0]) + 2, area[3].max(album.reach[1]) + 2])
}

fn expose(album: &Album, spot: Spot, square: Square) {
    let area = album.area(square);
    canvas::expose(spot, centred(area, [area[2].min(LARGEST_MARK), area[3].min(LARGEST_MARK)]));
}

/// Draws a place, and what else lies on the bytes that it covers.
#[inline(never)]
fn redraw(album: &Album, squares: Square, shown: &FarBlock, places: &[Place], spot: Spot) {
    let [x, y, width, height] = cover(album, shown.word(2 * spot));
    let region = [x & !7, y, (x % 8 + width).next_multiple_of(8), height];
    let mut near = List::<(Square, u8), 48>::new((0, 0));
    let own = places[usize::from(spot)];
    for (other, place) in (0..).zip(places) {
        if place.column.abs_diff(own.column).max(place.row.abs_diff(own.row)) > 3 {
            continue;
        }
        let square = shown.word(2 * other);
        let area = cover(album, square);
        if (0..2).all(|axis| {
            area[axis] < region[axis] + region[axis + 2]
                && region[axis] < area[axis] + area[axis + 2]
        }) {
            near.push((square, place.piece.number() as u8));
            expose(album, other, square);
        }
    }
    draw_region(album, squares, region, &near);
}

/// Draws the board in a region whose left begins a byte, and over it these squares with their cells.
#[inline(never)]
fn draw_region(album: &Album, squares: Square, [x, y, width, height]: Area, near: &[(Square, u8)]) {
    let Some(block) = &album.block else { return };
    let (planes, mut figures) = (
        album.canvas.planes,
        List::<(Area, Sheet), 48>::new(([0; 4], Sheet { row: 0, size: [0; 2] })),
    );
    for &(square, cell) in near {
        if let Some(sprite) = album.sprite(cell) {
            figures.push((centred(album.area(square), sprite.size), sprite));
        }
    }
    let board = Sheet { row: Album::square_row(squares + 1), size: album.board };
    let [left, top, across, down] = album.ground;
    let (mut first, end) = (x.max(left) / 8, (x + width).min(left + across).div_ceil(8));
    while first < end {
        let bytes = (end - first).min(LINE_BYTES as u16);
        for y in y.max(top)..(y + height).min(top + down) {
            let mut line: Line = [[0; _]; _];
            for (plane, line) in (0..planes).zip(&mut line) {
                let offset = first - left / 8;
                if board.size[0] == 0 {
                    line.fill(if album.canvas.is_two_tone || PLAIN_INK >> plane & 1 != 0 {
                        0xFF
                    } else {
                        0
                    });
                } else if y - top < board.size[1] && offset < board.bytes() {
                    let line = &mut line[..bytes.min(board.bytes() - offset).into()];
                    block.read(
                        board.line(y - top, planes),
                        u16::from(plane) * board.bytes() + offset,
                        line,
                    );
                }
            }
            if board.size[0] == 0 {
                near.iter()
                    .for_each(|&(square, _)| outline(&mut line, first, y, album.area(square)));
            }
            for (area, sprite) in
                figures.iter().filter(|(area, _)| y.wrapping_sub(area[1]) < area[3])
            {
                let mut stored = [0; 5 * (LARGEST_SPRITE as usize / 8)];
                let stored = &mut stored[..usize::from(sprite.bytes()) * usize::from(planes + 1)];
                block.read(sprite.line(y - area[1], planes), 0, stored);
                lay_over(
                    &mut line,
                    stored,
                    sprite.bytes().into(),
                    (area[0] / 8).wrapping_sub(first),
                    area[0] as u8 % 8,
                );
            }
            send_line(&line, first as u8, y, bytes as u8, planes);
        }
        first += bytes;
    }
}

/// Blackens the top and the left edge of a square, and the others just beyond it.
#[inline(never)]
fn outline(line: &mut Line, first: u16, y: u16, [left, top, width, height]: Area) {
    let step = match y.wrapping_sub(top) {
        down if down > height => return,
        down if down == 0 || down == height => 1,
        _ => width.max(1),
    };
    for x in (left..=left + width).step_by(step.into()) {
        for byte in line
            .iter_mut()
            .filter_map(|plane| plane.get_mut(usize::from((x / 8).wrapping_sub(first))))
        {
            *byte &= !(0x80 >> (x % 8));
        }
    }
}

/// Lays a sprite's line, of so many `bytes` a plane, over `line` from byte `at` on, which may lie
/// before it.
#[inline(never)]
fn lay_over(line: &mut Line, stored: &[u8], bytes: usize, at: u16, shift: u8) {
    let (planes, mask) = stored.split_at(stored.len() - bytes);
    for (line, plane) in line.iter_mut().zip(planes.chunks(bytes)) {
        for (index, (&bits, &mask)) in (0..).zip(plane.iter().zip(mask)) {
            let spread = |byte: u8| (u16::from(byte) << 8 >> shift).to_be_bytes();
            let (bits, mask) = (spread(bits), spread(mask));
            for half in 0..2 {
                if let Some(byte) = line.get_mut(usize::from(at.wrapping_add(index + half as u16)))
                {
                    *byte = *byte & !mask[half] | bits[half];
                }
            }
        }
    }
}

fn send_line(line: &Line, x: u8, y: u16, bytes: u8, planes: u8) {
    let (mut joined, length) = ([0; 4 * LINE_BYTES], usize::from(bytes));
    for (joined, plane) in joined.chunks_mut(length).zip(&line[..planes.into()]) {
        joined.copy_from_slice(&plane[..length]);
    }
    canvas::draw_line(x, y, bytes, &joined[..length * usize::from(planes)]);
}
