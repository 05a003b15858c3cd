//! Turns the pixel positions of squares into the columns, rows and sites of a scene.

use crate::games::zrf::papers::Site;
use crate::games::zrf::ruleset::{Ruleset, SQUARES};
use pilota::base::{List, Text};

/// The most columns and rows. They have room for all squares.
const LIMITS: [u8; 2] = [24, 22];
/// The centre of a square that is not drawn.
const NOWHERE: i16 = i16::MAX - 1;
const UNSET: [u8; 2] = [0; 2];

/// The centres of the squares along one axis.
type Centres = List<i16, SQUARES>;
/// Where each column or row ends.
type Ceilings = [i16; 25];

/// Gives each square that is drawn a place of its own and a site, and looks for labels.
#[inline(never)]
pub fn arrange(rules: &mut Ruleset) {
    let mut centres = [Centres::new(0), Centres::new(0)];
    for square in 1..=rules.squares {
        let mut sides = [[0; 2]; 4];
        rules.papers.read(rules.paper(square) + Site::RECTANGLE, sides.as_flattened_mut());
        for (axis, centres) in centres.iter_mut().enumerate() {
            let half = |side: usize| i16::from_le_bytes(sides[side]) / 2;
            centres.push(half(axis) + half(axis + 2));
        }
    }
    let (mut ceilings, mut least, mut span) = ([[0; _]; 2], [0; 2], 0);
    for axis in 0..2 {
        let most;
        (rules.size[axis], least[axis], most) =
            divide(&centres[axis], LIMITS[axis], &mut ceilings[axis]);
        span = span.max(most.abs_diff(least[axis]));
    }
    let widest = rules.size[0].max(12).max(rules.squares.div_ceil(LIMITS[1].into()) as u8);
    let (unit, mut taken) = (span / 256 + 1, [[false; 32]; 32]);
    for (square, (&x, &y)) in (1..).zip(centres[0].iter().zip(centres[1].iter())) {
        if x >= NOWHERE || y >= NOWHERE {
            continue;
        }
        let (mut column, mut row) = (rank(&ceilings[0], x), rank(&ceilings[1], y));
        // A square whose place is taken gets the next free one, in reading order.
        while core::mem::replace(&mut taken[usize::from(row % 32)][usize::from(column % 32)], true)
        {
            column += 1;
            if column > widest {
                (column, row) = (1, row % LIMITS[1] + 1);
            }
        }
        rules.size = [rules.size[0].max(column), rules.size[1].max(row)];
        let site = [x.abs_diff(least[0]) / unit, y.abs_diff(least[1]) / unit];
        rules.papers.replace(rules.paper(square), &[column, row, site[0] as u8, site[1] as u8]);
    }
    // Names begin with the label of their column, or else with that of their row.
    rules.labelling =
        (1..3).find(|&manner| find_labels(rules, 2 - usize::from(manner))).unwrap_or(0);
}

/// The line, from 1, that a pixel lies in.
#[inline(always)]
fn rank(ceilings: &Ceilings, pixel: i16) -> u8 {
    ceilings.iter().take_while(|&&ceiling| pixel >= ceiling).count() as u8 + 1
}

/// Groups `pixels` into at most `limit` lines. Returns their number, and the least and the most pixel.
#[inline(never)]
fn divide(pixels: &[i16], limit: u8, ceilings: &mut Ceilings) -> (u8, i16, i16) {
    let mut distinct = Centres::new(0);
    for &pixel in pixels.iter().filter(|&&pixel| pixel < NOWHERE) {
        // In rising order, and a grid's next one is mostly the last or near it.
        let larger = distinct.iter().rev().take_while(|&&other| other > pixel).count();
        let at = distinct.len() - larger;
        if at == 0 || distinct[at - 1] != pixel {
            distinct.push(pixel);
            (at..distinct.len() - 1).rev().for_each(|index| distinct.swap(index, index + 1));
        }
    }
    let mut tolerance = 4;
    loop {
        let (mut lines, mut floor) = (0, i16::MIN);
        for &pixel in distinct.iter() {
            if pixel >= floor && lines <= limit {
                floor = pixel.saturating_add(tolerance);
                ceilings[usize::from(lines)] = floor;
                lines += 1;
            }
        }
        if lines <= limit {
            return (lines, *distinct.first().unwrap_or(&0), *distinct.last().unwrap_or(&0));
        }
        tolerance *= 2;
    }
}

/// Whether labels along the edges tell the name of every square: the number that ends a name on
/// one axis, and what stands before it on the other.
#[inline(never)]
fn find_labels(rules: &mut Ruleset, number_axis: usize) -> bool {
    rules.labels = [[UNSET; _]; 2];
    let mut name = Text::<4>::new();
    for square in 1..=rules.squares {
        let place = rules.place(square);
        if place[0] == 0 {
            continue;
        }
        rules.write_square(square, name.clear());
        let (mut halves, mut half, mut length) = ([*b"  "; 2], number_axis ^ 1, 0);
        for &letter in name.iter() {
            if letter.is_ascii_digit() && length != 0 && half != number_axis {
                (half, length) = (number_axis, 0);
            }
            let Some(free) = halves[half % 2].get_mut(length) else { return false };
            (*free, length) = (letter, length + 1);
        }
        for (axis, half) in halves.into_iter().enumerate() {
            let label =
                core::mem::replace(&mut rules.labels[axis][usize::from(place[axis] - 1)], half);
            if label != UNSET && label != half || name.overflowed() {
                return false;
            }
        }
    }
    true
}
