//! A strict 8086 with an estimate of the 8088's clocks.
//!
//! Strict means that whatever Intel's 8086 manual does not define is a [`Fault`], and that flags
//! which it leaves undefined get unreliable values.

mod alu;
mod bios;
mod clock;
mod dos;
mod exe;
mod execute;
mod files;
mod game_port;
mod operand;
mod search;
mod strings;

pub use clock::CLOCKS_PER_SECOND;
use clock::Clock;
pub use dos::Dos;
use exe::Exe;
pub use game_port::GamePort;
use std::fmt;
use std::ops::Range;

const AX: usize = 0;
const CX: usize = 1;
const DX: usize = 2;
const BX: usize = 3;
const SP: usize = 4;
const BP: usize = 5;
const SI: usize = 6;
const DI: usize = 7;

const ES: usize = 0;
const CS: usize = 1;
const SS: usize = 2;
const DS: usize = 3;

const MEMORY_BYTES: usize = 1 << 20;
/// Where the program segment prefix lies, unless an .EXE file needs more room.
const LOAD_SEGMENT: u16 = 0x1000;
/// The end of the memory that programs get.
const TOP_SEGMENT: u16 = 0xA000;
const LARGEST_IMAGE: usize = 0xFF00 - 2;

/// Reading this port takes a byte of input and writing it adds a byte of output, which gives a
/// kernel a way to talk without interrupts.
pub const TEST_PORT: u16 = 0xE9;

/// Why a run stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// An encoding that the 8086 does not define.
    Opcode,
    /// A repeated string instruction with a second prefix, which an interrupt makes the 8086 lose.
    TwoPrefixes,
    /// Division by zero, or a quotient too large.
    Divide,
    /// `hlt` in a kernel, which is how it panics.
    Halt,
    /// An interrupt, with the value of AX, that is not simulated.
    Service(u8, u16),
    /// The program waits for a key and the input has ended.
    NoInput,
    /// The limit on clocks was reached.
    Timeout,
    /// The image does not fit a segment, or an .EXE file the memory.
    TooLarge,
    /// The header of an .EXE file does not suit the file.
    BadHeader,
}

/// A run that did not reach its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What went wrong.
    pub cause: Cause,
    /// The offset of the instruction.
    pub address: u16,
    /// Its first bytes.
    pub bytes: [u8; 4],
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.cause {
            Cause::Opcode => write!(f, "not an 8086 instruction"),
            Cause::TwoPrefixes => write!(f, "an interrupt would lose a prefix of this instruction"),
            Cause::Divide => write!(f, "divide error"),
            Cause::Halt => write!(f, "halted (a panic)"),
            Cause::Service(number, ax) => write!(f, "no service {number:02X}h with AX={ax:04X}h"),
            Cause::NoInput => write!(f, "waiting for a key after the end of the input"),
            Cause::Timeout => write!(f, "still running at the limit"),
            Cause::TooLarge => write!(
                f,
                "the image is larger than {LARGEST_IMAGE} bytes, or an .EXE file than the memory"
            ),
            Cause::BadHeader => write!(f, "the .EXE file is cut short, or its header is damaged"),
        }?;
        write!(f, " at {:04X}h, bytes {:02X?}", self.address, self.bytes)
    }
}

impl std::error::Error for Fault {}

/// What the instruction at one address cost over a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    /// How often it ran.
    pub count: u64,
    /// Its clocks in all, with the waits for prefetch.
    pub clocks: u64,
}

/// One read or write of a byte or a word in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    /// Where, within its segment.
    pub offset: u16,
    /// Whether it is of a word.
    pub wide: bool,
    /// The value, if it is a write.
    pub written: Option<u16>,
}

/// Why the instruction loop ends.
enum Stop {
    Exit(u16),
    Fault(Cause),
}

type Step = Result<(), Stop>;

const UNDEFINED: Step = Err(Stop::Fault(Cause::Opcode));

/// A processor, its memory and one loaded program.
pub struct Machine {
    registers: [u16; 8],
    segments: [u16; 4],
    ip: u16,
    flags: alu::Flags,
    memory: Box<[u8; MEMORY_BYTES]>,
    /// The segment prefix of the current instruction.
    segment_prefix: Option<usize>,
    clock: Clock,
    instructions: u64,
    stack: StackGauge,
    costs: Vec<Cost>,
    watched: Range<u16>,
    accesses: Vec<Access>,
    probe_counts: Vec<u64>,
    /// Input, output and files.
    pub dos: Dos,
    /// The joysticks. None is plugged in at first.
    pub game_port: GamePort,
    has_dos: bool,
    /// The segment of the program segment prefix.
    prefix: u16,
    /// Where the file's code and data are, in bytes from the prefix.
    image: Range<usize>,
    is_exe: bool,
    /// Why the file was not loaded.
    refusal: Option<Cause>,
}

/// Follows SP on the current stack, and remembers the most that an earlier stack held.
struct StackGauge {
    top: u16,
    lowest: u16,
    earlier: u16,
    /// SS has just been loaded, so the next instruction gives the new top.
    switching: bool,
}

impl Machine {
    /// Loads a kernel: zeroed memory, no interrupt but 20h, and all segments equal unless it is an .EXE file.
    pub fn kernel(image: &[u8]) -> Self {
        Self::load(image, 0)
    }

    /// Loads a .COM or .EXE file as DOS would, into memory that is not zeroed.
    pub fn program(image: &[u8], dos: Dos) -> Self {
        let mut machine = Self { dos, has_dos: true, ..Self::load(image, 0xCC) };
        machine.start_bios();
        machine.start_dos();
        machine
    }

    fn load(image: &[u8], fill: u8) -> Self {
        let memory = vec![fill; MEMORY_BYTES].try_into().expect("the length is right");
        let mut machine = Self {
            registers: [0, 0, 0, 0, 0xFFFE, 0, 0, 0],
            segments: [LOAD_SEGMENT; 4],
            ip: 0x100,
            flags: alu::Flags { interrupts: true, ..Default::default() },
            memory,
            segment_prefix: None,
            clock: Clock::default(),
            instructions: 0,
            stack: StackGauge { top: 0xFFFD, lowest: 0xFFFD, earlier: 0, switching: false },
            costs: Vec::new(),
            watched: 0..0,
            accesses: Vec::new(),
            probe_counts: Vec::new(),
            dos: Dos::default(),
            game_port: GamePort::default(),
            has_dos: false,
            prefix: LOAD_SEGMENT,
            image: 0..0,
            is_exe: Exe::is_one(image),
            refusal: None,
        };
        let loaded = if machine.is_exe { machine.load_exe(image) } else { machine.load_com(image) };
        Self { refusal: loaded.err(), ..machine }
    }

    fn load_com(&mut self, image: &[u8]) -> Result<(), Cause> {
        if image.len() > LARGEST_IMAGE {
            return Err(Cause::TooLarge);
        }
        self.image = 0x100..0x100 + image.len();
        self.poke(LOAD_SEGMENT, 0x100, image);
        self.poke(LOAD_SEGMENT, 0xFFFE, &[0, 0]);
        Ok(())
    }

    /// Makes the run record [`costs`](Self::costs).
    pub fn profiled(self) -> Self {
        Self { costs: vec![Cost::default(); self.image.end.max(1 << 16)], ..self }
    }

    /// Makes the run record its [`accesses`](Self::accesses) to these offsets, in any segment.
    pub fn watching(self, watched: Range<u16>) -> Self {
        Self { watched, ..self }
    }

    /// What has been done to the memory that is [watched](Self::watching), in order.
    pub fn accesses(&self) -> &[Access] {
        &self.accesses
    }

    /// How often each probe of a program that has them was passed.
    #[doc(hidden)]
    pub fn probe_counts(&self) -> &[u64] {
        &self.probe_counts
    }

    /// Runs until the end, or until `limit` clocks have passed since the start.
    /// The result is a kernel's AX or a program's exit code. After a timeout it can go on.
    pub fn run(&mut self, limit: u64) -> Result<u16, Fault> {
        if let Some(cause) = self.refusal {
            return Err(self.fault(cause, self.ip));
        }
        while self.clock.total < limit {
            let (address, switching) = (self.ip, self.stack.switching);
            let segment = self.segments[CS];
            match self.step() {
                Ok(()) => {}
                Err(Stop::Exit(result)) => return Ok(result),
                Err(Stop::Fault(cause)) => return Err(self.fault(cause, address)),
            }
            let clocks = self.clock.retire();
            self.instructions += 1;
            if !self.costs.is_empty()
                && let place = self.place(segment, address)
                && let Some(cost) = self.costs.get_mut(place)
            {
                cost.count += 1;
                cost.clocks += clocks;
            }
            if switching {
                let top = self.last_free_byte();
                let earlier = self.stack_bytes();
                self.stack = StackGauge { top, lowest: top, earlier, switching: false };
            }
            self.stack.lowest = self.stack.lowest.min(self.last_free_byte());
            if self.clock.total >= self.clock.next_tick {
                self.tick();
            }
        }
        Err(self.fault(Cause::Timeout, self.ip))
    }

    /// The index in [`costs`](Self::costs) of a code address.
    fn place(&self, segment: u16, offset: u16) -> usize {
        let start = if self.is_exe { segment.wrapping_sub(self.prefix) } else { 0 };
        16 * usize::from(start) + usize::from(offset)
    }

    /// The same for the instruction that the run has just stopped at.
    #[cfg(feature = "tools")]
    pub(crate) fn place_of(&self, fault: &Fault) -> usize {
        self.place(self.segments[CS], fault.address)
    }

    /// The file's code and data as they are in memory, from offset 100h.
    #[cfg(feature = "tools")]
    pub(crate) fn image(&self) -> &[u8] {
        &self.memory[linear(self.prefix, 0)..][self.image.clone()]
    }

    fn fault(&self, cause: Cause, address: u16) -> Fault {
        let bytes = [0, 1, 2, 3].map(|i| self.byte(self.segments[CS], address.wrapping_add(i)));
        Fault { cause, address, bytes }
    }

    /// All of the megabyte.
    pub fn memory(&self) -> &[u8] {
        &self.memory[..]
    }

    /// Estimated 8088 clocks so far. DOS and the BIOS take none.
    pub fn clocks(&self) -> u64 {
        self.clock.total
    }

    /// Instructions so far; a repeated string instruction counts once.
    pub fn instructions(&self) -> u64 {
        self.instructions
    }

    /// The most that any one stack has held.
    pub fn stack_bytes(&self) -> u16 {
        self.stack.earlier.max(self.stack.top - self.stack.lowest)
    }

    /// One below SP, so that an empty stack at SP = 0 counts as the highest.
    #[inline(always)]
    fn last_free_byte(&self) -> u16 {
        self.registers[SP].wrapping_sub(1)
    }

    /// The cost of each code address, if [`profiled`](Self::profiled). Those of an .EXE file count
    /// from the program segment prefix, through all segments.
    pub fn costs(&self) -> &[Cost] {
        &self.costs
    }

    #[inline(always)]
    fn byte(&self, segment: u16, offset: u16) -> u8 {
        self.memory[linear(segment, offset)]
    }

    #[inline(always)]
    fn word(&self, segment: u16, offset: u16) -> u16 {
        u16::from(self.byte(segment, offset))
            | u16::from(self.byte(segment, offset.wrapping_add(1))) << 8
    }

    /// Stores bytes without counting time. Offsets wrap within the segment.
    fn poke(&mut self, segment: u16, offset: u16, bytes: &[u8]) {
        for (i, &byte) in bytes.iter().enumerate() {
            self.memory[linear(segment, offset.wrapping_add(i as u16))] = byte;
        }
    }

    /// The bytes from an address to the end of its segment, and round again.
    fn peek(&self, segment: u16, offset: u16) -> impl Iterator<Item = u8> {
        (0..=u16::MAX).map(move |i| self.byte(segment, offset.wrapping_add(i)))
    }
}

#[inline(always)]
fn linear(segment: u16, offset: u16) -> usize {
    (((segment as usize) << 4) + offset as usize) & (MEMORY_BYTES - 1)
}
