//! The result of any position under best play, from GOAT.TBL.

use super::board::{GOAL, Map, Square, mirror, slot};
use super::layout::{self, CLASS_SHIFT, Class, INDEX_WORD, Key, PAIRS, SLOT_MASK};
use super::position::{GOAT, Position, WOLVES};
use crate::games::Outcome;
use pilota::base::FarMemory;
use pilota::dos::{self, Error, FarBlock, File, Path, relay};

/// The most bytes that the file may have.
const LARGEST: u16 = 42 * 1024;
const DAMAGED: &str = "the file is damaged, or of another version";

/// A table that has been checked.
pub struct Table(FarBlock);

/// A result, from the goat's best to its worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Value {
    Goat,
    Draw,
    Wolves,
}

impl Value {
    pub(super) fn of(class: Class, may_pass: bool) -> Self {
        match class {
            layout::WOLVES_WIN => Self::Wolves,
            layout::LOST_WITH_PASS if may_pass => Self::Wolves,
            layout::DRAWN_WITH_PASS if may_pass => Self::Draw,
            _ => Self::Goat,
        }
    }
}

/// What the table lists for one set of wolves.
pub(super) struct Row<'a> {
    position: &'a Position,
    classes: Map,
    is_mirrored: bool,
}

impl<'a> Row<'a> {
    /// Looks the wolves up. Without a table, a row knows only where the goat is trapped.
    #[inline(never)]
    pub(super) fn new(table: Option<&Table>, position: &'a Position) -> Self {
        let (key, is_mirrored) = Key::listed(position.wolves);
        let mut row = Self { position, classes: [layout::GOAT_WINS; _], is_mirrored };
        let Some(Table(memory)) = table else { return row };
        let mut place = 0;
        for offset in memory.word(INDEX_WORD + key.list)..memory.word(INDEX_WORD + key.list + 1) {
            let entry = memory.byte(offset);
            if entry <= SLOT_MASK {
                place += u16::from(entry);
                if place > key.place {
                    break;
                }
            } else if place == key.place {
                row.classes[usize::from(entry & SLOT_MASK)] = entry >> CLASS_SHIFT;
            }
        }
        row
    }

    /// The class of the position with the goat on `goat`, and to move.
    #[inline(never)]
    pub(super) fn class(&self, goat: Square) -> Class {
        if goat < GOAL && self.position.traps(goat) {
            return layout::WOLVES_WIN;
        }
        self.classes[slot(if self.is_mirrored { mirror(goat) } else { goat })]
    }
}

/// Goes through a buffer, which is much faster than reading far words one by one.
#[inline(never)]
fn checksum(memory: &FarBlock, length: u16) -> u16 {
    let (mut buffer, mut sum, mut offset) = ([0; 512], 0, 2 * INDEX_WORD);
    while offset < length {
        let bytes = &mut buffer[..usize::from(length - offset).min(512)];
        memory.read(0, offset, bytes);
        offset += bytes.len() as u16;
        for &word in bytes.as_chunks().0 {
            sum = layout::checksum(sum, u16::from_le_bytes(word));
        }
    }
    sum
}

impl Table {
    /// Takes the `length` bytes of a file, if they are a whole table.
    pub fn new(memory: FarBlock, length: u16) -> Result<Self, &'static str> {
        let last_offset = INDEX_WORD + PAIRS;
        let is_whole = (2 * last_offset + 2..=LARGEST).contains(&length)
            && (0..).zip(layout::MAGIC).all(|(at, &byte)| memory.byte(at) == byte)
            && memory.word(last_offset).wrapping_add(1) & !1 == length
            && checksum(&memory, length) == memory.word(layout::CHECKSUM_WORD);
        if is_whole { Ok(Self(memory)) } else { Err(DAMAGED) }
    }

    /// Reads the file beside the program, which a floppy holds packed, or says why not.
    pub(super) fn load() -> Result<Self, &'static [u8]> {
        let mut path = Path::new();
        dos::beside_program(b"GOAT.TBL", &mut path);
        let mut file = File::open(&path).map_err(Error::sentence)?;
        let mut first = [0];
        file.read(&mut first).and_then(|_| file.seek(0)).map_err(Error::sentence)?;
        if first[0] != layout::MAGIC[0] {
            let cause = |error: Error| {
                if error == Error::BAD_FORMAT { DAMAGED.as_bytes() } else { error.sentence() }
            };
            let (memory, length) = relay::unpack(&path).map_err(cause)?;
            return Self::new(memory, length).map_err(str::as_bytes);
        }
        let size = file.size().map_err(Error::sentence)?.min(LARGEST.into()) as u16;
        let mut memory = FarBlock::allocate(size / 16 + 1).map_err(Error::sentence)?;
        let length = file.read_far(&mut memory, 0, size).map_err(Error::sentence)?;
        Self::new(memory, length).map_err(str::as_bytes)
    }

    /// How the game ends if neither side errs.
    pub fn outcome(&self, position: &Position) -> Outcome {
        let value = |position: &Position| {
            Value::of(Row::new(Some(self), position).class(position.goat), position.may_pass)
        };
        let value = match position.turn {
            GOAT => value(position),
            WOLVES => (position.moves().iter())
                .fold(Value::Goat, |best, &next| best.max(value(&position.after(next)))),
        };
        match value {
            Value::Goat => Outcome::Win(GOAT),
            Value::Draw => Outcome::Draw,
            Value::Wolves => Outcome::Win(WOLVES),
        }
    }
}
