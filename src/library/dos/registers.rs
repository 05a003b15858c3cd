//! What passes between an interrupt and Rust.

/// The processor's registers, as an interrupt takes or leaves them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
#[allow(missing_docs)]
pub struct Registers {
    pub ax: u16,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub si: u16,
    pub di: u16,
    pub bp: u16,
    pub ds: u16,
    pub es: u16,
    pub flags: u16,
}

impl Registers {
    /// The bit of [`flags`](Self::flags) in which DOS and the BIOS report failure.
    pub const CARRY: u16 = 0x01;
    /// The bit of [`flags`](Self::flags) for a result of zero.
    pub const ZERO: u16 = 0x40;
}

/// What becomes of an interrupt after its handler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// It has been served. IRQ 0 to 7 are acknowledged at the interrupt controller.
    Done,
    /// It goes to the handler that the vector had before.
    PassOn,
}
