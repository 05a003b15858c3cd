//! An inserted floppy, as the BIOS shows it: the host's side of `floppy.inc`.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::ram::Ram;
use crate::geometry::{Geometry, SECTOR};
use crate::{Error, Result};

// The functions of INT 13h, then its status codes.
const READ: u8 = 0x02;
const WRITE: u8 = 0x03;
const FORMAT: u8 = 0x05;
const DETECT_CHANGE: u8 = 0x16;

const DONE: u8 = 0x00;
const PROTECTED: u8 = 0x03;
const NO_SUCH_SECTOR: u8 = 0x04;
const CHANGED: u8 = 0x06;
const CONTROLLER_FAILED: u8 = 0x20;

pub struct Floppy {
    file: File,
    geometry: Geometry,
    protected: bool,
    is_new: bool,
    /// The emulator has this file open too, and needs only to hear of the change.
    is_shared: bool,
}

impl Floppy {
    pub fn open(image: &Path, protected: bool, is_shared: bool) -> Result<Self> {
        let geometry = Geometry::of_floppy(image)?;
        let file = File::options().read(true).write(!protected).open(image);
        let file = file.map_err(Error::at(image))?;
        Ok(Self { file, geometry, protected, is_new: true, is_shared })
    }

    pub fn needs_serving(&self) -> bool {
        self.is_new || !self.is_shared
    }

    /// Carries out the call in AX, BX, CX, DX and ES, and returns its status.
    pub(super) fn serve(&mut self, [ax, bx, cx, dx, es]: [u16; 5], ram: &Ram) -> u8 {
        let ([function, count], [cylinder, sector]) = (ax.to_be_bytes(), cx.to_be_bytes());
        let (sector, count) = match function {
            DETECT_CHANGE => return if std::mem::take(&mut self.is_new) { CHANGED } else { DONE },
            WRITE | FORMAT if self.protected => return PROTECTED,
            FORMAT => (1, self.geometry.sectors),
            _ => (sector.into(), count.into()),
        };
        let Some(start) = self.geometry.offset(cylinder.into(), (dx >> 8).into(), sector, count)
        else {
            return NO_SUCH_SECTOR;
        };
        let buffer = usize::from(es) * 16 + usize::from(bx);
        let transferred = self.transfer(function, start, count * SECTOR, ram, buffer);
        transferred.map_or(CONTROLLER_FAILED, |()| DONE)
    }

    fn transfer(
        &mut self,
        function: u8,
        start: usize,
        length: usize,
        ram: &Ram,
        buffer: usize,
    ) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(start as u64))?;
        match function {
            READ => {
                let mut bytes = vec![0; length];
                self.file.read_exact(&mut bytes).map(|()| ram.write(buffer, &bytes))
            }
            WRITE => {
                self.file.write_all(&Vec::from_iter((buffer..).take(length).map(|at| ram.byte(at))))
            }
            FORMAT => self.file.write_all(&vec![0xF6; length]),
            _ => Ok(()),
        }
    }
}
