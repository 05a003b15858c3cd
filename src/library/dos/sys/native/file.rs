//! Files of the host, with DOS's rules.

extern crate std;

use std::fs;
use std::io::{self, IsTerminal, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use super::calendar;
use super::far::{Block, Place};
use super::names::{error, to_host};
use crate::base::{DateTime, path};
use crate::dos::error::{Error, Result};

pub enum Handle {
    Input,
    Output,
    /// NUL, which DOS has in every directory and with any extension.
    Null,
    Reading(fs::File),
    Writing(fs::File),
}

impl Handle {
    pub const INPUT: Self = Self::Input;

    pub fn open(path: &[u8]) -> Result<Self> {
        let host = file_at(path)?;
        if is_null(path) {
            return Ok(Self::Null);
        }
        fs::File::open(host).map(Self::Reading).map_err(error)
    }

    pub fn open_read_write(path: &[u8]) -> Result<Self> {
        Self::open_to_write(path, false)
    }

    pub fn create(path: &[u8]) -> Result<Self> {
        Self::open_to_write(path, true)
    }

    fn open_to_write(path: &[u8], afresh: bool) -> Result<Self> {
        let host = changeable_file_at(path)?;
        if is_null(path) {
            return Ok(Self::Null);
        }
        let file =
            fs::File::options().read(true).write(true).create(afresh).truncate(afresh).open(host);
        file.map(Self::Writing).map_err(error)
    }

    pub fn stdin() -> Result<Self> {
        Ok(Self::Input)
    }

    pub fn stdout() -> Result<Self> {
        Ok(Self::Output)
    }

    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        match self {
            Self::Input if io::stdin().is_terminal() => io::stdin().read(buffer),
            // DOS's pipes are files.
            Self::Input => fill(buffer, io::stdin()),
            Self::Output => return Err(Error::ACCESS_DENIED),
            Self::Null => Ok(0),
            Self::Reading(file) | Self::Writing(file) => fill(buffer, file),
        }
        .map_err(error)
    }

    /// # Safety
    /// None is needed here; the 8086 side relies on the caller's check.
    pub unsafe fn read_far(&mut self, block: &mut Block, place: Place, count: u16) -> Result<u16> {
        self.read(block.bytes_mut(place, 0, count.into())).map(|count| count as u16)
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        match self {
            Self::Writing(file) => file.write_all(bytes).map_err(error),
            Self::Output => {
                io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()).map_err(error)
            }
            Self::Input | Self::Reading(_) if !bytes.is_empty() => Err(Error::ACCESS_DENIED),
            _ => Ok(()),
        }
    }

    /// # Safety
    /// As for [`read_far`](Self::read_far).
    pub unsafe fn write_far(&mut self, block: &Block, place: Place, count: u16) -> Result<()> {
        let mut bytes = std::vec![0; count.into()];
        // SAFETY: this side checks the range itself.
        unsafe { block.read(place, 0, &mut bytes) };
        self.write(&bytes)
    }

    pub fn seek(&mut self, position: u32) -> Result<()> {
        self.move_to(SeekFrom::Start(position.into())).map(drop)
    }

    pub fn truncate(&mut self) -> Result<()> {
        match self {
            Self::Writing(file) => {
                file.stream_position().and_then(|end| file.set_len(end)).map_err(error)
            }
            Self::Input | Self::Reading(_) => Err(Error::ACCESS_DENIED),
            Self::Output => Err(Error::UNSUPPORTED),
            Self::Null => Ok(()),
        }
    }

    pub fn position(&mut self) -> Result<u32> {
        self.move_to(SeekFrom::Current(0))
    }

    pub fn seek_end(&mut self) -> Result<u32> {
        self.move_to(SeekFrom::End(0))
    }

    fn move_to(&mut self, position: SeekFrom) -> Result<u32> {
        match self {
            Self::Input | Self::Output => Err(Error::UNSUPPORTED),
            Self::Null => Ok(0),
            Self::Reading(file) | Self::Writing(file) => {
                file.seek(position).map_err(error)?.try_into().map_err(|_| Error::UNSUPPORTED)
            }
        }
    }

    /// The date and the time of a directory entry. As on DOS, a device's are those of now.
    pub fn modified(&self) -> Result<(u16, u16)> {
        let time = match self {
            Self::Input | Self::Output => return Err(Error::UNSUPPORTED),
            Self::Null => SystemTime::now(),
            Self::Reading(file) | Self::Writing(file) => {
                file.metadata().and_then(|about| about.modified()).map_err(error)?
            }
        };
        Ok(calendar::from_host(time).to_words())
    }

    pub fn set_modified(&mut self, (date, time): (u16, u16)) -> Result<()> {
        match self {
            Self::Input | Self::Output => Err(Error::UNSUPPORTED),
            Self::Null => Ok(()),
            Self::Reading(file) | Self::Writing(file) => file
                .set_modified(calendar::to_host(DateTime::from_words(date, time)))
                .map_err(error),
        }
    }

    pub fn is_device(&self) -> bool {
        match self {
            Self::Input => io::stdin().is_terminal(),
            Self::Output => io::stdout().is_terminal(),
            Self::Null => true,
            Self::Reading(file) | Self::Writing(file) => {
                file.metadata().is_ok_and(|about| !about.is_file())
            }
        }
    }

    /// Nothing is buffered, so a failure has shown in `write`.
    pub fn close(self) -> Result<()> {
        Ok(())
    }
}

fn fill(mut buffer: &mut [u8], source: impl Read) -> io::Result<usize> {
    io::copy(&mut source.take(buffer.len() as u64), &mut buffer).map(|count| count as usize)
}

fn is_null(name: &[u8]) -> bool {
    path::without_extension(path::file_name(name)).eq_ignore_ascii_case(b"NUL")
}

fn file_at(path: &[u8]) -> Result<PathBuf> {
    let host = to_host(path)?;
    if host.is_dir() { Err(Error::ACCESS_DENIED) } else { Ok(host) }
}

/// DOS neither empties nor deletes a read-only file, whoever asks.
fn changeable_file_at(path: &[u8]) -> Result<PathBuf> {
    let host = file_at(path)?;
    let is_read_only = host.metadata().is_ok_and(|about| about.permissions().readonly());
    if is_read_only { Err(Error::ACCESS_DENIED) } else { Ok(host) }
}

pub fn exists(path: &[u8]) -> bool {
    to_host(path).is_ok_and(|host| host.exists())
}

pub fn is_directory(path: &[u8]) -> bool {
    to_host(path).is_ok_and(|host| host.is_dir() && host.parent().is_some())
}

pub fn remove(path: &[u8]) -> Result<()> {
    fs::remove_file(changeable_file_at(path)?).map_err(error)
}

pub fn rename(from: &[u8], to: &[u8]) -> Result<()> {
    let (from, to) = (to_host(from)?, to_host(to)?);
    if from.exists() && to.symlink_metadata().is_ok() {
        return Err(Error::ACCESS_DENIED);
    }
    fs::rename(from, to).map_err(error)
}
