//! Looks a game up in the book. The file is read as the look-up goes, since 256 KB has no room for it.

use super::book_format::{
    self as format, BLOCK_BYTES, FIRST_RESULTS, HAS_CHILDREN, HEADER_BYTES, IS_LAST, LENGTH_MARK,
    SIGNATURE,
};
use super::lines::{RED, WIDTH};
use super::position::{Position, Value};
use crate::games::checksum::Checksum;
use pilota::dos::{Error, File, Result};

/// For the check. A floppy takes a whole turn for each read, however short.
const BLOCKS_AT_ONCE: usize = 8;

/// The latest position of a game that one side's tree has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    /// Its number of stones.
    pub stones: u8,
    /// The move to play there.
    pub column: u8,
    /// 1, 0 or -1: whether that side then wins, draws or loses. No other move does better.
    pub result: Value,
}

impl Page {
    /// Whether the game of `columns` went on with its move.
    #[inline(never)]
    pub fn is_followed_by(&self, columns: &[u8]) -> bool {
        let (before, after) = columns.split_at(self.stones.into());
        let is_symmetric = || Position::after(before.iter().copied()).is_symmetric();
        after.first().is_some_and(|&next| {
            next == self.column || next + self.column == WIDTH - 1 && is_symmetric()
        })
    }
}

/// The open file, and one block of it.
pub struct Book {
    file: File,
    block: [u8; BLOCK_BYTES],
    /// Which block that is, counted from 1.
    number: u16,
    /// The place in the file of the next byte.
    place: u16,
    header: [u16; 4],
    fault: Result<()>,
}

impl Book {
    /// Opens the file, and checks its header.
    #[inline(always)]
    pub fn open(path: &[u8]) -> Result<Self> {
        let file = File::open(path)?;
        let mut book =
            Self { file, block: [0; _], number: 0, place: 0, header: [0; _], fault: Ok(()) };
        book.read_header().map(|()| book)
    }

    #[inline(never)]
    fn read_header(&mut self) -> Result<()> {
        let is_ours = SIGNATURE.iter().all(|&byte| self.byte() == byte);
        self.header = core::array::from_fn(|_| self.word());
        self.fault?;
        let is_whole = self.file.size()? == self.header[0].into();
        if is_ours && is_whole { Ok(()) } else { Err(Error::BAD_FORMAT) }
    }

    /// Reads all of it, to see that it is as it was written.
    #[inline(never)]
    pub fn check(&mut self) -> Result<()> {
        let (mut sum, [_, yellow, expected @ ..]) = (Checksum([0, 0]), self.header);
        sum.add(&yellow.to_le_bytes());
        let (mut part, mut header) = ([0; BLOCKS_AT_ONCE * BLOCK_BYTES], HEADER_BYTES.into());
        self.file.seek(0)?;
        while let count @ 1.. = self.file.read(&mut part)? {
            for block in part[..count].chunks(BLOCK_BYTES) {
                sum.add(block.get(core::mem::take(&mut header)..).unwrap_or_default());
            }
        }
        if sum.0 == expected { Ok(()) } else { Err(Error::BAD_FORMAT) }
    }

    /// The latest position after some of `columns` that is in the tree of `side`.
    #[inline(never)]
    pub fn look_up(&mut self, columns: &[u8], side: usize) -> Result<Option<Page>> {
        let mut walk = Walk { plies: [[NEVER; 8]; 8], heights: [0; 8], found: None };
        for (ply, &column) in (0..).zip(columns) {
            let height = &mut walk.heights[usize::from(column % 8)];
            walk.plies[usize::from(column % 8)][usize::from(*height % 8)] = ply;
            *height += 1;
        }
        walk.heights = [0; 8];
        self.place = if side == RED { HEADER_BYTES } else { self.header[1] };
        walk.visit_siblings(self, side as u8, [0; 2], FIRST_RESULTS[side % 2]);
        self.fault.map(|()| walk.found)
    }

    /// After a fault every byte ends a list of siblings.
    #[inline(always)]
    fn byte(&mut self) -> u8 {
        if self.place / BLOCK_BYTES as u16 + 1 != self.number {
            self.fetch();
        }
        let byte = self.block[usize::from(self.place) % BLOCK_BYTES];
        self.place = self.place.saturating_add(1);
        byte
    }

    #[inline(never)]
    fn word(&mut self) -> u16 {
        u16::from_le_bytes([self.byte(), self.byte()])
    }

    #[inline(never)]
    fn fetch(&mut self) {
        let number = self.place / BLOCK_BYTES as u16;
        self.number = number + 1;
        let start = u32::from(number) * BLOCK_BYTES as u32;
        let read = self.fault.and_then(|()| self.file.seek(start));
        let read = read.and_then(|()| self.file.read(&mut self.block));
        self.block[read.unwrap_or(0)..].fill(IS_LAST);
        self.fault = read.map(|_| ());
    }

    /// Passes over the descendants of an entry.
    #[inline(never)]
    fn skip_children(&mut self) {
        let mut lists = 1u8;
        while lists > 0 && self.place < u16::MAX {
            let byte = self.byte();
            if !format::is_mark(byte) {
                lists = lists.saturating_add((byte & HAS_CHILDREN != 0).into());
                lists -= u8::from(byte & IS_LAST != 0);
            }
        }
    }
}

/// The ply of a cell that is empty.
const NEVER: u8 = u8::MAX;

/// For the game and for its mirror image: how many of its moves it takes to have all the stones on
/// the way to an entry; [`NEVER`] if it has not got them.
type Needed = [u8; 2];

/// A look-up under way.
struct Walk {
    /// By column and row, when the game filled the cell.
    plies: [[u8; 8]; 8],
    /// The columns on the way to the present entry.
    heights: [u8; 8],
    found: Option<Page>,
}

impl Walk {
    /// Reads a list of entries, each for a position of so many `stones`.
    fn visit_siblings(&mut self, book: &mut Book, stones: u8, needed: Needed, inherited: Value) {
        loop {
            let (mut entry, mut length, mut result) = (book.byte(), 0, inherited);
            while format::is_mark(entry) && book.place < u16::MAX {
                match entry {
                    LENGTH_MARK => length = book.word(),
                    _ => result = format::marked_result(entry),
                }
                entry = book.byte();
            }
            let ((reply, answer), heights) = (format::moves(entry), self.heights);
            let needed = if stones == 0 { needed } else { self.drop(reply, stones - 1, needed) };
            if needed.contains(&stones) && self.found.is_none_or(|page| page.stones < stones) {
                let column =
                    if needed[0] == stones { answer } else { (WIDTH - 1).wrapping_sub(answer) };
                self.found = Some(Page { stones, column, result });
            }
            if entry & HAS_CHILDREN != 0 {
                match self.drop(answer, stones, needed) {
                    [NEVER, NEVER] if length == 0 => book.skip_children(),
                    [NEVER, NEVER] => book.place = book.place.saturating_add(length),
                    needed => self.visit_siblings(book, stones + 2, needed, result),
                }
            }
            self.heights = heights;
            if entry & IS_LAST != 0 || book.place == u16::MAX {
                return;
            }
        }
    }

    /// Adds the stone of ply `ply` to the way.
    #[inline(never)]
    fn drop(&mut self, column: u8, ply: u8, [plain, mirrored]: Needed) -> Needed {
        let row = usize::from(self.heights[usize::from(column % 8)] % 8);
        self.heights[usize::from(column % 8)] += 1;
        let with = |needed: u8, column: u8| match self.plies[usize::from(column % 8)][row] {
            filled if filled % 2 == ply % 2 => needed.max(filled.saturating_add(1)),
            _ => NEVER,
        };
        [with(plain, column), with(mirrored, (WIDTH - 1).wrapping_sub(column))]
    }
}
