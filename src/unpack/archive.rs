//! A zip's directory, and reading its members.

use super::crc::Crc;
use super::fault::{Cause, Result};
use super::inflate::{Inflater, Stream, WINDOW};
use super::progress::Progress;
use pilota::base::{DateTime, Text};
use pilota::dos::File;

/// The most files and folders in a zip.
pub const MOST_MEMBERS: u16 = 4000;
const STORED: u16 = 0;
const DEFLATED: u16 = 8;

/// The memory that reading needs.
pub struct Buffers<'a> {
    pub inflater: &'a mut Inflater,
    pub window: &'a mut [u8; WINDOW],
}

/// An open zip, and a place in its directory.
pub struct Archive {
    file: File,
    /// What a program in front of the zip adds to its offsets.
    prefix: u32,
    directory: u32,
    pub count: u16,
    next: u32,
    left: u16,
}

/// A file or a folder in a zip.
pub struct Member {
    pub name: Text<256>,
    pub is_utf8: bool,
    is_encrypted: bool,
    method: u16,
    /// Without its seconds' last bit, as DOS keeps it.
    pub modified: Option<DateTime>,
    pub checksum: u32,
    pub packed_size: u32,
    pub size: u32,
    offset: u32,
}

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

#[inline(never)]
fn long(bytes: &[u8], at: usize) -> u32 {
    u32::from(word(bytes, at + 2)) << 16 | u32::from(word(bytes, at))
}

#[inline(never)]
fn read_at(file: &mut File, position: u32, bytes: &mut [u8]) -> Result<()> {
    file.seek(position)?;
    if file.read(bytes)? == bytes.len() { Ok(()) } else { Err(Cause::Damaged.into()) }
}

impl Member {
    pub fn is_folder(&self) -> bool {
        matches!(self.name.last(), Some(b'/' | b'\\'))
    }

    /// Whether it can be read without PKUNZIP.
    pub fn is_readable(&self) -> bool {
        matches!(self.method, STORED | DEFLATED)
    }
}

impl Archive {
    /// Finds the directory. The record that leads to it is last, but for a comment or padding.
    #[inline(never)]
    pub fn open(path: &[u8]) -> Result<Self> {
        const RECORD: usize = 22;
        let (mut file, mut buffer) = (File::open(path)?, [0; 256]);
        let mut end = file.size()?;
        let earliest = end.saturating_sub(0x1_0000 + 1024);
        while end >= earliest + RECORD as u32 {
            let start = end.saturating_sub(buffer.len() as u32);
            let piece = &mut buffer[..(end - start) as usize];
            read_at(&mut file, start, piece)?;
            if let Some(at) = piece
                .windows(RECORD)
                .rposition(|record| record[0] == b'P' && record.starts_with(b"PK\x05\x06"))
            {
                return Self::from_record(file, &piece[at..], start + at as u32);
            }
            end = start + RECORD as u32 - 1;
        }
        Err(Cause::NoZip.into())
    }

    fn from_record(file: File, record: &[u8], position: u32) -> Result<Self> {
        let (count, size, offset) = (word(record, 10), long(record, 12), long(record, 16));
        if long(record, 4) != 0 || offset == u32::MAX {
            return Err(Cause::Unsupported.into());
        } else if count > MOST_MEMBERS {
            return Err(Cause::TooMany.into());
        }
        let directory = position.checked_sub(size).ok_or(Cause::Damaged)?;
        let prefix = directory.checked_sub(offset).ok_or(Cause::Damaged)?;
        let mut this = Self { file, prefix, directory, count, next: directory, left: count };
        // A needless ZIP64 record may stand between the directory and this one.
        if prefix > 0 && this.next().is_err() {
            (this.prefix, this.directory) = (0, offset);
        }
        this.rewind();
        Ok(this)
    }

    /// Goes back to the first member.
    pub fn rewind(&mut self) {
        (self.next, self.left) = (self.directory, self.count);
    }

    /// The next member.
    #[inline(never)]
    pub fn next(&mut self) -> Result<Option<Member>> {
        if self.left == 0 {
            return Ok(None);
        }
        let mut head = [0; 46 + 256];
        self.file.seek(self.next)?;
        let length = self.file.read(&mut head)?;
        if length < 46 || !head.starts_with(b"PK\x01\x02") {
            return Err(Cause::Damaged.into());
        }
        let (flags, time, date) = (word(&head, 8), word(&head, 12), word(&head, 14));
        let (day, month, year) = (date as u8 % 32, (date >> 5) as u8 % 16, 1980 + (date >> 9));
        let (second, minute, hour) =
            (time as u8 % 32 * 2, (time >> 5) as u8 % 64, (time >> 11) as u8);
        let mut member = Member {
            name: Text::new(),
            is_utf8: flags & 0x800 != 0,
            is_encrypted: flags & 1 != 0,
            method: word(&head, 10),
            modified: DateTime::new(year, month, day, hour, minute, second),
            checksum: long(&head, 16),
            packed_size: long(&head, 20),
            size: long(&head, 24),
            offset: long(&head, 42),
        };
        member.name.set(head[46..length].get(..word(&head, 28).into()).ok_or(Cause::Deep)?);
        let rest = [28, 30, 32].iter().map(|&at| u32::from(word(&head, at))).sum::<u32>();
        (self.next, self.left) = (self.next + 46 + rest, self.left - 1);
        match member {
            Member { is_encrypted: true, .. } => Err(Cause::Encrypted.into()),
            Member { size: u32::MAX, .. } | Member { offset: u32::MAX, .. } => {
                Err(Cause::Unsupported.into())
            }
            _ => Ok(Some(member)),
        }
    }

    /// Writes a [readable](Member::is_readable) member to `target`, and checks it.
    #[inline(never)]
    pub fn extract(
        &mut self,
        member: &Member,
        target: &mut File,
        buffers: &mut Buffers,
        progress: &mut Progress,
    ) -> Result<()> {
        let (mut head, position) = ([0; 30], self.prefix.wrapping_add(member.offset));
        read_at(&mut self.file, position, &mut head)?;
        if !head.starts_with(b"PK\x03\x04") {
            return Err(Cause::Damaged.into());
        }
        self.file.seek(position + 30 + u32::from(word(&head, 26)) + u32::from(word(&head, 28)))?;
        let (unread, unwritten) = (member.packed_size, member.size);
        let mut transfer = Transfer {
            source: &mut self.file,
            target,
            progress,
            unread,
            spare_reads: 2,
            unwritten,
            crc: Crc::NEW,
        };
        if member.method == DEFLATED && member.size > 0 {
            buffers.inflater.inflate(buffers.window, &mut transfer)?;
        }
        while member.method == STORED && transfer.unread > 0 {
            let piece = &mut buffers.window[..transfer.unread.min(0x4000) as usize];
            transfer.read(piece).and_then(|()| transfer.write(piece))?;
        }
        if transfer.unwritten == 0 && transfer.crc.value() == member.checksum {
            Ok(())
        } else {
            Err(Cause::Checksum.into())
        }
    }
}

struct Transfer<'a> {
    source: &'a mut File,
    target: &'a mut File,
    progress: &'a mut Progress,
    unread: u32,
    /// Inflating looks a little past the end.
    spare_reads: u8,
    unwritten: u32,
    crc: Crc,
}

impl Stream for Transfer<'_> {
    #[inline(never)]
    fn read(&mut self, buffer: &mut [u8]) -> Result<()> {
        let count = self.unread.min(buffer.len() as u32) as usize;
        self.spare_reads =
            self.spare_reads.checked_sub((count == 0).into()).ok_or(Cause::Damaged)?;
        self.unread -= count as u32;
        if self.source.read(&mut buffer[..count])? < count {
            return Err(Cause::Damaged.into());
        }
        self.progress.advance(count as u32)
    }

    #[inline(never)]
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        // So a member cannot fill the disk by lying about its size.
        self.unwritten = self.unwritten.checked_sub(bytes.len() as u32).ok_or(Cause::Damaged)?;
        self.crc.add(bytes);
        self.target.write(bytes)?;
        self.progress.advance(bytes.len() as u32)
    }

    fn recall(&mut self, distance: u16) -> Result<u8> {
        let (end, mut byte) = (self.target.position()?, [0]);
        read_at(self.target, end.checked_sub(distance.into()).ok_or(Cause::Damaged)?, &mut byte)?;
        self.target.seek(end)?;
        Ok(byte[0])
    }
}
