//! What the menu and SPAWN.COM tell each other when the menu leaves memory to a program, having no
//! room to swap. Each hands its process to the other, with one of these as the command tail.

use pilota::base::{Text, parse};
use pilota::dos::spawn::{Exit, Manner};
use pilota::dos::{self, Error};

/// Begins a tail of ours, and parts its fields. Nobody types it.
const MARK: u8 = 0xFF;
const MANNERS: [Manner; 4] =
    [Manner::Normal, Manner::CtrlC, Manner::CriticalError, Manner::Resident];

/// A command tail.
pub type Tail = Text<126>;

/// A program for Spawn to run.
#[derive(Debug, PartialEq, Eq)]
pub struct Errand<'a> {
    pub program: &'a [u8],
    pub arguments: &'a [u8],
    pub directory: &'a [u8],
    pub pause: bool,
    pub above_64k: bool,
    pub literal: bool,
    /// Where the menu was, which comes back in the [`Report`].
    pub bookmark: &'a [u8],
}

/// How an errand went.
#[derive(Debug, PartialEq, Eq)]
pub struct Report<'a> {
    pub result: dos::Result<Exit>,
    /// The file's name.
    pub program: &'a [u8],
    pub bookmark: &'a [u8],
}

/// Where the menu was.
#[derive(Debug, PartialEq, Eq)]
pub struct Bookmark<'a> {
    /// The shelf, and in the high byte the order of the list.
    pub shelf: u16,
    pub entry: u16,
    /// Its own command tail.
    pub arguments: &'a [u8],
}

#[inline(never)]
fn take<'a>(tail: &mut &'a [u8]) -> &'a [u8] {
    parse::take(tail, MARK)
}

#[inline(never)]
fn take_number(tail: &mut &[u8]) -> u16 {
    parse::number(take(tail)).unwrap_or(0)
}

/// What follows the mark, if `tail` is one of ours.
fn opened(tail: &[u8]) -> Option<&[u8]> {
    parse::trim(tail).strip_prefix(&[MARK])
}

impl<'a> Errand<'a> {
    /// `false` if it cannot be said.
    pub fn write(&self, tail: &mut Tail) -> bool {
        let flags = u16::from(self.pause) + 2 * u16::from(self.above_64k);
        tail.push(MARK).number(flags + 4 * u16::from(self.literal));
        for text in [self.program, self.arguments, self.directory] {
            if text.contains(&MARK) {
                return false;
            }
            tail.push(MARK).add(text);
        }
        // The report is longer by its result.
        tail.push(MARK).add(self.bookmark).len() < 120
    }

    pub fn read(tail: &'a [u8]) -> Option<Self> {
        let mut tail = opened(tail)?;
        let flags = take_number(&mut tail);
        Some(Self {
            program: take(&mut tail),
            arguments: take(&mut tail),
            directory: take(&mut tail),
            pause: flags & 1 != 0,
            above_64k: flags & 2 != 0,
            literal: flags & 4 != 0,
            bookmark: tail,
        })
    }
}

impl<'a> Report<'a> {
    pub fn write(&self, tail: &mut Tail) {
        let result = match self.result {
            Ok(Exit { code, manner }) => [code, manner as u8],
            Err(error) => [error.number(), MANNERS.len() as u8],
        };
        tail.push(MARK).number(u16::from_le_bytes(result));
        tail.push(MARK).add(self.program).push(MARK).add(self.bookmark);
    }

    pub fn read(tail: &'a [u8]) -> Option<Self> {
        let mut tail = opened(tail)?;
        let [code, manner] = take_number(&mut tail).to_le_bytes();
        let exit = MANNERS.get(usize::from(manner)).map(|&manner| Exit { code, manner });
        Some(Self { result: exit.ok_or(Error(code)), program: take(&mut tail), bookmark: tail })
    }
}

impl<'a> Bookmark<'a> {
    pub fn write(&self, text: &mut Tail) {
        text.number(self.shelf).push(MARK).number(self.entry).push(MARK).add(self.arguments);
    }

    pub fn read(mut text: &'a [u8]) -> Self {
        Self { shelf: take_number(&mut text), entry: take_number(&mut text), arguments: text }
    }
}
