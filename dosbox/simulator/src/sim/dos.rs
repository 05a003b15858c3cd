//! A small DOS 3.3: one program, redirected input and output, and a folder held in memory.

use super::files::OpenFile;
use super::search::Search;
use super::{AX, BX, CX, DS, DX, ES, Machine, Step, Stop, TOP_SEGMENT};
use std::collections::{BTreeMap, VecDeque};

/// The environment lies this far below the program segment prefix.
const ENVIRONMENT_PARAGRAPHS: u16 = 0x80;
const OUT_OF_MEMORY: u16 = 8;
const INVALID_BLOCK: u16 = 9;

/// The new value of AX, or an error number.
pub(super) type Reply = Result<u16, u16>;

/// What a program is given, and what it leaves behind.
#[derive(Default)]
pub struct Dos {
    /// Standard input still unread.
    pub input: VecDeque<u8>,
    /// Standard output and standard error.
    pub output: Vec<u8>,
    /// The count of clocks at the end of each line of output.
    pub line_clocks: Vec<u64>,
    /// The only folder, by upper-case name.
    pub files: BTreeMap<String, Vec<u8>>,
    arguments: String,
    pub(super) open: BTreeMap<u16, OpenFile>,
    pub(super) search: Search,
    /// Paragraphs, by segment.
    blocks: BTreeMap<u16, u16>,
}

impl Dos {
    /// The command line after the program's name, and its standard input.
    pub fn new(arguments: &str, input: &str) -> Self {
        Self { arguments: arguments.into(), input: input.bytes().collect(), ..Self::default() }
    }

    /// Adds a file beside the program.
    pub fn file(mut self, name: &str, contents: Vec<u8>) -> Self {
        self.files.insert(name.to_uppercase(), contents);
        self
    }

    /// The output so far, with plain line ends.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.output).replace('\r', "")
    }

    /// Paragraphs from a block's start to the header of the next.
    fn room(&self, segment: u16) -> u16 {
        self.blocks.range(segment + 1..).next().map_or(TOP_SEGMENT, |(next, _)| next - 1) - segment
    }
}

impl Machine {
    pub(super) fn start_dos(&mut self) {
        let (mut prefix, environment) = ([0; 0x100], self.prefix - ENVIRONMENT_PARAGRAPHS);
        prefix[..2].copy_from_slice(&[0xCD, 0x20]);
        prefix[2..4].copy_from_slice(&TOP_SEGMENT.to_le_bytes());
        prefix[0x2C..0x2E].copy_from_slice(&environment.to_le_bytes());
        let mut tail = self.dos.arguments.clone().into_bytes();
        if !tail.is_empty() {
            tail.insert(0, b' ');
        }
        tail.truncate(126);
        prefix[0x80] = tail.len() as u8;
        tail.push(b'\r');
        prefix[0x81..][..tail.len()].copy_from_slice(&tail);
        self.poke(self.prefix, 0, &prefix);
        self.poke(environment, 0, b"PATH=C:\\\0\0\x01\0C:\\PROGRAM.COM\0");
        self.dos.blocks.insert(self.prefix, TOP_SEGMENT - self.prefix);
    }

    pub(super) fn print(&mut self, text: &[u8]) {
        self.dos.output.extend(text);
        let lines = text.iter().filter(|&&byte| byte == b'\n');
        self.dos.line_clocks.extend(lines.map(|_| self.clock.total));
    }

    pub(super) fn dos_service(&mut self) -> Step {
        let [al, ah] = self.registers[AX].to_le_bytes();
        let (ds, dx) = (self.segments[DS], self.registers[DX]);
        let with_al = |al: u8| u16::from_le_bytes([al, ah]);
        let vector = u16::from(al) * 4;
        match ah {
            0x02 => self.print(&[dx as u8]),
            0x07 | 0x08 => self.registers[AX] = with_al(self.dos.input.pop_front().unwrap_or(26)),
            0x09 => {
                let text: Vec<u8> = self.peek(ds, dx).take_while(|&byte| byte != b'$').collect();
                self.print(&text);
            }
            0x0B => self.registers[AX] = with_al(0xFF * u8::from(!self.dos.input.is_empty())),
            0x0D => {}
            0x1A => self.dos.search.transfer = (ds, dx),
            0x19 => self.registers[AX] = with_al(2),
            0x25 => self.poke(0, vector, [dx, ds].map(u16::to_le_bytes).as_flattened()),
            0x2A => (self.registers[CX], self.registers[DX]) = (1987, 0x0B01),
            0x2C => {
                let time = self.clock.total * 100 / super::CLOCKS_PER_SECOND;
                self.registers[CX] = ((time / 360_000) << 8 | (time / 6000 % 60)) as u16;
                self.registers[DX] = ((time / 100 % 60) << 8 | (time % 100)) as u16;
            }
            0x30 => self.registers[AX] = 0x1E03,
            0x33 if al == 0 => self.registers[DX] &= 0xFF00,
            0x33 => {}
            0x35 => {
                self.segments[ES] = self.word(0, vector + 2);
                self.registers[BX] = self.word(0, vector);
            }
            // A disk of 32 MB, in clusters of 2 KB, that never fills.
            0x36 => {
                [self.registers[AX], self.registers[CX]] = [4, 512];
                [self.registers[BX], self.registers[DX]] = [0x4000; 2];
            }
            0x4C => return Err(Stop::Exit(al.into())),
            0x51 | 0x62 => self.registers[BX] = self.prefix,
            _ => {
                let reply = match ah {
                    0x48 => Some(self.allocate()),
                    0x49 => Some(self.dos.blocks.remove(&self.segments[ES]).ok_or(INVALID_BLOCK)),
                    0x4A => Some(self.resize()),
                    _ => self.file_service(ah, al),
                };
                let Some(reply) = reply else { return self.unknown_service(0x21) };
                self.flags.carry = reply.is_err();
                self.registers[AX] = reply.unwrap_or_else(|error| error);
            }
        }
        Ok(())
    }

    fn allocate(&mut self) -> Reply {
        let gaps = self.dos.blocks.iter().map(|(&segment, &size)| {
            (segment + size + 1, (self.dos.room(segment) - size).saturating_sub(1))
        });
        let wanted = self.registers[BX];
        let Some((segment, _)) = gaps.clone().find(|&(_, size)| size >= wanted.max(1)) else {
            self.registers[BX] = gaps.map(|(_, size)| size).max().unwrap_or(0);
            return Err(OUT_OF_MEMORY);
        };
        self.dos.blocks.insert(segment, wanted);
        Ok(segment)
    }

    fn resize(&mut self) -> Reply {
        let (segment, wanted) = (self.segments[ES], self.registers[BX]);
        if !self.dos.blocks.contains_key(&segment) {
            return Err(INVALID_BLOCK);
        }
        if wanted > self.dos.room(segment) {
            self.registers[BX] = self.dos.room(segment);
            return Err(OUT_OF_MEMORY);
        }
        self.dos.blocks.insert(segment, wanted);
        Ok(segment)
    }
}
