//! DOS's calls on file handles and names. Drives and folders in a path are ignored.

use super::dos::Reply;
use super::{BX, CX, DI, DS, DX, ES, Machine, SI};

const FIRST_FILE_HANDLE: u16 = 5;
const NOT_FOUND: u16 = 2;
const ACCESS_DENIED: u16 = 5;
const INVALID_HANDLE: u16 = 6;

pub(super) struct OpenFile {
    name: String,
    position: usize,
}

impl Machine {
    /// `None` if the function is not simulated.
    pub(super) fn file_service(&mut self, function: u8, variant: u8) -> Option<Reply> {
        let name = |machine: &Self| machine.file_name(DS, DX);
        Some(match (function, variant) {
            // Every path leads to the one folder, whose files have no dates.
            (0x39 | 0x3A, _) | (0x57, 1) => Ok(0),
            (0x57, 0) => {
                (self.registers[CX], self.registers[DX]) = (0, 0);
                Ok(0)
            }
            (0x3C, _) => {
                self.dos.files.insert(name(self), Vec::new());
                self.open(name(self))
            }
            (0x3D, _) => self.open(name(self)),
            (0x3E, _) => self.dos.open.remove(&self.registers[BX]).map(|_| 0).ok_or(INVALID_HANDLE),
            (0x3F, _) => self.read(),
            (0x40, _) => self.write(),
            (0x41, _) => self.dos.files.remove(&name(self)).map(|_| 0).ok_or(NOT_FOUND),
            (0x42, origin) => self.seek(origin),
            (0x43, 0) => {
                self.registers[CX] = 0;
                self.dos.files.get(&name(self)).map(|_| 0).ok_or(NOT_FOUND)
            }
            (0x44, 0) => {
                // No handle is a device.
                self.registers[DX] = 2;
                Ok(2)
            }
            (0x47, _) => {
                self.poke(self.segments[DS], self.registers[SI], &[0]);
                Ok(0)
            }
            (0x4E, _) => self.find_first(),
            (0x4F, _) => self.find_next(),
            (0x56, _) => self.rename(name(self), self.file_name(ES, DI)),
            _ => return None,
        })
    }

    pub(super) fn file_name(&self, segment: usize, offset: usize) -> String {
        let bytes = self.peek(self.segments[segment], self.registers[offset]);
        let path: String = bytes.take_while(|&byte| byte != 0).map(char::from).collect();
        path.rsplit(['\\', '/', ':']).next().unwrap_or_default().to_uppercase()
    }

    fn open(&mut self, name: String) -> Reply {
        self.dos.files.get(&name).ok_or(NOT_FOUND)?;
        let handle = self.dos.open.keys().next_back().map_or(FIRST_FILE_HANDLE, |last| last + 1);
        self.dos.open.insert(handle, OpenFile { name, position: 0 });
        Ok(handle)
    }

    fn rename(&mut self, old: String, new: String) -> Reply {
        if self.dos.files.contains_key(&new) {
            return Err(ACCESS_DENIED);
        }
        let contents = self.dos.files.remove(&old).ok_or(NOT_FOUND)?;
        self.dos.files.insert(new, contents);
        Ok(0)
    }

    /// The contents and position of the file whose handle is in BX.
    fn opened(&mut self) -> Result<(&mut Vec<u8>, &mut usize), u16> {
        let file = self.dos.open.get_mut(&self.registers[BX]).ok_or(INVALID_HANDLE)?;
        Ok((self.dos.files.get_mut(&file.name).ok_or(INVALID_HANDLE)?, &mut file.position))
    }

    fn read(&mut self) -> Reply {
        let wanted = usize::from(self.registers[CX]);
        let bytes: Vec<u8> = if self.registers[BX] == 0 {
            self.dos.input.drain(..wanted.min(self.dos.input.len())).collect()
        } else {
            let (contents, position) = self.opened()?;
            let bytes: Vec<u8> = contents.iter().skip(*position).take(wanted).copied().collect();
            *position += bytes.len();
            bytes
        };
        self.poke(self.segments[DS], self.registers[DX], &bytes);
        Ok(bytes.len() as u16)
    }

    fn write(&mut self) -> Reply {
        let count = self.registers[CX];
        let bytes: Vec<u8> =
            self.peek(self.segments[DS], self.registers[DX]).take(count.into()).collect();
        if matches!(self.registers[BX], 1 | 2) {
            self.print(&bytes);
            return Ok(count);
        }
        let (contents, position) = self.opened()?;
        let end = *position + bytes.len();
        // Writing nothing cuts the file short.
        if end > contents.len() || bytes.is_empty() {
            contents.resize(end, 0);
        }
        contents[*position..end].copy_from_slice(&bytes);
        *position = end;
        Ok(count)
    }

    fn seek(&mut self, origin: u8) -> Reply {
        let distance = i32::from(self.registers[CX]) << 16 | i32::from(self.registers[DX]);
        let (contents, position) = self.opened()?;
        let base = match origin {
            0 => 0,
            1 => *position,
            _ => contents.len(),
        };
        let target = base.saturating_add_signed(distance as isize);
        *position = target;
        self.registers[DX] = (target >> 16) as u16;
        Ok(target as u16)
    }
}
