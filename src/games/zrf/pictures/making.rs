//! Finds a game's bitmaps, and makes an album of those that can be read.

use super::album::{Album, LARGEST_SPRITE, Sheet};
use super::inks::Inks;
use super::raster::{CLEAR, Raster};
use crate::games::checksum::Checksum;
use crate::games::zrf::papers::{Site, Tag};
use crate::games::zrf::progress::Progress;
use crate::games::zrf::ruleset::{Ruleset, Square};
use crate::games::zrf::sources::write_picture_path;
use pilota::base::FarMemory;
use pilota::dos::{Directory, FarBlock, Path};

/// The most pixels across the board's part of any screen.
const WIDEST: usize = 512;
/// What the album leaves free for the search.
const SPARE_ROWS: u16 = 1024;

/// A sum over the sizes and dates of the pictures that are there, beside the rules file at `path`.
/// `None` if there are none.
#[inline(never)]
pub fn stamp(rules: &Ruleset, path: &[u8]) -> Option<Checksum> {
    let (mut sum, mut entry, mut name) = (None, rules.paper(rules.squares), Path::new());
    while let Some((next, cell)) = rules.papers.next(Tag::Picture, entry) {
        entry = next;
        let mut directory = Directory::new();
        if write_picture_path(path, &rules.papers, entry, &mut name)
            && directory.first(&name) == Ok(true)
        {
            let sum = sum.get_or_insert(Checksum::NEW);
            sum.add(&directory.stamp());
            sum.add(&[cell]);
        }
    }
    sum
}

struct Maker<'a> {
    rules: &'a Ruleset,
    raster: Raster,
    inks: Inks,
    progress: Progress,
    /// The file's pixels that are shown: the left and top, and the width and height.
    origin: [i16; 2],
    extent: [u16; 2],
    lines: u16,
}

/// Fills `album`, whose canvas is set. `None` if no picture can be read, memory is short, or Esc is
/// pressed.
#[inline(never)]
pub fn make(album: &mut Album, rules: &Ruleset, path: &[u8], progress: Progress) -> Option<()> {
    let inks = Inks::new(&album.canvas)?;
    let mut maker = Maker {
        rules,
        raster: Raster::NONE,
        inks,
        progress,
        origin: [0; 2],
        extent: [0; 2],
        lines: 0,
    };
    let mut block =
        FarBlock::allocate_uncleared(FarBlock::largest().checked_sub(SPARE_ROWS)?).ok()?;
    album.rows = Album::square_row(rules.squares + 1);
    (album.rows < block.rows()).then_some(())?;
    (0..Album::square_row(0) * 8).for_each(|at| block.set_word(at, 0));
    (album.board, album.reach) = ([0; 2], [0; 2]);

    let (mut entry, mut name) = (rules.paper(rules.squares), Path::new());
    let mut is_laid_out = false;
    // The board's picture, if there is one, comes first.
    while let Some((next, cell)) = rules.papers.next(Tag::Picture, entry) {
        entry = next;
        if !write_picture_path(path, &rules.papers, entry, &mut name)
            || maker.raster.open(&name).is_none()
        {
            continue;
        } else if !core::mem::replace(&mut is_laid_out, true) {
            maker.lay_out(album, &mut block, cell == 0);
        } else if cell == 0 {
            continue;
        }
        let size = [0, 1].map(|axis| maker.scale(album, axis, maker.raster.size[axis]).max(1));
        let sheet = Sheet { row: album.rows, size };
        if cell == 0 {
            album.board = size;
        } else if size[0].max(size[1]) <= LARGEST_SPRITE {
            block.set_word(2 * u16::from(cell), sheet.row);
            block.set_word(2 * u16::from(cell) + 1, size[1] << 8 | size[0]);
            album.reach = [0, 1].map(|axis| album.reach[axis].max(size[axis]));
        } else {
            continue;
        }
        album.rows = sheet.line(size[1], album.canvas.planes);
        (album.rows < block.rows()).then_some(())?;
        maker.copy(&mut block, &sheet, album.canvas.planes, cell != 0)?;
    }
    block.shrink(album.rows);
    (album.board[0] | album.reach[0] != 0).then(|| album.block = Some(block))
}

impl Maker<'_> {
    /// A side of a square's rectangle.
    fn side(&self, square: Square, side: usize) -> i16 {
        self.rules.site(square, Site::RECTANGLE + 2 * side as u16).cast_signed()
    }

    /// So many of the file's pixels along an axis, on the screen.
    #[inline(never)]
    fn scale(&self, album: &Album, axis: usize, length: u16) -> u16 {
        let scaled = u32::from(length) * u32::from(album.ground[2 + axis % 2])
            / u32::from(self.extent[axis % 2]);
        scaled.min(u16::MAX.into()) as u16
    }

    /// Fits the squares, and the open picture if it `is_board`, to the canvas.
    #[inline(never)]
    fn lay_out(&mut self, album: &mut Album, block: &mut FarBlock, is_board: bool) {
        let rules = self.rules;
        let drawn = rules.drawn_squares();
        for axis in 0..2 {
            let (mut least, mut most) = if is_board {
                (0, self.raster.size[axis].cast_signed())
            } else {
                (i16::MAX, i16::MIN)
            };
            for square in drawn.clone() {
                least = if is_board { 0 } else { least.min(self.side(square, axis)) };
                most = most.max(self.side(square, axis + 2));
            }
            (self.origin[axis], self.extent[axis]) = (least, most.abs_diff(least).max(1));
        }
        let ([room_across, room_down], [wide, high]) =
            (album.canvas.size.map(u32::from), album.canvas.square.map(u32::from));
        let [across, down] = [u32::from(self.extent[0]) * wide, u32::from(self.extent[1]) * high];
        // A piece as wide as its square must not become too large to draw.
        let widest = drawn.clone().map(|it| self.side(it, 2).abs_diff(self.side(it, 0))).max();
        let most = u32::from(LARGEST_SPRITE) * u32::from(self.extent[0])
            / u32::from(widest.unwrap_or(0).max(1));
        let width = room_across.min(room_down * across / down).min(most).max(1);
        let (width, height) = (width as u16, (width * down / across).clamp(1, room_down) as u16);
        album.ground = [
            ((room_across as u16 - width) / 2) & !7,
            (room_down as u16 - height) / 2,
            width,
            height,
        ];
        for square in drawn {
            for axis in 0..2 {
                let on_screen = |side: usize| {
                    let pixel =
                        self.side(square, side).max(self.origin[axis]).abs_diff(self.origin[axis]);
                    self.scale(album, axis, pixel).min(album.ground[2 + axis])
                };
                let (start, end) = (on_screen(axis), on_screen(axis + 2));
                block.set_row_word(
                    Album::square_row(square),
                    axis as u8,
                    album.ground[axis] + start.min(end),
                );
                block.set_row_word(Album::square_row(square), axis as u8 + 2, start.abs_diff(end));
            }
        }
    }

    /// Makes the lines of the open picture.
    #[inline(never)]
    fn copy(
        &mut self,
        block: &mut FarBlock,
        sheet: &Sheet,
        planes: u8,
        is_piece: bool,
    ) -> Option<()> {
        let (mut line, mut reduced) = ([CLEAR; WIDEST], [0; 5 * WIDEST / 8]);
        let line = &mut line[..sheet.size[0].into()];
        let reduced = &mut reduced[..usize::from(sheet.bytes()) * usize::from(planes + 1)];
        for y in 0..sheet.size[1] {
            self.lines += 1;
            self.progress.goes_on("Reading the pictures: ", self.lines, " lines").then_some(())?;
            self.raster.read_line(y, sheet.size[1], line)?;
            self.inks.reduce(line, y, is_piece, reduced);
            block.write(sheet.line(y, planes), 0, reduced);
        }
        Some(())
    }
}
