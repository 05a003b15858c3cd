//! An 8250 UART, which receives by interrupt.

use super::call::{bios_word, port_read, port_write};
use super::claim::{Claim, Resource, Step};
use super::hook::{self, Handler};
use super::statics::Variable;

const DATA: u8 = 0;
const INTERRUPT_ENABLE: u8 = 1;
const LINE_CONTROL: u8 = 3;
const MODEM_CONTROL: u8 = 4;
const LINE_STATUS: u8 = 5;

const RING_BYTES: usize = 2048;

/// What the handler uses. It alone writes `ring`, and `head` while it is hooked.
#[repr(C)]
struct Receiver {
    port: u16,
    /// How many bytes have come.
    head: usize,
    ring: [u8; RING_BYTES],
}

unsafe extern "C" {
    static mut serial_receiver: Receiver;
    static serial_interrupt: Handler;
}

const CLAIM: Claim = Claim(Resource::Serial, switch);

static DIVISOR: Variable<u16> = Variable::new(0);

pub struct Port {
    /// How many bytes have been read.
    tail: usize,
}

impl Port {
    pub fn open(is_second: bool, divisor: u16) -> Option<Self> {
        let port = bios_word(u8::from(is_second) * 2);
        if port == 0 || CLAIM.is_taken() {
            return None;
        }
        // SAFETY: the handler is not hooked.
        unsafe { (serial_receiver.port, serial_receiver.head) = (port, 0) };
        DIVISOR.set(divisor);
        CLAIM.take();
        Some(Self { tail: 0 })
    }

    #[inline(never)]
    pub fn peek(&self) -> Option<u8> {
        // SAFETY: each is read by one instruction, which no interrupt can part.
        unsafe {
            ((&raw const serial_receiver.head).read_volatile() != self.tail)
                .then(|| (&raw const serial_receiver.ring[self.tail % RING_BYTES]).read_volatile())
        }
    }

    pub fn read(&mut self) -> Option<u8> {
        self.peek().inspect(|_| self.tail = self.tail.wrapping_add(1))
    }

    pub fn write(&mut self, bytes: &[u8]) {
        const READY_TO_SEND: u8 = 0x20;
        for &byte in bytes {
            while get(LINE_STATUS) & READY_TO_SEND == 0 {}
            set(DATA, byte);
        }
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        CLAIM.end();
    }
}

#[inline(never)]
extern "C" fn switch(step: Step) {
    const REACH_DIVISOR: u8 = 0x80;
    const EIGHT_BITS_NO_PARITY: u8 = 0x03;
    const DTR_RTS_AND_IRQ: u8 = 0x0B;
    const ON_EACH_BYTE: u8 = 0x01;

    set(INTERRUPT_ENABLE, 0);
    // The wiring goes by address: 3F8h has IRQ 4, and 2F8h has IRQ 3.
    let line = if address(DATA) & 0x100 != 0 { 4 } else { 3 };
    // SAFETY: the handler serves this port, and the steps alternate.
    unsafe { hook::irq(step == Step::Take, line, &raw const serial_interrupt) };
    if step == Step::Take {
        let [low, high] = DIVISOR.get().to_le_bytes();
        set(LINE_CONTROL, REACH_DIVISOR);
        set(DATA, low);
        set(INTERRUPT_ENABLE, high);
        set(LINE_CONTROL, EIGHT_BITS_NO_PARITY);
        set(MODEM_CONTROL, DTR_RTS_AND_IRQ);
        // A byte left waiting would block the interrupt.
        get(DATA);
        set(INTERRUPT_ENABLE, ON_EACH_BYTE);
    }
}

// SAFETY, for these three: they are used only once `open` has stored a port that the BIOS found.
fn address(register: u8) -> u16 {
    unsafe { serial_receiver.port + u16::from(register) }
}

fn get(register: u8) -> u8 {
    unsafe { port_read(address(register)) }
}

#[inline(never)]
fn set(register: u8, value: u8) {
    unsafe { port_write(address(register), value) }
}
