//! Reading the opening book. `asm/tables/openings.txt` has its lines.

use super::game::Chess;
use super::rules::book_format::{self, ENTRIES, GUIDE_SECTORS, Guide, NAMES, SEAL, SECTORS};
use super::rules::{Move, Position};
use crate::games::write_fault;
use pilota::base::{List, Random, TextBuf, parse};
use pilota::dos::{self, Error, File, Path};

pub const FILE: &str = "CHESS.BK";

/// A move of the book.
#[derive(Clone, Copy)]
pub struct Choice {
    pub mv: Move,
    /// From 0, if it is known but never played, to 3.
    pub liking: u8,
    name: u16,
}

pub type Choices = List<Choice, 24>;
pub const NO_CHOICES: Choices = List::new(Choice { mv: Move::NONE, liking: 0, name: 0 });

pub struct Book(File);

impl Book {
    #[inline(never)]
    pub fn open() -> dos::Result<Self> {
        let mut path = Path::new();
        dos::beside_program(FILE.as_bytes(), &mut path);
        File::open(&path).map(Self)
    }

    #[inline(never)]
    fn read(&mut self, sector: u16, offset: u16, bytes: &mut [u8]) -> dos::Result<usize> {
        self.0.seek(u32::from(sector) * 512 + u32::from(offset))?;
        self.0.read(bytes)
    }

    /// Lists the moves that it has in a position.
    #[inline(never)]
    pub fn look_up(&mut self, position: &mut Position, choices: &mut Choices) -> dos::Result<()> {
        let (key, mut sector) = (book_format::key(position), [[[0; 2]; 4]; ENTRIES]);
        self.read(book_format::sector(key), 0, sector.as_flattened_mut().as_flattened_mut())?;
        let mut sum = 0u16;
        choices.clear();
        for entry in &sector {
            let [low, high, packed, name] = entry.map(u16::from_le_bytes);
            sum = sum.wrapping_add(low).wrapping_add(high).wrapping_add(packed).wrapping_add(name);
            let (mv, liking) = book_format::unpack(packed);
            if low == key[0] && high == key[1] && position.can_go(mv.from(), mv.to()) {
                choices.push(Choice { mv, liking, name });
            }
        }
        if sum == SEAL { Ok(()) } else { Err(Error::BAD_FORMAT) }
    }

    /// Reads the guide with this number.
    pub fn read_guide(&mut self, number: u8, guide: &mut Guide) -> dos::Result<()> {
        let mut sum = [0; 2];
        self.read(SECTORS + u16::from(number) * GUIDE_SECTORS, 0, guide.as_flattened_mut())?;
        self.0.read(&mut sum)?;
        if sum == book_format::guide_sum(guide) { Ok(()) } else { Err(Error::BAD_FORMAT) }
    }

    /// Appends the name of the opening after a move.
    #[inline(never)]
    pub fn write_name(&mut self, choice: &Choice, out: &mut TextBuf) {
        let mut name = [0; 70];
        _ = self.read(NAMES, choice.name, &mut name);
        out.add(parse::take(&mut &name[..], 0));
    }
}

/// One of the choices. Each step of liking makes it about three times as likely.
#[inline(never)]
fn pick<'a>(choices: &'a [Choice], random: &mut Random) -> Option<&'a Choice> {
    let (mut total, mut picked) = (0, None);
    for choice in choices {
        let weight = [0, 1, 3, 10][usize::from(choice.liking % 4)];
        total += weight;
        if random.below(total) < weight {
            picked = Some(choice);
        }
    }
    picked
}

impl Chess {
    /// A move from the book, if it has one. Its name, or the book's fault, is kept to be told.
    #[inline(never)]
    pub(super) fn book_move(&mut self, random: &mut Random) -> Option<Move> {
        let (mut choices, remark) = (NO_CHOICES, self.mind.book_remark.clear());
        let found = Book::open().and_then(|mut book| {
            book.look_up(&mut self.sheet.position, &mut choices)?;
            Ok(pick(&choices, random).inspect(|choice| book.write_name(choice, remark)))
        });
        found
            .unwrap_or_else(|error| {
                write_fault(FILE, error, remark.add("No book. "));
                self.mind.book_patience = 1;
                None
            })
            .map(|choice| choice.mv)
    }
}
