//! Finds text in a picture, by the shapes of fonts that are eight dots wide.
//!
//! Letters and digits are looked for at every dot, by where their colour changes, which is the
//! same in any two colours. Each marks a line of text, along which all other characters are read.

use std::collections::{BTreeMap, HashMap};

use pilota::ui::pixels::{Font8, Font14};

use crate::screen::PALETTE;
use crate::{Cell, Picture};

const WIDTH: usize = 8;
/// Fewer letters than this on a line may be an accident of the artwork.
const WORD: usize = 3;

pub struct Font {
    height: usize,
    /// By their dots, a byte for each line.
    characters: HashMap<u128, u8>,
    /// The letters and digits, by their edges. Sorted.
    letters: Vec<u128>,
    /// Whether any letter has these edges in its two middle lines, to spare most searches.
    middles: Vec<bool>,
}

impl Font {
    /// `shapes` holds the lines of 256 characters.
    pub fn new(shapes: &[u8]) -> Self {
        let height = shapes.len() / 256;
        let mut font = Self {
            height,
            characters: HashMap::new(),
            letters: Vec::new(),
            middles: vec![false; 1 << 16],
        };
        // Where two characters look alike, the one in ASCII wins.
        for character in (32..=255).chain(0..32) {
            let lines = &shapes[usize::from(character) * height..][..height];
            let join = |shape: u128, line: u8| shape << 8 | u128::from(line);
            font.characters.entry(lines.iter().copied().fold(0, join)).or_insert(character);
            if character.is_ascii_alphanumeric() {
                let edges = lines.iter().map(|line| (line ^ line >> 1) & 0x7F).fold(0, join);
                let middle = font.middle(edges);
                font.letters.push(edges);
                font.middles[middle] = true;
            }
        }
        font.letters.sort();
        font
    }

    /// Those of the library.
    pub fn ours() -> [Self; 2] {
        let small: Vec<u8> = (0..=255).flat_map(|code| *Font8::STANDARD.glyph(code)).collect();
        let large: Vec<u8> = (0..=255).flat_map(|code| *Font14::STANDARD.glyph(code)).collect();
        [Self::new(&small), Self::new(&large)]
    }

    fn middle(&self, edges: u128) -> usize {
        usize::from((edges >> (8 * (self.height / 2 - 1))) as u16)
    }

    fn mask(&self) -> u128 {
        u128::MAX >> (128 - 8 * self.height)
    }

    /// The character with its top left corner here, if the dots are just that, in two colours.
    fn read(&self, picture: &Picture, x: usize, y: usize) -> Option<Cell> {
        let first = picture.row(y)[x];
        let (mut other, mut shape) = (first, 0);
        for line in y..y + self.height {
            for &dot in &picture.row(line)[x..x + WIDTH] {
                if dot != first && other != first && dot != other {
                    return None;
                }
                other = if dot == first { other } else { dot };
                shape = shape << 1 | u128::from(dot != first);
            }
        }
        let readings = [(shape, other, first), (!shape & self.mask(), first, other)];
        let (character, ink, paper) = readings
            .into_iter()
            .filter_map(|(shape, ink, paper)| Some((*self.characters.get(&shape)?, ink, paper)))
            .min_by_key(|&(character, _, paper)| {
                (!character.is_ascii_graphic() && character != b' ', brightness(paper))
            })?;
        Some(Cell { character, attribute: nearest_colour(paper) << 4 | nearest_colour(ink) })
    }

    /// The lines that have letters, each by its top and the first x in step with them.
    fn lines(&self, picture: &Picture, edges: &[Vec<u8>]) -> Vec<Line<'_>> {
        let mut lines = BTreeMap::<_, Vec<_>>::new();
        for top in 0..(picture.height() + 1).saturating_sub(self.height) {
            let middle = top + self.height / 2;
            for (x, (&upper, &lower)) in edges[middle - 1].iter().zip(&edges[middle]).enumerate() {
                if !self.middles[usize::from(upper) << 8 | usize::from(lower)] {
                    continue;
                }
                let rows = edges[top..top + self.height].iter();
                let shape = rows.fold(0, |shape, row| shape << 8 | u128::from(row[x]));
                if self.letters.binary_search(&shape).is_ok()
                    && self.read(picture, x, top).is_some()
                {
                    lines.entry((top, x % WIDTH)).or_default().push(x);
                }
            }
        }
        lines
            .into_iter()
            .map(|((top, left), letters)| Line { font: self, top, left, letters })
            .collect()
    }
}

struct Line<'a> {
    font: &'a Font,
    top: usize,
    left: usize,
    letters: Vec<usize>,
}

/// The text in `picture`, and the height of its rows: that of the smallest font that has a word
/// there, or else of the font that the BIOS has for such a picture. Each character goes to the
/// cell that holds its centre.
pub fn read(picture: &Picture, fonts: &[Font]) -> (Vec<Cell>, usize) {
    let edges: Vec<_> = (0..picture.height()).map(|y| edges(picture.row(y))).collect();
    let mut lines: Vec<_> = fonts.iter().flat_map(|font| font.lines(picture, &edges)).collect();
    drop_parts_of_letters(&mut lines);
    lines.sort_by_key(|line| std::cmp::Reverse(line.letters.len()));

    let usual = match picture.height() {
        ..300 => 8,
        300..400 => 14,
        400.. => 16,
    };
    let words = lines.iter().filter(|line| line.letters.len() >= WORD);
    let height = words.map(|line| line.font.height).min().unwrap_or(usual);
    let (rows, columns) = (picture.height().div_ceil(height), picture.width() / WIDTH);
    let letters_in = |font: &Font| {
        let own = lines.iter().filter(|line| std::ptr::eq(line.font, font));
        own.map(|line| line.letters.len()).sum::<usize>()
    };
    let of_that_height = fonts.iter().filter(|font| font.height == height);
    let grid_font = of_that_height.rev().max_by_key(|font| letters_in(font)).expect("such a font");
    let tops = (0..picture.height() / height).map(|row| row * height);
    lines.extend(tops.map(|top| Line { font: grid_font, top, left: 0, letters: Vec::new() }));

    let letters = lines.iter().flat_map(|line| line.letters.iter().map(move |&x| (line, x)));
    let the_rest = lines.iter().flat_map(|line| {
        (line.left..=picture.width() - WIDTH).step_by(WIDTH).map(move |x| (line, x))
    });
    let mut cells = vec![Cell { character: b' ', attribute: 0 }; rows * columns];
    let mut is_taken = vec![false; picture.width() * picture.height()];
    for (Line { font, top, .. }, x) in letters.chain(the_rest) {
        let (row, column) = ((top + font.height / 2) / height, (x + WIDTH / 2) / WIDTH);
        let cell = &mut cells[row * columns + column.min(columns - 1)];
        // Rows of text may share a blank line.
        let starts = (top + 1..top + font.height).map(|y| y * picture.width() + x);
        if cell.character != b' '
            || starts.clone().any(|at| is_taken[at] || is_taken[at + WIDTH - 1])
        {
            continue;
        }
        let Some(found) = font.read(picture, x, *top) else { continue };
        *cell = found;
        if found.character != b' ' {
            starts.for_each(|at| is_taken[at..at + WIDTH].fill(true));
        }
    }
    (cells, height)
}

/// A tall font's small `o` is a low font's capital, with blank lines round it. The longer line wins.
fn drop_parts_of_letters(lines: &mut Vec<Line>) {
    let extent = |line: &Line| (line.top, line.top + line.font.height, line.letters.len());
    let mut extents = HashMap::<_, Vec<_>>::new();
    for line in lines.iter() {
        line.letters.iter().for_each(|&x| extents.entry(x).or_default().push(extent(line)));
    }
    lines.retain_mut(|line| {
        let own = extent(line);
        let holds = |&(top, bottom, letters): &(usize, usize, usize)| {
            top <= own.0 && own.1 <= bottom && bottom - top > line.font.height && letters >= own.2
        };
        line.letters.retain(|x| !extents[x].iter().any(holds));
        !line.letters.is_empty()
    });
}

/// For each run of eight dots, seven bits that tell where the colour changes.
fn edges(row: &[u32]) -> Vec<u8> {
    let mut bits = 0;
    let mut all: Vec<u8> = (1..row.len())
        .map(|x| {
            bits = (bits << 1 | u8::from(row[x] != row[x - 1])) & 0x7F;
            bits
        })
        .collect();
    all.drain(..WIDTH - 2);
    all
}

fn brightness(colour: u32) -> u32 {
    colour.to_be_bytes().into_iter().map(u32::from).sum()
}

/// Which of the sixteen text colours this is most like.
fn nearest_colour(colour: u32) -> u8 {
    let distance = |&index: &u8| {
        let parts = PALETTE[usize::from(index)].to_be_bytes().into_iter().zip(colour.to_be_bytes());
        parts.map(|(one, other)| u32::from(one.abs_diff(other))).sum::<u32>()
    };
    (0..16).min_by_key(distance).unwrap_or_default()
}
