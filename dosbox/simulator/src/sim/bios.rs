//! Interrupt dispatch, ports, and as much of an XT's BIOS as a text program needs.

use super::clock::CLOCKS_PER_TICK;
use super::{AX, BX, CS, CX, Cause, DX, Machine, Step, Stop, TEST_PORT};
use pilota_toolchain::Image;

const DATA_SEGMENT: u16 = 0x40;
const GAME_PORT: u16 = 0x201;
const TICKS: u16 = 0x6C;
/// Holds one handler for each interrupt, for programs that hook a vector and pass calls on.
const ROM_SEGMENT: u16 = 0xF000;
const HANDLER_BYTES: u16 = 8;
/// One floppy drive and an 80-column colour screen.
const EQUIPMENT: u16 = 0x0021;

impl Machine {
    pub(super) fn start_bios(&mut self) {
        for number in 0..=255 {
            let handler = number * HANDLER_BYTES;
            self.poke(0, number * 4, [handler, ROM_SEGMENT].map(u16::to_le_bytes).as_flattened());
            self.poke(ROM_SEGMENT, handler, &[0xCD, number as u8, 0xCA, 2, 0]);
        }
        self.poke(DATA_SEGMENT, 0, &[0; 0x100]);
        for (offset, value) in
            [(0x10, EQUIPMENT), (0x13, 640), (0x49, 3), (0x4A, 80), (0x63, 0x3D4)]
        {
            self.poke(DATA_SEGMENT, offset, &value.to_le_bytes());
        }
    }

    /// Brings the BIOS's count of timer ticks up to date.
    pub(super) fn tick(&mut self) {
        let ticks = self.clock.total / CLOCKS_PER_TICK;
        self.clock.next_tick = (ticks + 1) * CLOCKS_PER_TICK;
        if self.has_dos {
            self.poke(DATA_SEGMENT, TICKS, &(ticks as u32).to_le_bytes());
        }
    }

    pub(super) fn interrupt(&mut self, number: u8) -> Step {
        if !self.has_dos {
            return match number {
                0x20 => Err(Stop::Exit(self.registers[AX])),
                _ => self.unknown_service(number),
            };
        }
        self.spend(51);
        if self.word(0, u16::from(number) * 4 + 2) != ROM_SEGMENT
            && self.segments[CS] != ROM_SEGMENT
        {
            self.enter_handler(number);
            return Ok(());
        }
        match (number, self.registers[AX] >> 8) {
            (0x10, 0x03) => (self.registers[CX], self.registers[DX]) = (0x0607, 0),
            (0x10, 0x0E) => self.print(&[self.registers[AX] as u8]),
            (0x10, 0x0F) => {
                self.registers[AX] = 0x5003;
                self.registers[BX] &= 0xFF;
            }
            (0x11, _) => self.registers[AX] = EQUIPMENT,
            (0x12, _) => self.registers[AX] = 640,
            // The input is redirected, so nobody is at the keyboard.
            (0x16, 0x00) => return Err(Stop::Fault(Cause::NoInput)),
            (0x16, 0x01) => self.flags.zero = true,
            (0x16, 0x02) => self.registers[AX] &= 0xFF00,
            (0x1A, 0x00) => {
                self.registers[AX] = 0;
                self.registers[DX] = self.word(DATA_SEGMENT, TICKS);
                self.registers[CX] = self.word(DATA_SEGMENT, TICKS + 2);
            }
            (0x20, _) => return Err(Stop::Exit(0)),
            (0x21, _) => return self.dos_service(),
            // Probes for a later display, a mouse or a resident program find nothing.
            (0x10 | 0x28 | 0x2F | 0x33, _) => {}
            _ => return self.unknown_service(number),
        }
        Ok(())
    }

    /// Interrupts a run that has reached its limit, as a device would. Says whether it could:
    /// interrupts must be on, and the program must have set the vector.
    pub fn raise(&mut self, number: u8) -> bool {
        let segment = self.word(0, u16::from(number) * 4 + 2);
        let is_taken = self.flags.interrupts && ![0, ROM_SEGMENT].contains(&segment);
        if is_taken {
            self.enter_handler(number);
        }
        is_taken
    }

    /// Whether the processor would take an interrupt now.
    pub fn takes_interrupts(&self) -> bool {
        self.flags.interrupts
    }

    fn enter_handler(&mut self, number: u8) {
        let vector = u16::from(number) * 4;
        self.push(self.flags.to_word());
        self.flags.interrupts = false;
        self.jump_far(self.word(0, vector + 2), self.word(0, vector), true);
    }

    pub(super) fn unknown_service(&self, number: u8) -> Step {
        Err(Stop::Fault(Cause::Service(number, self.registers[AX])))
    }

    pub(super) fn read_port(&mut self, port: u16) -> u8 {
        match port {
            TEST_PORT => self.dos.input.pop_front().unwrap_or(0),
            // The display's retrace bits come and go.
            0x3BA | 0x3DA => 9 * u8::from(self.clock.total % 304 < 96),
            0x40 => !(self.clock.total / 4) as u8,
            GAME_PORT => self.game_port.read(self.clock.total),
            _ => 0xFF,
        }
    }

    pub(super) fn write_port(&mut self, port: u16, value: u8) {
        match port {
            TEST_PORT => self.dos.output.push(value),
            GAME_PORT => self.game_port.start(self.clock.total),
            Image::FIRST_PROBE.. => {
                let probe = usize::from(port - Image::FIRST_PROBE);
                self.probe_counts.resize(self.probe_counts.len().max(probe + 1), 0);
                self.probe_counts[probe] += 1;
            }
            _ => {}
        }
    }
}
