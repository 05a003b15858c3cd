//! A display adapter in memory, with those of its registers that the library uses. It knows the
//! modes apart from the library, and panics at an access outside the picture.

extern crate std;

use std::cell::RefCell;
use std::vec::Vec;

use crate::dos::display::shapes::TEXT_COLORS;

/// A display adapter with its monitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// Text alone.
    Mda,
    /// Monochrome graphics.
    Hercules,
    /// A CGA.
    Cga,
    /// An EGA with the least memory.
    Ega64K,
    /// An EGA that is limited to 200 lines.
    EgaOnCgaMonitor,
    /// An EGA that has none of our modes.
    EgaOnMonoMonitor,
    /// An EGA with 256 KB and its own monitor.
    Ega,
    /// The PS/2's lesser adapter.
    Mcga,
    /// A VGA.
    Vga,
}

#[derive(Clone, Copy)]
pub(super) struct Geometry {
    pub width: usize,
    pub height: usize,
    segment: u16,
    bits: usize,
    banks: usize,
    planes: usize,
}

const BANK: usize = 0x2000;

impl Geometry {
    /// Mode 7 stands for a Hercules card's graphics.
    fn of(mode: u8) -> Option<Self> {
        let (width, height, segment, bits, banks, planes) = match mode {
            0x04 => (320, 200, 0xB800, 2, 2, 1),
            0x06 => (640, 200, 0xB800, 1, 2, 1),
            0x07 => (720, 348, 0xB000, 1, 4, 1),
            0x0E => (640, 200, 0xA000, 1, 1, 4),
            0x10 => (640, 350, 0xA000, 1, 1, 4),
            0x12 => (640, 480, 0xA000, 1, 1, 4),
            0x13 => (320, 200, 0xA000, 8, 1, 1),
            _ => return None,
        };
        Some(Self { width, height, segment, bits, banks, planes })
    }

    fn row_bytes(self) -> usize {
        self.width * self.bits / 8
    }

    /// The first byte past a planar picture counts too: the latches are loaded from there.
    fn index(self, segment: u16, at: u16) -> usize {
        let (at, size) = (usize::from(at), self.row_bytes() * self.height / self.banks);
        let is_inside = match self.banks {
            1 => at < size + usize::from(self.planes > 1),
            banks => at / BANK < banks && at % BANK < size,
        };
        assert!(segment == self.segment && is_inside, "{segment:X}:{at:X} is outside the picture");
        at
    }
}

pub(super) struct State {
    pub card: Card,
    pub bios_mode: u8,
    /// `None` in a text mode.
    pub geometry: Option<Geometry>,
    memory: Vec<[u8; 4]>,
    latches: [u8; 4],
    map_mask: u8,
    graphics_index: u8,
    graphics: [u8; 9],
    /// The CGA's colour register.
    color_select: u8,
    attributes: [u8; 16],
    dac: [[u8; 3]; 256],
    dac_place: usize,
    status_reads: u8,
}

std::thread_local! {
    pub(super) static STATE: RefCell<State> = RefCell::new(State::new(Card::Vga));
}

const READ_MAP: usize = 4;
const WRITE_MODE: usize = 5;
const BIT_MASK: usize = 8;

impl State {
    pub fn new(card: Card) -> Self {
        let mut state = Self {
            card,
            bios_mode: 3,
            geometry: None,
            memory: Vec::new(),
            latches: [0; 4],
            map_mask: 0x0F,
            graphics_index: 0,
            graphics: [0, 0, 0, 0, 0, 0, 0, 0, 0xFF],
            color_select: 0x30,
            attributes: [0, 1, 2, 3, 4, 5, 0x14, 7, 0x38, 0x39, 0x3A, 0x3B, 0x3C, 0x3D, 0x3E, 0x3F],
            dac: core::array::from_fn(|index| {
                [2, 1, 0]
                    .map(|bit| (index >> bit & 1) as u8 * 42 + (index >> 3 >> bit & 1) as u8 * 21)
            }),
            dac_place: 0,
            status_reads: 0,
        };
        state.bios_mode = if state.is_mono() { 7 } else { 3 };
        state
    }

    pub fn is_mono(&self) -> bool {
        matches!(self.card, Card::Mda | Card::Hercules | Card::EgaOnMonoMonitor)
    }

    pub fn set_mode(&mut self, mode: u8) {
        *self = Self::new(self.card);
        if self.is_mono() {
            return;
        }
        (self.bios_mode, self.geometry) = (mode, Geometry::of(mode));
        self.memory = std::vec![[0; 4]; 0x1_0000];
        match mode {
            0x06 => (self.color_select, self.attributes[1]) = (0x3F, 0x17),
            0x0E => self.attributes = core::array::from_fn(|i| (i & 7 | (i & 8) << 1) as u8),
            0x13 => {
                for (entry, rgb) in self.dac.iter_mut().zip(TEXT_COLORS) {
                    *entry = [16, 8, 0].map(|shift| (rgb >> shift) as u8 >> 2);
                }
            }
            _ => {}
        }
    }

    /// INT 10h, function 0Bh.
    pub fn select_colors(&mut self, which: u8, value: u8) {
        let (mask, value) = if which == 0 { (0x1F, value) } else { (0x20, value << 5) };
        self.color_select = self.color_select & !mask | value & mask;
    }

    pub fn set_attribute(&mut self, index: u8, value: u8) {
        self.attributes[usize::from(index)] = value;
    }

    /// The beam moves on with each look at it.
    pub fn port_read(&mut self, port: u16) -> u8 {
        self.status_reads = self.status_reads.wrapping_add(0x20);
        match port {
            0x3BA if self.card == Card::Hercules => self.status_reads & 0x80,
            0x3DA if !self.is_mono() => self.status_reads >> 4 & 8,
            _ => 0xFF,
        }
    }

    pub fn port_write(&mut self, port: u16, value: u8) {
        match port {
            0x3B8 if self.card == Card::Hercules && self.geometry.is_none() && value & 2 != 0 => {
                (self.geometry, self.memory) = (Geometry::of(7), std::vec![[0xA5; 4]; 4 * BANK]);
            }
            0x3C5 => self.map_mask = value,
            0x3C8 => self.dac_place = usize::from(value) * 3,
            0x3C9 => {
                self.dac[self.dac_place / 3][self.dac_place % 3] = value & 0x3F;
                self.dac_place += 1;
            }
            0x3CE => self.graphics_index = value,
            0x3CF => self.graphics[usize::from(self.graphics_index)] = value,
            _ => {}
        }
    }

    fn index(&self, segment: u16, at: u16) -> usize {
        self.geometry.expect("a graphics mode").index(segment, at)
    }

    pub fn read(&mut self, segment: u16, at: u16) -> u8 {
        self.latches = self.memory[self.index(segment, at)];
        self.latches[usize::from(self.graphics[READ_MAP])]
    }

    pub fn write(&mut self, segment: u16, at: u16, value: u8) {
        let (index, mask) = (self.index(segment, at), self.graphics[BIT_MASK]);
        for plane in (0..4).filter(|plane| self.map_mask >> plane & 1 != 0) {
            let is_color = self.graphics[WRITE_MODE] == 2;
            let bits = if is_color { (value >> plane & 1) * 0xFF } else { value };
            self.memory[index][plane] = bits & mask | self.latches[plane] & !mask;
        }
    }

    /// As 0xRRGGBB.
    pub fn pixel(&self, geometry: Geometry, x: usize, y: usize) -> u32 {
        let Geometry { bits, banks, planes, .. } = geometry;
        let at = y % banks * BANK + y / banks * geometry.row_bytes() + x * bits / 8;
        let field = |byte: u8| usize::from(byte << (x * bits % 8) >> (8 - bits));
        let color = (0..planes).map(|plane| field(self.memory[at][plane]) << plane).sum::<usize>();
        let select = usize::from(self.color_select);
        let rgbi = |value: u8| TEXT_COLORS[usize::from(value & 7 | value >> 1 & 8)];
        let dac = |index: usize| {
            let [red, green, blue] = self.dac[index].map(|level| level << 2 | level >> 4);
            u32::from_be_bytes([0, red, green, blue])
        };
        match (self.bios_mode, color) {
            (0x04, 0) => TEXT_COLORS[select & 15],
            (0x04, _) => TEXT_COLORS[(color * 2) | select >> 5 & 1 | select >> 1 & 8],
            (0x06, 1) if self.card == Card::Cga => TEXT_COLORS[select & 15],
            (0x06, 1) if self.card != Card::Hercules => rgbi(self.attributes[1]),
            (0x06 | 0x07, _) => TEXT_COLORS[color * 15],
            (0x0E, _) => rgbi(self.attributes[color]),
            (0x13, _) => dac(color),
            _ => dac(self.attributes[color].into()),
        }
    }
}
